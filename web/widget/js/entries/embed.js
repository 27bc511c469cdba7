// Fills embed.html with a player made from its address. It is a classic script, so that it runs in a sandbox.
import { plusMeansSpace } from "#glue/anystep_widget.js";
import { defineElement, OPTIONS } from "../element.js";
import { load } from "../inline-runtime.js";

const loading = load();
defineElement(() => loading);

loading.then(() => {
  const query = `${location.search}&${location.hash.slice(1)}`.replaceAll("&amp;", "&");
  const literal = [...new URLSearchParams(query.replaceAll("+", "%2B")).values()];
  const player = document.createElement("any-step");
  for (const [index, [given, spaced]] of [...new URLSearchParams(query)].entries()) {
    const name = given.trim().toLowerCase();
    if (OPTIONS.includes(name)) player.setAttribute(name, plusMeansSpace(name, spaced) ? spaced : literal[index]);
  }
  document.querySelector("main")?.append(player);
  document.documentElement.lang = navigator.language;
  const theme = player.getAttribute("theme")?.trim().toLowerCase();
  if (theme === "light" || theme === "dark") document.documentElement.style.colorScheme = theme;
});
