// Turns a mouse, a pen, any number of fingers and the keys into gestures on a mat.
/** @import { Gesture, Handling, Spot, View } from "./types.js" */

const TAP_PX = 10; // a press that strays no further than this is a tap
const REACH_PX = 22; // half a fingertip

/**
 * @param {HTMLElement} room the part of the mat around its cloth
 * @param {HTMLElement} cloth
 * @param {{ view(): View, handling(): Handling | undefined }} mat `handling` is undefined while nothing may be moved
 */
export function listenToHands(room, cloth, mat) {
  /** @type {Map<number, { gesture: Gesture, box: DOMRect, start: Spot, isDrag: boolean }>} */
  const down = new Map();

  /** @type {(event: PointerEvent, box: DOMRect) => Spot} */
  const pointOf = ({ clientX, clientY }, { left, top, width }) => {
    const scale = mat.view().width / width;
    return { x: scale * (clientX - left), y: scale * (clientY - top) };
  };

  room.addEventListener("pointerdown", (event) => {
    const [handling, box] = [event.button ? undefined : mat.handling(), cloth.getBoundingClientRect()];
    const gesture = handling?.press(pointOf(event, box), (REACH_PX * mat.view().width) / box.width);
    if (!gesture) return;
    down.set(event.pointerId, { gesture, box, start: { x: event.clientX, y: event.clientY }, isDrag: false });
    // A pointer that a script has made up cannot be captured.
    if (event.isTrusted) room.setPointerCapture(event.pointerId);
  });
  room.addEventListener("pointermove", (event) => {
    const own = down.get(event.pointerId);
    if (!own) return;
    own.isDrag ||= Math.hypot(event.clientX - own.start.x, event.clientY - own.start.y) > TAP_PX;
    if (own.isDrag) own.gesture.drag(pointOf(event, own.box));
  });
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"]))
    room.addEventListener(type, (event) => {
      const own = down.get(event.pointerId);
      if (!own) return;
      down.delete(event.pointerId);
      if (type === "pointercancel" || !mat.handling()) own.gesture.cancel();
      else if (own.isDrag) own.gesture.drop(pointOf(event, own.box));
      else own.gesture.tap();
    });
  room.addEventListener("click", (event) => {
    const element = /** @type {Element} */ (event.target).closest("[data-id]");
    if (!event.detail && element instanceof HTMLElement) mat.handling()?.activate(element);
  });
  room.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key.startsWith("Page") && room.closest(".routine")) return; // these are the clicker's
    if (!mat.handling()?.key(event.key, /** @type {HTMLElement} */ (event.target))) return;
    event.preventDefault();
    event.stopPropagation();
  });
}
