import { line, svg } from "./pen.js";
import { BODIES } from "./bodies.js";
import { PARTS } from "./parts.js";

/** Designs too heavy to send with every scene, by id. */
export const ASSETS = new Map();

export const strokeLine = (colour, points) => line(`M${points.join("L")}h0`, 5, colour);

export function characterArt({ asset, design = ASSETS.get(asset), theme }) {
  const { body, colour, photo, parts = [], strokes = [] } = design;
  const layer = (name) =>
    parts.flatMap((part) => ((name === "front" && PARTS[part][theme]) || PARTS[part][name])?.(colour) ?? []);
  return svg(
    "0 0 200 200",
    "character",
    photo && ["image", { href: photo, width: 200, height: 200, style: "mix-blend-mode:multiply" }],
    ...layer("behind"),
    ...(body ? BODIES[body](colour === "black" ? "#7b7570" : colour) : []),
    ...layer("front"),
    ...strokes.map(([pen, points]) => strokeLine(pen, points)),
  );
}
