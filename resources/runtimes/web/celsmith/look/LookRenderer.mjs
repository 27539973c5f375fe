/** @import { Placement } from "../gpu/quads.mjs" */
/** @import { TextureData } from "../gpu/GpuContext.mjs" */
/** @import { Input, Inputs } from "../gpu/Program.mjs" */
/** @import { Look } from "./Look.mjs" */
/** @import { LookValues } from "./LookValues.mjs" */
import { round } from "../base/math.mjs";
import { drawQuad } from "../gpu/quads.mjs";
import { GpuContext, resizeTexture } from "../gpu/GpuContext.mjs";
import { getSwitchValue, makeFragmentShader, makeInputs } from "../gpu/Program.mjs";
import manifest from "../passes.mjs";
import { Camera, margin } from "./Camera.mjs";
import { adaptToInputImage, makeLookInputs, replaceGeometryLines } from "./shaderInputs.mjs";
import { PaletteTables } from "./PaletteTables.mjs";

/**
 * A rendered image to apply the look to.
 * @typedef {object} InputImage
 * @property {TextureData | WebGLTexture} color sRGB bytes with straight alpha.
 * @property {TextureData | WebGLTexture} [depth] In red, or a depth texture. Larger is farther.
 * @property {number} width
 * @property {number} height
 * @property {number[]} [depthRange] The depths in world units that 0 and 1 map to. The default is 0 and 10.
 * @property {boolean} [perspective] The depths are non-linear, from a perspective projection with `depthRange`.
 * @property {boolean} [bottomUp] The bottom row is first, as in a WebGL framebuffer.
 */

const inputShader = makeFragmentShader(`
  uniform sampler2D source;
  uniform int flipHeight, isDepth, perspective;
  uniform vec2 range;
  out vec4 outColor;
  void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    outColor = texelFetch(source, ivec2(pixel.x, flipHeight > 0 ? flipHeight - 1 - pixel.y : pixel.y), 0);
    float z = outColor.r;
    if (isDepth != 0)
      outColor.r = perspective != 0 ? range.x * range.y / mix(range.y, range.x, z) : mix(range.x, range.y, z);
  }`);

/** Numeric inputs that select a shader variant. */
const outlineWidthVariants = [{}, ...[2, 3, 4].map((width) => ({ outline_width: width, widensLines: true }))];

/**
 * Returns the passes whose conditions hold, each with its switch overrides applied.
 * @param {Inputs} inputs
 */
function getActivePasses(inputs) {
  /** @param {string} term */
  const evaluateTerm = (term) =>
    term[0] === "!" ? getSwitchValue(inputs(term.slice(1))) === 0 : getSwitchValue(inputs(term)) > 0;
  /** @type {(entry: [string, number | string]) => [string, number | boolean]} */
  const evaluateSwitch = ([name, value]) => [name, typeof value === "string" ? evaluateTerm(value) : value];
  return manifest.passes.flatMap((pass) => {
    const switches = Object.fromEntries(Object.entries(pass.set).map(evaluateSwitch));
    return pass.when.every(evaluateTerm) ? [{ pass, inputs: makeInputs(switches, inputs) }] : [];
  });
}

/** Runs a look's screen-space passes on a game's buffers, and upscales the result. */
export class LookRenderer {
  #gpu;
  /** @type {Map<object, TextureData>} */
  #targets = new Map(manifest.passes.map((pass) => [pass, { width: 1, height: 1, format: pass.format }]));
  /** @type {Record<string, TextureData>} */
  #inputTextures = { color: { width: 1, height: 1 }, depth: { width: 1, height: 1, format: "r32f" } };
  /** @type {TextureData} */
  #output = { width: 2 * margin + 1, height: 2 * margin + 1 };
  /** @type {object | undefined} */
  #precompiledFile;

  /** @param {WebGL2RenderingContext} gl @param {Look} look */
  constructor(gl, look) {
    this.#gpu = GpuContext.getShared(gl);
    this.look = look;
  }

  /**
   * Runs the passes on a game's buffers. Returns this renderer.
   * @param {Record<string, Input>} frame The maps, and the uniforms of Camera.inputs().
   */
  fromBuffers(frame) {
    if (!frame.surfaceMap || !frame.canvasSize)
      throw new Error("The frame requires surfaceMap and the uniforms of Camera.inputs().");
    const inputs = { hasOverlay: Boolean(frame.overlayMap), hasPartTable: Boolean(frame.partMap), ...frame };
    this.#gpu.run(() => this.#runPasses(inputs, frame.strokeMap ? (values) => values : replaceGeometryLines));
    return this;
  }

