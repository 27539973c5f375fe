#version 440

layout(binding = 30) uniform sampler2D cachedMap;
layout(location = 0) out vec4 outColor;

void main() {
    outColor = texelFetch(cachedMap, ivec2(gl_FragCoord.xy), 0);
}
