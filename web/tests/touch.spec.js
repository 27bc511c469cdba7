// A phone, with real touch events.
import { centre, expect, expectBoard, expectStep, FAR, hanoi, openTools, part, test, touchDrag } from "./fixtures.js";

test.use({ viewport: { width: 360, height: 600 }, hasTouch: true });

const HALF = 2n ** 63n;
const scrolled = (page) => page.evaluate(() => scrollY);
const spot = (page, number) => page.locator(`[data-spot="${number}"]`);
const disk = (scope, number) => centre(scope.locator(`[data-disk="${number}"]`));
const swipeUp = (page, from) => touchDrag(page, from, { x: from.x, y: from.y - 120 });

async function expectToScroll(page, from) {
  const before = await scrolled(page);
  await swipeUp(page, from);
  await expect.poll(() => scrolled(page)).toBeGreaterThan(before + 40);
}

test("a swipe up from the slider scrolls and keeps the step, and a sideways one seeks", async ({ page, open }) => {
  for (const share of [0.1, 0.5, 0.8]) {
    await open("n=64&step=2^63");
    await part(page, "slider").evaluate((slider) => slider.scrollIntoView({ block: "center" }));
    const { x, y, width, height } = await part(page, "slider").boundingBox();
    await expectToScroll(page, { x: x + width * share, y: y + height / 2 });
    await expectStep(page, HALF);
    await expect(part(page, "slider")).toHaveValue("5000");
  }
  await open("n=3");
  await part(page, "slider").evaluate((slider) => slider.scrollIntoView({ block: "center" }));
  const middle = await centre(part(page, "slider"));
  await touchDrag(page, middle, { x: 355, y: middle.y });
  await expectStep(page, 7);
  await page.touchscreen.tap(20, middle.y);
  await expectStep(page, 0);
});

test("a swipe over the empty board scrolls, on the page and in a post", async ({ page, open, blog }) => {
  await open("n=3&mode=try");
  await expectToScroll(page, await centre(spot(page, 1)));
  await blog(`<p style="height: 100px"></p><any-step n="3" mode="try"></any-step>${FAR}`);
  await expectToScroll(page, await centre(spot(page, 1)));
  await expectBoard(page, hanoi(3, 0));
  await open("puzzle=hanoi-any&start=AAA&goal=CCC");
  await page.locator(".positions summary").tap();
  await expectToScroll(page, await centre(page.locator(".editor").first()));
  await expect(page).toHaveURL(/start=AAA&goal=CCC/);
});

test("a disk takes the gesture, even when it is lifted straight up first", async ({ page, open }) => {
  await open("n=3&mode=try");
  const from = await disk(page, 1);
  await touchDrag(page, from, { x: from.x, y: from.y - 50 }, await centre(spot(page, 2)));
  await expectBoard(page, hanoi(3, 1));
  expect(await scrolled(page)).toBe(0);
});

test("a buried disk is refused, where the reader can see why", async ({ page, open }) => {
  await open("n=3&mode=try");
  await touchDrag(page, await disk(page, 3), await centre(spot(page, 1)));
  await expect(part(page, "error")).toContainText("Disk 3 is not the top disk of peg A");
  await expect(part(page, "caption")).toContainText("Moves: 0");
});

test("two stones and then the gap move that pair", async ({ page, open }) => {
  await open("puzzle=stones&n=4&mode=try");
  for (const cell of [4, 5, 9]) await spot(page, cell).tap();
  await expectBoard(page, { row: "ooo--***o*" });
});

test("a drag in the editor outranks what was typed before it", async ({ page, open }) => {
  await open("puzzle=hanoi-any&start=ABC&goal=CCC");
  await page.locator(".positions summary").tap();
  const editor = page.locator(".editor").first();
  await page.locator("#start").tap();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.type("AAA");
  await expect(page).toHaveURL(/start=AAA/);
  await touchDrag(page, await disk(editor, 1), await centre(editor.getByText("B", { exact: true })));
  await page.getByRole("button", { name: "Play", exact: true }).tap();
  await expect(page).toHaveURL(/start=BAA/);
  await expect(page.locator("#start")).toHaveValue("BAA");
});

for (const viewport of [
  { width: 360, height: 600 },
  { width: 740, height: 360 },
]) {
  test(`answers and the editors are on a screen of ${viewport.width} × ${viewport.height}`, async ({ page, open }) => {
    await page.setViewportSize(viewport);
    await open("n=2&mode=try");
    for (const key of "abab") await page.keyboard.press(key);
    await expect(part(page, "error")).toBeInViewport({ ratio: 0.99 });
    await expect(part(page, "board")).toBeInViewport({ ratio: 0.99 });
    for (const key of "acbc") await page.keyboard.press(key);
    await expect(page.getByText("Solved in 3")).toBeInViewport({ ratio: 0.99 });

    await open("n=3");
    await page.getByLabel("Puzzle", { exact: true }).selectOption("hanoi-any");
    for (const index of [0, 1]) await expect(page.locator(".editor").nth(index)).toBeInViewport({ ratio: 1 });
  });
}

const CONTROLS = ":is(button, select, input, [role=button])";
const MAIN_CONTROLS = `:is(.toolbar, .attempt, .one-row, .slider, .drawer, .follower, .remark, .setup) ${CONTROLS}`;

/** The controls that are narrower or lower than `least`. */
const smallerThan = (page, selector, least) =>
  page.locator(selector).evaluateAll((controls, least) => {
    const sized = controls.map((control) => ({ control, box: control.getBoundingClientRect() }));
    return sized
      .filter(({ box }) => box.width > 0 && Math.min(box.width, box.height) < least - 0.5)
      .map(({ control, box }) => `${control.outerHTML.slice(0, 90)}: ${box.width} × ${box.height}`);
  }, least);

test("every control is 24 px or more, and the main ones 44", async ({ page, open, blog }) => {
  const expectLargeEnough = async () => {
    await part(page, "board").waitFor();
    await expect.poll(() => smallerThan(page, CONTROLS, 24)).toEqual([]);
    expect(await smallerThan(page, MAIN_CONTROLS, 44)).toEqual([]);
  };
  const views = [
    "n=64&step=2^63&panels=bits,calls,code&follow=3&zoom=4&block=3",
    "n=10000&step=3^6000&panels=bits,calls",
    "puzzle=hanoi-any&start=ABC&goal=CCC&range=1..",
    "puzzle=hanoi-adjacent&n=9&step=99",
    "puzzle=stones&n=40&step=9&panels=calls",
    "n=3&step=4&panels=tree,code",
  ];
  for (const query of views) {
    await open(query);
    await openTools(page);
    await expectLargeEnough();
  }
  for (const query of ["n=2&attempt=AB,AC,BC", "puzzle=hanoi-multipeg&pegs=8", "puzzle=stones&n=7"]) {
    await open(`${query}&mode=try`);
    await expectLargeEnough();
  }
  await blog('<any-step n="4" ui="minimal"></any-step>');
  await expectLargeEnough();
});
