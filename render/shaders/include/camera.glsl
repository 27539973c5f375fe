// Camera uniforms. View space has the anchor at its origin, with x right, y up and z toward the viewer.

SWITCH(20, perspective);

layout(std140, binding = 1) uniform Camera {
    float unitsPerPixel; // At the anchor's depth.
    float anchorDepth;
    float nearDepth;
    float farDepth;
} camera;

float getViewDepth(vec3 position) {
    return camera.anchorDepth - position.z;
}

// The size of a pixel at `depth`, in world units.
float getPixelSizeAt(float depth) {
    return perspective != 0 ? camera.unitsPerPixel * depth / camera.anchorDepth : camera.unitsPerPixel;
}

// Returns a view-space position. `fromAnchor` is in pixels from the anchor, with y down.
vec3 unprojectPixel(vec2 fromAnchor, float depth) {
    return vec3(fromAnchor * vec2(1.0, -1.0) * getPixelSizeAt(depth), camera.anchorDepth - depth);
}

// The inverse of unprojectPixel(): returns pixels from the anchor.
vec2 projectToPixel(vec3 position) {
    return position.xy * vec2(1.0, -1.0) / getPixelSizeAt(getViewDepth(position));
}

// The unit vector from the view-space `position` toward the viewer.
vec3 getViewDirection(vec3 position) {
    return perspective != 0 ? normalize(vec3(0.0, 0.0, camera.anchorDepth) - position) : vec3(0.0, 0.0, 1.0);
}
