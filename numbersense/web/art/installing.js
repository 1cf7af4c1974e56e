// The steps that put the site on a home screen or in the Dock, each on a sketch of the device.
/** @import { Shape } from "./pen.js" */
import { at, block, disc, flat, line, svg, times } from "./pen.js";

/** @typedef {[x: number, y: number, width: number, height: number]} Box */
/** @type {Record<string, { screen: Box, share: [number, number] }>} */
const SKETCHES = {
  iphone: { screen: [62, 4, 76, 122], share: [100, 110] },
  ipad: { screen: [16, 4, 168, 122], share: [156, 21] },
  mac: { screen: [16, 4, 168, 112], share: [156, 21] },
};

/** @type {(x: number, y: number, ...parts: Shape[]) => Shape} */
const ringed = (x, y, ...parts) => at(x, y, 1, disc(0, 0, 15, "yellow", 2), ...parts);
/** @type {(x: number, y: number, width: number) => Shape} */
const someWords = (x, y, width) => line(`M${x} ${y}h${width}`, 5, "grey");

/** @type {Record<string, (sketch: (typeof SKETCHES)[string]) => Shape[]>} */
const INSTALLING_STEPS = {
  share: ({ screen: [x, , width], share }) => [
    someWords(x + 14, share[1] < 50 ? share[1] : 86, width > 100 ? width - 68 : width - 28),
    ringed(...share, line("M-3-3H-7V9H7V-3H3M0 3V-10M-4-6L0-10L4-6", 2, "#1560a8")),
  ],
  add: ({ screen: [x, , width] }) => [
    ...[28, 46, 100].map((y) => someWords(x + 12, y, width - 24)),
    line(`M${x + 12} 73h${width - 56}`, 5),
    ringed(x + width - 22, 73, line(`${block(-8, -8, 16, 16, 4)}M0-4V4M-4 0H4`, 2)),
  ],
  open: ({ screen: [x, , width, height] }) => [
    ...times(Math.floor(width / 24) - 2, (i) => flat(block(x + 9 + 24 * i, height - 25, 18, 18, 4), "grey", 0)),
    ringed(
      x + width - 22,
      height - 16,
      flat(block(-9, -9, 18, 18, 4), "white", 1.5),
      ...[-4.5, 0, 4.5].map((d) => disc(d, -d, 2.2, "red", 0)),
    ),
  ],
};

/** @param {{ device: string, step: string }} details */
export const installingArt = ({ device, step }) =>
  svg(
    "0 0 200 130",
    "installing",
    device === "mac" && line("M4 123H196", 7),
    flat(block(...SKETCHES[device].screen, 9), "white"),
    ...INSTALLING_STEPS[step](SKETCHES[device]),
  );
