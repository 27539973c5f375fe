// Whether the colour is a product of several factors, which must be multiplied in linear space. Most materials have a
// single sRGB factor.
SWITCH(28, hasLinearTint);

// Uniforms of one mesh part. The layout matches the draw block in render/frame/MeshPartList.cpp.
layout(std140, binding = 5) uniform Draw {
    mat4 viewFromMesh;
    mat4 normalFromMesh;
    vec4 color; // Linear if `hasLinearTint`, otherwise sRGB.
    vec4 emission; // Linear.
    vec4 shadowShift; // View-space offset to the position of this view instance in the shadow map.
    vec4 uvRows[10]; // Two rows of the UV transform for each texture. w selects the UV set.
    float alphaCutoff;
    float normalScale;
    float roughness;
    float metal;
    float minMetal;
    int tag; // See Surface.tag.
} draw;

vec2 transformUv(vec4 uvSets, int map) {
    vec4 u = draw.uvRows[2 * map];
    vec3 uv = vec3(u.w > 0.5 ? uvSets.zw : uvSets.xy, 1.0);
    return vec2(dot(u.xyz, uv), dot(draw.uvRows[2 * map + 1].xyz, uv));
}
