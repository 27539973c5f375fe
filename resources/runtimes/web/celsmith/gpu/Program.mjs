/** @import { Shader } from "../passes.mjs" */
/** @import { TextureData } from "./GpuContext.mjs" */

/** @typedef {number | boolean | ArrayLike<number>} Numbers */
/** @typedef {Numbers | TextureData | WebGLTexture | undefined} Input */
/** @typedef {(name: string) => Input} Inputs Looks up a shader input by name. Undefined reads as zeros. */

/**
 * Returns inputs that look in `values` first, then in `fallback`.
 * @type {(values: Record<string, Input>, fallback?: Inputs) => Inputs}
 */
export const makeInputs = (values, fallback) => (name) => values[name] ?? fallback?.(name);

/** @param {Input} input */
const toNumbers = (input) => /** @type {number[]} */ (typeof input === "object" ? input : [Number(input ?? 0)]);

/**
 * The value of a switch: the maximum component of `input`.
 * @param {Input} input
 */
export const getSwitchValue = (input) =>
  typeof input === "object" ? Math.max(0, ...toNumbers(input)) : Number(input ?? 0);

/**
 * A vertex and a fragment shader with fixed switch values. The browser may compile in the background until first use.
 */
export class Program {
  #gl;
  #program;
  #shaders;
  /** @type {{name: string, cube: boolean}[]} By texture unit. */
  samplers = [];
  /** @type {{name: string, set: (input: Input) => void}[] | undefined} */
  #setters;

  /**
   * @param {WebGL2RenderingContext} gl
   * @param {Shader[]} stages The vertex and the fragment shader.
   * @param {Inputs} inputs
   */
  constructor(gl, stages, inputs) {
    this.#gl = gl;
    this.#program = gl.createProgram();
    this.#shaders = stages.map(({ source, switches }, stage) => {
      const shader = /** @type {WebGLShader} */ (gl.createShader(stage === 0 ? gl.VERTEX_SHADER : gl.FRAGMENT_SHADER));
      const macros = Object.entries(switches).map(
        ([name, id]) => `#define SPIRV_CROSS_CONSTANT_ID_${id} ${getSwitchValue(inputs(name))}\n`,
      );
      gl.shaderSource(shader, source.replace("\n", "\n" + macros.join("")));
      gl.compileShader(shader);
      gl.attachShader(this.#program, shader);
      return shader;
    });
    gl.linkProgram(this.#program);
  }

  /**
   * Makes the program current, and sets all uniforms except textures.
   * @param {Inputs} inputs
   * @param {object} [changed] If given, sets only the uniforms that are keys of this object.
   */
  use(inputs, changed) {
    if (this.#setters) this.#gl.useProgram(this.#program);
    for (const { name, set } of (this.#setters ??= this.#finishLinking()))
      if (!changed || name in changed) set(inputs(name));
  }

  #finishLinking() {
    const gl = this.#gl;
    const program = this.#program;
    if (!gl.getProgramParameter(program, gl.LINK_STATUS)) {
      const logs = [...this.#shaders.map((shader) => gl.getShaderInfoLog(shader)), gl.getProgramInfoLog(program)];
      throw new Error(`This device cannot compile one of Celsmith's shaders: ${logs.join("")}`);
    }
    gl.useProgram(program);
    const setters = [];
    for (let i = 0; i < gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS); i++) {
      const uniform = /** @type {WebGLActiveInfo} */ (gl.getActiveUniform(program, i));
      const location = gl.getUniformLocation(program, uniform.name);
      const name = uniform.name.replace(/^\w+\.|\[0\]$/g, "");
      if (uniform.type === gl.SAMPLER_2D || uniform.type === gl.SAMPLER_CUBE)
        gl.uniform1i(location, this.samplers.push({ name, cube: uniform.type === gl.SAMPLER_CUBE }) - 1);
      else setters.push({ name, set: makeUniformSetter(gl, uniform, location) });
    }
    return setters;
  }
}

/**
 * @param {WebGL2RenderingContext} gl
 * @param {WebGLActiveInfo} uniform
 * @param {WebGLUniformLocation | null} location
 */
function makeUniformSetter(gl, { type, size }, location) {
  const floatWidth =
    /** @type {number[]} */ ([gl.FLOAT, gl.FLOAT_VEC2, gl.FLOAT_VEC3, gl.FLOAT_VEC4]).indexOf(type) + 1;
  const intWidth = /** @type {number[]} */ ([gl.INT, gl.INT_VEC2, gl.INT_VEC3, gl.INT_VEC4]).indexOf(type) + 1;
  const width = floatWidth || intWidth || 16;
  const padded = width === 3 && size > 1; // Colours have four components.
  const values = new (intWidth ? Int32Array : Float32Array)(width * size);
  const method = /** @type {"uniform1fv"} */ (`uniform${width}${intWidth ? "i" : "f"}v`);
  return (/** @type {Input} */ input) => {
    const numbers = toNumbers(input);
    let changed = false;
    for (let i = 0; i < values.length; i++) {
      const previous = values[i];
      const sourceIndex = padded ? i + Math.floor(i / 3) : i;
      values[i] = sourceIndex < numbers.length ? numbers[sourceIndex] : 0;
      changed ||= values[i] !== previous;
    }
    if (changed && width === 16) gl.uniformMatrix4fv(location, false, values);
    else if (changed) gl[method](location, values);
  };
}

/**
 * Joins GLSL ES `sources` into a fragment shader.
 * @param {string[]} sources
 * @returns {Shader}
 */
export function makeFragmentShader(...sources) {
  const header = "#version 300 es\nprecision highp float;\nprecision highp int;\nprecision highp sampler2D;";
  return { source: [header, ...sources].join("\n"), switches: {} };
}
