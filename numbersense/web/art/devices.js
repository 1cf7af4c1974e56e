// Icons for tablets and answer cards.
/** @import { Shape } from "./pen.js" */
import { block, crayon, disc, flat, line } from "./pen.js";

/** @type {Record<string, () => Shape[]>} */
export const DEVICE_ICONS = {
  tablet: () => [
    flat(block(16, 4, 68, 92, 10), "black"),
    crayon(block(24, 13, 52, 66, 3), "sky", 0),
    disc(50, 87, 4, "white", 0),
  ],
  "big-screen": () => [
    line("M50 70V84M50 80L30 97M50 80L70 97", 4),
    crayon(block(4, 6, 92, 64, 4), "sky"),
    flat(block(32, 20, 36, 36, 7), "white", 3),
    ...[0, 1, 2].map((i) => disc(41 + 9 * i, 29 + 9 * i, 3.4, "black", 0)),
  ],
  // These four are plain black, as on the printed cards, because a child matches them by shape alone.
  "edge-circle": () => [disc(50, 50, 42, "black", 0)],
  "edge-triangle": () => [flat("M50 8L96 90H4Z", "black", 0)],
  "edge-square": () => [flat("M12 12H88V88H12Z", "black", 0)],
  "edge-diamond": () => [flat("M50 0L86 50L50 100L14 50Z", "black", 0)],
};
