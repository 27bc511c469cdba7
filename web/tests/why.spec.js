import {
  expect,
  expectBoard,
  expectStep,
  hanoi,
  openTools,
  part,
  press,
  test,
  togglePanel,
  useTool,
} from "./fixtures.js";

const parts = (page) => page.getByRole("group", { name: "Parts of the call in view" }).getByRole("button");
const crumbs = (page) => page.getByRole("group", { name: "Zoom levels" }).getByRole("button");
const dimmed = (page) =>
  page.locator("[data-disk][opacity]").evaluateAll((disks) => disks.map((disk) => disk.dataset.disk));

for (const [means, seed] of [
  ["pointer", 1n],
  ["keys", 2n],
]) {
  test(`the timeline alone reaches a random step of 2^64, by ${means}`, async ({ page, open }) => {
    const target = BigInt.asUintN(64, seed * 6364136223846793005n + 1442695040888963407n);
    await open("n=64");
    for (let bit = 63n; bit >= 0n; bit--) {
      const rest = BigInt.asUintN(Number(bit) + 1, target);
      const choice = parts(page).nth(rest === 1n << bit ? 1 : Number(rest >> bit) * 2);
      await (means === "keys" ? choice.press("Enter") : choice.click());
      if (rest === 1n << bit || (bit === 1n && rest % 2n)) break;
      await expect(crumbs(page).last()).toContainText(`${bit} disks`);
    }
    await expectStep(page, target);
    await expectBoard(page, hanoi(64, target));
    await crumbs(page).first().click();
    await expect(parts(page)).toHaveText(["63 disks A → B", "disk 64 A → C", "63 disks B → C"]);
    await expectStep(page, target);
  });
}

test("zooming confines the slider, and leaving the call zooms out", async ({ page, open }) => {
  await open("n=4");
  await parts(page).last().click();
  await expect(page.locator(".end")).toHaveText(["8", "15"]);
  await part(page, "slider").fill("3");
  await expectStep(page, 11);
  await useTool(page, "First step");
  await expect(page.locator(".end")).toHaveText(["0", "15"]);
  await useTool(page, "Zoom in");
  await expect(page.locator(".end")).toHaveText(["0", "7"]);
});

test("step over, step out and a disk's own moves", async ({ page, open }) => {
  await open("n=4");
  await openTools(page);
  for (const [button, step] of [
    ["Step over", 7],
    ["Step over", 8],
    ["Forward one move", 9],
    ["Step out", 11],
  ]) {
    await press(page, button);
    await expectStep(page, step);
  }
  await useTool(page, "Follow a disk");
  await page.locator('[data-disk="3"]').click({ position: { x: 8, y: 8 } });
  for (const [button, step] of [
    ["Next move of this disk", 12],
    ["Previous move of this disk", 4],
  ]) {
    await press(page, button);
    await expectStep(page, step);
  }
});

test("the panels point at the board", async ({ page, open }) => {
  await open("n=3&step=5");
  await page.locator(".calls button").nth(1).hover();
  await expect.poll(() => dimmed(page)).toEqual(["3"]);
  await togglePanel(page, "Code");
  await expect(page.locator(".code [aria-current]")).toHaveText("if n = 1: move from → to; return");
  await togglePanel(page, "Pegs");
  await page.locator("dd").first().hover();
  await expect.poll(() => dimmed(page)).toEqual(["3", "2"]);
});

test("a bit flips and seeks", async ({ page, open }) => {
  await open("n=64&step=4&panels=bits");
  await expect(page.locator(".bits [aria-current]")).toHaveAccessibleName("Bit of disk 3: 1, on peg B");
  await press(page, "Bit of disk 64: 0, on peg A");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await expectStep(page, 2n ** 63n + 2n ** 62n + 4n);
});

test("the map's dot runs along the solution, and the map zooms with the timeline", async ({ page, open }) => {
  await open("n=64&step=2^62&panels=map");
  const dot = page.locator(".map circle");
  await expect(dot).toHaveAttribute("cx", /^73/);
  await parts(page).first().click();
  await expect(page.locator(".map")).toContainText("All positions of 63 disks");
  await expect(dot).toHaveAttribute("cx", /^120/);
});

test("deep stacks and long bit strings are windowed", async ({ page, open }) => {
  await open("n=10000&step=2^9999+1&panels=calls,bits");
  await expect(page.locator(".bits button")).toHaveCount(64);
  await expect(page.locator(".calls li")).toHaveCount(8);
  await expect(page.locator(".calls .name").first()).toHaveText("10,000 disks · A → C");
  await press(page, "Largest disks");
  await expect(page.locator(".bits button").first()).toHaveAccessibleName("Bit of disk 10000: 1, on peg C");
});

test("the stones have rounds and a base case, and only the panels that apply", async ({ page, open }) => {
  await open("puzzle=stones&n=6&step=3");
  await expect(parts(page).locator(".name")).toHaveText(["6 → 5", "5 → 4", "4 pairs"]);
  await press(page, "Panels");
  await expect(page.locator(".chooser button")).toHaveText(["Tree", "Code", "Counts", "Shortcut", "Steps"]);
  await page.locator(".calls button").last().hover();
  await expect(page.locator("[data-stone][opacity]")).toHaveCount(2);
});
