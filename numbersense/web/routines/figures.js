// The pictures of a routine's ways, which tutor/routines/figures.py describes, and the teacher's writing.
/** @import { Shape } from "../art/pen.js" */
/** @import { Point } from "../protocol.js" */
import { block, DARK, disc, flat, group, INK, label, line, rectangle, svg, times } from "../art/pen.js";

export const INK_SIDE = 1000;
const UNIT = 100;
const RING = 96;
const CLEAR = 0.72; // a ring joins two of its spots only where the join passes this far from all other spots
const NUMERAL = 44;
const TERMS = ["blue", "red", "green", "purple", "orange"];
/** @type {Record<string, string>} */
const TINTS = { blue: "#d9edfc", red: "#ffdedb", green: "#d6f2d3", purple: "#e8dcfa", orange: "#ffe6c7" };

/** @type {(point: Point, from: Point, to: Point) => number} */
function distance([x, y], [left, top], [right, bottom]) {
  const [across, down] = [right - left, bottom - top];
  const share = Math.min(1, Math.max(0, ((x - left) * across + (y - top) * down) / (across ** 2 + down ** 2 || 1)));
  return Math.hypot(left + share * across - x, top + share * down - y);
}

/**
 * A thick line between each two of its spots, so that it never seems to hold a spot that is not its own.
 * @param {Point[]} places
 * @param {number[]} ring
 */
function ringPath(places, ring) {
  const others = places.filter((_, index) => !ring.includes(index));
  const joins = ring.flatMap((one, i) => ring.slice(i).map((other) => [places[one], places[other]]));
  const clear = joins.filter(([from, to]) => others.every((other) => distance(other, from, to) > CLEAR));
  return clear.map((ends) => `M${ends.map(([x, y]) => `${UNIT * x} ${UNIT * y}`).join("L")}`).join("");
}

/** @type {(x: number, y: number) => Shape} */
const dot = (x, y) =>
  group({ "data-spot": "" }, disc(x, y, 35, "blue", 4), line(`M${x - 22} ${y - 4}q3 -15 18 -18`, 4.5, "#fff9"));

/** @type {(x: number, y: number, text: string, isRinged: boolean) => Shape} */
const tile = (x, y, text, isRinged) =>
  group(
    {},
    ["circle", { cx: x, cy: y, r: 44, fill: "none", "data-spot": "" }],
    !text && line(block(x - 44, y - 38, 88, 76, 16), 3, "#cdbb92", { "stroke-dasharray": "3 10" }),
    text && !isRinged && flat(block(x - 50, y - 41, 100, 82, 16), text === "?" ? "yellow" : "cream", 2.5),
    label(text, x, y, text.length > 2 ? 48 : 58),
  );

/** @param {{ places: Point[], rings: number[][], colours: string[], labels: string[] }} spots */
function spotsArt({ places, rings, colours, labels }) {
  const [[left, wide], [top, tall]] = [0, 1].map((axis) => {
    const along = places.map((place) => UNIT * place[axis]);
    return [Math.min(...along) - 0.55 * UNIT, Math.max(...along) - Math.min(...along) + 1.1 * UNIT];
  });
  const largestFirst = rings
    .map((ring, i) => ({ ring, colour: colours[i] }))
    .sort((a, b) => b.ring.length - a.ring.length);
  const loops = largestFirst.map(({ ring, colour }) => {
    const path = ringPath(places, ring);
    return group({ class: "ring" }, line(path, RING + 6, DARK[colour]), line(path, RING - 6, TINTS[colour]));
  });
  const spots = places.map(([x, y], i) =>
    labels.length ? tile(UNIT * x, UNIT * y, labels[i], rings.flat().includes(i)) : dot(UNIT * x, UNIT * y),
  );
  return svg(`${left} ${top} ${wide} ${tall}`, "spots", ...loops, ...spots);
}

/** @param {number[]} terms */
const stopsOf = (terms) => terms.map((_, i) => terms.slice(0, i + 1).reduce((sum, term) => sum + term));

/**
 * Places numbers in their order, and to scale as far as that leaves `least` between neighbours.
 * @param {number[]} numbers
 * @param {number} from
 * @param {number} to
 * @param {number} least
 */
function spread(numbers, from, to, least) {
  const sorted = [...new Set(numbers)].sort((a, b) => a - b);
  const [gaps, range] = [sorted.length - 1, sorted[sorted.length - 1] - sorted[0]];
  const each = Math.min(least, (to - from) / gaps);
  /** @param {number} number */
  return (number) =>
    gaps
      ? from + each * sorted.indexOf(number) + ((to - from - each * gaps) * (number - sorted[0])) / range
      : (from + to) / 2;
}

