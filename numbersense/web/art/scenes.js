// The scene of each job: what the friend needs, and then what the child's answer did. Lengths are to scale.
/** @import { Child, Shape } from "./pen.js" */
/** @import { Setting } from "./scenery.js" */
import { at, block, crayon, DARK, disc, flat, group, INK, label, line, oval, rectangle, svg, times } from "./pen.js";
import { thingArt } from "./props.js";
import {
  arriving,
  awning,
  band,
  bundle,
  friend,
  givenTag,
  hen,
  kite,
  landscape,
  matched,
  missing,
  tag,
  tree,
} from "./scenery.js";

const WATER = "#7cc4f2";
const MOST_MARKED = 20;

/** @type {(thing: string, x: number, y: number, size: number, colour?: string) => Shape} */
const one = (thing, x, y, size, colour = "blue") => at(x - size / 2, y - size / 2, size / 100, thingArt(thing, colour));
/** @type {(x: number, y: number) => Shape} */
const splash = (x, y) =>
  group(
    { class: "arriving" },
    flat(`M${x - 34} ${y}l-8-26l18 12l6-22l12 18l12-20l8 22l18-12l-8 28Z`, "#d8f0ff", 2.5),
    line(oval(x, y + 2, 42, 7), 2.5, "white"),
  );

/** @type {(setting: Setting) => Child[]} */
function feed(setting) {
  const { result } = setting;
  const land = [...landscape("#cfeaff"), tree(result ? -10 : 56, 172, 1.35)];
  if (result) {
    const box = { x: 196, y: 108, wide: 196, tall: 130, colour: "white" };
    return [...land, friend(setting, 52, 205, 115), matched(setting, result, box), givenTag(result, 196, 22)];
  }
  return [
    ...land,
    friend(setting, 190, 205, 135),
    disc(238, 76, 5, "white", 2),
    flat(oval(256, 38, 34, 28), "white", 2.5),
    one("apples", 256, 38, 40),
    flat(oval(100, 200, 36, 10), "white", 2.5),
  ];
}

/** @type {(setting: Setting) => Child[]} */
function kites(setting) {
  const { numbers = ["?", "?"], result } = setting;
  const [a, b] = numbers.map(Number);
  const heights = result ? (a === b ? [92, 92] : a > b ? [66, 126] : [126, 66]) : [150, 150];
  /** @type {Record<string, number>} Where the first kite would be, if the child were right. */
  const said = { higher: heights[1] - 44, same: heights[1], lower: heights[1] + 44 };
  const ghost = result && !result.isRight && said[result.given];
  return [
    ...landscape("#bfe3ff", "#b5e29a", 178),
    ghost && missing(`M60 ${ghost - 30}l32 28l-32 40l-32-40Z`),
    ...[60, 240].map((x, i) =>
      group(
        { class: result ? "rising" : "" },
        line(`M150 170Q${(x + 150) / 2} ${heights[i] + 50} ${x} ${heights[i] + 20}`, 1.5),
        kite(x, heights[i], i ? "rose" : "sky", 1.15),
        setting.skill && label(numbers[i], x, heights[i], 26),
      ),
    ),
    friend(setting, 150, 215, 105),
  ];
}

/** @type {(x: number, y: number, words: string | number, colour?: string) => Shape} */
const pad = (x, y, words, colour = "#7fd184") =>
  group({}, crayon(oval(x, y, 29, 15), colour, 2.5), label(words, x, y, String(words).length > 2 ? 19 : 23));

