// The texel format of "surfaceMap": the depth and three 29-bit words. One texture is faster to write and read than
// several.

const float SKY_DEPTH = 1e20;
const int NO_PART = 0;
const int GROUND_PART = 0xfffff;

struct Surface {
    float depth;
    vec3 albedo; // sRGB.
    vec3 normal; // View space.
    int tag;     // The 1-based part index, then three bits: accepts lines (4), character (2), unlit (1).
    float sunlight; // 0 in shadow, 1 in sunlight.
    float roughness;
    float metal;
};

int getPartIndex(Surface s) {
    return s.tag >> 3;
}

bool acceptsLines(Surface s) {
    return (s.tag & 4) != 0;
}

bool isCharacter(Surface s) {
    return (s.tag & 2) != 0;
}

bool isUnlit(Surface s) {
    return (s.tag & 1) != 0;
}

// With bit 29 set and the higher bits clear, any word is a normal float, which no device flushes or canonicalizes.
const int FLOAT_SAFE_BIT = 1 << 29;

// Octahedral encoding with 12 bits per coordinate. Axis-aligned normals round-trip exactly.
int packNormal(vec3 n) {
    vec2 p = n.xy / (abs(n.x) + abs(n.y) + abs(n.z));
    p = n.z >= 0.0 ? p : (1.0 - abs(p.yx)) * (step(0.0, p) * 2.0 - 1.0);
    ivec2 q = ivec2(p * 2047.0 + 2047.5);
    return q.x << 12 | q.y;
}

// `coordinates` are the two 12-bit fields of packNormal().
vec3 decodeNormal(vec2 coordinates) {
    vec2 p = coordinates * (1.0 / 2047.0) - 1.0;
    float z = 1.0 - abs(p.x) - abs(p.y);
    return normalize(vec3(p - (step(0.0, p) * 2.0 - 1.0) * max(-z, 0.0), z));
}

// The low 24 bits of the words hold albedo, normal and tag. The next 5 hold sunlight, roughness and metalness;
// surfaceTexel() adds the sunlight.
ivec3 packSurfaceWords(Surface s) {
    return ivec3(packLevels(toLevels(s.albedo)), packNormal(s.normal), s.tag) |
           ivec3(vec3(0.0, s.roughness, s.metal) * 31.0 + 0.5) << 24 | FLOAT_SAFE_BIT;
}

// Packs a texel of "surfaceMap". `words` comes from packSurfaceWords(), and `sunlight` is from 0 to 1.
vec4 surfaceTexel(float depth, ivec3 words, float sunlight) {
    return vec4(depth, intBitsToFloat(words | ivec3(int(sunlight * 31.0 + 0.5) << 24, 0, 0)));
}

// The two fields of the normal, and the sunlight from 0 to 31, in the three words of a texel.
ivec3 unpackLightInputs(ivec3 words) {
    return ivec3(words.y >> 12 & 4095, words.y & 4095, words.x >> 24 & 31);
}

Surface unpackSurface(vec4 texel) {
    ivec3 words = floatBitsToInt(texel.yzw);
    vec3 fractions = vec3(words >> 24 & 31) * (1.0 / 31.0);
    words &= 0xffffff;
    return Surface(texel.x, vec3(unpackLevels(words.x)) * (1.0 / 255.0), decodeNormal(vec2(unpackLightInputs(words).xy)), words.z, fractions.x, fractions.y,
                   fractions.z);
}
