// What a character can wear. Each part is drawn behind the body, in front of it, or both.
import { at, block, crayon, disc, flat, line, mirrored, oval, starShape } from "./pen.js";
import { eye } from "./bodies.js";

const sparkle = (x, y) => flat(`M${x} ${y - 9}q1 8 9 9q-8 1-9 9q-1-8-9-9q8-1 9-9Z`, "yellow", 1.5);

/** Earned, not chosen: [layer, usual colour, drawing]. Each comes in gold too. */
const TREASURES = {
  glasses: [
    "front",
    "pink",
    (c) => [mirrored(200, flat(starShape(80, 79, 23), c, 3), disc(80, 80, 8, "black", 0)), line("M96 76h8")],
  ],
  medal: [
    "front",
    "grey",
    (c) => [
      line("M80 116L100 142L120 116", 7, "red"),
      disc(100, 148, 15, c),
      flat(starShape(100, 149, 9), "white", 1.5),
    ],
  ],
  crown: [
    "front",
    "blue",
    (c) => [crayon("M72 50L66 14L86 30L100 6L114 30L134 14L128 50Z", c), disc(100, 38, 5, "red", 2)],
  ],
  bow: ["front", "red", (c) => [mirrored(200, crayon("M100 124L72 110V140Z", c, 3)), disc(100, 124, 7, c)]],
  pet: [
    "front",
    "pink",
    (c) => [
      mirrored(344, flat(oval(163, 146, 5, 13), c, 3)),
      crayon(oval(172, 172, 22, 19), c),
      eye(164, 168, 5),
      eye(180, 168, 5),
      line("M167 179q5 5 10 0", 2),
    ],
  ],
  cape: ["behind", "red", (c) => [crayon("M68 104H132L172 184Q100 170 28 184Z", c)]],
  wand: ["front", "purple", (c) => [line("M40 118L22 62", 6), crayon(starShape(20, 50, 19), c, 3)]],
  rainbow: [
    "behind",
    "red",
    (c) =>
      (c === "red" ? [c, "yellow", "green", "blue"] : [c, "orange", c, "orange"]).map((band, i) =>
        line(`M${8 + 8 * i} 104a${92 - 8 * i} ${96 - 8 * i} 0 0 1 ${184 - 16 * i} 0`, 8.5, band),
      ),
  ],
  skateboard: [
    "behind",
    "green",
    (c) => [
      mirrored(200, disc(62, 196, 6, "white")),
      flat("M30 178q8 8 22 8h96q14 0 22-8q0 15-22 15H52q-22 0-22-15Z", c, 3),
    ],
  ],
};

export const PARTS = {
  ...Object.fromEntries(
    Object.entries(TREASURES).flatMap(([name, [layer, colour, draw]]) => [
      [name, { [layer]: () => draw(colour) }],
      [`gold-${name}`, { [layer]: () => [...draw("yellow"), sparkle(150, 26), sparkle(44, 24)] }],
    ]),
  ),
  heads: {
    behind: (colour) => [
      mirrored(
        200,
        line("M72 118Q44 96 34 66", 17),
        line("M72 118Q44 96 34 66", 10, colour),
        crayon(oval(29, 52, 22, 20), colour),
        eye(21, 47, 6.5),
        eye(37, 47, 6.5),
        line("M20 60q9 8 18 0", 3),
      ),
    ],
  },
  sword: {
    front: () => [
      line("M165 98L186 16", 14, "#6fe3f7"),
      line("M165 98L186 16", 5, "white"),
      line("M160 120L165 100", 9),
      line("M156 98l18 5", 5),
    ],
    gentle: () => [
      line("M161 118L171 78", 5),
      disc(174, 66, 12, "#ffffff66", 4),
      disc(183, 36, 9, "ice", 2),
      disc(166, 20, 6, "ice", 2),
    ],
  },
  boots: {
    front: () => [
      mirrored(
        200,
        flat("M68 184L79 198L92 184Z", "yellow", 2.5),
        crayon("M73 160h22v26H62q-2-12 11-13Z", "red"),
        line("M74 167h20", 3, "white"),
      ),
    ],
  },
  armour: {
    front: () => [
      flat("M64 122q36 12 72 0l-4 32l-32 16l-32-16Z", "ice"),
      line("M66 138h68M84 127l-5 11l21 31l21-31l-5-11M100 129l-8 9l8 31l8-31Z", 1.6),
      mirrored(200, flat("M50 124l12-12l16 10l-12 12Z", "ice", 3)),
    ],
  },
  shield: {
    front: () => [
      crayon("M12 100q24 0 24-7q0 7 24 7q2 38-24 50q-26-12-24-50Z", "blue"),
      flat(starShape(36, 119, 14), "yellow", 2),
    ],
    gentle: () => [
      line("M39 120L30 84", 5),
      disc(27, 76, 18, "pink", 4),
      line("M27 76a4 4 0 0 1 6 5a9 9 0 0 1-15-7a12 12 0 0 1 18-7", 3, "red"),
    ],
  },
  wings: {
    behind: () => [
      mirrored(
        200,
        crayon("M68 128Q42 66 2 84Q14 96 6 112Q22 112 20 132Q36 126 42 146Q52 134 68 146Z", "purple"),
        line("M62 128L14 92M60 132L24 120", 2),
      ),
    ],
  },
  hat: {
    front: () => [
      crayon("M72 46L106 0L128 46Z", "purple"),
      crayon(oval(100, 47, 42, 7), "purple"),
      flat(starShape(103, 27, 9), "yellow", 1.5),
    ],
  },
  fire: {
    front: () => [
      at(
        0,
        0,
        1,
        crayon("M116 106Q150 118 172 132L164 138L196 158L174 158L184 180Q132 160 116 106Z", "orange", 3),
        flat("M126 120Q156 136 168 162Q140 150 126 120Z", "yellow", 0),
      ),
    ],
    gentle: () => [
      line("M112 106l46 34a11 11 0 1 1-12 14", 13),
      line("M112 106l46 34a11 11 0 1 1-12 14", 7, "pink"),
      flat(block(108, 101, 10, 10, 3), "yellow", 2),
    ],
  },
};
