// Pictures for buttons, each on a 100 by 100 square, so that no choice depends on reading.
import { block, crayon, disc, flat, group, line, mirrored, oval, starShape, svg, times } from "./pen.js";

const towers = (blue, red) => [crayon(block(10, 94 - blue, 35, blue, 5), "blue"), crayon(block(55, 94 - red, 35, red, 5), "red")];
const couple = (x) => [flat(block(x - 14, 18, 28, 64, 13), "white", 3), disc(x, 35, 9.5, "blue"), disc(x, 65, 9.5, "blue")];
const thick = (d) => [line(d, 11)];

export const ICONS = {
  higher: () => towers(88, 34),
  same: () => towers(60, 60),
  lower: () => towers(34, 88),
  even: () => [...couple(33), ...couple(67)],
  odd: () => [...couple(17), ...couple(50), disc(84, 65, 11.5, "orange")],
  hand: () => [flat("M36 12q0-9 8-9t8 9v27q12-6 15 4q11-4 13 6q11-2 11 10v14q0 23-24 23h-10q-13 0-21-12L15 58q-4-8 3-11q6-2 11 4l7 8Z", "white"), line("M52 40v14M67 44v12M80 50v9", 3)],
  arrow: () => [line("M50 94V14M24 40L50 10L76 40", 13, "#1f7fd1")],
  left: () => thick("M84 50H20M46 22L18 50L46 78"),
  play: () => [flat("M24 10L88 50L24 90Z", "white", 7)],
  tick: () => thick("M16 54L40 78L86 24"),
  plus: () => thick("M50 18V82M18 50H82"),
  minus: () => thick("M18 50H82"),
  again: () => thick("M80 34A34 34 0 1 0 84 60M84 12V37H59"),
  swap: () => [line("M16 34H82M64 16L84 34L64 52M84 70H18M36 52L16 70L36 88", 9)],
  fullscreen: () => [line("M16 38V16H38M62 16H84V38M84 62V84H62M38 84H16V62", 10)],
  star: () => [crayon(starShape(50, 53, 47), "yellow", 5)],
  clover: () => [line("M50 50q4 30 22 44", 5), ...times(4, (i) => group({ transform: `rotate(${i * 90} 50 46)` }, crayon("M50 46C20 26 34-2 50 13C66-2 80 26 50 46Z", "green", 3)))],
  trophy: () => [mirrored(100, line("M26 18H9q0 28 24 32", 5)), crayon("M43 60h14v20h-14Z", "yellow"), crayon("M24 8H76q2 52-26 56Q22 60 24 8Z", "yellow"), crayon(block(28, 78, 44, 16, 4), "brown"), flat(starShape(50, 32, 14), "white", 2)],
  eye: () => [flat(oval(50, 50, 42, 26), "white", 6), disc(50, 50, 14, "black")],
};

export const iconArt = ({ name }) => svg("0 0 100 100", `icon icon-${name}`, ...ICONS[name]());
