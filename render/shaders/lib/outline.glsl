// Edge detectors. Depths are in world units along the view direction, and increase with distance.

// The depth increase from `current` to `next` in excess of the surface's slope. `before` and `after` are the depths of
// the pixels on either side of the pair. On a slope or a crease the increase is at most that of the steeper side, so
// the result is 0 or less at any zoom. The result never exceeds the increase itself.
float computeDepthStep(float before, float current, float next, float after) {
    return next > current ? next - current - max(max(current - before, after - next), 0.0) : 0.0;
}

// The crease angle between two pixels in degrees, positive if convex. `direction` points from the first pixel to the
// second, in the normals' space.
float computeCreaseAngle(vec3 normal, vec3 nextNormal, vec3 direction) {
    float angle = degrees(acos(clamp(dot(normal, nextNormal), -1.0, 1.0)));
    return dot(nextNormal - normal, direction) > 0.0 ? angle : -angle;
}

// Whether the RGB distance between `color` and `next`, with channels from 0 to 1, exceeds `threshold`.
bool colorsDiffer(vec3 color, vec3 next, float threshold) {
    vec3 levels = floor(color * 255.0 + 0.5) - floor(next * 255.0 + 0.5);
    return dot(levels, levels) > threshold * threshold * 65025.0;
}
