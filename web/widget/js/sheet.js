import { windowOf } from "./screen.js";

/** @type {WeakMap<Document, Map<string, CSSStyleSheet>>} A sheet serves only the document that it was made for. */
const sheets = new WeakMap();

/**
 * A sheet for an element that is in a window's document.
 * @param {Element} element
 * @param {string} css
 */
export function styleSheet(element, css) {
  const made = sheets.get(element.ownerDocument) ?? new Map();
  if (!made.has(css)) {
    const sheet = new (windowOf(element).CSSStyleSheet)();
    sheet.replaceSync(css);
    sheets.set(element.ownerDocument, made.set(css, sheet));
  }
  return made.get(css);
}
