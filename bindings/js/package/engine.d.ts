// What wasm-bindgen makes of src/lib.rs.
export default function init(): Promise<unknown>;
export function initSync(options: { module: BufferSource }): unknown;
export function call(method: string, request: string): string;
