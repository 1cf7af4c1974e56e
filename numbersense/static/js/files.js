// Files in and out of the page.

const PIECE_BYTES = 3 * 1024 * 1024;

export function download(name, blob) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: name });
  // VS Code only saves a file whose click reaches the document.
  document.body.append(link);
  link.click();
  link.remove();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

const asBase64 = (blob) =>
  new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), {
      onload: () => resolve(reader.result.split(",").at(-1)),
      onerror: reject,
    });
    reader.readAsDataURL(blob);
  });

/** The browser reads a picture's size without decoding it, so a huge one is turned away quickly. */
async function shrink(file, side, mostPixels) {
  const image = new Image();
  const opened = await new Promise((resolve) => {
    Object.assign(image, {
      onload: () => resolve(true),
      onerror: () => resolve(false),
      src: URL.createObjectURL(file),
    });
  });
  URL.revokeObjectURL(image.src);
  // Python opens some that the browser cannot, such as an iPhone's HEIC, and says why of the rest.
  if (!opened) return { blob: file };
  const { naturalWidth: width, naturalHeight: height } = image;
  if (width * height > mostPixels) return { pixels: width * height };
  const scale = Math.min(1, side / Math.max(width, height));
  const canvas = Object.assign(document.createElement("canvas"), {
    width: Math.ceil(width * scale),
    height: Math.ceil(height * scale),
  });
  canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
  return { blob: await new Promise((resolve) => canvas.toBlob(resolve)) };
}

export async function sendFile(input, fields, send) {
  const [file] = input.files;
  if (!file) return;
  const { upload, mostBytes, mostPixels, shrink: side } = input.dataset;
  const { blob, pixels } = file.size > mostBytes ? {} : side ? await shrink(file, side, mostPixels) : { blob: file };
  for (let from = 0; from < (blob?.size ?? 0); from += PIECE_BYTES) {
    send({ from, piece: await asBase64(blob.slice(from, from + PIECE_BYTES)) });
  }
  send({ act: upload, value: file.name, fields: { ...fields, size: file.size, pixels } });
  input.value = "";
}
