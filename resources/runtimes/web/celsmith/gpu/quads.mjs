/** @import { TextureData } from "./GpuContext.mjs" */
import { clamp, round } from "../base/math.mjs";
import manifest from "../passes.mjs";
import { GpuContext } from "./GpuContext.mjs";
import { makeFragmentShader, makeInputs } from "./Program.mjs";

/**
 * A textured quad. `area` is x, y, width and height in `image`, and `pivot` is relative to the area's top left. With a
 * `skin`, `image` is a lookup sheet.
 * @typedef {{image: TextureData, area?: number[], pivot?: number[], skin?: TextureData, shades?: TextureData}} Quad
 */
/**
 * The position of a 2D image, in pixels from the target's top left corner.
 * @typedef {object} Placement
 * @property {number} [x] The position of the pivot.
 * @property {number} [y]
 * @property {number} [scale]
 * @property {boolean} [mirrored]
 * @property {boolean} [over] True (the default) blends over the target's content; false replaces it.
 * @property {TextureData | {framebuffer: WebGLFramebuffer, width: number, height: number}} [target] The default
 *   is the canvas.
 */

/** A scale of 1, in the fixed-point format of getBillboardTexel(). */
const unitScale = 10000;

/** @param {string} colorSource The GLSL for the colour of a `stored` texel. @param {string[]} includes */
const makeQuadShader = (colorSource, ...includes) =>
  makeFragmentShader(
    manifest.lib.room,
    ...includes,
    `
    uniform sampler2D image, skin, shades, mask;
    uniform ivec4 area;
    uniform ivec2 position, pivot, signedScale;
    uniform int flipHeight, premultiplied, masked;
    uniform float depth;
    out vec4 outColor;
    void main() {
      ivec2 pixel = ivec2(gl_FragCoord.xy);
      pixel.y = flipHeight > 0 ? flipHeight - 1 - pixel.y : pixel.y;
      ivec2 texel = getBillboardTexel(pixel, position, pivot, signedScale);
      if (texel != clamp(texel, ivec2(0), area.zw - 1) || (masked != 0 && depth > texelFetch(mask, pixel, 0).r))
        discard;
      vec4 stored = texelFetch(image, area.xy + texel, 0);
      ${colorSource}
      outColor.rgb *= premultiplied != 0 ? 1.0 : outColor.a;
    }`,
  );

const colorShader = makeQuadShader("outColor = stored;");
const lookupShader = makeQuadShader(
  `outColor = getLookupColor(skin, stored);
   if (outColor.a > 0.0)
     outColor.rgb = applySkinShade(shades, outColor.rgb, stored.b);`,
  manifest.lib.color,
  manifest.lib.lookup,
  manifest.lib.shades,
);

/**
 * Draws a rectangle of a texture without filtering.
 * @param {WebGL2RenderingContext} gl
 * @param {Quad} quad
 * @param {Placement & {mask?: TextureData, depth?: number}} placement Hidden where `depth` exceeds the `mask` value.
 */
export function drawQuad(gl, quad, placement) {
  const { image, area = [0, 0, image.width, image.height], pivot = [0, 0], skin, shades } = quad;
  const { x = 0, y = 0, scale = 1, mirrored = false, over = true, mask, depth } = placement;
  const canvasTarget = { framebuffer: null, width: gl.drawingBufferWidth, height: gl.drawingBufferHeight };
  const target = placement.target ?? canvasTarget;
  const fixedScale = Math.max(1, round(scale * unitScale));
  const signedScale = [mirrored ? -fixedScale : fixedScale, fixedScale];
  const position = [round(x), round(y)];
  const roundedPivot = pivot.map(round);
  const [[left, right], [top, bottom]] = [target.width, target.height].map((targetSize, axis) => {
    const offsets = [0, area[2 + axis]].map((end) => ((end - roundedPivot[axis]) * signedScale[axis]) / unitScale);
    const ends = offsets.map((offset) => position[axis] + offset);
    return [Math.floor(Math.min(...ends)), Math.ceil(Math.max(...ends))].map((end) => clamp(end, 0, targetSize));
  });
  const gpu = GpuContext.getShared(gl);
  gpu.run(() => {
    const flipsY = "framebuffer" in target;
    if (flipsY) gl.bindFramebuffer(gl.FRAMEBUFFER, target.framebuffer);
    else gpu.setRenderTarget(target);
    gl.viewport(left, flipsY ? target.height - bottom : top, right - left, bottom - top);
    gpu.setBlending(over);
    const layout = { area, position, pivot: roundedPivot, signedScale, flipHeight: flipsY ? target.height : 0 };
    const sources = { image, premultiplied: image.premultiplied, skin, shades, mask, masked: Boolean(mask), depth };
    gpu.drawFullScreen(skin ? lookupShader : colorShader, makeInputs({ ...layout, ...sources }));
    gpu.setBlending(false);
  });
}

/**
 * Draws `texture` without filtering.
 * @param {WebGL2RenderingContext} gl
 * @param {TextureData} texture
 * @param {Placement} [placement] The position of the top left corner.
 */
export const drawPicture = (gl, texture, placement = {}) => drawQuad(gl, { image: texture }, placement);
