// What the board marks by itself: blocks, the goal, and what is left of a row.
import { expect, expectAccessible, expectBoard, hanoi, part, test } from "./fixtures.js";

const word = (page, text) => part(page, "board").getByText(text, { exact: true });

async function middleOf(locator) {
  const box = await locator.boundingBox();
  return Math.round(box.x + box.width / 2);
}

async function expectOver(page, text, peg) {
  const offset = async () => Math.abs((await middleOf(word(page, text))) - (await middleOf(word(page, peg))));
  await expect.poll(offset).toBeLessThan(2);
}

test("64 disks are solved in three hops, and undone", async ({ page, open }) => {
  await open("n=64&block=63");
  await expectOver(page, "63 disks", "A");
  await expectBoard(page, hanoi(64, 0));
  await expectAccessible(page);

  const half = 1n << 63n;
  const stops = [
    { key: "ArrowRight", step: half - 1n, peg: "B" },
    { key: "ArrowRight", step: half, peg: "B" },
    { key: "ArrowRight", step: 2n * half - 1n, peg: "C" },
    { key: "ArrowLeft", step: half, peg: "B" },
  ];
  for (const { key, step, peg } of stops) {
    await part(page, "board").press(key);
    await expectBoard(page, hanoi(64, step));
    await expectOver(page, "63 disks", peg);
  }
});

test("a step inside a hop shows the exact position", async ({ page, open }) => {
  await open("n=8&block=7&step=37");
  await expectBoard(page, hanoi(8, 37));
  await expect(word(page, "7 disks")).toHaveCount(0);
});

test("the goal is marked while watching and while trying", async ({ page, open }) => {
  for (const mode of ["watch", "try"]) {
    await open(`n=3&to=B&mode=${mode}`);
    await expectBoard(page, { pegs: [[3, 2, 1], [], []] });
    const distance = (await middleOf(word(page, "goal"))) - (await middleOf(word(page, "B")));
    expect(distance).toBeGreaterThan(0);
    expect(distance).toBeLessThan(30);
  }
});

test("after two moves seven pairs have become six", async ({ page, open }) => {
  await open("puzzle=stones&n=7&panels=none");
  await expect(word(page, "7 pairs")).toBeVisible();
  await part(page, "board").press("ArrowRight");
  await part(page, "board").press("ArrowRight");
  await expect(word(page, "6 pairs")).toBeVisible();
  await expectBoard(page, { row: "oooooo******--o*" });
  await part(page, "board").press("End");
  await expect(part(page, "board").getByText("pairs")).toHaveCount(0);
});

test("under forced colours the board's words take the system's colour, whatever the theme", async ({ page, open }) => {
  await page.emulateMedia({ forcedColors: "active", colorScheme: "dark" });
  await open("n=3&theme=light");
  const ink = await page.evaluate(() => getComputedStyle(document.querySelector(".anystep")).color);
  await expect(word(page, "A")).toHaveCSS("fill", ink);
  await expect(word(page, "goal")).toHaveCSS("fill", ink);
});
