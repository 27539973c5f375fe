// Applies `exposure` in stops, then `contrast` about middle grey, then `saturation` about Rec. 709 luma. Colours are
// sRGB from 0 to 1. Requires color.glsl.
vec3 gradeColor(vec3 color, float exposure, float contrast, float saturation) {
    vec3 graded = (linearToSrgb(srgbToLinear(color) * exp2(exposure)) - 0.5) * contrast + 0.5;
    return clamp(mix(vec3(computeLuma(graded)), graded, saturation), 0.0, 1.0);
}
