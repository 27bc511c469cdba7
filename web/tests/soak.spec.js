// Random actions on one element. After each round, whatever state they left is held against the solver.
import { stateAt, totalMoves } from "../../dist/solver.js";
import { expect, expectStep, part, readBoard, test } from "./fixtures.js";

/** Up to this size every piece is drawn. */
const MOST_UNFOLDED = 100;

/** Runs in the page. Returns the puzzle attributes as they stood after each action. */
async function actAtRandom([seed, count]) {
  let state = seed;
  const below = (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  const pick = (list) => list[below(list.length)];
  const element = document.querySelector("any-step");
  const any = (selector) => pick([...element.shadowRoot.querySelectorAll(selector)]);
  const set =
    (name, ...values) =>
    () =>
      element.setAttribute(name, pick(values));
  const send = (target, event) => target?.dispatchEvent(event);
  const type = (field, value) =>
    field && ["input", "change"].map((name) => send(Object.assign(field, { value }), new Event(name)));
  const keys = [
    "ArrowLeft",
    "ArrowRight",
    "Home",
    "End",
    " ",
    "Enter",
    "Escape",
    "+",
    "-",
    "a",
    "b",
    "c",
    "h",
    "PageUp",
  ];
  const actions = [
    set(
      "puzzle",
      "hanoi",
      "hanoi",
      "hanoi-adjacent",
      "hanoi-cyclic",
      "hanoi-multipeg",
      "hanoi-any",
      "stones",
      "stones-shortest",
      "stones-tait",
      "x",
    ),
    set("n", 0, 1, 2, 3, 4, 5, 7, 12, 30, 64, 100, 101, 700, -1),
    set("mode", "watch", "watch", "try"),
    set("lang", "en", "zh-CN", "zh-TW"),
    set("panels", "", "calls,code", "bits,map,pegs", "tree,code"),
    set("by", "", "call"),
    set("block", "", "", 2, 63),
    set("event", "", 1),
    set("code", "", "python"),
    set("range", "", "", "", "1..1", "2..end", "9..1"),
    set("step", "", "", "end", "3"),
    set("speed", 0.5, 20, "2^50"),
    () => element.toggleAttribute("loop"),
    () => Object.assign(element, { step: pick([below(9), below(1e9), "end", "end-1", "2^63", "x"]) }),
    () => element[pick(["play", "pause"])](),
    () => Object.assign(element.style, { width: `${pick([0, 280, 360, 700, 1200])}px` }),
    () => send(any(".board, .spot, input, button"), new KeyboardEvent("keydown", { key: pick(keys), bubbles: true })),
    () =>
      send(any(".spot, .board"), new MouseEvent("click", { bubbles: true, clientX: below(700), clientY: below(300) })),
    () => send(any("button, [data-point]"), new PointerEvent("pointerover", { bubbles: true })),
    () => send(any("[part=slider]"), new PointerEvent(pick(["pointerdown", "pointerup"]))),
    () => type(any("[part=slider]"), below(1000) / pick([1, 100])),
    () => type(any("select, input:not([part=slider])"), pick(["0", "2", "1e3", "", "?"])),
    ...Array(6).fill(() => any("button:not(.field *)")?.click()),
    async () => {
      element.remove();
      await null;
      document.body.append(element);
      await element.load();
    },
  ];
  const specs = [];
  for (let done = 0; done < count; done++) {
    await pick(actions)();
    for (let turn = 0; turn < 4; turn++) await null;
    if (done % 25 === 0) await new Promise(requestAnimationFrame);
    specs.push({ puzzle: element.getAttribute("puzzle"), n: element.getAttribute("n") });
  }
  return specs;
}

/** Runs in the page. Lets the pieces come to rest where they can be seen, and changes nothing else. */
function letGo(element) {
  const find = (selector) => element.shadowRoot.querySelector(selector);
  element.style.width = "";
  find("[part=slider]")?.dispatchEvent(new PointerEvent("pointerup"));
  find(".spot")?.dispatchEvent(new KeyboardEvent("keydown", { key: "Escape", bubbles: true }));
  element.pause();
}

function isValid(spec) {
  try {
    return !!totalMoves(spec);
  } catch {
    return false;
  }
}

function isSubsequence(few, all) {
  let found = 0;
  for (const item of all) if (item === few[found]) found++;
  return found === few.length;
}

/** A folded board shows its ends, what is around the gap, and nothing that is not there. */
function expectFolded(drawn, truth) {
  if (truth.row) {
    const landmarks = (row) => [row.slice(0, 2), row.match(/.{0,2}--.{0,2}/)?.[0], row.slice(-2)];
    expect(landmarks(drawn.row)).toEqual(landmarks(truth.row));
    expect(isSubsequence(drawn.row, truth.row)).toBe(true);
    return;
  }
  const ends = (stack) => [stack[0], stack.slice(-4)];
  expect(drawn.pegs.map(ends)).toEqual(truth.pegs.map(ends));
  expect(drawn.pegs.every((stack, peg) => isSubsequence(stack, truth.pegs[peg]))).toBe(true);
}

test("10,000 random actions leave a board that agrees with the solver", async ({ page, blog }) => {
  test.setTimeout(400_000);
  await blog('<any-step puzzle="hanoi" n="5"></any-step>');
  await expectStep(page, 0);
  const element = page.locator("any-step");
  const undo = page.locator('[aria-label="Undo"]:not([aria-disabled])');
  const met = new Set();
  let shown = { puzzle: "hanoi", n: "5" };

  for (let round = 1; round <= 80; round++) {
    const specs = await page.evaluate(actAtRandom, [round * 7919, 125]);
    // A refused puzzle leaves the last good one on show.
    shown = specs.findLast(isValid) ?? shown;
    await element.evaluate(letGo);
    const { step, total } = await element.evaluate(({ step, total }) => ({ step, total }));
    if (!isValid(specs.at(-1))) {
      await expect(page.locator(".error")).toBeVisible();
      met.add("a refused puzzle");
    }
    if (!total) {
      // It was added to the page with a refused puzzle, so it has never had a good one.
      expect(isValid(specs.at(-1))).toBe(false);
      await expect(part(page, "board")).toHaveCount(0);
      continue;
    }
    expect(total).toBe(totalMoves(shown));

    // Undoing every move of an attempt leads back to the step at which it began.
    if (await page.locator(".attempt").count()) met.add("an attempt");
    while (await undo.count()) await undo.dispatchEvent("click");
    // One that was taken up again may have begun at another step than the one that was watched.
    if (await page.locator(".attempt").count())
      await element.evaluate((player) => player.setAttribute("mode", "watch"));

    const truth = stateAt(shown, step);
    const isFolded = shown.n > MOST_UNFOLDED;
    met.add(`${isFolded ? "folded" : "whole"} ${truth.row ? "stones" : "towers"}`);
    await expect(async () => {
      const drawn = await part(page, "board").evaluate(readBoard);
      if (isFolded) expectFolded(drawn, truth);
      else expect(drawn).toEqual(truth);
    }).toPass({ timeout: 10_000, intervals: [100] });
  }
  const hardest = ["a refused puzzle", "an attempt", "folded stones", "folded towers", "whole stones", "whole towers"];
  expect([...met].sort()).toEqual(hardest);
});
