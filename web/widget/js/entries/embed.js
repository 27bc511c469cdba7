// Fills embed.html with a player made from its address. It is a classic script, so that it runs in a sandbox.
import { applyQuery } from "#glue/anystep_whole.js";
import { defineElement } from "../element.js";
import { load } from "../runtime/inline-runtime.js";

const loading = Promise.resolve(load());
defineElement(() => loading);

loading.then(() => {
  const player = document.createElement("any-step");
  const theme = applyQuery(player, `${location.search}&${location.hash.slice(1)}`);
  document.querySelector("main")?.append(player);
  document.documentElement.lang = navigator.language;
  if (theme !== "auto") document.documentElement.style.colorScheme = theme;
});
