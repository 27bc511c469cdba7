// The room that a player gets, judged from its attributes before the wasm can read them. The numbers come from
// web/player/src/heights. The player fills this room, so the post does not shift when it loads.
import * as facts from "#glue/facts.js";

/** @param {string} text */
const toNumber = (text) => Number(text.replace(/[\s,_]/g, ""));

/** @param {Element} element */
function readFigure(element) {
  /** @param {string} name */
  const text = (name) => element.getAttribute(name)?.normalize("NFKC").toLowerCase().trim() ?? "";
  const puzzle = facts.PUZZLES.find(({ name }) => name === text("puzzle")) ?? facts.PUZZLES[0];
  const family = facts.FAMILIES[puzzle.family];
  const n = text("n") ? toNumber(text("n")) : (text("start") || text("goal")).length || facts.USUAL_SIZE;
  /** @param {number[]} list A size beyond its end, or one written as a power, takes its last entry. */
  const bySize = (list) => list[n] ?? list[list.length - 1];
  /** @param {string} name */
  const hasPanel = (name) => text("panels").includes(name);

  const isTrying = text("mode") === "try";
  const hasBoard = isTrying || !/^(false|off|no|0)$/.test(text("board"));
  const [first, last] = text("range").split("..").map(toNumber);
  const frames = text("frames").match(/[;、]/.test(text("frames")) ? /[^;、]+/g : /[^, ]+/g)?.length;
  const inRange = last && last >= first ? last - first + 1 : Infinity;
  const listed = frames ?? Math.min(inRange, bySize(puzzle.steps));
  return {
    ui: text("ui"),
    isTrying,
    hasBoard,
    isTall: !(n <= facts.LARGEST_SHORT_PUZZLE),
    namesMove: !text("caption") && (hasBoard || text("ui") !== "none" || !hasPanel("steps")),
    ownCaption: text("caption") === "none" ? "" : (element.getAttribute("caption")?.trim() ?? ""),
    boards: [bySize(family.narrow), bySize(family.wide)],
    tree: hasPanel("tree") ? bySize(puzzle.tree) : 0,
    steps: hasPanel("steps") ? Math.ceil(listed / family.across) * family.line : 0,
    panels: puzzle.panels.filter(hasPanel).length,
    shortPanel: puzzle.short.find(({ name, sizes }) => hasPanel(name) && n < sizes)?.alone,
  };
}

/** @typedef {ReturnType<typeof readFigure>} Figure */

/**
 * The stage of the whole player, in a narrow column and a wide one.
 * @param {Figure} figure
 */
function fullStage({ hasBoard, isTall, tree }) {
  const stages = hasBoard ? [facts.NARROW_STAGE, facts.WIDE_STAGE] : [facts.NARROW_CONTROLS, facts.WIDE_CONTROLS];
  const tallExtra = hasBoard ? facts.TALL_EXTRA : 2 * facts.CAPTION_LINE;
  return stages.map((stage) => stage + (isTall ? tallExtra : 0) + (tree && facts.TREE_EXTRA));
}

/**
 * The same for a figure with few controls or none.
 * @param {Figure} figure
 */
function quietStage({ ui, boards, hasBoard, namesMove, isTall, isTrying, tree }) {
  const caption = namesMove ? facts.CAPTION + (isTall ? 2 * facts.CAPTION_LINE : 0) : 0;
  const controls = (ui === "minimal" ? facts.ONE_ROW : 0) + (isTrying ? facts.NOTE : 0);
  return boards.map((board) => (hasBoard ? board : 0) + caption + controls + tree);
}

/**
 * Gives the frame what frame.css needs.
 * @param {HTMLElement} frame
 * @param {Element} element
 */
export function reserveRoom(frame, element) {
  const figure = readFigure(element);
  const { panels, steps, tree, hasBoard } = figure;
  const isQuiet = figure.ui === "minimal" || figure.ui === "none";
  const isWhole = hasBoard && !isQuiet;
  const [narrow, wide] = isQuiet ? quietStage(figure) : fullStage(figure);
  const [narrowPanel, widePanel] = (isQuiet && panels === 1 && figure.shortPanel) || [facts.PANEL, facts.PANEL];
  const lengths = {
    "narrow-stage": narrow + steps,
    "wide-stage": wide + steps,
    "least-stage": isWhole ? facts.LEAST_STAGE + steps + (tree && facts.TREE_EXTRA) : 0,
    "narrow-panel": narrowPanel,
    "wide-panel": widePanel,
    "steps-height": steps,
    unprinted: isQuiet ? 0 : facts.UNPRINTED,
  };
  for (const [name, pixels] of Object.entries(lengths)) frame.style.setProperty(`--_${name}`, `${pixels}px`);
  frame.style.setProperty("--_panels", `${panels}`);
  frame.style.setProperty("--_panel-pairs", `${Math.ceil(panels / 2)}`);
  // The whole player has a line for a caption already.
  frame.dataset.caption = isWhole ? "" : figure.ownCaption;
}
