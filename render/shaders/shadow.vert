#version 440
#extension GL_GOOGLE_include_directive : require
#include "include/common.glsl"
#include "include/vertex.glsl"

SWITCH(27, alphaMode);

void main() {
    transformVertex(draw.shadowShift.xyz);
    if (alphaMode != 0) {
        writeUvOutputs();
        tint = draw.color * inColor; // Only its alpha is used.
    }
}
