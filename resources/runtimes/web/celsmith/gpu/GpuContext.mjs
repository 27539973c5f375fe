/** @import { Shader } from "../passes.mjs" */
/** @import { Input, Inputs } from "./Program.mjs" */
import { getOrInsert } from "../base/cache.mjs";
import manifest from "../passes.mjs";
import { makeInputs, getSwitchValue, Program } from "./Program.mjs";
import { resetState } from "./glDefaults.mjs";

/**
 * A texture description, top row first. Without `data`, it is a render target.
 * @typedef {object} TextureData
 * @property {number} width
 * @property {number} height
 * @property {ArrayBufferView | TexImageSource} [data]
 * @property {keyof typeof formats} [format] The default is "rgba8".
 * @property {number} [version] Increment it after changing `data`.
 * @property {boolean} [premultiplied]
 * @property {boolean} [cube] The data is six faces, stacked vertically.
 * @property {{smooth: boolean, wrap: number[]}} [sampling] For material textures. `wrap` has the S and T modes.
 */

const formats = /** @type {const} */ ({
  rgba8: ["RGBA8", "RGBA", "UNSIGNED_BYTE"],
  rgba16f: ["RGBA16F", "RGBA", "HALF_FLOAT"],
  rgba32f: ["RGBA32F", "RGBA", "FLOAT"],
  r32f: ["R32F", "RED", "FLOAT"],
  depth: ["DEPTH_COMPONENT32F", "DEPTH_COMPONENT", "FLOAT"],
});
/** @type {TextureData} */
const zeroTexture = { width: 1, height: 1, data: new Uint8Array(4) };
/** @type {TextureData} */
const grayCubeMap = { width: 1, height: 6, data: new Uint8Array(24).fill(170), cube: true };
/** @type {WeakMap<WebGL2RenderingContext, GpuContext>} */
const instances = new WeakMap();
let stageCount = 0;

/** The runtime's resources on one WebGL context. All have CPU-side sources, and are recreated after a context loss. */
export class GpuContext {
  /** @type {WeakMap<object, any>} */
  #cache = new WeakMap();
  /** @type {Map<string, Program>} */
  #programs = new Map();
  #usedUnitCount = 0;
  #running = false;

  /** Returns the single instance for `gl`. @param {WebGL2RenderingContext} gl */
  static getShared(gl) {
    if (!gl?.createSampler) throw new Error("Celsmith needs a WebGL 2 context.");
    return getOrInsert(instances, gl, () => new GpuContext(gl));
  }

  /** @param {WebGL2RenderingContext} gl */
  constructor(gl) {
    this.gl = gl;
    gl.canvas.addEventListener("webglcontextlost", (event) => {
      event.preventDefault(); // Otherwise the browser never restores it.
      this.#cache = new WeakMap();
      this.#programs.clear();
    });
  }

  get programCount() {
    return this.#programs.size;
  }

