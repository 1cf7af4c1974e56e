// What a child builds on their island: a home at each job, a sign for each game, and keepsakes. Each is 100 by 100.
/** @import { Child, Shape, Theme } from "./pen.js" */
import { ROOFS } from "./island.js";
import { gameArt } from "./menu.js";
import { at, block, crayon, disc, flat, group, line, mirrored, oval, starShape, svg, times } from "./pen.js";
import { thingArt } from "./props.js";
import { awning, hen, kite, tree } from "./scenery.js";

const MOST_STRIPES = 8;

/** @type {(x: number, y: number, w: number, h: number) => Shape} */
const doorway = (x, y, w, h) =>
  flat(`M${x - w / 2} ${y}v${w / 2 - h}a${w / 2} ${w / 2} 0 0 1 ${w} 0V${y}Z`, "brown", 2.5);
/** @type {(x: number, y: number) => Shape} */
const pane = (x, y) => flat(block(x - 5, y - 5, 10, 10, 2), "yellow", 2.2);
/** @type {(x: number, y: number, colour: string) => Shape} */
const pennant = (x, y, colour) =>
  group({}, line(`M${x} ${y}v-15`, 2.5), flat(`M${x} ${y - 16}l15 5l-15 5Z`, colour, 2.2));
/** @type {(x: number, top: number, w: number, colour: string) => Shape} */
const turret = (x, top, w, colour) =>
  group(
    {},
    crayon(`M${x - w / 2} 92V${top}h${w}V92Z`, "grey", 3),
    crayon(`M${x - w / 2 - 4} ${top}L${x} ${top - w}L${x + w / 2 + 4} ${top}Z`, colour, 3),
  );

/** @type {((colour: string) => Shape[])[]} A tent, a hut, a house, a tower and a castle. */
const DWELLINGS = [
  (colour) => [
    crayon("M18 92L50 48L82 92Z", colour, 3),
    flat("M40 92L50 66L60 92Z", "black", 2),
    line("M45 41L55 55M55 41L45 55", 3),
  ],
  (colour) => [
    crayon("M27 92V62H73V92Z", "#f3d9a4", 3),
    crayon("M18 64Q38 56 50 34Q62 56 82 64Z", colour, 3),
    doorway(50, 92, 15, 21),
  ],
  (colour) => [
    flat("M66 24h10v22h-10Z", "brown", 2.5),
    crayon("M18 92V52H82V92Z", "white", 3),
    crayon("M9 54L50 20L91 54Z", colour, 3),
    doorway(50, 92, 16, 26),
    mirrored(100, pane(30, 68)),
  ],
  (colour) => [
    crayon("M50 92V64H88V92Z", "white", 3),
    crayon("M50 66V50H82L94 66Z", colour, 3),
    pennant(36, 18, "yellow"),
    turret(36, 44, 30, colour),
    doorway(36, 92, 14, 22),
    pane(36, 56),
    pane(70, 78),
  ],
  (colour) => [
    pennant(50, 16, "yellow"),
    turret(50, 36, 24, colour),
    crayon("M20 92V54h10v7h8v-7h8v7h8v-7h8v7h8v-7h10V92Z", "white", 3),
    mirrored(100, turret(15, 46, 20, colour), pane(15, 60)),
    doorway(50, 92, 20, 25),
    flat(starShape(50, 45, 7), "yellow", 1.5),
  ],
];

/** @type {(thing: string, count: number, y: number) => Shape[]} */
const inARow = (thing, count, y) => times(Math.min(count, 5), (i) => at(2 + 14 * i, y, 0.17, thingArt(thing, "blue")));

/** @type {Record<string, (visits: number) => Child[]>} What stands beside each job's home. It gains with each visit. */
const LANDMARKS = {
  feed: (visits) => [tree(34, 97, 0.85, Math.min(visits, 6))],
  kites: (visits) =>
    times(Math.min(visits || 1, 4), (i) => {
      const [x, y] = [
        [32, 34],
        [10, 56],
        [54, 14],
        [8, 16],
      ][i];
      return group({}, line(`M36 97Q${x} 80 ${x} ${y}`, 1.2), kite(x, y, ROOFS[i], 0.5));
    }),
  pond: (visits) => [
    crayon(oval(36, 82, 38, 17), "blue", 2.5),
    line("M4 78V52M10 74V58", 3, "#25702c"),
    ...times(Math.min(visits + 1, 5), (i) => flat(oval(14 + 11 * i, 78 + 9 * (i % 2), 7, 4), "green", 1.5)),
  ],
  eggs: (visits) => [hen(30, 84, 0.85), ...inARow("eggs", visits, 82)],
  stall: (visits) => [awning(0, 34, 66), crayon(block(-2, 76, 70, 21, 3), "brown", 2.5), ...inARow("buns", visits, 61)],
  bridge: (visits) => [
    flat("M16 70Q36 62 54 70L62 99H8Z", "blue", 0),
    crayon("M-2 92Q34 50 72 92H58Q34 68 12 92Z", "brown", 2.5),
    line("M2 88V70Q34 38 68 70V88", 2.5),
    ...times(Math.min(visits, 5), (i) => flat(`M${9 + 11 * i} ${[64, 57, 54, 57, 63][i]}h9l-4 10Z`, ROOFS[i], 1.2)),
  ],
  garden: (visits) => [
    crayon(block(-2, 80, 76, 17, 5), "brown", 2.5),
    ...times(Math.min(visits + 1, 5), (i) =>
      group(
        {},
        line(`M${9 + 14 * i} 86V62`, 2.5, "#25702c"),
        at(14 * i - 2, 48 + 8 * (i % 2), 0.22, thingArt("flowers", i % 2 ? "red" : "blue")),
      ),
    ),
  ],
  picnic: (visits) => [
    flat("M6 76H66L76 98H-4Z", "rose", 2.5),
    line("M34 78V40", 3),
    crayon("M4 48Q34 10 64 48Z", "yellow", 2.5),
    ...inARow("buns", visits, 77),
  ],
  "see-saw": (visits) => [
    crayon("M36 76l13 21h-26Z", "purple", 2.5),
    group(
      { transform: "rotate(-10 36 76)" },
      crayon(block(-2, 71, 76, 8, 3), "orange", 2.5),
      ...inARow("weights", visits, 54),
    ),
  ],
};

