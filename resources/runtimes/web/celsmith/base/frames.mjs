/**
 * Returns the frame at the time `seconds`, and whether a non-looping animation has ended.
 * @template {{duration: number}} Frame
 * @param {Frame[]} frames In play order, with durations in ms.
 * @param {number} seconds
 */
export function getFrameAt(frames, seconds, loops = true) {
  const totalDuration = frames.reduce((sum, { duration }) => sum + duration, 0);
  const elapsed = Math.max(Math.floor(seconds * 1000 + 1e-6), 0);
  let remaining = loops ? elapsed % Math.max(totalDuration, 1) : elapsed;
  return {
    frame: frames.find(({ duration }) => (remaining -= duration) < 0) ?? frames[loops ? 0 : frames.length - 1],
    ended: !loops && elapsed >= totalDuration,
  };
}