/** @type {(setting: Setting) => Child[]} */
function pond(setting) {
  const { skill, numbers, result } = setting;
  const water = [
    ...landscape("#dff3ff", "#b5e29a", 96),
    band(118, WATER),
    line("M20 140h30m190-6h34M110 132h36", 2.5, "white"),
  ];
  if (skill === "number-line" && numbers && result) {
    const [x, lands] = [numbers[0], Number(result.given)].map((n) => 24 + 252 * Math.min(n / numbers[1], 1.05));
    return [
      ...water,
      line("M24 186H276M24 178v16M276 178v16", 4),
      label(0, 24, 207, 19),
      label(numbers[1], 272, 207, 19),
      group({ class: "leaping" }, friend(setting, result.isRight ? x : lands, result.isRight ? 158 : 154, 80)),
      !result.isRight && splash(lands, 150),
      pad(x, 170, numbers[0], "grey"),
    ];
  }
  if (skill === "number-line") return [...water, pad(70, 176, ""), friend(setting, 70, 166, 110)];
  const run = skill === "sequence" && numbers ? numbers : ["", "", ""];
  // Counting back goes to the left, as it does on a number line.
  /** @type {(x: number) => number} */
  const along = (x) => (run[1] < run[0] ? 300 - x : x);
  const pads = run.map((number, i) => pad(along(34 + 66 * i), 172, number));
  if (!result || !numbers)
    return [...water, ...pads, pad(along(232), 172, skill ? "?" : "", "yellow"), friend(setting, along(166), 162, 100)];
  const step = numbers[1] - numbers[0];
  const isShort = (Number(result.given) - result.places) * step < 0;
  const lands = along(result.isRight ? 232 : isShort ? 196 : 282);
  return [
    ...water,
    ...pads,
    pad(along(232), 172, result.isRight ? result.given : "?", "yellow"),
    group({ class: "leaping" }, friend(setting, lands, result.isRight ? 162 : 146, result.isRight ? 100 : 80)),
    !result.isRight && splash(lands, 142),
    !result.isRight && givenTag(result, Math.max(32, Math.min(lands, 268)), 44),
  ];
}

/** @type {(setting: Setting) => Child[]} */
function eggs(setting) {
  const { numbers, result } = setting;
  const yard = [...landscape("#fff0c4", "#e6d79a"), line("M-300 132H600M-300 146H600", 4, "#d9b27c")];
  if (result) {
    const box = { x: 190, y: 108, wide: 204, tall: 130, colour: "#cfd8b8" };
    return [
      ...yard,
      hen(36, 96, 0.9),
      friend(setting, 44, 208, 105),
      matched(setting, result, box),
      givenTag(result, 190, 22),
    ];
  }
  const nests = [56, 244].map((x, i) =>
    group(
      {},
      hen(x - 4, 122, 1.25),
      crayon(`M${x - 44} 116q44 14 88 0q-8 32-44 32t-44-32Z`, "brown", 3),
      numbers?.length === 2 ? tag(numbers[i], x, 170) : one("eggs", x, 168, 32),
    ),
  );
  return [...yard, ...nests, friend(setting, 150, 214, 115)];
}

/** @type {(setting: Setting) => Child[]} */
function stall(setting) {
  const { skill, numbers, result } = setting;
  const [x, wide] = result ? [-14, 116] : [60, 180];
  const shop = [
    ...landscape("#ffe3ea", "#e9d8b4"),
    awning(x, result ? 50 : 14, wide),
    friend(setting, x + wide * (result ? 0.5 : 0.34), 168, result ? 88 : 104),
    crayon(block(x - 6, 154, wide + 12, 54, 5), "brown", 3),
    skill === "subtract" &&
      numbers &&
      group({}, one("coins", x + wide / 2 - 28, 182, 28), tag(numbers[1], x + wide / 2 + 14, 182)),
  ];
  if (!result) return [...shop, one("buns", 182, 138, 34), one("stars", 214, 138, 32)];
  const box = { x: 212, y: 108, wide: 180, tall: 130, colour: "lilac" };
  return [...shop, matched(setting, result, box), givenTag(result, 212, 22)];
}

/** @type {(x: number, length: number, units: number, colour: string, isMarked: boolean) => Shape} */
const plank = (x, length, units, colour, isMarked) =>
  group(
    {},
    crayon(rectangle(x, 130, length, 22), colour, 2.5),
    isMarked && line(times(Math.max(0, units - 1), (i) => `M${x + ((i + 1) * length) / units} 130v22`).join(""), 1.5),
  );

