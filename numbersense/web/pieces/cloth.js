// What trays and tracks share in drawing: things are placed on the cloth in the units of a view, and slide when they move.
/** @import { Attributes, ElementTree, Tree } from "../protocol.js" */
/** @import { Rect, Spot, View } from "./types.js" */

const SLIDE_MS = 280;

/** @type {(share: number) => string} */
const percent = (share) => `${(100 * share).toFixed(2)}%`;

/**
 * @param {View} view
 * @param {Rect} rect around its centre
 * @param {Attributes} attributes
 * @param {Tree[]} children
 * @returns {ElementTree}
 */
export function placed({ width, height }, [x, y, wide, tall], attributes, ...children) {
  const corner = `left:${percent((x - wide / 2) / width)};top:${percent((y - tall / 2) / height)}`;
  return [
    "div",
    { ...attributes, style: `${corner};width:${percent(wide / width)};height:${percent(tall / height)}` },
    ...children,
  ];
}

/** @type {(point: Spot, rect: Rect) => number} */
export const distanceTo = (point, [x, y, wide, tall]) =>
  Math.hypot(Math.max(0, Math.abs(point.x - x) - wide / 2), Math.max(0, Math.abs(point.y - y) - tall / 2));

/**
 * The item with the least distance, if that is at most `within`. Of two that tie, the later one lies on top.
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item) => number} distance
 * @param {number} [within]
 */
export function nearest(items, distance, within = Infinity) {
  let [best, least] = [/** @type {Item | undefined} */ (undefined), within];
  for (const item of items) if (distance(item) <= least) [best, least] = [item, distance(item)];
  return best;
}

/**
 * Slides an element that has just been drawn in its new place from where it was.
 * @param {Element} element
 * @param {Spot} from in pixels from its new place
 */
export function slideFrom(element, { x, y }) {
  if ((!x && !y) || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const frames = { translate: [`${x}px ${y}px`, "0 0"], zIndex: [3, 3] };
  element.animate(frames, { duration: SLIDE_MS + Math.min(200, Math.hypot(x, y) / 3), easing: "ease-out" });
}

/** @type {(template: string, values: Record<string, string | number | undefined>) => string} */
export const filledIn = (template, values) => template.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
