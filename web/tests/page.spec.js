import {
  centre,
  expect,
  expectAccessible,
  expectBoard,
  expectNoSidewaysScroll,
  expectStep,
  hanoi,
  openTools,
  part,
  press,
  test,
  touchDrag,
  typeStep,
} from "./fixtures.js";

const HALF = 2n ** 63n;

test("draws step 2^63 of 64 disks, and says the move", async ({ page, open }) => {
  await open("puzzle=hanoi&n=64&step=2^63&panels=pegs");
  await expectBoard(page, hanoi(64, HALF));
  await expect(part(page, "caption")).toHaveText(
    "Move 9,223,372,036,854,775,808 of 18,446,744,073,709,551,615: disk 64, A → C",
  );
  await expect(page.locator("dd")).toHaveText(["empty", "63–1", "64"]);
});

test("the board follows a drag, and release lands on a whole step", async ({ page, open }) => {
  await open("n=3");
  const box = await part(page, "slider").boundingBox();
  const moveTo = (step) =>
    page.mouse.move(box.x + 11 + ((box.width - 22) * step) / 7, box.y + box.height / 2, { steps: 4 });
  const disk = page.locator('[data-disk="3"]');
  const start = await centre(disk);
  await moveTo(0);
  await page.mouse.down();
  await moveTo(3.5);
  await expect.poll(async () => (await centre(disk)).y).toBeLessThan(start.y - 60);
  await moveTo(5.2);
  await page.mouse.up();
  await expectStep(page, 5);
  await expectBoard(page, hanoi(3, 5));
  await expect(page).toHaveURL(/step=5/);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 800 }, hasTouch: true });

  test("a finger drags through 2^64 steps", async ({ page, open }) => {
    await open("n=64");
    const box = await part(page, "slider").boundingBox();
    const y = box.y + box.height / 2;
    await touchDrag(page, { x: box.x + 11, y }, { x: box.x + box.width * 0.7, y });
    await expect(page).not.toHaveURL(/step=0$/);
    const step = BigInt(await part(page, "step-input").inputValue());
    expect(Number((step * 100n) / 2n ** 64n)).toBeGreaterThan(65);
    await expectBoard(page, hanoi(64, step));
  });

  for (const query of [
    "n=64&step=end",
    "n=10000&step=3^6000&lang=zh",
    "puzzle=stones&n=100000&step=9",
    "puzzle=hanoi-any&n=9",
    "puzzle=hanoi-multipeg&pegs=8&n=30",
    "view=judge",
    "view=formats",
  ]) {
    test(`nothing scrolls sideways: ${query}`, async ({ page, open }) => {
      await open(query);
      await expectNoSidewaysScroll(page);
      expect(await part(page, "board").locator("svg *").count()).toBeLessThan(200);
    });
  }

  test("nothing jumps as the numbers change", async ({ page, open }) => {
    for (const query of ["n=64", "n=100&lang=zh", "puzzle=stones&n=5000"]) {
      await open(query);
      const boxes = () =>
        Promise.all(
          ["board", "slider", "step-input"].map((name) =>
            part(page, name).evaluate((node) => [node.getBoundingClientRect().y + scrollY, node.clientHeight]),
          ),
        );
      const before = await boxes();
      for (const step of ["1", "9000", "end"]) {
        await typeStep(page, step);
        expect(await boxes()).toEqual(before);
      }
    }
  });
});

test("a move lifts, crosses and drops, and backwards is the same motion reversed", async ({ page, open }) => {
  await page.clock.install({ time: 0 });
  await open("n=3");
  await page.clock.pauseAt(60_000);
  const film = async (key) => {
    await page.keyboard.press(key);
    const places = [];
    for (let frame = 0; frame < 26; frame++) {
      await page.clock.runFor(16);
      places.push(await centre(page.locator('[data-disk="1"]')));
    }
    return places;
  };
  const start = await centre(page.locator('[data-disk="1"]'));
  const [there, back] = [await film("ArrowRight"), await film("ArrowLeft")];
  const end = there.at(-1);
  expect(back.at(-1)).toEqual(start);
  for (const [places, direction] of [
    [there, 1],
    [back, -1],
  ]) {
    const crossing = places.filter(({ x }) => x > start.x + 1 && x < end.x - 1);
    expect(crossing.length).toBeGreaterThan(3);
    expect(Math.max(...crossing.map(({ y }) => y))).toBeLessThan(start.y - 30);
    expect(Math.sign(crossing.at(-1).x - crossing[0].x)).toBe(direction);
    expect(places.some(({ x, y }) => Math.abs(x - end.x) < 1 && y < end.y - 10)).toBe(true);
  }
});

test("a pair of stones arcs over the row and keeps its order", async ({ page, open }) => {
  await open("puzzle=stones&n=5");
  const row = await centre(page.locator("[data-stone]").first());
  await part(page, "slider").dispatchEvent("pointerdown");
  await part(page, "slider").evaluate((slider) =>
    Object.assign(slider, { value: 0.5 }).dispatchEvent(new Event("input")),
  );
  const [white, black] = [page.locator("[data-stone]").nth(8), page.locator("[data-stone]").nth(9)];
  await expect.poll(async () => (await centre(white)).y).toBeLessThan(row.y - 40);
  expect([await white.getAttribute("data-stone"), await black.getAttribute("data-stone")]).toEqual(["o", "*"]);
  expect((await centre(white)).x).toBeLessThan((await centre(black)).x);
  await part(page, "slider").dispatchEvent("pointerup");
  await expectBoard(page, { row: "oooo--****o*" });
});

