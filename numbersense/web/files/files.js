// Downloading and uploading files.
/** @import { Message, Tap } from "../protocol.js" */
import { finishedPhoto } from "../studio/photo.js";

const CHUNK_BYTES = 3 * 1024 * 1024;

/** In an iOS home-screen app, a download link saves nothing or opens a preview with no way back. */
const isOnIosHomeScreen = () => "standalone" in navigator && navigator.standalone && navigator.maxTouchPoints > 1;

/**
 * Returns whether the file was delivered. It is not if the share sheet is refused or closed.
 * @param {string} name
 * @param {Blob} blob
 */
export async function download(name, blob) {
  if (isOnIosHomeScreen() && "share" in navigator) {
    return navigator.share({ files: [new File([blob], name, { type: blob.type })] }).then(
      () => true,
      () => false,
    );
  }
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: name });
  // VS Code only saves a file whose click reaches the document.
  document.body.append(link);
  link.click();
  link.remove();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  return true;
}

/**
 * @param {Blob} blob
 * @returns {Promise<string>}
 */
const asBase64 = (blob) =>
  new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), {
      onload: () => resolve(String(reader.result).split(",").at(-1) ?? ""),
      onerror: reject,
    });
    reader.readAsDataURL(blob);
  });

/** @typedef {{ blob?: Blob | null, pixels?: number }} Upload With no blob, Python is only told how large it was. */

/**
 * Scales a picture down. A huge one is rejected quickly, because its size can be read without decoding it.
 * @param {File} file
 * @param {number} side
 * @param {number} mostPixels
 * @param {boolean} mustFinish true on the site, where Python cannot process pictures
 * @returns {Promise<Upload>}
 */
async function shrink(file, side, mostPixels, mustFinish) {
  const image = new Image();
  const opened = await new Promise((resolve) => {
    Object.assign(image, {
      onload: () => resolve(true),
      onerror: () => resolve(false),
      src: URL.createObjectURL(file),
    });
  });
  URL.revokeObjectURL(image.src);
  // Python can open some formats that the browser cannot, such as an iPhone's HEIC, and explains any other failure.
  if (!opened) return mustFinish ? {} : { blob: file };
  const { naturalWidth: width, naturalHeight: height } = image;
  if (width * height > mostPixels) return { pixels: width * height };
  const scale = Math.min(1, side / Math.max(width, height));
  const canvas = Object.assign(document.createElement("canvas"), {
    width: Math.ceil(width * scale),
    height: Math.ceil(height * scale),
  });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.imageSmoothingQuality = "high";
  pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  return { blob: mustFinish ? await finishedPhoto(canvas) : await new Promise((resolve) => canvas.toBlob(resolve)) };
}

/**
 * @param {File} file
 * @param {DOMStringMap} limits
 * @returns {Promise<Upload>}
 */
async function withinLimits(file, { mostBytes, mostPixels, shrink: side, finish }) {
  if (file.size > Number(mostBytes)) return {};
  if (side || finish) return shrink(file, Number(side ?? finish), Number(mostPixels), Boolean(finish));
  return { blob: file };
}

/**
 * @param {HTMLInputElement} input
 * @param {Tap} tap is sent after the file's last piece
 * @param {(message: Message) => void} send
 */
export async function sendFile(input, { act, fields }, send) {
  const file = input.files?.[0];
  if (!file) return;
  const { blob, pixels } = await withinLimits(file, input.dataset);
  for (let from = 0; blob && from < blob.size; from += CHUNK_BYTES) {
    send({ from, piece: await asBase64(blob.slice(from, from + CHUNK_BYTES)) });
  }
  send({ act, value: file.name, fields: { ...fields, size: file.size, pixels } });
  input.value = "";
}