  /**
   * Runs the passes on `image`, like "celsmith stylize". Returns this renderer.
   * @param {InputImage} image
   */
  fromImage({ color, depth, width, height, depthRange = [0, 10], perspective, bottomUp }) {
    const values = adaptToInputImage(this.look.values);
    const pixelsPerUnit =
      values.get("camera.pixelsPerUnit") || Math.max(width, height) / (depthRange[1] - depthRange[0]);
    // The studio gives an input image these scene bounds, which position the painterly dabs.
    const bounds = { min: [0, 0, -1], max: [0, 0, 1] };
    const camera = new Camera(values, [width, height], { anchor: [0, 1, 0], pixelsPerUnit });
    camera.enclose([bounds.min, bounds.max]);
    this.#gpu.run(() => {
      for (const [name, source] of Object.entries({ color, depth })) {
        if (!source) continue;
        const uniforms = { source, flipHeight: bottomUp ? height : 0, perspective, range: depthRange };
        this.#gpu.setRenderTarget(resizeTexture(this.#inputTextures[name], [width, height]));
        this.#gpu.drawFullScreen(inputShader, makeInputs({ ...uniforms, isDepth: name === "depth" }));
      }
      const frame = {
        ...camera.inputs(),
        drawn: [margin, margin, margin + width - 1, margin + height - 1],
        seam: [-margin, -margin],
        patternOrigin: [-margin, -margin],
        fromImage: true,
        hasImageDepth: Boolean(depth),
        surfaceMap: this.#inputTextures.color,
        imageDepthMap: depth && this.#inputTextures.depth,
      };
      this.#runPasses(frame, adaptToInputImage);
    });
    return this;
  }

  /** @param {Record<string, Input>} frame @param {(values: LookValues) => LookValues} adapt */
  #runPasses(frame, adapt) {
    const gpu = this.#gpu;
    const { file } = this.look;
    const previousProgramCount = gpu.programCount;
    const values = adapt(this.look.values);
    const lookUniforms = makeLookInputs(values, (rule) => (rule === "lightest" ? palette.lightest : palette.darkest));
    /** @type {PaletteTables} */
    const palette = PaletteTables.getShared(gpu, values, lookUniforms);
    const mode = values.get("palette.mode");
    /** @type {Record<string, Input>} */
    const maps = {
      paletteMap: mode === "off" ? undefined : palette.getTable("paletteMap"),
      rampMap: mode === "ramp" || mode === "material" ? palette.getTable("rampMap") : undefined,
      environmentMap: file.environment,
      maskMap: file.images.get(values.get("pixelate.image")),
      time: this.look.time,
      ...frame,
    };
    for (const { pass, inputs } of getActivePasses(makeInputs(maps, lookUniforms))) {
      const size = /** @type {number[]} */ (frame.canvasSize).map((side) => Math.ceil(side / (pass.downscale ?? 1)));
      this.#output = resizeTexture(/** @type {TextureData} */ (this.#targets.get(pass)), size);
      gpu.setRenderTarget(this.#output);
      gpu.drawFullScreen(pass.shader, inputs);
      for (const name of pass.writes) maps[name] = this.#output;
    }
    if (gpu.programCount !== previousProgramCount || this.#precompiledFile !== file) this.#precompile(frame, adapt);
  }

  /**
   * Starts compiling the variants for each state and outline width, so that switching to one does not stall.
   * @param {Record<string, Input>} frame
   * @param {(values: LookValues) => LookValues} adapt
   */
  #precompile(frame, adapt) {
    const { look } = this;
    this.#precompiledFile = look.file;
    const states = [...look.file.states.keys()].map((state) => look.resolveValues((name) => Number(name === state)));
    for (const values of [look.values, ...states].map(adapt)) {
      const lookUniforms = makeInputs(frame, makeLookInputs(values));
      for (const variant of [...outlineWidthVariants, { antialiased: values.get("pixel.antialias") }])
        for (const { pass, inputs } of getActivePasses(makeInputs(variant, lookUniforms)))
          this.#gpu.getProgram(["screen.vert", pass.shader], inputs);
    }
    for (const { shader, set } of manifest.tables)
      this.#gpu.getProgram(["screen.vert", shader], makeInputs({ ...set, twoKinds: true }));
  }

  /**
   * Upscales the last result onto the canvas, at its top left corner. Pass Camera.remainder as `remainder`.
   * @param {Pick<Placement, "scale" | "over" | "target"> & {remainder?: number[]}} [options]
   */
  show({ scale = this.look.get("pixel.scale"), remainder = [0, 0], over = false, target } = {}) {
    const [x, y] = remainder.map((fraction) => -round((fraction + margin) * scale));
    drawQuad(this.#gpu.gl, { image: this.#output }, { x, y, scale, over, target });
  }

  /** Returns the last result's pixels, without upscaling. Blocks until the GPU has finished. */
  read() {
    return this.#gpu.readPixels(this.#output, margin);
  }
}