test("keys move exactly one step, on the slider too, and are announced", async ({ page, open }) => {
  await open("n=64&step=2^63");
  await page.keyboard.press("ArrowRight");
  await expectStep(page, HALF + 1n);
  await part(page, "slider").focus();
  for (const key of ["ArrowLeft", "ArrowDown", "ArrowLeft", "ArrowUp"]) await page.keyboard.press(key);
  await expectStep(page, HALF - 1n);
  await expect(page.getByRole("status")).toContainText("Move 9,223,372,036,854,775,807 of");
  await page.keyboard.press("End");
  await expectStep(page, 2n ** 64n - 1n);
  await page.keyboard.press("Home");
  await expectStep(page, 0);
  await page.keyboard.press("Space");
  await expectStep(page, 2);
  await page.keyboard.press("Space");
  await expect(page.getByRole("button", { name: "Play", exact: true })).toBeVisible();
});

test("the address follows without flooding the history, and a reload restores it", async ({ page, open }) => {
  await open();
  const entries = await page.evaluate(() => history.length);
  await page.getByLabel("Puzzle", { exact: true }).selectOption("stones");
  await page.getByLabel("Pairs (n)").fill("３０");
  await expect(page).toHaveURL(/n=30/);
  for (let click = 0; click < 40; click++) await press(page, "Forward one move");
  await expectStep(page, 40);
  await expect(page).toHaveURL(/\?puzzle=stones&n=30&step=40&panels=tree,code,steps$/);
  // One entry for each change of puzzle, and none for a step.
  expect(await page.evaluate(() => history.length)).toBe(entries + 2);
  await page.reload();
  await expectBoard(page, { row: `${"o".repeat(10)}${"*".repeat(10)}--${"o*".repeat(20)}` });
});

test("playback reaches the end, skips ahead when fast, and leaves typing alone", async ({ page, open }) => {
  await open("n=64&speed=2^63&autoplay");
  await expectBoard(page, hanoi(64, 2n ** 64n - 1n));
  await openTools(page);
  await page.getByLabel("Speed").selectOption({ label: "100/s" });
  await press(page, "Play");
  await part(page, "step-input").fill("2^4");
  await expect(part(page, "caption")).toContainText(/Move \d{3} of/);
  await expectStep(page, "2^4");
  await page.keyboard.press("Enter");
  await expectStep(page, 16);
});

test("bad input gets its cause and range, and the picture and the text stay", async ({ page, open }) => {
  await open("n=3&step=5");
  const size = page.locator("#n");
  for (const [typed, message] of [
    ["−1", "is negative. Use 0 to 10,000."],
    ["10^9", "is too large. Use 0 to 10,000."],
  ]) {
    await size.fill(typed);
    await size.press("Enter");
    await expect(part(page, "error")).toContainText(message);
    await expect(size).toHaveValue(typed);
    await expectBoard(page, hanoi(3, 5));
  }
  await size.fill("3");
  await size.press("Enter");
  await typeStep(page, "8");
  await expect(part(page, "error")).toHaveText("Step “8” is past the end. Use 0 to 7.");
  await expectStep(page, 8);
  await expectBoard(page, hanoi(3, 5));

  await open("puzzle=stones&n=3&lang=zh-TW");
  await expect(part(page, "error")).toHaveText("n「3」太小了。有效範圍是 4 到 100,000。");
  await expect(size).toHaveValue("3");
  await open("n=3&step=%ZZ");
  await expect(part(page, "error")).toHaveText("Step “%ZZ” is not a number. Use 0 to 7.");
  await expect(page).toHaveURL(/%ZZ/);
});

test("the exact step can be copied when the caption shortens it", async ({ page, open, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open("n=10000&step=2^9999");
  await expect(part(page, "caption")).toContainText("9975…4688 (3,010 digits)");
  await press(page, "Copy the exact step");
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(String(2n ** 9999n));
});

test("the reader's language and theme are kept", async ({ page, open }) => {
  await open("n=3&step=5");
  await page.getByLabel("Theme").selectOption("dark");
  await page.getByLabel("Language").selectOption("zh-Hans");
  await expect(part(page, "caption")).toHaveText("第 5 步（共 7 步）：1 号盘，B → A");
  await open("n=3");
  await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(27, 30, 35)");
});

test("with reduced motion a step is drawn at once", async ({ page, open }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.clock.install({ time: 0 });
  await open("n=3&autoplay");
  await page.clock.pauseAt(60_000);
  await page.keyboard.press("ArrowRight");
  await expectBoard(page, hanoi(3, 1));
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing in the ${colorScheme} theme`, async ({ page, open }) => {
    await page.emulateMedia({ colorScheme });
    const panels = ["calls", "code", "bits", "map", "pegs"].map((panel) => `n=70&step=1e20&panels=${panel}`);
    for (const query of ["", ...panels, "puzzle=stones&step=3&lang=zh", "puzzle=hanoi-any&mode=try", "n=-1&speed=x"]) {
      await open(query);
      await expectAccessible(page);
    }
  });
}

test("Back undoes a followed link, but neither an attempt nor the language", async ({ page, open }) => {
  await open("n=3&mode=try");
  for (const key of "ab") await page.keyboard.press(key);
  await page.getByRole("link", { name: "Check an answer" }).click();
  await page.getByLabel("Language").selectOption("zh-Hans");
  await page.goBack();
  await expect(part(page, "caption")).toContainText("已走 1 步");
  await page.getByRole("link", { name: "64 号盘唯一的一次移动" }).click();
  await expectStep(page, HALF);
  await page.goBack();
  await expectBoard(page, { pegs: [[3, 2], [1], []] });
});

test("a speed made for one puzzle's length does not carry over", async ({ page, open }) => {
  await open("n=64");
  await openTools(page);
  await page.getByLabel("Speed").selectOption({ label: "all in 1 min" });
  await press(page, "One fewer");
  await expect(page).toHaveURL(/n=63&step=0$/);
});
