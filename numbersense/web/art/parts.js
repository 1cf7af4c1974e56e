// What a character can wear. Each part is drawn behind the body, in front of it, or both.
/** @import { Shape } from "./pen.js" */
import { eye } from "./bodies.js";
import { block, crayon, disc, flat, line, mirrored, oval, starShape } from "./pen.js";
import { TREASURES } from "./treasure.js";

/**
 * @typedef {(colour: string) => Shape[]} Layer
 * @typedef {{ behind?: Layer, front?: Layer, gentle?: Layer }} Part In the gentle theme, `gentle` stands in for `front`.
 */

/** @type {Record<string, Part>} */
export const PARTS = {
  ...TREASURES,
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
      crayon("M116 106Q150 118 172 132L164 138L196 158L174 158L184 180Q132 160 116 106Z", "orange", 3),
      flat("M126 120Q156 136 168 162Q140 150 126 120Z", "yellow", 0),
    ],
    gentle: () => [
      line("M112 106l46 34a11 11 0 1 1-12 14", 13),
      line("M112 106l46 34a11 11 0 1 1-12 14", 7, "pink"),
      flat(block(108, 101, 10, 10, 3), "yellow", 2),
    ],
  },
};
