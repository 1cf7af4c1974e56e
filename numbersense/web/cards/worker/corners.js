// Finds a marker's exact corners, and decides whether it is being held up as an answer.
/** @import { CV } from "js-aruco2/src/cv.js" */

const PLACES_ALONG_AN_EDGE = [0.15, 0.25, 0.35, 0.45, 0.55, 0.65, 0.75, 0.85];
const STEPS_EACH_WAY = 6;
const MOST_LEAN = (35 * Math.PI) / 180; // any nearer to diagonal, and the child may mean either edge
const LEAST_SQUARENESS = 0.6; // a card that looks flatter is lying down or being lowered

/** @typedef {{ x: number, y: number, dx: number, dy: number }} Line a point and a direction */

/**
 * @param {CV.Image} image
 * @param {number} x
 * @param {number} y
 */
function brightnessAt({ data, width }, x, y) {
  const [left, top] = [Math.floor(x), Math.floor(y)];
  const [right, down, at] = [x - left, y - top, top * width + left];
  const above = data[at] * (1 - right) + data[at + 1] * right;
  return above * (1 - down) + (data[at + width] * (1 - right) + data[at + width + 1] * right) * down;
}

/**
 * Fits a line to the boundary between black and white that runs near these two corners.
 * @param {CV.Image} grey
 * @param {CV.Point} from
 * @param {CV.Point} to clockwise from it
 * @param {number} across the marker's width in cells
 * @returns {Line | undefined}
 */
function fitEdge(grey, from, to, across) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const step = 0.75 / across / STEPS_EACH_WAY; // of the edge's length. It stops short of the next cell's edge.
  const crossings = PLACES_ALONG_AN_EDGE.map((along) => {
    const at = (/** @type {number} */ out) =>
      brightnessAt(grey, from.x + along * dx + out * step * dy, from.y + along * dy - out * step * dx);
    let [total, moment] = [0, 0];
    for (let out = -STEPS_EACH_WAY; out <= STEPS_EACH_WAY; out++) {
      const weight = Math.max(0, at(out + 1) - at(out - 1)) ** 2;
      total += weight;
      moment += weight * out * step;
    }
    return { along: along - 0.5, out: moment / total };
  });
  const middle = crossings.reduce((sum, { out }) => sum + out, 0) / crossings.length;
  const spread = crossings.reduce((sum, { along }) => sum + along * along, 0);
  const slope = crossings.reduce((sum, { along, out }) => sum + along * out, 0) / spread;
  if (Number.isNaN(middle)) return undefined;
  const [x, y] = [from.x + dx / 2 + middle * dy, from.y + dy / 2 - middle * dx];
  return { x, y, dx: dx + slope * dy, dy: dy - slope * dx };
}

/**
 * @param {Line} one
 * @param {Line} other
 */
function intersection(one, other) {
  const along = ((other.x - one.x) * other.dy - (other.y - one.y) * other.dx) / (one.dx * other.dy - one.dy * other.dx);
  return { x: one.x + along * one.dx, y: one.y + along * one.dy };
}

/**
 * Finds the corners by intersecting the edges, because blur rounds corners but does not move edges.
 * @param {CV.Image} grey
 * @param {CV.Point[]} outline clockwise
 * @param {number} across the marker's width in cells
 */
export function fitToEdges(grey, outline, across) {
  let corners = outline;
  for (let round = 0; round < 2; round++) {
    const edges = corners.flatMap((corner, n, all) => fitEdge(grey, corner, all[(n + 1) % 4], across) ?? []);
    if (edges.length < 4) return undefined;
    corners = edges.map((edge, n) => intersection(edges[(n + 3) % 4], edge));
  }
  return corners;
}

/**
 * Returns the corners from the top left. Returns nothing if the top edge is unclear, or the card is not facing us.
 * @param {CV.Point[]} corners clockwise
 */
export function heldUp(corners) {
  const [a, b, c, d] = corners;
  const across = { x: b.x - a.x + c.x - d.x, y: b.y - a.y + c.y - d.y };
  const down = { x: d.x - a.x + c.x - b.x, y: d.y - a.y + c.y - b.y };
  // Any slanted view of a square is a turn plus a squash.
  const turn = { x: across.x + down.y, y: across.y - down.x };
  const [size, squash] = [Math.hypot(turn.x, turn.y), Math.hypot(across.x - down.y, across.y + down.x)];
  const angle = Math.atan2(turn.y, turn.x);
  const quarters = Math.round(angle / (Math.PI / 2));
  const isUpright = Math.abs(angle - (quarters * Math.PI) / 2) <= MOST_LEAN;
  const isFacing = (size - squash) / (size + squash) >= LEAST_SQUARENESS;
  return isUpright && isFacing ? corners.map((_, n) => corners[(n - quarters + 4) % 4]) : undefined;
}
