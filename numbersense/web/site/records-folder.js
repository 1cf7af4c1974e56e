// The records' folder in Python's memory, and which of its blocks have changed since they were saved.
/** @import { PyodideAPI } from "pyodide" */

/** A tap saves only the few blocks that it wrote, however large the records are. */
export const BLOCK_BYTES = 16384;

/** @param {number} size */
export const blocksIn = (size) => Math.ceil(size / BLOCK_BYTES);

export class RecordsFolder {
  #files;
  #path;
  /** @type {Map<string, { node: object, size: number }>} */
  #saved = new Map();
  /** @type {WeakMap<object, Set<number>>} */
  #written = new WeakMap();

  /**
   * @param {PyodideAPI["FS"]} files
   * @param {string} path
   */
  constructor(files, path) {
    this.#files = files;
    this.#path = path;
    files.mkdirTree(path);
    // Emscripten reports no writes, so its one function for them is wrapped.
    const write = files.write;
    files.write = (stream, from, offset, length, position, canOwn) => {
      const count = write.call(files, stream, from, offset, length, position, canOwn);
      const [blocks, start] = [this.#written.get(stream.object), position ?? stream.position - count];
      for (let block = Math.floor(start / BLOCK_BYTES); blocks && block < blocksIn(start + count); block++) {
        blocks.add(block);
      }
      return count;
    };
  }

  #entries() {
    const entries = this.#files.readdir(this.#path).map((name) => {
      const path = `${this.#path}/${name}`;
      return { name, node: this.#files.lookupPath(path, {}).node, size: this.#files.stat(path).size };
    });
    return entries.filter(({ node }) => this.#files.isFile(node.mode));
  }

  sizes() {
    return Object.fromEntries(this.#entries().map(({ name, size }) => [name, size]));
  }

  get isEmpty() {
    return this.#entries().length === 0;
  }

  get hasChanged() {
    const entries = this.#entries();
    return (
      entries.length !== this.#saved.size ||
      entries.some(({ name, node, size }) => {
        const saved = this.#saved.get(name);
        return saved?.node !== node || saved.size !== size || this.#written.get(node)?.size;
      })
    );
  }

  /** @returns {Generator<[name: string, block: number, data: Uint8Array]>} */
  *changedBlocks() {
    for (const { name, node, size } of this.#entries()) {
      const saved = this.#saved.get(name);
      // A restore puts another file under the same name.
      const before = saved?.node === node ? saved.size : 0;
      const blocks = new Set(this.#written.get(node));
      const firstNew = before === size ? blocksIn(size) : Math.floor(Math.min(before, size) / BLOCK_BYTES);
      for (let block = firstNew; block < blocksIn(size); block++) blocks.add(block);
      const stream = this.#files.open(`${this.#path}/${name}`, "r");
      try {
        for (const block of blocks) {
          if (block >= blocksIn(size)) continue;
          const data = new Uint8Array(Math.min(BLOCK_BYTES, size - block * BLOCK_BYTES));
          this.#files.read(stream, data, 0, data.length, block * BLOCK_BYTES);
          yield [name, block, data];
        }
      } finally {
        this.#files.close(stream);
      }
    }
  }

  markSaved() {
    this.markUnsaved();
    for (const { name, node, size } of this.#entries()) {
      this.#saved.set(name, { node, size });
      this.#written.set(node, new Set());
    }
  }

  markUnsaved() {
    this.#saved.clear();
  }

  /** @param {Map<string, Uint8Array>} contents */
  replace(contents) {
    for (const { name } of this.#entries()) this.#files.unlink(`${this.#path}/${name}`);
    for (const [name, data] of contents) this.#files.writeFile(`${this.#path}/${name}`, data, { canOwn: true });
    this.markSaved();
  }
}
