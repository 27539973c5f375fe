#version 440
#extension GL_GOOGLE_include_directive : require
#include "include/common.glsl"
#include "include/shadowSpace.glsl"
#include "include/vertex.glsl"

layout(location = 3) in vec3 inNormal;

layout(location = 2) out vec3 position;
layout(location = 3) out vec3 vertexNormal;
layout(location = 4) out vec3 shadowCoord;

void main() {
    position = transformVertex(vec3(0.0));
    writeUvOutputs();
    vertexNormal = mat3(draw.normalFromMesh) * inNormal;
    shadowCoord = toShadowMap(position + draw.shadowShift.xyz, 1.0);
    tint = vec4(draw.color.rgb * (hasLinearTint != 0 ? srgbToLinear(inColor.rgb) : vec3(1.0)), draw.color.a * inColor.a);
}