/** @type {(setting: Setting) => Child[]} */
function bridge(setting) {
  const { numbers, result } = setting;
  const [whole, part] = numbers ? [Math.max(...numbers), Math.min(...numbers)] : [5, 2];
  const [unit, isMarked] = [210 / whole, Boolean(numbers) && whole <= MOST_MARKED];
  const [end, length] = [45 + part * unit, Math.min(Number(result?.given) * unit, 420)];
  const tilt = result && !result.isRight && (result.things < result.places ? 14 : -9);
  return [
    ...landscape("#d7f0ff"),
    flat("M45 150H255L275 1000H25Z", WATER, 0),
    line("M45 150L25 1000M255 150L275 1000", 5, "#a98a55"),
    line("M70 206h30m90 6h34", 2.5, "white"),
    plank(45, part * unit, part, "brown", isMarked),
    numbers &&
      group({}, line("M45 174v10H255v-10", 2.5), tag(whole, 150, 196), tag(part, (45 + end) / 2, 110, "straw", 19)),
    result
      ? arriving(
          group(
            { transform: `rotate(${tilt || 0} ${end} 141)` },
            plank(end, length, result.things, "orange", isMarked && result.things < 40),
          ),
          givenTag(result, Math.min(end + length / 2, 262), 88),
        )
      : group(
          {},
          missing(rectangle(end, 130, 255 - end, 22)),
          setting.skill && label("?", (end + 255) / 2, 108, 30, DARK.red),
        ),
    friend(setting, result?.isRight ? 290 : 22, 152, 84),
  ];
}

/**
 * Beds with a hole for each flower, of which the first `planted` are filled.
 * @type {(beds: number, each: number, planted: number) => Shape}
 */
function flowerBeds(beds, each, planted) {
  const across = Math.min(each, 10);
  const rows = Math.ceil(each / across);
  const side = Math.min(38, 200 / across, 150 / (beds * (rows + 0.3)));
  const [left, top] = [190 - (across * side) / 2, 112 - (beds * (rows + 0.3) * side) / 2];
  const drawn = times(beds, (bed) => {
    const y = top + bed * (rows + 0.3) * side;
    const holes = times(each, (i) => {
      const [holeX, holeY] = [left + side * ((i % across) + 0.5), y + side * (Math.floor(i / across) + 0.5)];
      return bed * each + i < planted
        ? one("flowers", holeX, holeY, side * 0.95)
        : disc(holeX, holeY, side * 0.24, "#4a3420", 0);
    });
    return group({}, crayon(block(left - 3, y, across * side + 6, rows * side, 5), "brown", 2), ...holes);
  });
  return group({}, ...drawn);
}

/** @type {(setting: Setting) => Child[]} */
function garden(setting) {
  const { skill, numbers, result } = setting;
  const land = landscape("#e4f8e0", "#a8dc8f", 44);
  if (!result || !numbers) {
    const beds = [0, 1].map((i) => crayon(block(140, 96 + 56 * i, 150, 44, 8), "brown", 3));
    const signs = skill === "double" && numbers ? [118, 174].map((y) => tag(numbers[0], 215, y)) : [];
    const grown = skill ? [] : [170, 215, 260].map((x) => one("flowers", x, 118, 36));
    return [...land, ...beds, ...signs, ...grown, friend(setting, 70, 205, 130)];
  }
  const [beds, each] = skill === "double" ? [2, numbers[0]] : numbers;
  const spare = times(Math.min(10, Math.max(0, result.things - result.places)), (i) =>
    one("flowers", 104 + 21 * i, 204, 22),
  );
  return [
    ...land,
    arriving(flowerBeds(beds, each, result.things)),
    group({ class: "spilling" }, ...spare),
    friend(setting, 40, 205, 100),
    givenTag(result, 40, 76),
  ];
}

/** @type {(setting: Setting, count: number, x: number) => Shape} */
const share = (setting, count, x) =>
  group(
    {},
    matched(
      setting,
      { given: count, isRight: true, things: count, places: count },
      { x, y: 150, wide: 140, tall: 110, colour: "white" },
    ),
    tag(count, x + (x < 150 ? 34 : -44), 66),
  );

