// The modules that bundle.js makes from the build.

declare module "built:loader" {
  /** The functions of main.cpp, and the memory that they share. */
  export interface Library {
    HEAPU8: Uint8Array;
    _room_for_request(bytes: number): number;
    _answer_request(pathBytes: number, seconds: number, memoryBytes: number): number;
    _answer_start(): number;
    _answer_length(): number;
  }

  export default function load(hooks: {
    instantiateWasm(
      imports: WebAssembly.Imports,
      done: (instance: WebAssembly.Instance) => void,
    ): unknown;
  }): Promise<Library>;
}

declare module "built:wasm" {
  /** The WebAssembly module, compressed with gzip. */
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare module "built:worker" {
  /** worker.js with all that it imports. */
  const source: string;
  export default source;
}
