// Draws the marker of a line or a hundred square, with its jumps, and moves it: by dragging, by a tap, or with the keys.
/** @import { Shape } from "../art/pen.js" */
/** @import { Attributes, Tree } from "../protocol.js" */
/** @import { Track } from "./track.js" */
/** @import { Gesture, Host, Rect, Spot, TrackDetails } from "./types.js" */
import { DARK, label, line, rectangle, flat } from "../art/pen.js";
import { patch } from "../view/dom.js";
import { distanceTo, placed, slideFrom } from "./cloth.js";

const BALL = 62;
const BALL_FROM_THE_LINE = 42;
const NEAR_THE_LINE = 80;
const MOST_PLACES = 20; // on a longer line, only some of the numbers have an element
const MOST_KEY_PRESSES = 50; // to move a ball from one end of a line to the other
const NUMERAL = 30;

export class TrackHandling {
  #host;
  #track;
  /** @type {number | undefined} Where the marker would land if it were let go. */
  #aim;
  /** @type {Spot | undefined} */
  #seen;

  /**
   * @param {Host<Track>} host
   * @param {TrackDetails} track
   */
  constructor(host, track) {
    this.#host = host;
    this.#track = track;
  }

  /** @param {number} number */
  #spot(number) {
    const [x, y, pitch] = this.#host.view().first;
    const [along, across] = [number - this.#track.low, this.#host.details.across ?? Infinity];
    return { x: x + pitch * (along % across), y: y + pitch * Math.floor(along / across) };
  }