/** @type {(setting: Setting, total: number) => Shape[]} Past twenty, whole tens pair up by themselves. */
function pairedUp(setting, total) {
  const loose = total > MOST_MARKED ? total % 10 : total;
  const pairs = Math.ceil(loose / 2);
  const pitch = Math.min(44, 280 / Math.max(pairs + Number(loose < total) * 2, 1));
  const left = 150 - (pitch * (pairs - Number(loose < total) * 2)) / 2;
  const rings = times(pairs, (i) => {
    const [x, isAlone] = [left + pitch * (i + 0.5), 2 * i + 1 === loose];
    return group(
      {},
      flat(block(x - pitch / 2 + 1, 116, pitch - 2, 2 * pitch + 4, 10), isAlone ? "yellow" : "white", 2),
      at(x - pitch * 0.4, 120, pitch * 0.008, bundle(setting, 1)),
      isAlone
        ? missing(oval(x, 118 + pitch * 1.5, pitch * 0.32))
        : at(x - pitch * 0.4, 118 + pitch, pitch * 0.008, bundle(setting, 1)),
    );
  });
  return [
    ...(loose < total ? [tag(total - loose, left - pitch, 150, "straw")] : []),
    arriving(...rings),
    tag(total, 90, 66),
  ];
}

/** @type {(setting: Setting) => Child[]} */
function picnic(setting) {
  const { skill, numbers, result } = setting;
  const checks = times(18, (i) =>
    flat(
      rectangle(-6 + 52 * (i % 6) + 26 * (Math.floor(i / 6) % 2), 104 + 37 * Math.floor(i / 6), 26, 37),
      "#f9a8a4",
      0,
    ),
  );
  const rug = [...landscape("#d9f1ff", "#b5e29a", 80), flat(block(-6, 104, 312, 111, 4), "#fff4f0", 2.5), ...checks];
  if (!result || !numbers) {
    const plates = [60, 240].map((x) => flat(oval(x, 176, 40, 16), "white", 2.5));
    const basket = crayon("M112 160h76l-8 42h-60Z", "straw", 3);
    return [
      ...rug,
      friend(setting, 150, 130, 115),
      ...plates,
      one("buns", 134, 152, 36),
      one("buns", 166, 152, 36),
      basket,
    ];
  }
  const total = numbers.reduce((sum, number) => sum + number);
  const owl = friend(setting, 262, 108, 88);
  if (skill === "parity") return [...rug, owl, ...pairedUp(setting, total)];
  const mine = Math.min(result.things, total);
  return [...rug, owl, share(setting, mine, 76), share(setting, total - mine, 224)];
}

/** @type {(x: number, words: string | number, colour: string) => Shape} */
const weight = (x, words, colour) =>
  group({}, crayon(`M${x - 16} 100h32l7 42h-46Z`, colour, 2.5), line(oval(x, 94, 6), 3), label(words, x, 122, 24));

/** @type {(setting: Setting) => Child[]} */
function seeSaw(setting) {
  const { numbers: [a, b, c] = ["", "", ""], result } = setting;
  const lean = result ? Math.sign(result.things - result.places) : -1;
  const beam = group(
    { transform: `rotate(${12 * lean} 150 150)` },
    group(
      { class: result ? "tipping" : "", style: `--from:${-12 - 12 * lean}deg` },
      crayon(block(4, 142, 292, 13, 5), "orange", 3),
      weight(34, a, "sky"),
      weight(82, b, "rose"),
      weight(218, c, "#a5dfa8"),
      result ? weight(266, result.given, "yellow") : setting.skill && label("?", 266, 120, 32, DARK.red),
    ),
  );
  return [
    ...landscape("#eee4ff", "#b5e29a", 170),
    friend(setting, 150, 140, 96),
    crayon("M150 148l28 52h-56Z", "purple", 3),
    beam,
  ];
}

/** @type {(setting: Setting) => Child[]} */
const teacher = (setting) => [
  band(-900, "#fbe7c6", 2000),
  band(172, "#d9b27c"),
  crayon(block(86, 22, 204, 118, 6), "#3d7a58", 5),
  label("1 2 3", 200, 80, 50, "#fff"),
  line("M84 146H292", 6, "#7a5230"),
  friend(setting, 66, 208, 135),
  crayon(block(170, 176, 110, 14, 4), "brown", 3),
  line("M182 190v24M268 190v24", 5, INK),
  one("apples", 224, 161, 32),
];

/** @type {Record<string, (setting: Setting) => Child[]>} */
const SCENES = { feed, kites, pond, eggs, stall, bridge, garden, picnic, "see-saw": seeSaw, teacher };

/** @param {Setting} setting */
export const sceneArt = (setting) =>
  svg("-14 0 328 220", "scene", ...SCENES[setting.place]({ ...setting, numbers: setting.numbers ?? undefined }));
