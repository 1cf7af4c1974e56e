// Turns trees into elements, keeping those that have not changed so that focus and animations carry on.
import { DRAWINGS } from "./art/index.js";

const SVG_SPACE = "http://www.w3.org/2000/svg";

/** A drawing is only ever replaced whole, so its parts carry nothing for `patch`. */
function sketch(tree) {
  if (typeof tree === "string") return tree;
  const [tag, attributes, ...children] = tree;
  const element = document.createElementNS(SVG_SPACE, tag);
  for (const name in attributes) element.setAttribute(name, attributes[name]);
  for (const child of children) if (child) element.append(sketch(child));
  return element;
}

export function build(tree, inSvg = false) {
  if (typeof tree === "string") return document.createTextNode(tree);
  const [tag, attributes, ...children] = tree;
  if (tag[0] === "@") return Object.assign(sketch(DRAWINGS[tag.slice(1)](attributes)), { identity: identify(tree) });
  inSvg ||= tag === "svg";
  const element = inSvg ? document.createElementNS(SVG_SPACE, tag) : document.createElement(tag);
  element.identity = identify(tree);
  setAttributes(element, attributes);
  for (const child of children) if (child) element.append(build(child, inSvg));
  return element;
}

function identify(tree) {
  if (typeof tree === "string") return undefined;
  return tree[0][0] === "@" ? JSON.stringify(tree) : `${tree[0]}/${tree[1].key ?? tree[1].name ?? ""}`;
}

function setAttributes(element, attributes) {
  const before = element.given ?? {};
  for (const name in before) if (!(name in attributes)) element.removeAttribute(name);
  for (const [name, value] of Object.entries(attributes)) {
    if (name !== "key" && value !== before[name]) element.setAttribute(name, value === true ? "" : value);
  }
  element.given = attributes;
}

export function patch(parent, trees) {
  const spare = [...parent.childNodes];
  const nodes = trees.map((tree) => {
    const identity = identify(tree);
    const index = spare.findIndex((node) => node.identity === identity);
    if (index < 0) return build(tree, parent.namespaceURI === SVG_SPACE);
    const [node] = spare.splice(index, 1);
    if (typeof tree === "string") {
      if (node.data !== tree) node.data = tree;
    } else if (tree[0][0] !== "@") {
      setAttributes(node, tree[1]);
      patch(node, tree.slice(2));
    }
    return node;
  });
  for (const node of spare) node.remove();
  nodes.forEach((node, i) => {
    if (parent.childNodes[i] !== node) parent.insertBefore(node, parent.childNodes[i] ?? null);
  });
}
