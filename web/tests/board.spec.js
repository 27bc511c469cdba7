// What the board marks by itself: blocks, the goal, and what is left of a row.
import { centre, expect, expectAccessible, expectBoard, hanoi, part, test } from "./fixtures.js";

const word = (page, text) => part(page, "board").getByText(text, { exact: true });

async function middleOf(locator) {
  const box = await locator.boundingBox();
  return Math.round(box.x + box.width / 2);
}

/** A label stands beside a disk, nearer to it than the next peg is. */
async function expectBeside(page, text, disk) {
  const pitch = (await middleOf(word(page, "B"))) - (await middleOf(word(page, "A")));
  const shape = part(page, "board").locator(`[data-disk="${disk}"]`);
  const offset = async () => Math.abs((await middleOf(word(page, text))) - (await middleOf(shape)));
  await expect.poll(offset).toBeLessThan(0.75 * pitch);
}

test("64 disks are solved in three hops, and undone", async ({ page, open }) => {
  await open("n=64&block=63");
  await expectBeside(page, "63 disks", 63);
  await expectBoard(page, hanoi(64, 0));
  await expectAccessible(page);

  const half = 1n << 63n;
  const stops = [
    { key: "ArrowRight", step: half - 1n },
    { key: "ArrowRight", step: half },
    { key: "ArrowRight", step: 2n * half - 1n },
    { key: "ArrowLeft", step: half },
  ];
  for (const { key, step } of stops) {
    await part(page, "board").press(key);
    await expectBoard(page, hanoi(64, step));
    await expectBeside(page, "63 disks", 63);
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

test("a goal that is spread over the pegs is written under each", async ({ page, open }) => {
  await open("puzzle=hanoi-any&start=AAAA&goal=CACC");
  for (const [peg, text] of Object.entries({ A: "goal: 2", C: "goal: 4, 3, 1" })) {
    await expect(word(page, text)).toBeVisible();
    expect(Math.abs((await middleOf(word(page, text))) - (await middleOf(word(page, peg))))).toBeLessThan(60);
  }
});

/** Red, green and blue from 0 to 255. Browsers spell a mixed colour in their own way, so it is painted and read back. */
function paintedColour(element, property) {
  const context = new OffscreenCanvas(1, 1).getContext("2d");
  context.fillStyle = getComputedStyle(element)[property];
  context.fillRect(0, 0, 1, 1);
  return [...context.getImageData(0, 0, 1, 1).data.slice(0, 3)];
}

const fillOfDisk = (page, disk) => part(page, "board").locator(`[data-disk="${disk}"]`).evaluate(paintedColour, "fill");

test("the disks between an author's eight colours are mixed from them", async ({ page, open }) => {
  await open("n=20");
  const reds = [1, 2, 3, 4, 5, 6, 7, 8].map((stop) => `--anystep-disk-${stop}: rgb(${30 * stop} 0 0)`);
  await page.evaluate((text) => {
    document.documentElement.style.cssText = text;
  }, reds.join(";"));
  const fills = [];
  for (let disk = 1; disk <= 20; disk++) fills.push(await fillOfDisk(page, disk));
  expect(fills[0]).toEqual([30, 0, 0]);
  expect(fills[19]).toEqual([240, 0, 0]);
  for (let index = 1; index < fills.length; index++) {
    expect(fills[index][0]).toBeGreaterThan(fills[index - 1][0]);
    expect(fills[index].slice(1)).toEqual([0, 0]);
  }
});

test("a disk has the same colour on the board, in the tree, in its frame and under its bit", async ({ page, open }) => {
  await open("n=12&step=1&panels=tree,code");
  const [largest, smallest] = [await fillOfDisk(page, 12), await fillOfDisk(page, 1)];
  expect(await page.locator(".tree .fill-disk").first().evaluate(paintedColour, "fill")).toEqual(largest);
  expect(await page.locator(".frame-disk").last().evaluate(paintedColour, "backgroundColor")).toEqual(smallest);

  await open("n=12&step=1&panels=bits");
  for (const disk of [1, 5, 12]) {
    const number = page.locator(`.bits [data-number="${disk}"]`);
    expect(await number.evaluate(paintedColour, "backgroundColor")).toEqual(await fillOfDisk(page, disk));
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

test("a tall tower is true while the slider is held, and each disk keeps its place when it is let go", async ({
  page,
  blog,
}) => {
  await blog('<any-step n="64"></any-step>');
  const slider = await centre(part(page, "slider"));
  await page.mouse.move(slider.x, slider.y);
  await page.mouse.down();
  await page.mouse.move(slider.x + 77, slider.y, { steps: 3 });
  await expect(page.locator("polygon[data-disk]")).toHaveCount(64);
  await expectBoard(page, hanoi(64, await page.locator("any-step").evaluate((element) => element.step)));
  // A polygon's outline is part of the disk, and a rectangle's is not.
  const widths = () =>
    page
      .locator("[data-disk]")
      .evaluateAll((disks) =>
        disks.map((disk) => disk.getBBox().width + (disk.points ? Number(disk.getAttribute("stroke-width")) : 0)),
      );
  const held = await widths();
  await page.mouse.up();
  await expect(page.locator("rect[data-disk]")).toHaveCount(64);
  for (const [place, width] of (await widths()).entries()) expect(held[place]).toBeCloseTo(width, 0);
});
