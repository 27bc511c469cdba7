// The room that a player will need, judged from its attributes before the wasm can read them.
import { LARGEST_SHORT_PUZZLE, PANELS } from "#glue/facts.js";

/**
 * The custom properties from which frame.css works out the height.
 * @param {Element} element
 */
export function roomFor(element) {
  /** @param {string} name */
  const text = (name) => element.getAttribute(name)?.toLowerCase() ?? "";
  const asked = PANELS.filter((name) => text("panels").includes(name));
  // The tree stands under the slider, and the others in rows of their own.
  const trees = Number(asked.includes("tree"));
  const panels = asked.length - trees;
  const size = Math.max(Number(text("n").replace(/\D/g, "")), text("start").length, text("goal").length);
  const isTall = size > LARGEST_SHORT_PUZZLE;
  return `--_panels:${panels};--_panel-pairs:${Math.ceil(panels / 2)};--_trees:${trees};--_is-tall:${Number(isTall)}`;
}
