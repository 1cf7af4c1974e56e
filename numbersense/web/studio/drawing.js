// Drawing with a finger or a mouse, and saving the character as a PNG.
/** @import { Point } from "../protocol.js" */
import { strokeLine } from "../art/character.js";
import { GRAIN, INK } from "../art/pen.js";
import { sketch } from "../view/dom.js";
import { download } from "../files/files.js";

const MOST_POINTS_PER_MESSAGE = 2000; // about 30 seconds of drawing, well within a tablet's size limit

/** @type {(along: number) => number} */
const clampToCanvas = (along) => Math.round(Math.min(Math.max(along, 0), 200));

/**
 * Converts an event's position on the screen to a drawing's own coordinates.
 * @param {SVGGraphicsElement | null} drawing
 * @param {MouseEvent} event
 */
function pointIn(drawing, { clientX, clientY }) {
  return new DOMPoint(clientX, clientY).matrixTransform(drawing?.getScreenCTM()?.inverse());
}

/**
 * Follows one pointer, showing its line at once.
 * @param {PointerEvent} event
 * @param {(points: Point[]) => void} done receives the stroke, in several parts if it is long
 */
export function traceStroke(event, done) {
  /** @type {HTMLElement | null} */
  const easel = /** @type {Element} */ (event.target).closest("[data-pen]");
  if (!easel || event.button) return;
  const ink = /** @type {SVGGraphicsElement} */ (easel.querySelector(".ink"));
  const { pen = "" } = easel.dataset;
  /** @type {Point[]} */
  let points = [];
  /** @type {Element | undefined} */
  let shown;
  /** @param {PointerEvent} pointer */
  const extend = (pointer) => {
    const { x, y } = pointIn(ink, pointer);
    /** @type {Point} */
    const point = [clampToCanvas(x), clampToCanvas(y)];
    const last = points.at(-1);
    if (!last || Math.hypot(point[0] - last[0], point[1] - last[1]) > 1.5) points.push(point);
    const path = strokeLine(pen === "eraser" ? "#ffffffcc" : pen, points);
    if (pen === "eraser") path[1]["stroke-width"] = 22;
    shown?.remove();
    shown = ink.appendChild(sketch(path));
    if (points.length < MOST_POINTS_PER_MESSAGE) return;
    done(points);
    points = [point];
    shown = undefined; // the part already sent stays on screen until the next scene includes it
  };
  const lifted = new AbortController();
  /** @type {(name: "pointermove" | "lostpointercapture", handle: (own: PointerEvent) => void) => void} */
  const on = (name, handle) =>
    easel.addEventListener(name, (any) => any.pointerId === event.pointerId && handle(any), { signal: lifted.signal });
  easel.setPointerCapture(event.pointerId);
  on("pointermove", extend);
  on("lostpointercapture", () => {
    lifted.abort();
    done(points);
  });
  extend(event);
}

/**
 * @param {Element} character
 * @param {string} title
 * @param {string} power
 * @param {string} fileName is used if the title has no characters that are allowed in a file name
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
