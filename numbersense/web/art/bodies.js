// The characters' bodies, on a 200 by 200 square. Heads, hands and feet line up, so any part fits any body.
/** @import { Shape } from "./pen.js" */
import { block, crayon, disc, flat, group, line, mirrored, oval } from "./pen.js";

/** @type {(x: number, y: number, r?: number) => Shape} */
export const eye = (x, y, r = 10) =>
  group(
    { class: "eye" },
    disc(x, y, r, "white"),
    group({ class: "pupil" }, disc(x + 1, y + 1, r * 0.45, "black", 0), disc(x + 2.5, y - 1, r * 0.15, "white", 0)),
  );
/** @param {number} y */
const cheeks = (y) => mirrored(200, disc(72, y, 6, "#ff8fa3aa", 0));
/** @param {string} colour */
const arms = (colour) => mirrored(200, line("M66 128Q48 130 40 116", 5), disc(38, 112, 8, colour));
/** @param {string} colour */
const legs = (colour) => mirrored(200, crayon("M76 158h17v30H66q-2-11 10-12Z", colour));
const tummy = () => flat(oval(100, 143, 20, 18), "#ffffffaa", 0);

/** @type {Record<string, (colour: string) => Shape[]>} */
export const BODIES = {
  monster: (colour) => [
    arms(colour),
    legs(colour),
    mirrored(200, crayon("M70 62Q58 44 62 26Q76 36 88 50Z", "yellow")),
    crayon("M100 44C134 44 148 76 147 112C147 150 140 168 100 168C60 168 53 152 53 112C52 76 66 44 100 44Z", colour),
    eye(76, 88),
    eye(100, 73, 12),
    eye(124, 88),
    flat("M75 108Q100 113 125 108Q122 136 100 136Q78 136 75 108Z", "black"),
    flat(oval(100, 130, 10, 5), "pink", 0),
    mirrored(200, flat("M82 110l6 12l6-11Z", "white", 0)),
  ],
  cat: (colour) => [
    line("M128 158q38 4 36-22", 15),
    line("M128 158q38 4 36-22", 8, colour),
    arms(colour),
    legs(colour),
    crayon(oval(100, 138, 37, 32), colour),
    tummy(),
    mirrored(200, crayon("M58 70L56 28L90 50Z", colour), flat("M64 56L63 40L77 50Z", "pink", 0)),
    crayon(oval(100, 82, 47, 37), colour),
    eye(82, 77),
    eye(118, 77),
    cheeks(95),
    flat("M95 90h10l-5 6Z", "pink", 2.5),
    line("M86 100q7 8 14-3q7 11 14 3M93 48v9M100 47v12M107 48v9", 3),
    mirrored(200, line("M62 88L42 84M62 95L43 99", 2.5)),
  ],
  dino: (colour) => [
    crayon("M72 132Q44 156 16 142Q32 176 82 166Z", colour),
    arms(colour),
    legs(colour),
    crayon("M64 62L58 40L78 46L84 24L100 40L116 24L122 46L142 40L136 62Z", "orange"),
    crayon(oval(100, 136, 38, 34), colour),
    tummy(),
    line("M86 140h28M88 150h24", 2),
    crayon("M100 42C128 42 139 58 139 76C156 88 152 118 100 118C48 118 44 88 61 76C61 58 72 42 100 42Z", colour),
    eye(84, 67),
    eye(116, 67),
    disc(93, 86, 2.5, "black", 0),
    disc(107, 86, 2.5, "black", 0),
    mirrored(200, flat("M77 100l5 11l7-8Z", "white", 2)),
    line("M68 95Q100 114 132 95", 3.5),
  ],
  alien: (colour) => [
    arms(colour),
    legs(colour),
    mirrored(200, line("M82 52Q78 34 66 28"), disc(63, 25, 8, "yellow")),
    crayon("M78 108h44l13 54q-35 12-70 0Z", "grey"),
    disc(100, 142, 10, "yellow"),
    crayon("M100 46C140 46 154 62 152 80C150 104 122 120 100 120C78 120 50 104 48 80C46 62 60 46 100 46Z", colour),
    eye(100, 75, 18),
    cheeks(92),
    line("M85 101q15 13 30 0", 3.5),
  ],
  robot: (colour) => [
    arms("grey"),
    legs("grey"),
    line("M100 48V28"),
    disc(100, 23, 8, "red"),
    mirrored(200, flat(block(49, 68, 12, 24, 4), colour)),
    crayon(block(65, 110, 70, 56, 10), colour),
    disc(86, 136, 9, "yellow"),
    line("M106 130h16M106 142h16", 3.5),
    crayon(block(58, 46, 84, 66, 14), "grey"),
    eye(82, 73),
    eye(118, 73),
    flat("M80 91h40q-3 13-20 13t-20-13Z", "white", 3),
    line("M93 92v10M107 92v10", 2),
  ],
  owl: (colour) => [
    legs("orange"),
    mirrored(200, crayon("M58 100Q30 112 38 152Q54 148 64 134Z", colour)),
    crayon(
      "M58 36L80 50Q100 44 120 50L142 36Q150 76 148 116C147 154 130 170 100 170C70 170 53 154 52 116Q50 76 58 36Z",
      colour,
    ),
    flat(oval(100, 138, 29, 26), "#ffffffaa", 0),
    line("M84 130q5 7 10 0M106 130q5 7 10 0M95 146q5 7 10 0", 2.5),
    mirrored(200, disc(79, 82, 19, "ice", 5)),
    eye(80, 82),
    eye(120, 82),
    flat("M92 99h16l-8 15Z", "orange", 3),
  ],
};
