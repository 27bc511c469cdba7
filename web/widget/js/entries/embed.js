// Fills embed.html with a player made from its address.
const AnyStep = /** @type {{ fromQuery(query: string): Promise<HTMLElement> }} */ (
  /** @type {unknown} */ (customElements.get("any-step"))
);

AnyStep.fromQuery(`${location.search}&${location.hash.slice(1)}`).then((player) => {
  document.querySelector("main")?.append(player);
  const theme = player.getAttribute("theme")?.trim().toLowerCase();
  if (theme === "light" || theme === "dark") document.documentElement.style.colorScheme = theme;
});
