// The types of passes.mjs, which an export writes beside this file.

export interface Key {
  type: string;
  default: unknown;
  options?: string[];
  range?: [number, number];
  perKind?: boolean;
  mayBother?: boolean;
}

export interface Shader {
  source: string;
  switches: Record<string, number>;
}

export interface Pass<SwitchValue> {
  shader: string;
  set: Record<string, SwitchValue>;
  writes: string[];
}

declare const manifest: {
  passes: (Pass<number | string> & { when: string[]; format?: "rgba16f" | "rgba32f"; downscale?: number })[];
  tables: (Pass<number> & { size: [number, number] })[];
  shaders: Record<string, Shader>;
  keys: Record<string, Key>;
  partKeys: Record<string, Key>;
  states: Record<string, unknown>;
  lib: Record<string, string>;
};
export default manifest;
