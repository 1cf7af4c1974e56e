// The body of a function: gives a line for each thing that lies outside its box. `page` is a document.
const SLACK = 2;
const view = page.defaultView;

const style = (element) => view.getComputedStyle(element);
const called = (element) => [element.localName, ...element.classList].join(".");
// Long lists may scroll. Nothing else may hide what it holds.
const SCROLLS = ".tiles, .options, .scrolls, select, .name";

function boxOf(element) {
  if (element.matches(".soldier") && element.closest(".army")) return element.closest(".army");
  if (style(element).position === "absolute") return element.closest(".table, .page, .numbersense");
  let box = element.parentElement;
  while (["inline", "contents"].includes(style(box).display)) box = box.parentElement;
  return box;
}

const faults = [];
for (const element of page.querySelectorAll(".numbersense .scene *")) {
  if (element.ownerSVGElement || !element.getClientRects().length || element.matches(".art-confetti")) continue;
  if (element.matches("p, h2, th, td") && element.scrollWidth > element.clientWidth + SLACK)
    faults.push(`the words of ${called(element)} are too wide for it`);
  const box = boxOf(element);
  if (box.matches(".card") && style(box).overflowX === "auto") continue;
  if (box.matches(SCROLLS) || element.closest(".soldier.down > svg, details:not([open]) > :not(summary)")) continue;
  const [inner, outer] = [element.getBoundingClientRect(), box.getBoundingClientRect()];
  const beyond = [outer.left - inner.left, inner.right - outer.right];
  // A typeface is taller than its line.
  if (style(element).display !== "inline" || element.localName === "svg")
    beyond.push(outer.top - inner.top, inner.bottom - outer.bottom);
  if (Math.max(...beyond) > SLACK)
    faults.push(`${called(element)} is ${Math.round(Math.max(...beyond))} px outside ${called(box)}`);
}
const root = page.documentElement;
if (root.scrollWidth > root.clientWidth + SLACK) faults.push("the page scrolls sideways");
return [...new Set(faults)];
