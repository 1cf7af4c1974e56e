// The browser's Back, or a swipe from the edge, goes back one screen. Only from the home screen does it leave.

export class BackGesture {
  #isAtHome = true;

  /** @param {() => void} goBack */
  constructor(goBack) {
    history.replaceState(null, ""); // a reload starts at home
    addEventListener("popstate", () => {
      if (history.state) return; // it was Forward
      if (this.#isAtHome) history.back();
      else goBack();
    });
  }

  /** @param {boolean} isAtHome */
  follow(isAtHome) {
    this.#isAtHome = isAtHome;
    if (!isAtHome && !history.state) history.pushState("away from home", "");
  }
}
