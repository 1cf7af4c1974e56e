// The worker that finds cards in a picture.
/** @import { Look } from "../types.js" */
import { findCards } from "./finding.js";

const canvas = new OffscreenCanvas(1, 1);
const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));

self.onmessage = (/** @type {MessageEvent<Look>} */ { data: { picture, patterns } }) => {
  const { width, height } = picture;
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  pen.drawImage(picture, 0, 0);
  picture.close();
  self.postMessage(findCards(pen.getImageData(0, 0, width, height), patterns));
};