/** @type {Record<string, (count: number) => Child[]>} */
const KEEPSAKES = {
  lighthouse: (lessons) => [
    flat("M50 16L-4 2V30ZM50 16L104 2V30Z", "#fff3a0aa", 0),
    crayon("M32 98L40 28H60L68 98Z", "white", 3),
    ...times(Math.min(lessons, MOST_STRIPES), (i) =>
      line(`M${37 + i} ${92 - 8.4 * i}H${63 - i}`, 6, ROOFS[i % ROOFS.length]),
    ),
    flat(block(40, 10, 20, 18, 3), "yellow", 3),
    flat("M35 11L50-2L65 11Z", "red", 3),
  ],
  palm: () => [
    crayon("M44 98Q40 60 50 32h8Q52 62 58 98Z", "brown", 3),
    mirrored(108, crayon("M54 34Q24 22 8 52Q34 38 54 34Q40 4 14 14Q40 20 54 34Z", "green", 3)),
    disc(50, 40, 6, "#7a5230", 2),
  ],
  windmill: () => [
    crayon("M30 98L38 44L50 32L62 44L70 98Z", "cream", 3),
    doorway(50, 98, 14, 20),
    ...times(4, (i) => group({ transform: `rotate(${30 + 90 * i} 50 42)` }, flat("M50 42V2h13v30Z", "red", 2.5))),
  ],
  toadstool: () => [
    flat(block(38, 60, 24, 38, 9), "cream", 3),
    crayon("M10 66Q14 22 50 22T90 66Z", "red", 3),
    ...[
      [32, 50],
      [54, 36],
      [70, 54],
    ].map(([x, y]) => disc(x, y, 6, "white", 0)),
  ],
  snail: () => [
    crayon("M4 96Q40 80 72 84V60Q84 48 92 60Q96 96 70 97Z", "yellow", 3),
    line("M78 54l-4-14M88 54l5-14", 3),
    disc(42, 62, 28, "purple", 3),
    line("M42 62q10 2 6 11q-16 8-20-10q2-20 24-14", 3),
    disc(84, 64, 2.5, "black", 0),
  ],
  well: () => [
    line("M26 68V34M74 68V34M50 36v18", 4),
    crayon("M12 38L50 10L88 38Z", "blue", 3),
    crayon(block(18, 66, 64, 32, 5), "grey", 3),
    flat("M43 52h14l-2 11h-10Z", "brown", 2),
  ],
  balloon: () => [
    line("M36 58L43 82M64 58L57 82", 2.5),
    crayon("M50 66C10 50 14 2 50 2S90 50 50 66Z", "orange", 3),
    flat("M50 66C34 46 36 8 50 2C64 8 66 46 50 66Z", "yellow", 2),
    flat(block(39, 80, 22, 16, 3), "brown", 3),
  ],
  campfire: () => [
    crayon("M50 86C14 80 30 52 38 44Q42 56 46 50Q44 32 56 22C58 44 90 74 50 86Z", "orange", 3),
    flat("M50 84Q36 76 50 58Q64 76 50 84Z", "yellow", 0),
    line("M20 94L80 82M20 82L80 94", 9, "#7a5230"),
  ],
  sunflower: () => [
    line("M50 98V44", 5, "#25702c"),
    flat("M50 80Q66 58 80 68Q70 86 50 80Z", "green", 2.5),
    ...times(10, (i) => disc(50 + 21 * Math.sin(i * 0.628), 32 - 21 * Math.cos(i * 0.628), 9, "yellow", 2)),
    disc(50, 32, 15, "#7a5230", 2.5),
  ],
  rainbow: () =>
    ["red", "yellow", "green", "blue"].map((colour, i) =>
      line(`M${4 + 9 * i} 92a${46 - 9 * i} ${58 - 9 * i} 0 0 1 ${92 - 18 * i} 0`, 9, colour),
    ),
  rocket: () => [
    mirrored(100, flat("M36 62L18 96L40 86Z", "red", 3)),
    crayon("M50 2Q74 34 62 88H38Q26 34 50 2Z", "white", 3),
    disc(50, 42, 9, "sky", 3),
  ],
};

export const SITE_ART = {
  /** @param {{ job: string, size: number, visits: number }} details */
  site: ({ job, size, visits }) => {
    const roof = ROOFS[Object.keys(LANDMARKS).indexOf(job) % ROOFS.length];
    return svg("0 0 130 100", "site", at(42, 4, 0.92, ...DWELLINGS[size - 1](roof)), ...LANDMARKS[job](visits));
  },
  /** @param {{ game: string, theme: Theme }} details */
  monument: (details) => {
    const [, , ...picture] = gameArt(details);
    const sign = flat(block(4, 18, 92, 60, 8), "cream", 3);
    return svg("0 0 100 100", "monument", line("M30 76V97M70 76V97", 6, "#7a5230"), sign, at(10, 23, 0.5, ...picture));
  },
  /** @param {{ name: string, count: number }} details */
  keepsake: ({ name, count }) => svg("0 0 100 100", "keepsake", ...KEEPSAKES[name](count)),
};
