// What the first screen shows, and that nothing covers what matters.
import {
  animationFrames,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  expectStep,
  openMenu,
  openTools,
  part,
  press,
  test,
  togglePanel,
  typeStep,
  useTool,
} from "./fixtures.js";

const PHONE = { width: 360, height: 640 };
const DESKTOP = { width: 1280, height: 720 };

/** The controls of which some part is on screen. The tree's nodes are shapes, and so are left out. */
const controlsInView = (page) =>
  page.locator("button, a[href], input, select, summary").evaluateAll((controls) =>
    controls
      .filter((control) => {
        const box = control.getBoundingClientRect();
        return box.width > 0 && box.bottom > 0 && box.top < innerHeight;
      })
      .map((control) => control.ariaLabel ?? control.textContent),
  );

/** Whether the element itself lies at the left, the middle and the right of its box. Runs in the browser. */
function isUncovered(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [0.1, 0.5, 0.9].every((share) =>
    element.contains(document.elementFromPoint(x + width * share, y + height / 2)),
  );
}

for (const lang of ["en", "zh-Hans", "zh-Hant"]) {
  test(`the first screen has at most 12 controls on a phone, and 20 on a desktop: ${lang}`, async ({ page, open }) => {
    for (const [size, most] of [
      [PHONE, 12],
      [DESKTOP, 20],
    ]) {
      await page.setViewportSize(size);
      await open(`lang=${lang}`);
      const controls = await controlsInView(page);
      expect(controls.length, controls.join(", ")).toBeLessThanOrEqual(most);
      await expect(page.locator("nav a[href^=tutorial]")).toBeInViewport();
    }
  });
}

test("on a phone, the number of pegs ends flush with the player", async ({ page, open }) => {
  const rightEdge = (element) => Math.round(element.getBoundingClientRect().right);
  await open("puzzle=hanoi-multipeg");
  for (const width of [320, 360, 412, 480]) {
    await page.setViewportSize({ width, height: 640 });
    const edge = await page.locator(".explore > .player").evaluate(rightEdge);
    expect(await page.locator("#pegs").evaluate(rightEdge), `${width} px`).toBe(edge);
  }
});

const ADDRESSES = [
  "",
  "n=5&step=11&panels=tree,code&lang=zh",
  "n=64&step=1e19&panels=tree,code",
  "n=10000&step=3^6000",
  "puzzle=hanoi-multipeg&pegs=6&n=9",
  "puzzle=hanoi-any&start=ABCAB&goal=CCCBA",
  "puzzle=stones&n=40&step=9",
];

for (const [width, height] of [
  [320, 568],
  [568, 320],
  [360, 740],
  [740, 360],
  [768, 1024],
  [1024, 768],
  [1280, 720],
  [1920, 1080],
]) {
  test(`the slider is in view on arrival, and nothing covers it or the tree: ${width} × ${height}`, async ({
    page,
    open,
  }) => {
    await page.setViewportSize({ width, height });
    for (const query of ADDRESSES) {
      await open(query);
      await expect(part(page, "slider"), query).toBeInViewport({ ratio: 0.99 });
      expect(await part(page, "slider").evaluate(isUncovered), query).toBe(true);
      if (width < 500) expect((await part(page, "board").boundingBox()).y, query).toBeLessThanOrEqual(150);
      await expectNoSidewaysScroll(page);
      for (const leaf of await page.locator('.tree-node[data-size="1"]').all()) {
        await leaf.evaluate((node) => node.scrollIntoView({ block: "nearest" }));
        expect(await leaf.evaluate(isUncovered), query).toBe(true);
      }
    }
  });
}

test("the step field shows where the slider cannot reach every step, with its last digits", async ({ page, open }) => {
  await page.setViewportSize({ width: 320, height: 740 });
  await open("n=8");
  await expect(part(page, "step-input")).toBeHidden();
  await open("n=9");
  await expect(part(page, "step-input")).toBeVisible();

  await open("n=200&step=10^59");
  const before = await part(page, "step-input").screenshot();
  await press(page, "Forward one move");
  await expectStep(page, 10n ** 59n + 1n);
  expect(await part(page, "step-input").screenshot()).not.toEqual(before);
});

test("opening the tools moves neither the board nor the buttons", async ({ page, open }) => {
  for (const size of [PHONE, DESKTOP]) {
    await page.setViewportSize(size);
    await open();
    const boxes = () =>
      Promise.all(
        [part(page, "board"), page.locator(".play"), page.locator(".opener").last()].map((each) => each.boundingBox()),
      );
    const before = await boxes();
    await press(page, "More");
    await expect(page.locator(".drawer")).toBeVisible();
    expect(await boxes()).toEqual(before);
    await expectAccessible(page);
  }
});

