// The worker that finds cards in a picture. It is bundled apart from the page's modules, after the marker library.
/** @import { Look } from "../types.js" */
// bundle: ./../../vendor/js-aruco2/cv.js
// bundle: ./../../vendor/js-aruco2/aruco.js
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
