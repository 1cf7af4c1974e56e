// A character: a photo or a body, what it wears, and what the child has drawn on it.
/** @import { Design, Point } from "../protocol.js" */
/** @import { Shape, Theme } from "./pen.js" */
import { BODIES } from "./bodies.js";
import { PARTS } from "./parts.js";
import { line, svg } from "./pen.js";

/** @type {Map<string, Design>} Designs too heavy to send with every scene, by id. */
export const ASSETS = new Map();

/** @type {(colour: string, points: Point[]) => Shape} */
export const strokeLine = (colour, points) => line(`M${points.join("L")}h0`, 5, colour);

/** @param {({ design: Design } | { asset: string }) & { theme?: Theme }} details */
export function characterArt(details) {
  const design = "design" in details ? details.design : /** @type {Design} */ (ASSETS.get(details.asset));
  const { body, colour, photo, ink, parts = [], strokes = [] } = design;
  const worn = parts.map((name) => PARTS[name]);
  const behind = worn.map((part) => part.behind);
  const inFront = worn.map((part) => (details.theme === "gentle" && part.gentle ? part.gentle : part.front));
  return svg(
    "0 0 200 200",
    "character",
    photo && ["image", { href: photo, width: 200, height: 200, style: "mix-blend-mode:multiply" }],
    ...behind.flatMap((draw) => draw?.(colour) ?? []),
    ...(body ? BODIES[body](colour === "black" ? "#7b7570" : colour) : []),
    ...inFront.flatMap((draw) => draw?.(colour) ?? []),
    ...strokes.map(([pen, points]) => strokeLine(pen, points)),
    ink && ["image", { href: ink, width: 200, height: 200 }],
  );
}
