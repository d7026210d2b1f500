// The modules and globals that the build supplies (cmd/build/scripts.go).

declare module "pith:site" {
  /** A file that is downloaded when it is needed. */
  export interface Part {
    /** Its name holds the start of its SHA-256. In pith.html it is the id of the element that holds it. */
    url: string;
    size: number;
    /** What messages call it. Parts that work together share a label. */
    label: string;
    /** The first summary needs it. */
    first?: boolean;
  }
  export const parts: Record<string, Part>;
  /** The address of each worker's script. */
  export const scripts: Record<string, string>;
  export const version: string;
  export const singleFile: boolean;
}

declare module "pith:shell" {
  /** The small files of the app, by their path from the site's root. */
  export const files: Record<string, { type: string; text: string }>;
  export const policy: string;
  /** The path of the app's script, which names the build. */
  export const build: string;
}

/** The Go toolchain's wasm_exec.js, which defines Go. */
declare module "pith:go" {}

/** A worker's own glue, such as reader.js, if it has any. */
declare module "pith:glue" {}

declare module "*.css" {
  const text: string;
  export default text;
}

declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}
