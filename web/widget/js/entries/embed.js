// Fills embed.html with a player made from its address. It is a classic script, so that it runs in a sandbox.
import { applyQuery } from "#glue/anystep_whole.js";
import { defineElement } from "../element.js";
import { followExercise } from "../embedded-exercise.js";
import { load } from "../runtime/inline-runtime.js";

const loading = Promise.resolve(load());
defineElement(() => loading);

/** A host with clean URLs drops the query as it redirects. The post may still have it, if it is on the same origin. */
function currentQuery() {
  const asked = new URL(frameElement?.getAttribute("src") ?? "", location.href);
  return `${location.search || asked.search}&${location.hash.slice(1)}`;
}

/** @param {string} query */
function show(query) {
  const player = document.createElement("any-step");
  const theme = applyQuery(player, query);
  document.querySelector("main")?.replaceChildren(player);
  document.documentElement.lang = navigator.language;
  document.documentElement.style.colorScheme = theme === "auto" ? "" : theme;
}

loading.then(
  (runtime) => {
    let watch = new AbortController();
    const open = () => {
      watch.abort();
      watch = new AbortController();
      show(currentQuery());
      followExercise(currentQuery(), { runtime, show, signal: watch.signal });
    };
    open();
    addEventListener("hashchange", open);
  },
  // An element says what has happened.
  () => document.querySelector("main")?.append(document.createElement("any-step")),
);
