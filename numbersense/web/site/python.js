// Starts Python, and unpacks the site's packs into its file system.
/** @import { PyodideAPI } from "pyodide" */
/** @import { PyProxy } from "pyodide/ffi" */
/** @import { AssetCache } from "./asset-cache.js" */
/** @import { PythonWindow } from "./site.js" */
import { COMPILED } from "./asset-cache.js";
import { filesIn, gunzip } from "./tar.js";
import { withoutCrashingSafari } from "./wasm-gc.js";

export const RECORDS_FOLDER = "/records";
const STANDARD_LIBRARY = "/lib/python314.zip";
/** How much of the progress bar the downloads fill. */
const DOWNLOAD_SHARE = 0.7;

export class NotFetched extends Error {}

/**
 * Copies a Python `bytes`, and frees it.
 * @param {PyProxy} proxy
 * @returns {Uint8Array<ArrayBuffer>}
 */
function takeBytes(proxy) {
  const copy = proxy.toJs();
  proxy.destroy();
  return copy;
}

/**
 * Pyodide's files come in one pack, so that a host need not compress them or know their types.
 * @param {Blob} pack
 * @param {Blob} standardLibrary
 * @returns {Promise<PyodideAPI>}
 */
async function startPyodide(pack, standardLibrary) {
  const files = filesIn(await gunzip(pack));
  /** @type {(name: string, type?: string) => Blob} */
  const file = (name, type) => new Blob([files.get(name) ?? ""], { type });
  /** @param {string} name */
  const importFile = (name) => import(URL.createObjectURL(file(name, "text/javascript")));
  const [loader, runtime] = await Promise.all([importFile("pyodide.mjs"), importFile("pyodide.asm.mjs")]);
  const [indexURL, realFetch] = [new URL("pyodide/", location.href).href, fetch];
  // Pyodide always fetches its WebAssembly from indexURL, and has no option for passing the bytes.
  globalThis.fetch = async (url, options) =>
    String(url) === `${indexURL}pyodide.asm.wasm`
      ? new Response(file("pyodide.asm.wasm", "application/wasm"))
      : realFetch(url, options);
  try {
    return await loader.loadPyodide({
      indexURL,
      packageBaseUrl: indexURL,
      createPyodideModule: runtime.default,
      stdLibURL: URL.createObjectURL(standardLibrary),
      lockFileContents: await file("pyodide-lock.json").text(),
      env: { NUMBERSENSE_HOME: RECORDS_FOLDER },
    });
  } finally {
    globalThis.fetch = realFetch;
  }
}

export class Python {
  #pyodide;
  #cache;
  /** @type {Set<string>} */
  #unpacked = new Set();
  #isCompiling = false;
  #modulesCompiled = 0;
  /** @type {PyProxy | undefined} A `Bytecode`, of hosts/site/bytecode.py. */
  #bytecode;

  /**
   * @param {AssetCache} cache
   * @param {(share: number) => void} onProgress
   */
  static async start(cache, onProgress) {
    const [compiledLibrary, compiledApp] = await Promise.all([
      cache.match(COMPILED.library),
      cache.match(COMPILED.app),
    ]);
    const wanted = ["pyodide", "app", ...(compiledLibrary ? [] : ["standard-library"])];
    const total = wanted.reduce((sum, key) => sum + SITE.files[key][1], 0);
    let done = 0;
    /** @param {number} bytes */
    const count = (bytes) => {
      done += bytes;
      onProgress((DOWNLOAD_SHARE * done) / total);
    };
    const downloads = wanted.map((key) => cache.get(SITE.files[key][0], count));
    const [runtime, app, sourceLibrary] = await Promise.all(downloads).catch((cause) => {
      throw new NotFetched("", { cause });
    });
    const starting = withoutCrashingSafari(() => startPyodide(runtime, compiledLibrary ?? sourceLibrary));
    const [pyodide, source] = await Promise.all([starting, gunzip(app)]);
    onProgress(0.8);
    const python = new Python(pyodide, cache);
    python.#extract(source);
    if (compiledApp) python.#extract(new Uint8Array(await compiledApp.arrayBuffer()));
    return python;
  }

  /**
   * @param {PyodideAPI} pyodide
   * @param {AssetCache} cache
   */
  constructor(pyodide, cache) {
    this.#pyodide = pyodide;
    this.#cache = cache;
    this.files = pyodide.FS;
  }

  /** @returns {PythonWindow} */
  openWindow() {
    const pyodide = this.#pyodide;
    pyodide.runPython('import sys; sys.path.insert(0, "/app"); sys.dont_write_bytecode = False');
    pyodide.pyimport("numbersense.hosts.site.libraries").fetch_on_first_use(this.#unpackSync.bind(this));
    return pyodide.pyimport("numbersense.hosts.site.window").Window();
  }

  /** @param {Uint8Array<ArrayBuffer>} tar */
  #extract(tar) {
    const folders = new Set();
    for (const [name, data] of filesIn(tar)) {
      const folder = `/${name.slice(0, name.lastIndexOf("/"))}`;
      if (!folders.has(folder)) this.files.mkdirTree(folder);
      folders.add(folder);
      this.files.writeFile(`/${name}`, data, { canOwn: true });
    }
  }

  /** @param {string} pack */
  async unpack(pack) {
    if (this.#unpacked.has(pack) || !(pack in SITE.files)) return;
    const tar = await gunzip(await this.#cache.get(SITE.files[pack][0]));
    if (!this.#unpacked.has(pack)) this.#extract(tar);
    this.#unpacked.add(pack);
  }

  /**
   * A Python import cannot wait for a promise, so this request blocks. Offline, the service worker answers it.
   * @param {string} pack
   */
  #unpackSync(pack) {
    if (this.#unpacked.has(pack)) return true;
    const [name, size] = SITE.files[pack];
    const request = Object.assign(new XMLHttpRequest(), { responseType: "arraybuffer" });
    try {
      request.open("GET", this.#cache.url(name), false);
      request.send();
    } catch {
      return false;
    }
    if (request.response?.byteLength !== size) return false;
    this.#tryToCache(name, request.response);
    const packed = this.#pyodide.toPy(new Uint8Array(request.response));
    this.#extract(takeBytes(this.#pyodide.pyimport("gzip").decompress(packed)));
    packed.destroy();
    this.#unpacked.add(pack);
    return true;
  }

  /** Caches the bytecode of all that has been imported, which makes the next visit start sooner. */
  async cacheBytecode() {
    const countModules = () => Number(this.#pyodide.runPython("len(sys.modules)"));
    if (this.#isCompiling || !("caches" in self) || countModules() === this.#modulesCompiled) return;
    this.#isCompiling = true;
    const bytecode =
      this.#bytecode ?? this.#pyodide.pyimport("numbersense.hosts.site.bytecode").Bytecode(STANDARD_LIBRARY, "/app");
    this.#bytecode = bytecode;
    this.#modulesCompiled = countModules();
    let hasGrown = false;
    for (const _ of bytecode.compile_standard_modules()) {
      hasGrown = true;
      await new Promise((resume) => setTimeout(resume));
    }
    const app = takeBytes(bytecode.app());
    if (hasGrown) await this.#tryToCache(COMPILED.library, takeBytes(bytecode.standard_library()));
    if (app.length) await this.#tryToCache(COMPILED.app, app);
    this.#isCompiling = false;
  }

  /**
   * A failure is ignored, since whatever is not cached is fetched or compiled again.
   * @param {string} name
   * @param {BlobPart} bytes
   */
  #tryToCache(name, bytes) {
    return this.#cache.put(name, new Blob([bytes])).catch(() => {});
  }
}
