// jsdom lays nothing out. Here each element has a square of its own, far from all others, and drawings are unscaled.

export const SIDE = 100;

const widthOfView = (cloth) => Number(cloth.closest(".mat").style.getPropertyValue("--wide"));

export function installLayout(window) {
  const places = new Map();
  const captures = new Map();
  Object.assign(window.Element.prototype, {
    getBoundingClientRect() {
      if (this.matches(".cloth")) return { left: 0, top: 0, width: widthOfView(this) };
      if (!places.has(this)) places.set(this, 10 * SIDE * places.size);
      const x = places.get(this);
      return { x, y: 0, left: x, top: 0, right: x + SIDE, bottom: SIDE, width: SIDE, height: SIDE };
    },
    getScreenCTM: () => ({ inverse() {} }),
    scrollIntoView() {},
    animate() {},
    setPointerCapture(pointer) {
      captures.set(pointer, this);
    },
    hasPointerCapture(pointer) {
      return captures.get(pointer) === this;
    },
  });
  window.addEventListener("pointerup", ({ pointerId }) => {
    captures.get(pointerId)?.dispatchEvent(Object.assign(new window.Event("lostpointercapture"), { pointerId }));
    captures.delete(pointerId);
  });
  window.DOMPoint = class {
    constructor(x, y) {
      Object.assign(this, { x, y });
    }

    matrixTransform() {
      return this;
    }
  };
  window.IntersectionObserver = class {
    constructor(tell) {
      window.addEventListener("scroll", ({ detail }) => tell([{ isIntersecting: detail.isInSight }]));
      this.observe = () => tell([{ isIntersecting: true }]);
    }

    disconnect() {}
  };
  window.ResizeObserver = class {
    observe() {}
    disconnect() {}
  };
  window.matchMedia = () => ({ matches: false });
  window.document.fonts = new window.EventTarget();
  window.visualViewport = Object.assign(new window.EventTarget(), { scale: 1 });
}

export function pointIn(element, across = 0.5) {
  const { x, y } = element.getBoundingClientRect();
  return { clientX: x + across * SIDE, clientY: y + SIDE / 2 };
}
