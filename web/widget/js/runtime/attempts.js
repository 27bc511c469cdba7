// Keeps a reader's attempt or exercise through a reload of the post. Nothing else is stored, and nothing outlasts the tab.

/** The attributes in a key. Never change this list, or the attempts that readers have stored would not be found. */
const KEY_ATTRIBUTES = `puzzle n to pegs start goal step range autoplay loop speed panels mode lang theme
  code by event block ui board labels caption frames moves zoom follow level bit attempt`.split(/\s+/);

/**
 * A figure of a post has the same key after a reload.
 * @param {Element} element
 */
function keyOf(element) {
  const place = [...element.ownerDocument.getElementsByTagName(element.localName)].indexOf(element);
  return `anystep.attempt ${location.pathname} ${place} ${KEY_ATTRIBUTES.map((name) => element.getAttribute(name))}`;
}

/**
 * @param {Element} element
 * @param {string} choices A player's options, as a query.
 */
export function keepAttempt(element, choices) {
  try {
    const chosen = new URLSearchParams(choices);
    const hasWork = chosen.has("attempt") || /write|predict/.test(chosen.get("mode") ?? "");
    if (hasWork) sessionStorage.setItem(keyOf(element), choices);
    else sessionStorage.removeItem(keyOf(element));
  } catch {
    // Storage is denied or full.
  }
}

/**
 * The choices that were kept, unless the reader has come to the post anew.
 * @param {Element} element
 */
export function takeKeptAttempt(element) {
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  if (navigation?.type === "navigate") return null;
  try {
    const choices = sessionStorage.getItem(keyOf(element));
    sessionStorage.removeItem(keyOf(element));
    return choices;
  } catch {
    return null;
  }
}
