// Helpers for following a finger or a mouse.

/**
 * Converts an event's position on the screen to a drawing's own coordinates.
 * @param {SVGGraphicsElement | null} drawing
 * @param {MouseEvent} event
 */
export function pointIn(drawing, { clientX, clientY }) {
  return new DOMPoint(clientX, clientY).matrixTransform(drawing?.getScreenCTM()?.inverse());
}

/** @type {WeakMap<Element, number>} The id of the last pointer that came down on each element. */
const draggers = new WeakMap();

/**
 * Whether a pointerdown or pointermove is part of a drag on the element. A second finger takes over from the first.
 * @param {Element} element
 * @param {PointerEvent} event
 */
export function isDragging(element, { type, pointerId }) {
  if (type !== "pointerdown") return draggers.get(element) === pointerId && element.hasPointerCapture(pointerId);
  draggers.set(element, pointerId);
  element.setPointerCapture(pointerId);
  return true;
}
