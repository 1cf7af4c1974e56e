// A child's hands on the mat that is on a page. They find pieces by where they are drawn.
import assert from "node:assert/strict";

const PAUSE_MS = 60;
const matsIn = (tree) => (!Array.isArray(tree) ? [] : tree[0] === "@mat" ? [tree[1]] : tree.slice(2).flatMap(matsIn));

export class Hands {
  /** @param details of the mat, if it is not in the page's last frame */
  constructor(page, details = matsIn(page.scene.frames.at(-1).tree)[0]) {
    Object.assign(this, { page, details, view: details.views[0] });
  }

  get sentence() {
    return this.page.find(".mat .sentence").textContent;
  }

  /** What a screen reader was last told. */
  get announced() {
    return this.page.find("[aria-live]").textContent;
  }

  /** @param tray a name or an index */
  #index(tray) {
    return typeof tray === "number" ? tray : this.details.trays.findIndex(({ name }) => name === tray);
  }

  centreOf({ style }) {
    const [left, top, wide, tall] = ["left", "top", "width", "height"].map((name) => parseFloat(style[name]) / 100);
    return { x: (left + wide / 2) * this.view.width, y: (top + tall / 2) * this.view.height };
  }

  /** The tray's pieces, in the order of their places. */
  pieces(tray, selector = ".piece") {
    const { places } = this.view.trays[this.#index(tray)];
    const isThere = ({ x, y }) => places.some((place) => Math.hypot(place[0] - x, place[1] - y) < 1);
    return this.page.all(`.cloth ${selector}`).filter((piece) => isThere(this.centreOf(piece)));
  }

  freePlace(tray) {
    return this.page.find(`[data-place="empty"][data-id^="place-${this.#index(tray)}-"]`);
  }

  /** Where it is on a line or a square. */
  number(number) {
    const [[x, y, pitch], along] = [this.view.first, number - this.details.track.low];
    const { across } = this.details;
    return across
      ? { x: x + pitch * (along % across), y: y + pitch * Math.floor(along / across) }
      : { x: x + pitch * along, y };
  }

  /** @param where an element of the cloth, or a point */
  point(type, where, pointerId = 1) {
    const { x, y } = where.style ? this.centreOf(where) : where;
    this.page.fire(".mat .room", type, { pointerId, clientX: x, clientY: y });
  }

  async tap(where) {
    const spot = where.style ? this.centreOf(where) : where;
    for (const type of ["pointerdown", "pointerup"]) this.point(type, spot);
    await this.page.wait(PAUSE_MS);
  }

  async drag(from, to) {
    this.point("pointerdown", from);
    this.point("pointermove", { x: -50, y: -50 });
    for (const type of ["pointermove", "pointerup"]) this.point(type, to);
    await this.page.wait(PAUSE_MS);
  }

  /** A bead takes all those beyond it along. */
  #toTake(source, count) {
    const slides = this.details.trays[this.#index(source)].takes === "slide";
    return this.pieces(source, "[data-piece]").at(slides ? -count : -1);
  }

  carry(source, target, count = 1) {
    return this.drag(this.#toTake(source, count), this.freePlace(target));
  }

  /** Makes one of Python's moves in each of the three ways. */
  byDragging([source, target, , ...picked]) {
    if (this.details.track) return this.drag(this.page.find("[data-piece]"), this.number(source));
    return target < 0 ? this.tap(this.pieces(source)[picked[0]]) : this.carry(source, target, picked.length);
  }

  async byTapping([source, target, , ...picked]) {
    if (this.details.track) return this.tap(this.number(source));
    if (target < 0) return this.tap(this.pieces(source)[picked[0]]);
    await this.tap(this.#toTake(source, picked.length));
    await this.tap(this.freePlace(target));
  }

  async byKeys([source, target, , ...picked]) {
    if (this.details.track) return this.#jumpByKeys(source);
    const piece = target < 0 ? this.pieces(source)[picked[0]] : this.#toTake(source, picked.length);
    await this.#enterOn(() => this.page.focused === piece);
    if (target >= 0) await this.#enterOn(() => this.page.focused.dataset.id.startsWith(`place-${target}-`));
  }

  async #enterOn(isThere) {
    for (let presses = 0; !isThere(); presses++) {
      assert.ok(presses < 100, `The arrows do not reach it from ${this.page.focused.outerHTML}`);
      this.page.pressNow(["ArrowLeft"]);
    }
    await this.page.press("Enter");
  }

  async #jumpByKeys(place) {
    const { across, track } = this.details;
    const keys = [
      ["ArrowRight", "ArrowLeft"],
      across ? ["ArrowDown", "ArrowUp"] : ["ArrowUp", "ArrowDown"],
      ["PageUp", "PageDown"],
    ];
    this.place ??= track.stops.at(-1);
    while (this.place !== place) {
      const left = place - this.place;
      const longest = track.steps.findLastIndex((step) => step <= Math.abs(left));
      this.place += Math.sign(left) * track.steps[longest];
      await this.page.press(keys[longest][Number(left < 0)]);
    }
  }
}
