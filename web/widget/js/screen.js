/**
 * It is not the script's own once the element has been moved into another document.
 * @param {Element} element
 */
export const windowOf = (element) => element.ownerDocument.defaultView ?? window;

/**
 * Reports whether an element is within `rootMargin` of the screen, until `signal` aborts.
 * @param {Element} element
 * @param {string} rootMargin
 * @param {(isInside: boolean) => void} onChange
 * @param {AbortSignal} signal
 */
export function watchScreen(element, rootMargin, onChange, signal) {
  const { IntersectionObserver } = windowOf(element);
  const observer = new IntersectionObserver((seen) => onChange(!!seen.at(-1)?.isIntersecting), { rootMargin });
  observer.observe(element);
  signal.addEventListener("abort", () => observer.disconnect());
}
