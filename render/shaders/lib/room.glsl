// The texel of an actor part at the room pixel `pixel`. `position` and `pivot` are pixel corners. `scale` is in
// ten-thousandths, and negative to mirror. Integer arithmetic gives the same pixels on every device.
ivec2 getBillboardTexel(ivec2 pixel, ivec2 position, ivec2 pivot, ivec2 scale) {
    ivec2 scaledOffset = (2 * (pixel - position) + 1) * sign(scale) * 5000;
    ivec2 isNegative = (1 - sign(scaledOffset)) / 2; // Integer division truncates toward 0; this turns it into a floor.
    return pivot + (abs(scaledOffset) - isNegative) / abs(scale) * sign(scaledOffset) - isNegative;
}
