// Starts Python, and unpacks the site's packs into its files.
/** @import { Compiled, Pyodide, PythonBytes } from "./site.js" */
/** @import { Cupboard } from "./cupboard.js" */
import { COMPILED } from "./cupboard.js";
import { filesIn, gunzipped } from "./tar.js";
import { withoutCrashingSafari } from "./wasm-gc.js";

export const RECORDS_FOLDER = "/records";
const STANDARD_LIBRARY = "/lib/python314.zip";
const WRITTEN_AT = 1e12; // the same at every visit, or Python would take its bytecode for stale
const FETCHING_SHARE = 0.7;

export class NotFetched extends Error {}

/** @param {PythonBytes} bytes */
function taken(bytes) {
  const copy = bytes.toJs();
  bytes.destroy();
  return copy;
}

/**
 * Pyodide's files come in one pack, so that a host need not compress them or know their types.
 * @param {Blob} pack
 * @param {Blob} library
 * @returns {Promise<Pyodide>}
 */
async function startPyodide(pack, library) {
  const files = filesIn(await gunzipped(pack));
  /** @type {(name: string, type?: string) => Blob} */
  const file = (name, type) => new Blob([files.get(name) ?? ""], { type });
  /** @param {string} name */
  const imported = (name) => import(URL.createObjectURL(file(name, "text/javascript")));
  const [loader, runtime] = await Promise.all([imported("pyodide.mjs"), imported("pyodide.asm.mjs")]);
  const [indexURL, realFetch] = [new URL("pyodide/", location.href).href, fetch];
  const fetched = { "pyodide.asm.wasm": file("pyodide.asm.wasm", "application/wasm"), "python_stdlib.zip": library };
  // Its loader has no option for the first of these.
  globalThis.fetch = async (address, options) => {
    const found = Object.entries(fetched).find(([name]) => String(address) === indexURL + name);
    return found ? new Response(found[1]) : realFetch(address, options);
  };
  try {
    return await loader.loadPyodide({
      indexURL,
      packageBaseUrl: indexURL,
      createPyodideModule: runtime.default,
      lockFileContents: await file("pyodide-lock.json").text(),
      env: { NUMBERSENSE_HOME: RECORDS_FOLDER },
    });
  } finally {
    globalThis.fetch = realFetch;
  }
}

export class Python {
  #pyodide;
  #cupboard;
  /** @type {Set<string>} */
  #unpacked = new Set();
  /** @type {Compiled | undefined} */
  #compiled;
  #isCompiling = false;
  #modulesCompiled = 0;

  /**
   * @param {Cupboard} cupboard
   * @param {(share: number) => void} onProgress
   */
  static async start(cupboard, onProgress) {
    const [library, bytecode] = await Promise.all([cupboard.kept(COMPILED.library), cupboard.kept(COMPILED.app)]);
    const wanted = ["pyodide", "app", ...(library ? [] : ["standard-library"])].map((called) => SITE.files[called]);
    const total = wanted.reduce((sum, [, size]) => sum + size, 0);
    let done = 0;
    /** @param {number} bytes */
    const count = (bytes) => {
      done += bytes;
      onProgress((FETCHING_SHARE * done) / total);
    };
    const [runtime, app, plain] = await Promise.all(wanted.map(([name]) => cupboard.get(name, count))).catch(
      (cause) => {
        throw new NotFetched("", { cause });
      },
    );
    const starting = withoutCrashingSafari(() => startPyodide(runtime, library ?? plain));
    const [pyodide, source] = await Promise.all([starting, gunzipped(app)]);
    onProgress(0.8);
    const python = new Python(pyodide, cupboard);
    python.#write(source);
    if (bytecode) python.#write(new Uint8Array(await bytecode.arrayBuffer()));
    return python;
  }

  /**
   * @param {Pyodide} pyodide
   * @param {Cupboard} cupboard
   */
  constructor(pyodide, cupboard) {
    this.#pyodide = pyodide;
    this.#cupboard = cupboard;
    this.files = pyodide.FS;
  }

  openWindow() {
    const pyodide = this.#pyodide;
    pyodide.runPython('import sys; sys.path.insert(0, "/app"); sys.dont_write_bytecode = False');
    pyodide.pyimport("numbersense.hosts.site.libraries").fetch_on_first_use((pack) => this.#unpackAtOnce(pack));
    return pyodide.pyimport("numbersense.hosts.site.window").Window();
  }

  /** @param {Uint8Array<ArrayBuffer>} tar */
  #write(tar) {
    const folders = new Set();
    for (const [name, data] of filesIn(tar)) {
      const [path, folder] = [`/${name}`, `/${name.slice(0, name.lastIndexOf("/"))}`];
      if (!folders.has(folder)) this.files.mkdirTree(folder);
      folders.add(folder);
      this.files.writeFile(path, data, { canOwn: true });
      this.files.utime(path, WRITTEN_AT, WRITTEN_AT);
    }
  }

  /** @param {string} pack */
  async unpack(pack) {
    if (this.#unpacked.has(pack) || !(pack in SITE.files)) return;
    const tar = await gunzipped(await this.#cupboard.get(SITE.files[pack][0]));
    if (!this.#unpacked.has(pack)) this.#write(tar);
    this.#unpacked.add(pack);
  }

  /**
   * An import cannot wait for a promise. With no connection, the service worker answers.
   * @param {string} pack
   */
  #unpackAtOnce(pack) {
    if (this.#unpacked.has(pack)) return true;
    const [name, size] = SITE.files[pack];
    const request = Object.assign(new XMLHttpRequest(), { responseType: "arraybuffer" });
    try {
      request.open("GET", this.#cupboard.address(name), false);
      request.send();
    } catch {
      return false;
    }
    if (request.response?.byteLength !== size) return false;
    this.#cupboard.keep(name, new Blob([request.response])).catch(() => {});
    const packed = this.#pyodide.toPy(new Uint8Array(request.response));
    this.#write(taken(this.#pyodide.pyimport("gzip").decompress(packed)));
    packed.destroy();
    this.#unpacked.add(pack);
    return true;
  }

  /** Keeps the bytecode of all that has been imported, for the next visit. */
  async keepCompiled() {
    const modules = () => Number(this.#pyodide.runPython("len(sys.modules)"));
    if (this.#isCompiling || !("caches" in self) || modules() === this.#modulesCompiled) return;
    this.#isCompiling = true;
    this.#compiled ??= this.#pyodide.pyimport("numbersense.hosts.site.compiling").Compiled(STANDARD_LIBRARY, "/app");
    this.#modulesCompiled = modules();
    let hasGrown = false;
    for (const _ of this.#compiled.steps()) {
      hasGrown = true;
      await new Promise((resume) => setTimeout(resume));
    }
    const app = taken(this.#compiled.app());
    // With no room for them, the next visit is only slower.
    if (hasGrown) await this.#keep(COMPILED.library, taken(this.#compiled.standard_library()));
    if (app.length) await this.#keep(COMPILED.app, app);
    this.#isCompiling = false;
  }

  /**
   * @param {string} name
   * @param {Uint8Array<ArrayBuffer>} bytes
   */
  #keep(name, bytes) {
    return this.#cupboard.keep(name, new Blob([bytes])).catch(() => {});
  }
}
