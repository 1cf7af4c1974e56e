// Reads the tar files that hosts/site/building/packs.py and hosts/site/bytecode.py write.
// Pyodide's unpackArchive cannot unpack Pyodide itself, and takes over twice as long on the app, at every visit.

const TAR_BLOCK = 512;

/** @param {Blob} pack */
export const gunzip = async (pack) =>
  new Uint8Array(await new Response(pack.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());

/**
 * @param {Uint8Array<ArrayBuffer>} tar
 * @returns {Map<string, Uint8Array<ArrayBuffer>>}
 */
export function filesIn(tar) {
  const [files, decoder] = [new Map(), new TextDecoder()];
  for (let at = 0; tar[at]; ) {
    /** @type {(start: number, length: number) => string} */
    const field = (start, length) => decoder.decode(tar.subarray(at + start, at + start + length)).split("\0")[0];
    const [folder, name, size] = [field(345, 155), field(0, 100), Number.parseInt(field(124, 12), 8)];
    at += TAR_BLOCK;
    files.set(folder ? `${folder}/${name}` : name, tar.subarray(at, at + size));
    at += Math.ceil(size / TAR_BLOCK) * TAR_BLOCK;
  }
  return files;
}
