import { svg } from "./pen.js";
import { BODIES } from "./bodies.js";

export const characterArt = ({ design }) => svg("0 0 200 200", "character", ...BODIES[design.body](design.colour));
