// What the page around a player says about language, theme and motion.

const DARK = "(prefers-color-scheme: dark)";
const STILL = "(prefers-reduced-motion: reduce)";

/**
 * Across shadow roots too.
 * @param {Element} element
 */
function ancestors(element) {
  /** @type {Element[]} */
  const found = [];
  /** @type {Node | null} */
  let node = element.parentNode;
  for (; node; node = node instanceof ShadowRoot ? node.host : node.parentNode) {
    if (node instanceof Element) found.push(node);
  }
  return found;
}

/**
 * Whether a computed colour is lighter than about #999, in whichever notation the browser gives it.
 * @param {string} color
 */
function isLight(color) {
  const [first = 0, second = 0, third = 0] = (color.match(/(?<![a-z\d])[\d.]+/g) ?? []).map(Number);
  const luma = 0.3 * first + 0.6 * second + 0.1 * third;
  if (color.startsWith("rgb")) return luma > 150;
  if (color.startsWith("color")) return luma > 0.6;
  // The others begin with a lightness: up to 1 in oklab and oklch, and up to 100 in lab and lch.
  return first > (color.startsWith("ok") ? 0.68 : 62);
}

/**
 * Many themes never set `color-scheme`, so light text is the surer sign of a dark page.
 * @param {Element} element
 */
function isDark(element) {
  const { color, colorScheme } = getComputedStyle(element);
  if (colorScheme.includes("dark") && (!colorScheme.includes("light") || matchMedia(DARK).matches)) return true;
  return isLight(color);
}

/** @param {Element} element */
export function readHost(element) {
  const declared = ancestors(element).find((ancestor) => ancestor.getAttribute("lang"));
  return {
    languages: [declared?.getAttribute("lang") ?? "", ...navigator.languages],
    isDark: isDark(element),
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
  const observer = new MutationObserver(onChange);
  for (const ancestor of around) observer.observe(ancestor, { attributes: true });
  // Some themes switch by swapping a style sheet.
  observer.observe(document.head, { attributes: true, childList: true, subtree: true });
  document.head.addEventListener("load", onChange, { signal, capture: true });
  signal.addEventListener("abort", () => observer.disconnect());
  for (const query of [DARK, STILL]) matchMedia(query).addEventListener("change", onChange, { signal });
  addEventListener("languagechange", onChange, { signal });
  addEventListener("transitionend", (event) => event.propertyName === "color" && onChange(), { signal });
}
