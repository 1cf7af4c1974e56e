// Fits a mat to its room: picks the view that is largest there, and spreads it over what room is left.
/** @import { MatDetails, Rect, View } from "./types.js" */

const TO_SWITCH = 1.12; // another view must be this much larger, or the pieces would shift as the words change
const STEP = 0.05; // of a stretch, so that a pixel's change in the room redraws nothing
const SURFACES = ["tray", "bowl", "rack", "bar"]; // these grow with a stretch, and the other marks only move

/** @typedef {{ wide: number, tall: number }} Room */
/** @typedef {{ view: View, across: number, down: number }} Fit */

/**
 * @param {MatDetails} details
 * @param {Room} room
 * @param {View} [inUse] the view whose pieces the child has begun to move
 * @returns {Fit}
 */
export function fitFor({ views, track, stretches }, { wide, tall }, inUse) {
  /** @type {(view: View) => number} */
  const scale = ({ width, height }) => Math.min(wide / width, tall / height);
  /** @type {(view: View) => number} A line's views differ in length too, so it goes by the area that it covers. */
  const size = (view) => scale(view) * (track ? Math.sqrt(view.width * view.height) : 1);
  const best = views.reduce((one, other) => (size(other) > size(one) ? other : one));
  const view = inUse && size(best) < TO_SWITCH * size(inUse) ? inUse : best;
  const [across, down] = [wide / view.width, tall / view.height].map((own, axis) =>
    Math.max(1, Math.min(stretches[axis], STEP * Math.floor(own / scale(view) / STEP))),
  );
  return { view, across, down };
}

/**
 * The pieces keep their size and move apart. Only beads grow, as they must touch.
 * @param {MatDetails} details
 * @param {Fit} fit
 * @returns {View}
 */
export function stretched(details, { view, across, down }) {
  /** @type {(rect: Rect, grows: boolean) => Rect} */
  const moved = ([x, y, wide, tall], grows) =>
    grows ? [across * x, down * y, across * wide, down * tall] : [across * x, down * y, wide, tall];
  const marks = view.marks.map((mark) => {
    const [x, y, size, tall] = moved([mark.x, mark.y, mark.size, mark.tall ?? 0], SURFACES.includes(mark.kind));
    return { ...mark, x, y, size, ...(tall && { tall }) };
  });
  const common = { ...view, width: across * view.width, height: down * view.height, marks };
  if (details.track)
    return { ...common, first: [across * view.first[0], down * view.first[1], across * view.first[2]] };
  const trays = view.trays.map(({ look, places, areas, grips }, tray) => ({
    look,
    places: places.map((rect) => moved(rect, details.trays[tray].face === "bead")),
    areas: areas.map((rect) => moved(rect, true)),
    grips: grips.map(([x, y, ...rest]) => /** @type {(typeof grips)[0]} */ ([across * x, down * y, ...rest])),
  }));
  return { ...common, trays };
}
