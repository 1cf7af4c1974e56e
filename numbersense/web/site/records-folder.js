// The records' folder in Python's memory, and which of its blocks have changed since they were saved.
/** @import { Files } from "./site.js" */

export const BLOCK_BYTES = 16384; // a tap saves the few that it wrote, however large the records are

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
   * @param {Files} files
   * @param {string} path
   */
  constructor(files, path) {
    this.#files = files;
    this.#path = path;
    files.mkdirTree(path);
    const write = files.write;
    files.write = (stream, from, offset, length, position, canOwn) => {
      const count = write.call(files, stream, from, offset, length, position, canOwn);
      const [blocks, start] = [this.#written.get(stream.node), position ?? stream.position - count];
      for (let block = Math.floor(start / BLOCK_BYTES); blocks && block < blocksIn(start + count); block++) {
        blocks.add(block);
      }
      return count;
    };
  }

  #now() {
    const entries = this.#files.readdir(this.#path).map((name) => {
      const path = `${this.#path}/${name}`;
      return { name, node: this.#files.lookupPath(path).node, size: this.#files.stat(path).size };
    });
    return entries.filter(({ node }) => this.#files.isFile(node.mode));
  }

  sizes() {
    return Object.fromEntries(this.#now().map(({ name, size }) => [name, size]));
  }

  get isEmpty() {
    return this.#now().length === 0;
  }

  get hasChanged() {
    const now = this.#now();
    return (
      now.length !== this.#saved.size ||
      now.some(({ name, node, size }) => {
        const saved = this.#saved.get(name);
        return saved?.node !== node || saved.size !== size || this.#written.get(node)?.size;
      })
    );
  }

  /** @returns {Generator<[name: string, block: number, data: Uint8Array]>} */
  *changedBlocks() {
    for (const { name, node, size } of this.#now()) {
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
    for (const { name, node, size } of this.#now()) {
      this.#saved.set(name, { node, size });
      this.#written.set(node, new Set());
    }
  }

  markUnsaved() {
    this.#saved.clear();
  }

  /** @param {Map<string, Uint8Array>} contents */
  replace(contents) {
    for (const { name } of this.#now()) this.#files.unlink(`${this.#path}/${name}`);
    for (const [name, data] of contents) this.#files.writeFile(`${this.#path}/${name}`, data, { canOwn: true });
    this.markSaved();
  }
}
