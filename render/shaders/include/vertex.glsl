// Inputs, outputs and functions shared by the mesh vertex shaders.

#include "drawUniforms.glsl"
#include "canvasPage.glsl"

layout(location = 0) in vec3 inPosition;
layout(location = 1) in vec4 inUv;
layout(location = 2) in vec4 inColor;

layout(location = 0) out vec4 uvSets;
layout(location = 1) out vec4 tint;
layout(location = 5) out vec2 colorUv;

// Sets gl_Position, offset by the view-space `shift`. Returns the view-space position without `shift`.
vec3 transformVertex(vec3 shift) {
    vec4 viewPosition = draw.viewFromMesh * vec4(inPosition, 1.0);
    gl_Position = page.clipFromView * (viewPosition + vec4(shift, 0.0));
    return viewPosition.xyz;
}

void writeUvOutputs() {
    uvSets = inUv;
    colorUv = transformUv(inUv, 0);
}
