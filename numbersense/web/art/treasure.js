// The parts that a child earns by mastering a skill. Each is drawn on the character's 200 by 200 square.
/** @import { Layer, Part } from "./parts.js" */
/** @import { Shape } from "./pen.js" */
import { eye } from "./bodies.js";
import { block, crayon, disc, flat, group, line, mirrored, oval, starShape } from "./pen.js";

const HOOP = "M56 144C30 158 66 170 104 168C140 166 168 148 144 138";

/** @type {Record<string, { layer: "behind" | "front", usualColour: string, draw: Layer }>} */
const DESIGNS = {
  bow: {
    layer: "front",
    usualColour: "red",
    draw: (colour) => [mirrored(200, crayon("M100 124L72 110V140Z", colour, 3)), disc(100, 124, 7, colour)],
  },
  cape: {
    layer: "behind",
    usualColour: "red",
    draw: (colour) => [crayon("M68 104H132L172 184Q100 170 28 184Z", colour)],
  },
  crown: {
    layer: "front",
    usualColour: "blue",
    draw: (colour) => [crayon("M72 50L66 14L86 30L100 6L114 30L134 14L128 50Z", colour), disc(100, 38, 5, "red", 2)],
  },
  dragon: {
    layer: "front",
    usualColour: "green",
    draw: (colour) => [
      mirrored(
        56,
        flat("M18 174L1 158L3 180L9 178L14 186Z", "purple", 2.5),
        flat("M16 148L14 134L24 143Z", "orange", 2),
      ),
      crayon(oval(28, 180, 14, 14), colour, 3),
      flat(oval(28, 184, 7, 7), "#ffffffaa", 0),
      crayon(oval(28, 157, 18, 15), colour, 3),
      eye(21, 154, 5),
      eye(35, 154, 5),
      line("M21 163q7 6 14 0", 2),
      mirrored(56, flat(oval(18, 193, 6, 4), colour, 2)),
    ],
  },
  glasses: {
    layer: "front",
    usualColour: "pink",
    draw: (colour) => [
      mirrored(200, flat(starShape(80, 79, 23), colour, 3), disc(80, 80, 8, "black", 0)),
      line("M96 76h8"),
    ],
  },
  headphones: {
    layer: "front",
    usualColour: "red",
    draw: (colour) => [
      line("M50 72C48 26 152 26 150 72", 10),
      line("M50 72C48 26 152 26 150 72", 5, colour),
      mirrored(200, crayon(block(40, 66, 18, 32, 8), colour, 3), line("M48 75v14", 3, "white")),
    ],
  },
  hoop: {
    layer: "front",
    usualColour: "pink",
    draw: (colour) => [
      line(HOOP, 11),
      line(HOOP, 6, colour),
      line(HOOP, 6, colour === "pink" ? "blue" : "orange", { "stroke-dasharray": "9 15", "stroke-linecap": "butt" }),
    ],
  },
  "ice-cream": {
    layer: "front",
    usualColour: "pink",
    draw: (colour) => [
      flat("M160 102L170 136L188 106Z", "#e8b76f", 3),
      line("M166 110l12 10M180 110l-12 12", 1.5),
      crayon(oval(175, 97, 15, 12), colour, 3),
      crayon(oval(177, 82, 12, 10), colour === "pink" ? "ice" : colour, 3),
      disc(179, 70, 4.5, "red", 2),
    ],
  },
  kite: {
    layer: "front",
    usualColour: "green",
    draw: (colour) => [
      line("M172 50Q156 76 162 106", 1.8),
      line("M172 52q10 4 14 12t10 8", 2),
      flat("M178 62l12-7l-1 12l-9-13Z", "red", 1.5),
      crayon("M182 2L198 26L172 54L160 18Z", colour, 3),
      flat("M182 2L178 22L160 18ZM178 22L198 26L172 54Z", "orange", 2),
    ],
  },
  medal: {
    layer: "front",
    usualColour: "grey",
    draw: (colour) => [
      line("M80 116L100 142L120 116", 7, "red"),
      disc(100, 148, 15, colour),
      flat(starShape(100, 149, 9), "white", 1.5),
    ],
  },
  pet: {
    layer: "front",
    usualColour: "pink",
    draw: (colour) => [
      mirrored(344, flat(oval(163, 146, 5, 13), colour, 3)),
      crayon(oval(172, 172, 22, 19), colour),
      eye(164, 168, 5),
      eye(180, 168, 5),
      line("M167 179q5 5 10 0", 2),
    ],
  },
  rainbow: {
    layer: "behind",
    usualColour: "red",
    draw: (colour) =>
      (colour === "red" ? [colour, "yellow", "green", "blue"] : [colour, "orange", colour, "orange"]).map((band, i) =>
        line(`M${8 + 8 * i} 104a${92 - 8 * i} ${96 - 8 * i} 0 0 1 ${184 - 16 * i} 0`, 8.5, band),
      ),
  },
  rocket: {
    layer: "front",
    usualColour: "red",
    draw: (colour) => [
      group(
        { transform: "translate(36 17) rotate(-14)" },
        flat("M-18-6L-34-5L-27 0L-35 5L-18 6Z", "orange", 2),
        flat("M-6-8L-22-16L-17 0L-22 16L-6 8Z", colour, 2.5),
        crayon("M-18-7Q8-17 28 0Q8 17-18 7Z", colour === "red" ? "white" : colour, 3),
        flat("M15-8Q22-5 28 0Q22 5 15 8Z", colour, 2.5),
        disc(2, 0, 5.5, "ice", 2.5),
      ),
    ],
  },
  shoes: {
    layer: "front",
    usualColour: "blue",
    draw: (colour) => [
      mirrored(
        200,
        crayon("M74 172h21v18H58q-1-11 16-12Z", colour, 3),
        flat("M57 187h39v5H57Z", "white", 2),
        flat("M91 173l-14 7h6l-9 6l16-5h-6Z", colour === "blue" ? "yellow" : "white", 1),
      ),
    ],
  },
  skateboard: {
    layer: "behind",
    usualColour: "green",
    draw: (colour) => [
      mirrored(200, disc(62, 196, 6, "white")),
      flat("M30 178q8 8 22 8h96q14 0 22-8q0 15-22 15H52q-22 0-22-15Z", colour, 3),
    ],
  },
  wand: {
    layer: "front",
    usualColour: "purple",
    draw: (colour) => [line("M40 118L22 62", 6), crayon(starShape(20, 50, 19), colour, 3)],
  },
};

/** @type {(x: number, y: number) => Shape} */
const sparkle = (x, y) => flat(`M${x} ${y - 9}q1 8 9 9q-8 1-9 9q-1-8-9-9q8-1 9-9Z`, "yellow", 1.5);

/** @type {Record<string, Part>} Every treasure in its usual colour, and again in gold. */
export const TREASURES = {};
for (const [name, { layer, usualColour, draw }] of Object.entries(DESIGNS)) {
  TREASURES[name] = { [layer]: () => draw(usualColour) };
  TREASURES[`gold-${name}`] = { [layer]: () => [...draw("yellow"), sparkle(150, 26), sparkle(48, 42)] };
}
