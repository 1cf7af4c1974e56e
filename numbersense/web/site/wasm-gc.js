// WebAssembly's garbage collection crashes the page on iOS 18: https://bugs.webkit.org/show_bug.cgi?id=293113
// Pyodide uses it in two small modules, and does without them where they do not compile.

const GC_MODULE_EXPORTS = /trampoline_call|JsvError_Check/;

/** An iPad calls itself a Mac, and a worker cannot tell them apart. Other browsers on iOS do not give Safari's version. */
function mayCrash({ userAgent } = navigator) {
  const isWebKit = userAgent.includes("AppleWebKit") && !userAgent.includes("Chrome/");
  return isWebKit && Number(/Version\/(\d+)/.exec(userAgent)?.[1] ?? 0) < 26;
}

/**
 * @template {AllowSharedBufferSource} Bytes
 * @param {Bytes} bytes
 */
function refuseIfUsesGc(bytes) {
  if (GC_MODULE_EXPORTS.test(new TextDecoder().decode(bytes))) throw new WebAssembly.CompileError("Not on this WebKit");
  return bytes;
}

/**
 * @template T
 * @param {() => Promise<T>} load imports Pyodide and starts it
 */
export async function withoutCrashingSafari(load) {
  if (!mayCrash()) return load();
  const { Module, compile } = WebAssembly;
  WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => new Module(refuseIfUsesGc(bytes)) });
  WebAssembly.compile = async (bytes) => compile(refuseIfUsesGc(bytes));
  try {
    return await load();
  } finally {
    Object.assign(WebAssembly, { Module, compile });
  }
}
