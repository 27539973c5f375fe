// The depth lines of `outline.depth.automatic`, for edges.frag. Each side of a pixel may propose a line, and only the
// strongest proposal is examined further, which saves three quarters of that work.

// The reasons for a line, from the weakest to the strongest.
const int NO_REASON = 0;
const int STEP_WITHIN_PART = 1;
const int CONTACT = 2; // The owner may rest on its neighbour, with hardly any step in depth.
const int STEP_BETWEEN_PARTS = 3;

int proposedReason = NO_REASON;
int proposedSide = 0;
int proposedSideFlags = 0; // One bit for each side that has a proposal.
bool proposedInside = false;

// An input image has no pixel size in world units, so its threshold is never automatic.
bool hasAutomaticThreshold(Surface surface) {
    return fromImage == 0 && CATEGORY_ENABLES(pass, outline_depth_automatic, isCharacter(surface));
}

// The smallest depth step from `owner` to `neighbor` that gets a line, in world units.
float getAutomaticThreshold(Surface owner, Surface neighbor) {
    return (owner.tag == neighbor.tag ? 3.0 : isCharacter(owner) ? 0.5 : 1.25) * getPixelSizeAt(owner.depth);
}

// The parameters are those of markStep().
void proposeAutomaticLine(Surface owner, Surface neighbor, int side, float step, float reverseStep, bool isInside) {
    bool mayRest = owner.tag != neighbor.tag && !isCharacter(neighbor) && reverseStep < getPixelSizeAt(owner.depth);
    int reason = step > getAutomaticThreshold(owner, neighbor) ? (owner.tag == neighbor.tag ? STEP_WITHIN_PART : STEP_BETWEEN_PARTS) : mayRest ? CONTACT : NO_REASON;
    proposedSideFlags |= int(reason != NO_REASON) << side;
    if (reason > proposedReason) {
        proposedReason = reason;
        proposedSide = side;
        proposedInside = isInside;
    }
}

// Whether `a` and `b` differ clearly in hue or in brightness.
bool areColorsUnlike(vec3 a, vec3 b) {
    vec2 lengths = vec2(length(a + 0.05), length(b + 0.05));
    return distance((a + 0.05) / lengths.x, (b + 0.05) / lengths.y) > 0.14 || max(lengths.x, lengths.y) > 1.7 * min(lengths.x, lengths.y);
}

// `direction` is the offset from the pixel of `neighbor` to that of `owner`.
bool restsOn(Surface owner, Surface neighbor, ivec2 direction) {
    vec3 up = vec3(0.0, 1.0, 0.0) * mat3(pass.worldFromView);
    vec3 offset = vec3(vec2(direction.x, -direction.y) * getPixelSizeAt(owner.depth), neighbor.depth - owner.depth);
    bool risesFromFloor = dot(neighbor.normal, up) > 0.95 && dot(owner.normal, up) < 0.5 && dot(offset, up) > 0.0;
    return isCharacter(owner) || getPartIndex(neighbor) == GROUND_PART || risesFromFloor;
}

// Whether `surface`, which is at `pixel`, ends along `direction` within two pixels, or within one for a character.
bool isThinAt(ivec2 pixel, Surface surface, ivec2 direction) {
    Surface beyond = getSurfaceAt(pixel + (isCharacter(surface) ? 1 : 2) * direction);
    return max(getDepthAt(pixel + direction), beyond.depth) > surface.depth + 3.0 * getPixelSizeAt(surface.depth) || beyond.tag != surface.tag;
}

// Marks the proposed line at `pixel`, unless it would add only noise.
void markAutomaticLine(ivec2 pixel, Surface current) {
    ivec2 direction = ivec2(proposedSide < 2 ? 2 * proposedSide - 1 : 0, proposedSide < 2 ? 0 : 2 * proposedSide - 5); // SIDES[proposedSide]
    Surface owner = getSurfaceAt(pixel + direction);
    Surface neighbor = current;
    if (proposedInside) {
        neighbor = owner;
        owner = current;
    }
    bool isThin = !proposedInside && isThinAt(pixel + direction, owner, direction);
    // Unlike colours of a character need no line between them, and lines within a tuft would hide its colour.
    bool isNeedless = (isCharacter(owner) && isCharacter(neighbor) && areColorsUnlike(owner.albedo, neighbor.albedo)) ||
                      (proposedReason == STEP_WITHIN_PART && isThin) || (proposedReason == CONTACT && !restsOn(owner, neighbor, proposedInside ? -direction : direction));
    if (proposedReason != NO_REASON && !isNeedless) {
        bool isSoft = proposedReason == STEP_WITHIN_PART || (isCharacter(owner) ? isCharacter(neighbor) : isThin && getPartIndex(neighbor) != NO_PART);
        markLine(owner, proposedSide, isSoft ? LINE_IS_SOFT : 0, DETECTOR_DEPTH);
        lineFlags |= proposedSideFlags;
    }
}

vec4 translucentOwner = vec4(0.0); // A texel of overlayMap.
int translucentSideFlags = 0;

// Proposes to outline a blended surface, which has no depth, where its alpha ends abruptly. `step` is as in markStep();
// an opaque surface in front of the blended one has its own outline.
void proposeTranslucentEdge(ivec2 pixel, Surface current, int side, float step) {
    vec4 overlay = getOverlayAt(pixel + SIDES[side]);
    if (overlay.a >= MIN_VISIBLE_ALPHA && step < getPixelSizeAt(current.depth)) {
        translucentOwner = overlay;
        translucentSideFlags |= 1 << side;
    }
}

void markTranslucentEdge(ivec2 pixel, Surface current) {
    Surface owner = current;
    owner.albedo = linearToSrgb(min(translucentOwner.rgb / max(translucentOwner.a, 1e-6), 1.0));
    if (translucentSideFlags != 0 && getOverlayAt(pixel).a == 0.0 && hasAutomaticThreshold(current) &&
        CATEGORY_ENABLES(pass, outline_depth_enabled, isCharacter(current))) {
        markLine(owner, 0, 0, DETECTOR_DEPTH);
        lineFlags = (lineFlags & ~LINE_SIDES) | translucentSideFlags;
    }
}
