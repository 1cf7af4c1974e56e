// Turns trees into elements, keeping those that have not changed so that focus and animations carry on.
/** @import { Shape } from "../art/pen.js" */
/** @import { Attributes, DrawingTree, ElementTree, Tree } from "../protocol.js" */
import { DRAWINGS } from "../art/index.js";

const SVG_SPACE = "http://www.w3.org/2000/svg";

/**
 * A node remembers which tree it stands for, and an element the attributes that it was given.
 * @typedef {ChildNode & { identity?: string, live?: { update(details: never): void } }} BuiltNode
 * @typedef {Element & { identity?: string, given?: Attributes }} BuiltElement
 */

/**
 * @param {ElementTree | DrawingTree} tree
 * @returns {tree is DrawingTree}
 */
const isDrawing = (tree) => tree[0][0] === "@";

/**
 * Drawings that keep a state of their own, by name. One that Python follows is updated, and not replaced.
 * @type {Record<string, (details: never) => { element: Element, update(details: never): void }>}
 */
export const LIVE_DRAWINGS = {};

/**
 * The focused element. Where `node` is in a shadow root, the document would name only that root's host.
 * @param {Node} node
 */
export const focusedNear = (node) => /** @type {Document} */ (node.getRootNode()).activeElement;

/**
 * Builds an SVG drawing. A drawing is only ever replaced whole, so its nodes need no identity for `patch`.
 * @param {Shape} shape
 */
export function sketch([tag, attributes, ...children]) {
  const element = document.createElementNS(SVG_SPACE, tag);
  for (const name in attributes) element.setAttribute(name, String(attributes[name]));
  for (const child of children) if (child) element.append(typeof child === "string" ? child : sketch(child));
  return element;
}

/**
 * @param {Tree} tree
 * @returns {BuiltNode}
 */
export function build(tree, isInSvg = false) {
  if (typeof tree === "string") return document.createTextNode(tree);
  if (isDrawing(tree)) {
    const [name, details] = [tree[0].slice(1), /** @type {never} */ (tree[1])];
    const live = LIVE_DRAWINGS[name]?.(details);
    return Object.assign(live?.element ?? sketch(DRAWINGS[name](details)), { identity: identify(tree), live });
  }
  const [tag, attributes, ...children] = tree;
  const isSvg = isInSvg || tag === "svg";
  /** @type {BuiltElement} */
  const element = isSvg ? document.createElementNS(SVG_SPACE, tag) : document.createElement(tag);
  element.identity = identify(tree);
  setAttributes(element, attributes);
  for (const child of children) if (child) element.append(build(child, isSvg));
  return element;
}

/** @param {Tree} tree */
function identify(tree) {
  if (typeof tree === "string") return undefined;
  if (isDrawing(tree) && !("isFollowed" in tree[1])) return JSON.stringify(tree);
  const { key, name } = /** @type {Attributes} */ (tree[1]);
  return `${tree[0]}/${key ?? name ?? ""}`;
}

/**
 * @param {BuiltElement} element
 * @param {Attributes} attributes
 */
function setAttributes(element, attributes) {
  const before = element.given ?? {};
  for (const name in before) if (!(name in attributes)) element.removeAttribute(name);
  for (const [name, value] of Object.entries(attributes)) {
    if (name !== "key" && value !== before[name]) element.setAttribute(name, value === true ? "" : String(value));
  }
  // Once the user has changed a control, it ignores these attributes, so its properties are set as well.
  for (const name of ["checked", "selected"])
    if (attributes[name] !== before[name]) Object.assign(element, { [name]: name in attributes });
  element.given = attributes;
}

/**
 * @param {BuiltNode} node
 * @param {Tree} tree with the same identity
 */
function update(node, tree) {
  if (typeof tree === "string") {
    if (node.nodeValue !== tree) node.nodeValue = tree;
  } else if (isDrawing(tree)) {
    if ("isFollowed" in tree[1]) node.live?.update(/** @type {never} */ (tree[1]));
  } else {
    const element = /** @type {BuiltElement} */ (node);
    const [, attributes, ...children] = tree;
    setAttributes(element, attributes);
    patch(element, children);
  }
}

/**
 * @param {Element} parent
 * @param {Tree[]} trees
 */
export function patch(parent, trees) {
  /** @type {BuiltNode[]} */
  const spare = [...parent.childNodes];
  const nodes = trees.map((tree) => {
    const identity = identify(tree);
    const index = spare.findIndex((node) => node.identity === identity);
    if (index < 0) return build(tree, parent.namespaceURI === SVG_SPACE);
    const [node] = spare.splice(index, 1);
    update(node, tree);
    return node;
  });
  for (const node of spare) node.remove();
  nodes.forEach((node, i) => {
    if (parent.childNodes[i] !== node) parent.insertBefore(node, parent.childNodes[i] ?? null);
  });
}
