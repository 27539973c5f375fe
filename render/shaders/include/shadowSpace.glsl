// The transform from view space to shadow map space.

SWITCH(23, shadow_enabled);

layout(std140, binding = 4) uniform Shadow {
    mat4 mapFromView; // To texels in x and y, and from 0 to 1 away from the sun in z.
    vec2 mapSize;
    float texelDepth; // A texel's width in units of z.
} shadow;

// `w` is 1 for a point and 0 for a direction.
vec3 toShadowMap(vec3 viewVector, float w) {
    return (shadow.mapFromView * vec4(viewVector, w)).xyz;
}
