// The room that a player gets, judged from its attributes before the wasm can read them. The numbers come from
// web/player/src/heights. The player fills this room, so the post does not shift when it loads.
import * as facts from "#glue/facts.js";
import { isOff } from "./properties.js";

/** @typedef {"narrow" | "wide"} Width */

const EXERCISES = new Map([
  ["write", { narrow: facts.NARROW_WRITE, wide: facts.WIDE_WRITE }],
  ["predict", { narrow: facts.NARROW_PREDICT, wide: facts.WIDE_PREDICT }],
]);

/** @param {string} text */
const toNumber = (text) => Number(text.replace(/[\s,_]/g, ""));

/**
 * A place beyond the end, or a size written as a power, takes the last entry.
 * @param {number[]} list
 * @param {number} place
 */
const entry = (list, place) => list[place] ?? list[list.length - 1];

/**
 * How many steps an item of `frames` lists. A term that is no plain number counts as 0, which is right if both ends
 * have it, as in `2^63-2..2^63+2`.
 * @param {string} item
 * @param {number} end
 */
function countFrames(item, end) {
  const [first, last] = item.replace(/\.\.$/, "..end").replaceAll("end", `${end}`).split("..");
  /** @param {string} step */
  const sum = (step) => (step.match(/(^|[+-])\d+(?=$|[+-])/g) ?? []).reduce((sum, term) => sum + BigInt(term), 0n);
  return last ? Math.min(Math.max(Number(sum(last) - sum(first)), 0), end) + 1 : 1;
}

/** @param {Element} element */
function readFigure(element) {
  /** @param {string} name */
  const text = (name) => element.getAttribute(name)?.normalize("NFKC").toLowerCase().trim() ?? "";
  /** @param {string} name */
  const items = (name) => text(name).match(/[;、]/.test(text(name)) ? /[^;、]+/g : /(\s*\.\.\s*|[^,\s])+/g);
  /** @param {string} name */
  const hasPanel = (name) => text("panels").includes(name);
  const puzzle = facts.PUZZLES.find(({ name }) => name === text("puzzle")) ?? facts.PUZZLES[0];
  const family = facts.FAMILIES[puzzle.family];
  const n = text("n") ? toNumber(text("n")) : (text("start") || text("goal")).length || facts.USUAL_SIZE;

  const isTrying = text("mode") === "try";
  const hasBoard = isTrying || !isOff(text("board"));
  const [first, last] = text("range").split("..").map(toNumber);
  const moves = last ? last - first : (items("moves")?.length ?? 0);
  // A tower that hops as one leaves as many stops as a single disk would.
  const hidden = family.across > 1 && !text("moves") ? Math.min(toNumber(text("block")) || 1, n || 1) - 1 : 0;
  const end = entry(puzzle.steps, n) - 1;
  const listed =
    items("frames")?.reduce((sum, item) => sum + countFrames(item.replace(/[\s,_]/g, ""), end), 0) ??
    Math.min(moves > 0 ? moves + 1 : Infinity, entry(puzzle.steps, n - hidden), family.most);
  // The other panels' heights are listed by levels, and these by n.
  const { narrow, wide } = puzzle.counts;
  const counts = narrow.length ? [{ name: "counts", narrow: [entry(narrow, n)], wide: [entry(wide, n)] }] : [];
  return {
    family,
    n,
    exercise: EXERCISES.get(text("mode")),
    ui: text("ui"),
    isQuiet: text("ui") === "minimal" || text("ui") === "none",
    hasBoard,
    note: isTrying ? facts.ATTEMPT : text("moves") ? facts.NOTE : 0,
    isTall: !(n <= facts.LARGEST_SHORT_PUZZLE),
    namesMove: !text("caption") && (hasBoard || text("ui") !== "none" || !hasPanel("steps")),
    ownCaption: text("caption") === "none" ? "" : (element.getAttribute("caption")?.trim() ?? ""),
    hasDescent: puzzle.name === "hanoi" && /^(move|state)$/.test(text("listing")) && !(toNumber(text("block")) > 1),
    levels: entry(puzzle.levels, n),
    panels: [...family.panels, ...counts].filter(({ name }) => hasPanel(name)),
    steps: hasPanel("steps") ? family.head + Math.ceil(listed / family.across) * family.line : 0,
  };
}

