import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  expectStep,
  hanoi,
  part,
  press,
  readBoard,
  test,
  togglePanel,
} from "./fixtures.js";

const panel = (scope) => scope.locator("[data-panel=steps]");
const entries = (scope) => panel(scope).locator("[data-step]");
const entry = (scope, step) => panel(scope).locator(`[data-step="${step}"]`);
const lit = (scope) => panel(scope).locator("[aria-current]");
const listed = (scope) => entries(scope).evaluateAll((all) => all.map((one) => one.dataset.step).join(" "));

test("four pairs are the textbook's six rows, and choosing one goes there", async ({ page, open }) => {
  await open("puzzle=stones&n=4");
  const rows = ["oooo****--", "ooo--***o*", "ooo*o**--*", "o--*o**oo*", "o*o*o*--o*", "--o*o*o*o*"];
  await expect(entries(page)).toHaveCount(rows.length);
  for (const [step, row] of rows.entries()) expect(await entry(page, step).evaluate(readBoard)).toEqual({ row });
  await page.getByRole("button", { name: "Step 3 (cells 2–3 → 8–9)" }).click();
  await expectStep(page, 3);
  await expect(lit(page)).toHaveAttribute("data-step", "3");
  await expectAccessible(page);
});

test("the towers are a filmstrip of the frames, four across on any screen", async ({ page, open }) => {
  await page.setViewportSize({ width: 280, height: 700 });
  await open("n=4&panels=steps&frames=0;7;8;15;3");
  await expect.poll(() => listed(page)).toBe("0 7 8 15 3");
  for (const step of [0, 7, 8, 15, 3]) expect(await entry(page, step).evaluate(readBoard)).toEqual(hanoi(4, step));
  const tops = await entries(page).evaluateAll((all) => all.map((one) => one.offsetTop));
  expect(tops).toEqual([0, 0, 0, 0, 96]);
  await expectNoSidewaysScroll(page);
});

test("one tab stop follows the current step through the folds", async ({ page, open }) => {
  await open("n=64&step=2^63&panels=steps");
  await lit(page).focus();
  let step = 1n << 63n;
  for (const key of ["Down", "Down", "Right", "Down", "Up", "Left", "Up"]) {
    await page.keyboard.press(`Arrow${key}`);
    step += ["Down", "Right"].includes(key) ? 1n : -1n;
    await expect(entry(page, step)).toBeFocused();
    await expectStep(page, step);
  }
  await page.keyboard.press("End");
  await expect(entry(page, (1n << 64n) - 1n)).toBeFocused();
  await expect(panel(page).locator("[tabindex='0']")).toHaveCount(1);
  await expectAccessible(page);
});

test("a move touches only the two rows that trade the light", async ({ page, open }) => {
  await open("puzzle=stones&n=100000&step=501");
  await expect(lit(page)).toHaveAttribute("data-step", "501");
  await panel(page).evaluate((steps) => {
    window.touched = new Set();
    new MutationObserver((changes) => {
      for (const { target } of changes) window.touched.add(target.closest("[data-step]")?.dataset.step);
    }).observe(steps, { subtree: true, attributes: true, childList: true });
  });
  await press(page, "Forward one move");
  await expect(lit(page)).toHaveAttribute("data-step", "502");
  expect(await page.evaluate(() => [...window.touched].sort())).toEqual(["501", "502"]);
});

test("the page shows the stones' steps unless its address names other panels", async ({ page, open }) => {
  await open("puzzle=stones&n=7&panels=calls");
  await expect(part(page, "board")).toBeVisible();
  await expect(panel(page)).toHaveCount(0);
  await togglePanel(page, "Steps");
  await expect(entries(page)).toHaveCount(12);
  await press(page, "Try it");
  await expect(panel(page)).toHaveCount(0);

  await open();
  await page.getByLabel("Puzzle", { exact: true }).selectOption("stones");
  await expect(entries(page)).toHaveCount(6);
  await page.getByLabel("Puzzle", { exact: true }).selectOption("hanoi");
  await expect(panel(page)).toHaveCount(0);
});

test("frames give way to another size and to a narrower range, with no message", async ({ page, open, blog }) => {
  await open("puzzle=stones&n=7&frames=0;11");
  await expect.poll(() => listed(page)).toBe("0 11");
  await page.getByLabel("Pairs (n)").fill("4");
  await expect.poll(() => listed(page)).toBe("0 1 2 3 4 5");
  await expect(part(page, "error")).toHaveCount(0);

  await blog(`<any-step n="3" panels="steps" frames="0;3;4;7"></any-step>`);
  await expect.poll(() => listed(page)).toBe("0 3 4 7");
  await page.locator("any-step").evaluate((player) => player.setAttribute("range", "2..5"));
  await expect.poll(() => listed(page)).toBe("3 4");
  await expect(part(page, "error")).toHaveCount(0);
});

test("a still figure has no tab stops, and lights only a step that was asked for", async ({ page, blog }) => {
  const still = `puzzle="stones" n="4" panels="steps" board="off" ui="none"`;
  await blog(`<any-step id="plain" ${still}></any-step><any-step id="pointed" ${still} step="2"></any-step>`);
  await expect(entries(page.locator("#plain"))).toHaveCount(6);
  expect((await panel(page.locator("#plain")).boundingBox()).height).toBe(196);
  await expect(lit(page.locator("#plain"))).toHaveCount(0);
  await page.locator("#pointed").scrollIntoViewIfNeeded();
  await expect(lit(page.locator("#pointed"))).toHaveAttribute("data-step", "2");
  await expect(panel(page).locator("button:not([tabindex='-1'])")).toHaveCount(0);
});

for (const lang of ["en", "zh-Hans", "zh-Hant"]) {
  test(`no label under the slider is cut, in ${lang}`, async ({ page, open }) => {
    const puzzles = [
      "puzzle=stones&n=19",
      "puzzle=stones&n=100000",
      "puzzle=stones-tait&n=30",
      "puzzle=stones-shortest&n=7",
      "puzzle=stones-shortest&n=1000",
      "puzzle=hanoi-adjacent&n=1000",
      "n=10000&labels=WAREHOUSE NUMBER,Auxiliary,Destination",
    ];
    const spilling = (row) =>
      [row, ...row.querySelectorAll("button, span")]
        .filter((box) => box.scrollWidth > box.clientWidth)
        .map((box) => box.textContent);
    for (const puzzle of puzzles) {
      await open(`${puzzle}&lang=${lang}&panels=none`);
      for (const width of [280, 320, 360, 480, 640, 900, 1280]) {
        await page.setViewportSize({ width, height: 800 });
        await expect.poll(() => page.locator(".parts").evaluate(spilling), `${puzzle} at ${width}`).toEqual([]);
        await expect(page.locator(".parts .name").first()).toHaveText(/\d/);
      }
    }
  });
}
