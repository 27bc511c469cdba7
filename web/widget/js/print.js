// Printing waits for no download, and hardly for any drawing. So an element prints the picture inside it, and one that
// has none gets its player ahead of time.
import { hasSwallowedPost } from "./unclosed.js";

/** mdBook prints this page as soon as it has loaded. */
const PRINT_PAGE = /\/print(\.html)?$/;
/** The post's own scripts get their turn first. */
const PAUSE_MILLIS = 1000;

/**
 * @param {HTMLElement} element
 * @param {EventTarget} runtimes
 * @param {() => void} start Loads the element's player.
 * @param {AbortSignal} signal
 */
export function prepareForPrint(element, runtimes, start, signal) {
  const startUnlessPictured = () => (!element.querySelector("svg, img") || hasSwallowedPost(element)) && start();
  const startIfShown = () => !signal.aborted && element.getClientRects().length && startUnlessPictured();
  addEventListener("beforeprint", startUnlessPictured, { signal });
  if (PRINT_PAGE.test(location.pathname)) startUnlessPictured();
  runtimes.addEventListener("load", startIfShown, { signal });

  const { connection } = /** @type {{ connection?: { saveData?: boolean } }} */ (navigator);
  if (connection?.saveData) return;
  const startSoon = () => setTimeout(startIfShown, PAUSE_MILLIS);
  if (document.readyState === "complete") startSoon();
  else addEventListener("load", startSoon, { signal });
}