/** @typedef {ReturnType<typeof readFigure>} Figure */

/**
 * The heights of the player with all its controls. Its panels stand in pairs where there is the width.
 * @param {Figure} figure
 * @param {Width} width
 */
function full({ hasBoard, isTall, steps, panels }, width) {
  const isWide = width === "wide";
  const trees = panels.filter(({ name }) => name === "tree").length;
  const rows = Math.ceil((panels.length - trees) / (isWide ? 2 : 1));
  const below = steps + trees * facts.TREE_EXTRA + rows * facts.PANEL;
  const stage = hasBoard
    ? (isWide ? facts.WIDE_STAGE : facts.NARROW_STAGE) + (isTall ? facts.TALL_EXTRA : 0)
    : (isWide ? facts.WIDE_CONTROLS : facts.NARROW_CONTROLS) + (isTall ? 2 * facts.CAPTION_LINE : 0);
  return { usual: stage + below, least: hasBoard ? facts.LEAST_STAGE + below : 0, unprinted: facts.UNPRINTED };
}

/**
 * Those of a figure with few controls or none, and of each of its panels.
 * @param {Figure} figure
 * @param {Width} width
 */
function quiet({ family, n, ui, hasBoard, note, namesMove, isTall, hasDescent, levels, steps, panels }, width) {
  const stage =
    (hasBoard ? entry(family[width], n) : 0) +
    (namesMove ? facts.CAPTION + (isTall ? 2 * facts.CAPTION_LINE : 0) : 0) +
    (ui === "minimal" ? facts.ONE_ROW : 0) +
    note;
  /** @type {Record<string, number>} */
  const heights = { usual: stage + steps, least: 0, unprinted: 0 };
  for (const panel of panels) {
    heights[panel.name] = entry(panel[width], levels) + (hasDescent && panel.name === "code" ? facts.DESCENT_EXTRA : 0);
    heights.usual += heights[panel.name];
  }
  return heights;
}

/**
 * @param {Figure} figure
 * @param {Width} width
 * @returns {Record<string, number>}
 */
function heightsOf(figure, width) {
  if (figure.exercise) return { usual: figure.exercise[width], least: 0, unprinted: 0 };
  return (figure.isQuiet ? quiet : full)(figure, width);
}

/**
 * The height that an element takes unless its author sets one.
 * @param {Element} element
 * @param {Width} width
 */
export const usualHeight = (element, width) => heightsOf(readFigure(element), width).usual;

/**
 * Gives the frame what the style sheets need.
 * @param {HTMLElement} frame
 * @param {Element} element
 */
export function reserveRoom(frame, element) {
  const figure = readFigure(element);
  /** @type {(name: string, pixels: number) => void} */
  const give = (name, pixels) => frame.style.setProperty(`--_${name}`, `${pixels}px`);
  for (const width of /** @type {Width[]} */ (["narrow", "wide"])) {
    for (const [name, pixels] of Object.entries(heightsOf(figure, width))) give(`${width}-${name}`, pixels);
  }
  frame.classList.toggle("exercise-room", Boolean(figure.exercise));
  give("panel-height", facts.PANEL);
  give("steps-height", figure.steps);
  // The whole player has a line for a caption already.
  frame.dataset.caption = figure.hasBoard && !figure.isQuiet ? "" : figure.ownCaption;
}

/**
 * Keeps the height that the post has given the element's picture, if the reader could see it change. A module runs
 * only after the post has been laid out.
 * @param {HTMLElement} frame
 * @param {Element} element
 */
export function keepPictureRoom(frame, element) {
  const height = Number(element.querySelector(":scope > svg")?.getAttribute("height"));
  if (height && element.getBoundingClientRect().top < innerHeight) frame.style.setProperty("--_kept", `${height}px`);
}
