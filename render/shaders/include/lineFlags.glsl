// A texel of "lineMap" holds the albedo of the line's owner in rgb, and these flags in alpha.

const int LINE_SIDES = 15; // One bit for each of SIDES that has an edge. Dilation extends away from the edge.
const int LINE_IS_CHARACTER = 16;
const int LINE_LIGHTENS = 32;
const int LINE_HIGHLIGHTED = 64; // A depth step that is a source of edge highlights, with or without a line.
const int LINE_IS_SOFT = 128;    // An automatic line within a mesh part or a character, or beside a thin part of the background.

// In the alpha of "depthEdgeMap" and of its readback: the detectors that marked the pixel, and the category of the
// depth step's owner.
const int DETECTOR_DEPTH = 1;
const int DETECTOR_CREASE = 2;
const int DETECTOR_COLOR = 4;
const int DETECTOR_OBJECT = 8;
const int DETECTOR_GEOMETRY = 16;
const int HAS_OUTLINE = 32;
const int STEP_IS_CHARACTER = 64;

int unpackLineFlags(vec4 texel) {
    return int(texel.a * 255.0 + 0.5);
}

bool isLine(int flags) {
    return (flags & LINE_SIDES) != 0;
}

vec4 packLineTexel(vec3 albedo, int flags) {
    return vec4(albedo, float(flags) / 255.0);
}