  /**
   * Returns the result of `create`, cached until `owner` is collected or the context is lost.
   * @template T
   * @param {object} owner
   * @param {() => T} create
   * @returns {T}
   */
  getCached(owner, create) {
    return getOrInsert(this.#cache, owner, create);
  }

  /**
   * Calls `draw` with default WebGL state, and resets the state afterwards. Does nothing while the context is lost.
   * @param {() => void} draw
   */
  run(draw) {
    const gl = this.gl;
    if (this.#running) return draw();
    if (gl.isContextLost()) return;
    this.#running = true;
    resetState(gl);
    gl.pixelStorei(gl.UNPACK_COLORSPACE_CONVERSION_WEBGL, gl.NONE);
    try {
      draw();
    } catch (error) {
      if (!gl.isContextLost()) throw error;
    } finally {
      this.#running = false;
      for (; this.#usedUnitCount > 0; this.#usedUnitCount--) gl.bindSampler(this.#usedUnitCount - 1, null);
      resetState(gl);
    }
  }

  /** Enables or disables premultiplied alpha blending. @param {boolean} enabled */
  setBlending(enabled) {
    const gl = this.gl;
    if (!enabled) return gl.disable(gl.BLEND);
    gl.enable(gl.BLEND);
    gl.blendEquation(gl.FUNC_ADD);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  }

  /** Binds `texture` to the active unit, and uploads it if it has changed. @param {TextureData} texture */
  #bindTexture(texture) {
    const gl = this.gl;
    const { width, height, data, format = "rgba8", version, cube, sampling } = texture;
    const cached = this.getCached(texture, () => ({ texture: gl.createTexture(), framebuffer: null, content: "" }));
    gl.bindTexture(cube ? gl.TEXTURE_CUBE_MAP : gl.TEXTURE_2D, cached.texture);
    const contentKey = `${width} ${height} ${version}`;
    if (cached.content !== contentKey) {
      const maxSize = gl.getParameter(gl.MAX_TEXTURE_SIZE);
      if (Math.max(width, cube ? 0 : height) > maxSize)
        throw new Error(`Texture size is ${width}x${height}, expected at most ${maxSize} pixels per side.`);
      cached.content = contentKey;
      const [internalFormat, channels, type] = formats[format].map((name) => gl[name]);
      const bytes = /** @type {Uint8Array} */ (data ?? null);
      for (let face = 0; cube && face < 6; face++) {
        const target = gl.TEXTURE_CUBE_MAP_POSITIVE_X + face;
        gl.texImage2D(target, 0, internalFormat, width, width, 0, channels, type, bytes, face * width * width * 4);
      }
      if (!cube) gl.texImage2D(gl.TEXTURE_2D, 0, internalFormat, width, height, 0, channels, type, bytes);
      if (sampling?.smooth) gl.generateMipmap(gl.TEXTURE_2D);
    }
    return /** @type {{texture: WebGLTexture, framebuffer: WebGLFramebuffer | null}} */ (cached);
  }

  /** @param {TextureData} texture */
  #getSampler({ sampling }) {
    const gl = this.gl;
    return this.getCached(sampling ?? GpuContext, () => {
      const sampler = gl.createSampler();
      const filter = sampling?.smooth ? gl.LINEAR : gl.NEAREST;
      gl.samplerParameteri(sampler, gl.TEXTURE_MAG_FILTER, filter);
      gl.samplerParameteri(sampler, gl.TEXTURE_MIN_FILTER, sampling?.smooth ? gl.LINEAR_MIPMAP_NEAREST : filter);
      sampling?.wrap.forEach((mode, axis) => gl.samplerParameteri(sampler, gl.TEXTURE_WRAP_S + axis, mode));
      return sampler;
    });
  }

  /**
   * Binds `textures` as the attachments of the draw and read framebuffer. They must have the same size.
   * @param {...TextureData} textures
   */
  setRenderTarget(...textures) {
    const gl = this.gl;
    if (textures[0].format && textures[0].format !== "rgba8" && !gl.getExtension("EXT_color_buffer_float"))
      throw new Error("Celsmith needs EXT_color_buffer_float, which this device lacks.");
    const cached = textures.map((texture) => this.#bindTexture(texture));
    const isNew = !cached[0].framebuffer;
    gl.bindFramebuffer(gl.FRAMEBUFFER, (cached[0].framebuffer ??= gl.createFramebuffer()));
    for (let i = 0; isNew && i < textures.length; i++) {
      const attachment = textures[i].format === "depth" ? gl.DEPTH_ATTACHMENT : gl.COLOR_ATTACHMENT0;
      gl.framebufferTexture2D(gl.FRAMEBUFFER, attachment, gl.TEXTURE_2D, cached[i].texture, 0);
    }
    gl.viewport(0, 0, textures[0].width, textures[0].height);
  }

  /**
   * Returns the program for `shaders` and the switch values in `inputs`. The first call starts its compilation.
   * @param {(string | Shader)[]} shaders
   * @param {Inputs} inputs
   */
  getProgram(shaders, inputs) {
    const stages = shaders.map((shader) => (typeof shader === "string" ? manifest.shaders[shader] : shader));
    let key = "";
    for (const stage of stages) {
      const { id, names } = this.getCached(stage, () => ({ id: stageCount++, names: Object.keys(stage.switches) }));
      key += `${id}:${names.map((name) => getSwitchValue(inputs(name)))};`;
    }
    return getOrInsert(this.#programs, key, () => new Program(this.gl, stages, inputs));
  }

  /**
   * Returns a function that sets the program, uniforms and textures for one draw call of a batch. Draw calls with the
   * same `variant` must have the same switch values.
   * @param {(string | Shader)[]} shaders
   * @param {Inputs} shared
   * @returns {(drawInputs?: Record<string, Input>, variant?: string) => void}
   */
  beginBatch(shaders, shared) {
    const gl = this.gl;
    /** @type {Map<string, Program>} */
    const programs = new Map();
    /** @type {TextureData[]} */
    const bound = [];
    return (drawInputs = {}, variant = "") => {
      const inputs = makeInputs(drawInputs, shared);
      const program = programs.get(variant) ?? this.getProgram(shaders, inputs);
      program.use(inputs, programs.has(variant) ? drawInputs : undefined);
      programs.set(variant, program);
      this.#usedUnitCount = Math.max(this.#usedUnitCount, program.samplers.length);
      program.samplers.forEach(({ name, cube }, unit) => {
        const input = /** @type {TextureData} */ (inputs(name) ?? (cube ? grayCubeMap : zeroTexture));
        if (bound[unit] === input) return;
        bound[unit] = input;
        gl.activeTexture(gl.TEXTURE0 + unit);
        if ("width" in input) this.#bindTexture(input);
        else gl.bindTexture(gl.TEXTURE_2D, input);
        gl.bindSampler(unit, this.#getSampler(input));
      });
    };
  }

  /**
   * Runs a fragment shader on every pixel of the target.
   * @param {string | Shader} shader
   * @param {Inputs} inputs
   */
  drawFullScreen(shader, inputs) {
    this.beginBatch(["screen.vert", shader], inputs)();
    this.gl.drawArrays(this.gl.TRIANGLES, 0, 3);
  }

  /**
   * Reads an RGBA8 render target, without `margin` pixels on each side. Blocks until the GPU has finished.
   * @param {TextureData} texture
   */
  readPixels(texture, margin = 0) {
    const [width, height] = [texture.width - 2 * margin, texture.height - 2 * margin];
    const data = new Uint8Array(width * height * 4);
    this.run(() => {
      this.setRenderTarget(texture);
      this.gl.readPixels(margin, margin, width, height, this.gl.RGBA, this.gl.UNSIGNED_BYTE, data);
    });
    return { width, height, data };
  }
}

/** @param {TextureData} texture @param {number[]} size */
export const resizeTexture = (texture, [width, height]) => Object.assign(texture, { width, height });