  /** @param {Spot} point */
  #numberAt({ x, y }) {
    const [left, top, pitch] = this.#host.view().first;
    const { across } = this.#host.details;
    if (!across) return this.#host.model().snapped(this.#track.low + (x - left) / pitch);
    /** @type {(along: number, most: number) => number} */
    const tile = (along, most) => Math.max(0, Math.min(most - 1, Math.round(along / pitch)));
    return (
      this.#track.low +
      tile(x - left, across) +
      across * tile(y - top, (this.#track.high - this.#track.low + 1) / across)
    );
  }

  /**
   * A ball that jumps hangs under the line, clear of its arcs. One that is placed stands on it, or waits above it.
   * @param {number | undefined} place
   * @returns {Rect}
   */
  #ballAt(place) {
    const { x, y } = this.#spot(place ?? this.#track.low);
    if (this.#host.details.across) return [x, y, BALL, BALL];
    if (place === undefined) return [x + BALL / 2, Math.max(BALL / 2, y - 2 * BALL_FROM_THE_LINE), BALL, BALL];
    return [x, y + (this.#track.steps.length ? 1 : -1) * BALL_FROM_THE_LINE, BALL, BALL];
  }

  /** @param {boolean} [isAfresh] the view has changed, so nothing should slide */
  draw(isAfresh = false) {
    const { details, cloth } = this.#host;
    const [view, model] = [this.#host.view(), this.#host.model()];
    const place = this.#aim ?? model.place;
    const stops = this.#aim === undefined || this.#aim === model.place ? model.stops : [...model.stops, this.#aim];
    const rect = this.#ballAt(place);
    const size = { width: view.width, height: view.height };
    // Half a numeral would read as another number.
    const marks = view.marks.filter((mark) => mark.kind !== "text" || distanceTo(mark, rect) > mark.size / 2);
    patch(cloth, [
      ["@backdrop", { ...size, marks }],
      ["@shapes", { ...size, shapes: [...this.#numerals(stops), ...this.#arcs(stops)] }],
      ...this.#places(),
      ...(details.across && place === undefined
        ? []
        : [placed(view, rect, this.#ballAttributes(place), this.#ballText(place))]),
      ...this.#hand(rect),
    ]);
    const [ball, scale] = [cloth.querySelector(".ball-on-track"), cloth.clientWidth / view.width];
    if (ball && this.#seen && !isAfresh && this.#aim === undefined)
      slideFrom(ball, { x: scale * (this.#seen.x - rect[0]), y: scale * (this.#seen.y - rect[1]) });
    this.#seen = { x: rect[0], y: rect[1] };
  }

  /** @param {number | undefined} place */
  #ballText(place) {
    const { ball } = this.#host.details;
    const isAtItsStart = this.#track.steps.length > 0 && place === this.#track.stops.at(-1);
    if (ball && (ball !== "?" || (this.#host.isSecret() && !isAtItsStart))) return ball;
    return String(place ?? "");
  }

  /**
   * @param {number | undefined} place
   * @returns {Attributes}
   */
  #ballAttributes(place) {
    const [{ details }, { low, high, steps }, text] = [this.#host, this.#track, this.#ballText(place)];
    const points = details.across || place === undefined ? "" : steps.length ? " points-up" : " points-down";
    const look = { key: "ball", class: `ball-on-track${points}`, "data-digits": text.length };
    if (!this.#host.isOpen()) return look;
    const now = place ?? low;
    const share = {
      "aria-valuemin": 0,
      "aria-valuemax": 100,
      "aria-valuenow": Math.round((100 * (now - low)) / (high - low)),
    };
    const range =
      text === String(place) ? { "aria-valuemin": low, "aria-valuemax": high, "aria-valuenow": now } : share;
    return { ...look, "data-piece": 1, role: "slider", tabindex: 0, "aria-label": details.words.ball, ...range };
  }

  /** @returns {Tree[]} */
  #places() {
    if (!this.#host.isOpen()) return [];
    const [{ low, high }, view, { across }] = [this.#track, this.#host.view(), this.#host.details];
    const every = across || high - low <= MOST_PLACES ? 1 : 10 ** Math.ceil(Math.log10((high - low) / MOST_PLACES));
    const numbers = Array.from({ length: Math.floor((high - low) / every) + 1 }, (_, i) => low + every * i);
    return numbers.map((number) => {
      const [{ x, y }, state] = [this.#spot(number), number === this.#host.model().place ? "filled" : "empty"];
      const wide = Math.min(view.first[2] * every, BALL);
      return placed(view, [x, y, wide, across ? wide : 20], { key: `place-${number}`, "data-place": state });
    });
  }

  /**
   * The latest stops come first, and one that would run into another's numeral goes without.
   * @param {number[]} stops
   * @returns {Shape[]}
   */
  #numerals(stops) {
    const [{ details }, view] = [this.#host, this.#host.view()];
    if (!details.namesStops) return [];
    if (details.across)
      return stops.slice(0, -1).flatMap((stop) => {
        const [{ x, y }, side] = [this.#spot(stop), view.first[2]];
        return [flat(rectangle(x - side / 2, y - side / 2, side), "sky", 1.5), label(stop, x, y, stop > 99 ? 27 : 34)];
      });
    const room = 0.62 * NUMERAL * String(this.#track.high).length + 4;
    const taken = view.marks.filter((mark) => mark.kind === "text" && mark.y > view.first[1]).map((mark) => mark.x);
    return stops
      .slice(0, this.#track.steps.length ? -1 : undefined)
      .toReversed()
      .flatMap((stop) => {
        const { x, y } = this.#spot(stop);
        const tick = line(`M${x} ${y - 13}v26`, 4);
        const isUnderTheBall =
          this.#track.steps.length && Math.abs(x - this.#spot(stops[stops.length - 1]).x) < (BALL + room) / 2;
        if (taken.some((other) => Math.abs(other - x) < room)) return [tick];
        taken.push(x);
        // The ball hangs where this numeral would be, so the numeral steps aside.
        const aside = isUnderTheBall
          ? this.#spot(stops[stops.length - 1]).x + (Math.sign(stop - stops[stops.length - 1]) * (BALL + room)) / 2
          : x;
        taken.push(aside);
        return [tick, label(stop, aside, y + 36, NUMERAL, DARK.blue)];
      });
  }

  /**
   * @param {number[]} stops
   * @returns {Shape[]}
   */
  #arcs(stops) {
    if (this.#host.details.across || !this.#track.steps.length) return [];
    const {
      first: [, y],
      marks,
    } = this.#host.view();
    const hasTitle = marks.some((mark) => mark.kind === "text" && mark.y < y);
    return stops.slice(1).flatMap((stop, i) => {
      const [from, to, jump] = [this.#spot(stops[i]).x, this.#spot(stop).x, stop - stops[i]];
      const rise = Math.min(
        y - NUMERAL - 8 - (hasTitle ? 46 : 0),
        (jump > 0 ? 22 : 34) + Math.abs(to - from) * (y > 200 ? 0.6 : 0.33),
      );
      const [colour, middle] = [jump > 0 ? DARK.green : DARK.red, (from + to) / 2];
      const slope = Math.atan2(-2 * rise, middle - to);
      const barb = (/** @type {number} */ turn) =>
        `M${to} ${y - 6}l${13 * Math.cos(slope + turn)} ${13 * Math.sin(slope + turn)}`;
      const arc = line(
        `M${from} ${y - 6}Q${middle} ${y - 6 - 2 * rise} ${to} ${y - 6}${barb(0.45)}${barb(-0.45)}`,
        4,
        colour,
      );
      const text = `${jump > 0 ? "+" : "−"}${Math.abs(jump)}`;
      const size = Math.min(NUMERAL, Math.max(20, (1.6 * Math.abs(to - from)) / text.length));
      const isCrowded = Math.abs(to - from) < 22 && stops[i] - stops[i - 1] === jump;
      return isCrowded ? [arc] : [arc, label(text, middle, y - rise - 6 - size * 0.6, size, colour)];
    });
  }

  /**
   * @param {Rect} ball
   * @returns {Tree[]}
   */
  #hand([x, y]) {
    if (!this.#host.isOpen() || this.#host.hasBegun() || this.#aim !== undefined) return [];
    return [
      placed(
        this.#host.view(),
        [Math.min(x + 34, this.#host.view().width - 22), y + 22, 44, 44],
        { key: "hand", class: "invites" },
        ["@icon", { name: "hand" }],
      ),
    ];
  }

  /** Tells a screen reader of the move that has just been made. A ball that is placed is a slider, which tells its own. */
  describe() {
    const jump = this.#host.model().jumps.at(-1);
    if (jump && this.#track.steps.length)
      this.#host.announce(jump > 0 ? "jumped-on" : "jumped-back", { count: Math.abs(jump) });
  }

  /** @param {number | undefined} place */
  #go(place) {
    const model = this.#host.model();
    this.#aim = undefined;
    if (place !== undefined && place !== model.place && model.has(place)) this.#host.make([place]);
    else this.#host.draw();
  }

  /** @param {number} by */
  jump(by) {
    const { place } = this.#host.model();
    this.#go(
      place === undefined
        ? this.#track.low + Math.max(0, by - 1) * Number(Boolean(this.#host.details.across))
        : place + by,
    );
  }

  /**
   * @param {Spot} start
   * @returns {Gesture | undefined}
   */
  press(start) {
    const [view, { place }] = [this.#host.view(), this.#host.model()];
    const isOnTheBall = !distanceTo(start, this.#ballAt(place)) && (place !== undefined || !this.#host.details.across);
    const line = /** @type {Rect} */ ([view.width / 2, view.first[1], view.width, NEAR_THE_LINE]);
    const track = this.#host.details.across
      ? /** @type {Rect} */ ([view.width / 2, view.height / 2, view.width, view.height])
      : line;
    if (!isOnTheBall && distanceTo(start, track) > 12) return undefined;
    return {
      tap: () => this.#go(isOnTheBall ? undefined : this.#numberAt(start)),
      drag: (point) => {
        if (this.#aim === this.#numberAt(point)) return;
        this.#aim = this.#numberAt(point);
        this.draw();
      },
      drop: (point) => this.#go(this.#numberAt(point)),
      cancel: () => this.#go(undefined),
    };
  }

  activate() {}

  /**
   * Left and right make the shortest jump. Up and down make the next longer, which on a square is a row.
   * @param {string} key
   */
  key(key) {
    const { low, high, steps } = this.#track;
    const step = this.#host.step();
    const fine = steps[0] ?? (this.#host.details.isFollowed ? 1 : Math.ceil((high - low) / MOST_KEY_PRESSES));
    const up = this.#host.details.across ? -steps[1] : (steps[1] ?? fine);
    /** @type {Record<string, number>} */
    const jumps = {
      ArrowRight: fine,
      ArrowLeft: -fine,
      ArrowUp: up,
      ArrowDown: -up,
      PageUp: steps[2] ?? 10 * fine,
      PageDown: -(steps[2] ?? 10 * fine),
    };
    if (step && !steps.length) return this.#aimByKey(key, jumps[key]);
    if (key in jumps) this.jump(jumps[key]);
    else if (!steps.length && (key === "Home" || key === "End")) this.#go(key === "Home" ? low : high);
    else return false;
    return true;
  }

  /**
   * The tutor judges each place that the ball is put on, so the keys only aim it until Enter.
   * @param {string} key
   * @param {number | undefined} by
   */
  #aimByKey(key, by) {
    const model = this.#host.model();
    if (key === "Enter" || key === " ") this.#go(this.#aim);
    else if (by === undefined) return false;
    else {
      this.#aim = model.snapped((this.#aim ?? model.place ?? this.#track.low - by) + by);
      this.draw();
    }
    return true;
  }
}
