#version 440
#extension GL_GOOGLE_include_directive : require
#include "include/common.glsl"
#include "include/material.glsl"

// A blended material casts a shadow where it is at least half opaque.
void main() {
    if (alphaMode != ALPHA_OPAQUE) {
        if (getMaterialColor().a < (alphaMode == ALPHA_CUTOUT ? draw.alphaCutoff : 0.5))
            discard;
    }
}
