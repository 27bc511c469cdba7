// A link such as <a href="#tower" data-step="4"> sets the step of the player that it points to.

/** @param {HTMLAnchorElement} link */
function targetOf(link) {
  const id = link.hash.slice(1);
  try {
    return document.getElementById(id) ?? document.getElementById(decodeURIComponent(id));
  } catch {
    // A stray percent sign.
    return null;
  }
}

/** @param {MouseEvent} event */
export function followStepLink(event) {
  const link = /** @type {Element} */ (event.target).closest?.("a[data-step]");
  if (!(link instanceof HTMLAnchorElement) || link.pathname !== location.pathname) return;
  const player = /** @type {import("../anystep.d.ts").AnyStepElement | null} */ (targetOf(link));
  if (player?.localName !== "any-step") return;
  event.preventDefault();
  player.pause();
  player.step = link.dataset.step ?? "";
  // Each scrolls no further than it must. Where the screen cannot hold them all, the later ones win.
  const board = player.shadowRoot?.querySelector(".scene") ?? player;
  for (const part of [player, link.closest("p, li"), link, board]) {
    part?.scrollIntoView({ block: "nearest", behavior: "instant" });
  }
}
