// The keyboard and a presenter's clicker.

const TYPING_MS = 700;
const STEPS = { ArrowRight: 1, ArrowDown: 1, PageUp: 1, ArrowLeft: -1, ArrowUp: -1 };

/** Returns a keydown listener. `skip` ends an animation, and says whether there was one. */
export function keyboard(root, skip) {
  let typed = "";
  let timer;

  function type(key) {
    clearTimeout(timer);
    const digit = /\d/.test(key);
    typed = digit ? typed + key : "";
    const wanted = typed || key.toLowerCase();
    const buttons = [...root.querySelectorAll("[data-key]")];
    const keysOf = (button) => button.dataset.key.split(" ");
    const exact = buttons.find((button) => keysOf(button).includes(wanted));
    // A teacher types whatever the child said, and any other number is a miss.
    const other = digit ? root.querySelector('[data-tool="other"]') : null;
    const press = () => {
      typed = "";
      (exact ?? other)?.click();
    };
    // "1" may be the start of "12", and the "4" of a "14" that is not offered must not count as 4.
    const mayGoOn = buttons.some((button) => button !== exact && button.dataset.key.startsWith(typed));
    if (digit && (!exact || mayGoOn || (other && typed.length === 1))) timer = setTimeout(press, TYPING_MS);
    else press();
  }

  return (event) => {
    event.stopPropagation();
    const { key, target } = event;
    if (target.matches("input, textarea, select")) {
      if (key === "Enter" && target.dataset.enter) root.querySelector(`[data-tool="${target.dataset.enter}"]`).click();
      return;
    }
    if (key === "Escape") return root.querySelector(".page [data-tool=back]")?.click();
    if (event.ctrlKey || event.metaKey || event.altKey || !root.querySelector(".table")) return;
    const onButton = target.matches("button, summary");
    const confirms = key === "PageDown" || ((key === "Enter" || key === " ") && !onButton);
    if (event.repeat && key !== "Tab") return event.preventDefault();
    if (!confirms && !(key in STEPS)) return /^\w$/.test(key) ? type(key) : undefined;
    event.preventDefault();
    if (skip()) return;
    const buttons = [...root.querySelectorAll("[data-move], [data-main]")];
    const index = buttons.indexOf(target);
    if (confirms && (index >= 0 || buttons.length === 1)) (buttons[index] ?? buttons[0]).click();
    else buttons.at(index < 0 ? 0 : (index + STEPS[key]) % buttons.length)?.focus();
  };
}
