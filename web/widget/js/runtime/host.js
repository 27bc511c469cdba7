// What the page around a player says about language, theme and motion.
import { windowOf } from "../screen.js";
import { isDark } from "./shade.js";

const DARK = "(prefers-color-scheme: dark)";
const STILL = "(prefers-reduced-motion: reduce)";

/**
 * As they are drawn, so across slots and shadow roots.
 * @param {Element} element
 */
function ancestors(element) {
  /** @param {Element} child */
  const parentOf = (child) =>
    child.assignedSlot ?? child.parentElement ?? /** @type {ShadowRoot | null} */ (child.parentNode)?.host;
  const found = [];
  for (let parent = parentOf(element); parent; parent = parentOf(parent)) found.push(parent);
  return found;
}

/** @param {Element} element */
export function readHost(element) {
  const around = ancestors(element);
  const declared = around.find((ancestor) => ancestor.getAttribute("lang"));
  return {
    languages: [declared?.getAttribute("lang") ?? "", ...navigator.languages],
    isDark: isDark([element, ...around], matchMedia(DARK).matches),
    reducesMotion: matchMedia(STILL).matches,
  };
}

/**
 * Calls back whenever any of that may have changed, until `signal` aborts.
 * @param {Element} element
 * @param {() => void} onChange
 * @param {AbortSignal} signal
 */
export function watchHost(element, onChange, signal) {
  const around = ancestors(element);
  const { head } = element.ownerDocument;
  const observer = new MutationObserver(onChange);
  for (const ancestor of [element, ...around]) observer.observe(ancestor, { attributes: true });
  // Some themes switch by swapping a style sheet.
  observer.observe(head, { attributes: true, childList: true, subtree: true });
  head.addEventListener("load", onChange, { signal, capture: true });
  signal.addEventListener("abort", () => observer.disconnect());
  for (const query of [DARK, STILL]) matchMedia(query).addEventListener("change", onChange, { signal });
  addEventListener("languagechange", onChange, { signal });
  /** @param {TransitionEvent} event */
  const followColour = (event) => /^(background-)?color$/.test(event.propertyName) && onChange();
  windowOf(element).addEventListener("transitionend", followColour, { signal });
}
