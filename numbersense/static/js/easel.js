// Drawing with a finger or a mouse, and saving the character as a PNG.
/** @import { Point } from "./protocol.js" */
import { strokeLine } from "./art/character.js";
import { GRAIN, INK } from "./art/pen.js";
import { sketch } from "./dom.js";
import { download } from "./files.js";

/**
 * Follows one pointer, showing its line at once.
 * @param {PointerEvent} event
 * @param {(points: Point[]) => void} done takes the finished line
 */
export function trace(event, done) {
  /** @type {HTMLElement | null} */
  const easel = /** @type {Element} */ (event.target).closest("[data-pen]");
  if (!easel || !event.isPrimary || event.button) return;
  const ink = /** @type {SVGGraphicsElement} */ (easel.querySelector(".ink"));
  const { pen = "" } = easel.dataset;
  /** @type {Point[]} */
  const points = [];
  const lifted = new AbortController();
  /** @param {PointerEvent} pointer */
  const extend = ({ clientX, clientY }) => {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(ink.getScreenCTM()?.inverse());
    const last = points.at(-1);
    if (!last || Math.hypot(x - last[0], y - last[1]) > 1.5) points.push([Math.round(x), Math.round(y)]);
    const path = strokeLine(pen === "eraser" ? "#ffffffcc" : pen, points);
    if (pen === "eraser") path[1]["stroke-width"] = 22;
    ink.replaceChildren(sketch(path));
  };
  easel.setPointerCapture(event.pointerId);
  easel.addEventListener("pointermove", (moved) => moved.isPrimary && extend(moved), { signal: lifted.signal });
  easel.addEventListener(
    "lostpointercapture",
    () => {
      lifted.abort();
      done(points);
    },
    { signal: lifted.signal },
  );
  extend(event);
}

/**
 * @param {Element} character
 * @param {string} title
 * @param {string} power
 * @param {string} fileName for when the title has nothing that a file's name can hold
 */
export async function savePng(character, title, power, fileName) {
  const copy = /** @type {Element} */ (character.cloneNode(true));
  copy.prepend(sketch(GRAIN));
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`;
  await image.decode();
  const lines = power.match(/\S.{0,46}(?=\s|$)|\S{1,47}/gu) ?? [];
  const canvas = Object.assign(document.createElement("canvas"), { width: 1000, height: 1080 + 50 * lines.length });
  const paper = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  paper.fillStyle = "#fdf5e2";
  paper.fillRect(0, 0, canvas.width, canvas.height);
  paper.drawImage(image, 70, 50, 860, 860);
  const family = getComputedStyle(character).fontFamily;
  Object.assign(paper, { fillStyle: INK, textAlign: "center", font: `700 76px ${family}` });
  paper.fillText(title, 500, 1010, 920);
  paper.font = `700 38px ${family}`;
  for (const [i, words] of lines.entries()) paper.fillText(words, 500, 1075 + 50 * i, 920);
  const name = title.replace(/[^\p{L}\p{N} -]/gu, "").trim() || fileName;
  canvas.toBlob((png) => {
    if (png) download(`${name}.png`, png);
  });
}
