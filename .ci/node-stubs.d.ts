// Pyodide's types name two of Node's modules. Node's own types would add its globals to the browser's code.
declare module "node:net" {
  type Socket = never;
}
declare module "node:stream/web" {
  type ReadableStream<T = never> = globalThis.ReadableStream<T>;
  type WritableStream<T = never> = globalThis.WritableStream<T>;
}