test("on a phone's side, the tools scroll into view", async ({ page, open }) => {
  await page.setViewportSize({ width: 740, height: 360 });
  await open();
  await press(page, "More");
  await expect(page.locator(".drawer button:visible").first()).toBeInViewport({ ratio: 0.99 });
});

test.describe("on a phone", () => {
  test.use({ viewport: PHONE, hasTouch: true });

  test("the menu has the other views, Share, the target and the preferences", async ({ page, open }) => {
    await open();
    await openMenu(page);
    for (const label of ["To peg", "Language", "Theme"])
      await expect(page.getByLabel(label, { exact: true })).toBeInViewport();
    await expect(page.getByRole("button", { name: "Share" })).toBeInViewport();
    await expectAccessible(page);
    await page.getByRole("link", { name: "Check an answer" }).click();
    await page.getByRole("link", { name: "Explore" }).click();
    expect((await part(page, "board").boundingBox()).y).toBeLessThanOrEqual(150);
  });

  for (const query of ["", "n=5&panels=tree,code&code=python"]) {
    test(`stepping by call shows the board, the buttons and the running line together: ${query}`, async ({
      page,
      open,
    }) => {
      await open(query);
      await useTool(page, "Step by call");
      const scrolled = () => page.evaluate(() => scrollY);
      const before = await scrolled();
      for (let presses = 0; presses < 14; presses++) {
        await press(page, "Forward");
        for (const each of [part(page, "board"), page.locator(".buttons"), page.locator(".code [aria-current]")]) {
          await expect(each).toBeInViewport({ ratio: 0.99 });
        }
      }
      expect(await scrolled()).toBe(before);
    });
  }

  test("a panel that is chosen comes into view, under the board", async ({ page, open }) => {
    await open();
    await togglePanel(page, "Map");
    await expect(page.locator("[data-panel=map]")).toBeInViewport({ ratio: 0.99 });
    expect(await page.locator("[data-panel=map]").evaluate(isUncovered)).toBe(true);
    await expect(part(page, "slider")).toBeInViewport();
  });
});

for (const [width, height] of [
  [1280, 720],
  [1920, 1080],
  [740, 360],
  [360, 640],
]) {
  test(`in full screen the board only grows: ${width} × ${height}`, async ({ page, open }) => {
    await page.setViewportSize({ width, height });
    const piece = part(page, "board").locator("[data-disk], [data-stone]").first();
    const sizes = async () => [(await part(page, "board").boundingBox()).height, (await piece.boundingBox()).height];
    for (const query of ["", "puzzle=stones&n=7", "n=5&panels=tree,steps,code", "n=64&panels=tree"]) {
      await open(query);
      const before = await sizes();
      await useTool(page, "Full screen");
      await expect(page.locator(":fullscreen")).toHaveCount(1);
      await press(page, "More");
      await animationFrames(page, 3);
      for (const [index, size] of (await sizes()).entries())
        expect(size, query).toBeGreaterThanOrEqual(before[index] - 1);
    }
  });
}

test("full screen enlarges the type without `zoom`, and a clicker steps", async ({ page, open }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await open();
  const type = async () => (await page.locator("[part=caption] .action").boundingBox()).height;
  const before = await type();
  await useTool(page, "Full screen");
  await expect.poll(type).toBeGreaterThan(before * 1.4);
  expect(await part(page, "board").evaluate((board) => board.currentCSSZoom)).toBe(1);
  for (const name of ["tree", "code"])
    await expect(page.locator(`[data-panel=${name}]`)).toBeInViewport({ ratio: 0.99 });
  for (const key of ["PageDown", "PageDown", "PageDown", "PageUp"]) await page.keyboard.press(key);
  await expectStep(page, 2);
  await typeStep(page, "0");
  await useTool(page, "Full screen");
  await expect(page.locator(":fullscreen")).toHaveCount(0);
});

test("full screen can be left by a button during an attempt", async ({ page, open }) => {
  await open("n=3");
  await useTool(page, "Full screen");
  await press(page, "Try it");
  await expect(page.locator(":fullscreen")).toHaveCount(1);
  await press(page, "Leave full screen");
  await expect(page.locator(":fullscreen")).toHaveCount(0);
  await expect(page.getByRole("button", { name: "Leave full screen" })).toBeHidden();
});

for (const [width, height, n] of [
  [740, 360, 3],
  [360, 640, 20],
  [360, 640, 64],
]) {
  test(`turning on Step by call brings ${n} disks and the running line into view at ${width} px`, async ({
    page,
    open,
  }) => {
    await page.setViewportSize({ width, height });
    await open(`n=${n}&panels=tree,code`);
    await openTools(page);
    await page.mouse.wheel(0, 200);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(150);
    await press(page, "Step by call");
    await press(page, "Forward");
    for (const each of [part(page, "board"), page.locator(".buttons"), page.locator(".code [aria-current]")]) {
      await expect(each).toBeInViewport({ ratio: 0.99 });
    }
  });
}