/**
 * A jump that the next one turns back from is drawn higher, to leave that one room.
 * @param {{ sums: number[][], wide: number }} figure
 */
function jumpsArt({ sums, wide }) {
  const stops = sums.map(stopsOf);
  const room = 0.6 * NUMERAL * String(Math.max(...stops.flat())).length + 8;
  const x = spread(stops.flat(), room / 2, wide - room / 2, Math.max(room, 72));
  const tall = sums.length > 1 ? 140 : 250;
  // Where the numerals would touch, every second one stands further from the line.
  const inOrder = [...new Set(stops.flat())].sort((a, b) => a - b);
  const stagger = sums.length === 1 && inOrder.length * room > wide ? NUMERAL : 0;
  const rows = sums.map((terms, row) => {
    const [own, y] = [stops[row], tall * (row + 1) - NUMERAL - 14];
    const arcs = terms.slice(1).map((jump, i) => {
      const [from, to, colour] = [x(own[i]), x(own[i + 1]), sums.length > 1 ? DARK.red : (DARK[TERMS[i + 1]] ?? INK)];
      const rise = Math.min(
        tall - 2 * NUMERAL - 22,
        8 + 0.3 * Math.abs(to - from) + (terms[i + 2] * jump < 0 ? 60 : stagger * (i % 2)),
      );
      const [middle, slope] = [(from + to) / 2, Math.atan2(-2 * rise, (from - to) / 2)];
      const barbs = [0.5, -0.5].map(
        (by) => `M${to} ${y - 8}l${16 * Math.cos(slope + by)} ${16 * Math.sin(slope + by)}`,
      );
      return group(
        { class: "jump", style: `--order:${i}` },
        line(`M${from} ${y - 8}Q${middle} ${y - 8 - 2 * rise} ${to} ${y - 8}${barbs.join("")}`, 5, colour),
        label(`${jump > 0 ? "+" : "−"}${Math.abs(jump)}`, middle, y - rise - 12 - NUMERAL / 2, NUMERAL, colour),
      );
    });
    const marks = own.map((stop, i) =>
      group(
        {},
        disc(x(stop), y, 9, i === own.length - 1 ? "yellow" : i ? "white" : "blue"),
        label(
          stop,
          x(stop),
          y + 14 + NUMERAL / 2 + stagger * (inOrder.indexOf(stop) % 2),
          NUMERAL,
          i ? INK : DARK.blue,
        ),
      ),
    );
    return group({}, line(`M4 ${y}H${wide - 4}`, 5), ...arcs, ...marks);
  });
  return svg(`0 0 ${wide} ${tall * sums.length + stagger}`, "jumps", ...rows);
}

/**
 * Up to twenty, a strip is made of squares that can be counted.
 * @param {{ sums: number[][], wide: number }} figure
 */
function stripsArt({ sums, wide }) {
  const stops = sums.map((terms) => [0, ...stopsOf(terms)]);
  const isCounted = Math.max(...stops.flat()) <= 20;
  const x = spread(stops.flat(), 6, wide - 6, isCounted ? 0 : 34);
  const rows = sums.flatMap((terms, row) =>
    terms.map((term, i) => {
      const [from, to, y] = [x(stops[row][i]), x(stops[row][i + 1]), 58 + 78 * row];
      const colour = TERMS[(i + row * sums[0].length) % TERMS.length];
      const rules = times(isCounted ? term - 1 : 0, (n) => `M${from + ((n + 1) * (to - from)) / term} ${y}v66`);
      return group(
        {},
        flat(rectangle(from, y, to - from, 66), colour),
        line(rules.join(""), 2),
        label(term, (from + to) / 2, row ? y + 96 : y - 30, NUMERAL, DARK[colour]),
      );
    }),
  );
  return svg(`0 0 ${wide} 260`, "strips", ...rows);
}

/** @param {{ strokes: number[][] }} writing each stroke is its points' x and y in turn */
export function inkArt({ strokes }) {
  const paths = strokes.map((stroke) => `M${stroke.join(" ")}l0 0`).join("");
  const [tag, attributes, ...parts] = svg(
    `0 0 ${INK_SIDE} ${INK_SIDE}`,
    "ink",
    line(paths, 6, DARK.purple, { "vector-effect": "non-scaling-stroke" }),
  );
  return /** @type {Shape} */ ([tag, { ...attributes, preserveAspectRatio: "none" }, ...parts]);
}

export const FIGURES = { spots: spotsArt, jumps: jumpsArt, strips: stripsArt, ink: inkArt };
