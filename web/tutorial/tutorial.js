// A link such as <a href="#tower" data-step="4"> sets the step of the player that it points to.
document.addEventListener("click", (event) => {
  const link = /** @type {Element} */ (event.target).closest("a[data-step]");
  if (!(link instanceof HTMLAnchorElement)) return;
  const player = /** @type {HTMLElementTagNameMap["any-step"]} */ (document.querySelector(link.hash));
  event.preventDefault();
  player.step = link.dataset.step ?? "0";
  player.scrollIntoView({ block: "nearest" });
});
