// On the site, Python cannot open pictures, so the page does the last steps of characters/photo.py.

const COLOURS = [0, 1, 2];

/**
 * @param {Uint8ClampedArray} pixels
 * @param {number} colour
 */
function medianLevel(pixels, colour) {
  const levels = pixels.filter((_, place) => place % 4 === colour).sort();
  return levels[levels.length >> 1];
}

/**
 * Whitens grey paper in place, and returns the bounding box of the drawing.
 * @param {ImageData} image
 * @returns {[x: number, y: number, width: number, height: number]}
 */
function whitenPaper({ data, width, height }) {
  const paper = COLOURS.map((colour) => medianLevel(data, colour));
  const isPalePaper = Math.min(...paper) >= 120 && Math.max(...paper) - Math.min(...paper) <= 50;
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let at = 0; isPalePaper && at < data.length; at += 4) {
    for (const colour of COLOURS) data[at + colour] *= 270 / paper[colour];
    if (0.299 * data[at] + 0.587 * data[at + 1] + 0.114 * data[at + 2] >= 234.5) continue;
    const [x, y] = [(at / 4) % width, Math.floor(at / 4 / width)];
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x + 1), y + 1];
  }
  return right ? [left, top, right - left, bottom - top] : [0, 0, width, height];
}

/**
 * @param {HTMLCanvasElement} canvas
 * @returns {Promise<Blob | null>} a JPEG of the drawing, on white
 */
export function finishedPhoto(canvas) {
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  Object.assign(pen, { globalCompositeOperation: "destination-over", fillStyle: "white" });
  pen.fillRect(0, 0, canvas.width, canvas.height);
  const image = pen.getImageData(0, 0, canvas.width, canvas.height);
  const [x, y, width, height] = whitenPaper(image);
  Object.assign(canvas, { width, height });
  pen.putImageData(image, -x, -y);
  return new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", 0.82));
}
