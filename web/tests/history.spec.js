// What the page writes into the browser's history, and where the reader comes back to.
import { animationFrames, expect, expectBoard, expectStep, part, press, test } from "./fixtures.js";

const AFTER_AB_AC = { pegs: [[3], [1], [2]] };
const step = async (page) => Number(await part(page, "step-input").inputValue());
const playPast = (page, least) => expect.poll(() => step(page)).toBeGreaterThan(least);

/** Returns a function that lists the addresses written since. */
async function watchWrites(page) {
  await page.evaluate(() => {
    const replace = history.replaceState.bind(history);
    window.writes = [];
    history.replaceState = (state, title, address) => {
      window.writes.push(address);
      replace(state, title, address);
    };
  });
  return () => page.evaluate(() => window.writes);
}

test("playback and a drag write the address once, when they end", async ({ page, open }) => {
  await open("puzzle=hanoi&n=20&step=0&speed=30");
  const writes = await watchWrites(page);
  await page.keyboard.press("Space");
  await playPast(page, 45);
  expect(await writes()).toEqual([]);
  await page.keyboard.press("Space");
  await expect.poll(writes).toEqual([`?puzzle=hanoi&n=20&step=${await step(page)}&speed=30`]);

  const box = await part(page, "slider").boundingBox();
  await page.mouse.move(box.x + 40, box.y + box.height / 2);
  await page.mouse.down();
  for (let stop = 1; stop < 9; stop++) {
    await page.mouse.move(box.x + 40 + stop * 20, box.y + box.height / 2);
    await animationFrames(page, 8);
  }
  expect(await writes()).toHaveLength(1);
  await page.mouse.up();
  await expect(page).toHaveURL(new RegExp(`step=${await step(page)}&`));
  expect(await writes()).toHaveLength(2);
});

test("a held arrow key writes its first step and its last", async ({ page, open }) => {
  await page.clock.install({ time: 0 });
  await open("puzzle=hanoi&n=10&step=0");
  await page.clock.pauseAt(60_000);
  const writes = await watchWrites(page);
  for (let repeat = 0; repeat < 60; repeat++) {
    await page.keyboard.down("ArrowRight");
    await page.clock.runFor(33);
  }
  await page.clock.runFor(1000);
  expect(await writes()).toEqual(["?puzzle=hanoi&n=10&step=1", "?puzzle=hanoi&n=10&step=60"]);
});

const RETURNS = {
  "a reload": (page) => page.reload(),
  "Back from another page": async (page) => {
    await page.goto(new URL("tutorial.html", page.url()).href);
    await page.goBack();
  },
  "Back and Forward": async (page) => {
    await page.goBack();
    await expect(page.locator("#n")).toHaveValue("19");
    await page.goForward();
  },
};
for (const [name, leaveAndReturn] of Object.entries(RETURNS)) {
  test(`${name} in mid-playback returns to that step`, async ({ page, open }) => {
    await open("n=19&speed=4");
    await press(page, "One more");
    await press(page, "Play");
    await playPast(page, 4);
    const seen = await step(page);
    await leaveAndReturn(page);
    await expect(page.locator("#n")).toHaveValue("20");
    expect(await step(page)).toBeGreaterThanOrEqual(seen);
    await expect(page).toHaveURL(new RegExp(`step=${await step(page)}&`));

    // The address that it was left under still means what it says.
    await open("puzzle=hanoi&n=20&step=0&speed=4");
    await expectStep(page, 0);
  });
}

test("a query stays within what IIS accepts", async ({ page, open }) => {
  await open("n=7000&step=2^6999");
  await expect(page).toHaveURL(/\?#puzzle=hanoi&n=7000&step=\d{2107}$/);
});

test("the tutorial and the checker lead back to an attempt, and a bare address does not", async ({ page, open }) => {
  await open("n=3&mode=try");
  for (const key of "abac") await page.keyboard.press(key);
  await page.getByRole("link", { name: "Tutorial" }).first().click();
  await page.waitForLoadState();
  await page.getByRole("link", { name: "anystep", exact: true }).click();
  await expectBoard(page, AFTER_AB_AC);

  await open("view=judge&n=5");
  const explore = page.getByRole("link", { name: "Explore" });
  await expect(explore).toHaveAttribute("href", /attempt=AB,AC/);
  await explore.click();
  await expectBoard(page, AFTER_AB_AC);

  await open();
  await expect(page).toHaveURL(/\?puzzle=hanoi&n=3&step=0&panels=tree,code$/);
});

test("a link that ends a sentence works", async ({ page, open }) => {
  await open("n=3&mode=try&attempt=AB,AC.");
  await expectBoard(page, AFTER_AB_AC);
  await open("n=3&step=5).");
  await expectStep(page, 5);
  await expect(part(page, "error")).toHaveCount(0);
});
