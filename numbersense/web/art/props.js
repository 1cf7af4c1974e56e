// Marks that are things rather than numbers: trays, scales, a cover, and the cast of a story.
/** @import { Design } from "../protocol.js" */
/** @import { Shape, Theme } from "./pen.js" */
import { eye } from "./bodies.js";
import { characterArt } from "./character.js";
import { COUNTERS } from "./counters.js";
import { ICONS } from "./icons.js";
import { at, block, crayon, DARK, disc, fitted, flat, group, INK, label, line, rectangle, starShape } from "./pen.js";
import { heartFace } from "./game-pieces.js";
import { soldierFigure } from "./soldiers.js";

/**
 * `size` is a prop's width. Each kind has only the fields that its drawing reads.
 * @typedef {object} Prop
 * @property {number} x
 * @property {number} y
 * @property {number} size
 * @property {string} colour
 * @property {string} text
 * @property {string} thing what a story is about
 * @property {number} [tall]
 * @property {number} [corner]
 * @property {number} [dip] how far a beam's left end is below its middle
 * @property {boolean} [friend]
 * @property {{ design: Design } | { asset: string }} [portrait]
 */

const OWL = { design: /** @type {Design} */ ({ body: "owl", colour: "brown" }) };
const ANYONE = { design: /** @type {Design} */ ({ body: "monster", colour: "green" }) };

/** @type {(prop: Prop, radius: number) => string} */
const outlineOf = ({ x, y, size, tall = size }, radius) =>
  block(x - size / 2, y - tall / 2, size, tall, Math.min(radius, size / 2, tall / 2));

/** @type {Record<string, (theme?: Theme) => Shape>} What a story is about, on a 100 by 100 square. */
const STORY_THINGS = {
  hearts: (theme) => heartFace({ value: "", theme }),
  // A soldier is thin, so he is widened to be as easy to count as a heart.
  soldiers: (theme) =>
    group({ transform: "translate(-1 -2) scale(1.5 1.06)" }, soldierFigure("infantry", 1, theme ?? "battle")),
  stars: () => crayon(starShape(50, 54, 47), "yellow"),
  apples: () =>
    group(
      {},
      line("M50 30Q48 16 54 8", 5),
      crayon("M50 28C74 12 94 32 88 60C84 82 68 96 50 88C32 96 16 82 12 60C6 32 26 12 50 28Z", "green"),
      flat("M54 18Q66 2 80 10Q70 24 54 18Z", "#25702c", 3),
    ),
};

/** @type {(thing: string, colour: string, theme?: Theme) => Shape} A story's thing, or a job's counter. */
export const thingArt = (thing, colour, theme) => STORY_THINGS[thing]?.(theme) ?? COUNTERS[thing](colour);

/**
 * Two covers, which props.css animates. Open eyes say "get ready", and shut eyes hide the dots until a touch.
 * @param {Prop} prop
 */
function coverProp(prop) {
  const { x, y } = prop;
  const cloth = () => crayon(outlineOf(prop, 18), "purple", 3);
  const shut = line(`M${x - 66} ${y - 28}q24 26 48 0M${x + 18} ${y - 28}q24 26 48 0`, 7);
  const hand = at(x - 28, y + 8, 0.62, ...ICONS.hand());
  return group(
    { class: "cover" },
    group({ class: "first-look" }, group({ class: "next-look" }, cloth(), shut, hand)),
    group({ class: "get-ready" }, cloth(), eye(x - 42, y, 36), eye(x + 42, y, 36)),
  );
}

/** @param {Prop} prop */
function beamProp({ x, y, size, dip = 0 }) {
  const bar = `M${x - size / 2} ${y + dip}L${x + size / 2} ${y - dip}`;
  return group(
    {},
    flat(`M${x} ${y - 6}l22 25h-44Z`, "grey", 3),
    line(bar, 10),
    line(bar, 5, "brown"),
    disc(x, y, 5, "yellow", 2),
  );
}

/** @param {Prop} prop */
const panProp = ({ x, y }) =>
  group({}, line(`M${x} ${y + 38}v12`, 6), flat(`M${x - 78} ${y}h156q0 39-24 39h-108q-24 0-24-39Z`, "white", 3));

/** @type {Record<string, (prop: Prop, theme?: Theme) => Shape>} */
export const PROPS = {
  tray: (p) => flat(outlineOf(p, 14), p.colour ?? "white", 2.5),
  brick: (p) => flat(outlineOf(p, 2), p.colour, 1.5),
  tile: (p) =>
    group(
      {},
      flat(rectangle(p.x - p.size / 2, p.y - p.size / 2, p.size), p.colour, 1.5),
      label(p.text, p.x, p.y, p.size * (p.text.length > 2 ? 0.45 : 0.56)),
    ),
  loop: (p) =>
    line(outlineOf(p, p.corner ?? 14), p.corner ? 1 : 2, INK, { "stroke-dasharray": p.corner ? "2 3" : "3 6" }),
  arrow: ({ x, y, size, colour }) => {
    const back = -Math.sign(size) * 10;
    return line(`M${x - size / 2} ${y}h${size}m${back} -9l${-back} 9l${back} 9`, 5, DARK[colour]);
  },
  cover: coverProp,
  beam: beamProp,
  pan: panProp,
  thing: (p, theme) => fitted(p, thingArt(p.thing, p.colour, theme)),
  sack: (p, theme) =>
    fitted(
      p,
      group(
        {},
        flat("M38 20L28 2Q50 8 72 2L62 20Q98 44 95 78Q94 98 50 98Q6 98 5 78Q2 44 38 20Z", p.colour || "#f0d9a0", 3.5),
        line("M36 20h28", 6, "brown"),
        p.colour ? label("?", 50, 60, 60) : at(22, 33, 0.56, STORY_THINGS[p.thing](theme)),
      ),
    ),
  actor: (p, theme) => {
    const [, , ...parts] = characterArt({ ...(p.friend ? OWL : (p.portrait ?? ANYONE)), theme });
    return fitted(p, group({}, ...parts), 200);
  },
};
