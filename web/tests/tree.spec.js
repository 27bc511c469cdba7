import { centre, expect, expectAccessible, expectStep, part, test } from "./fixtures.js";

const tree = (page) => page.locator("[data-panel=tree]");
const nodes = (page) => tree(page).locator("[data-size]");
const focused = (page) => tree(page).locator(":focus");

test("a chosen node is running, and stands under the thumb", async ({ page, open }) => {
  await open("n=3&step=0&panels=tree");
  await expect(nodes(page)).toHaveCount(7);
  const node = tree(page).getByRole("button", { name: "2 disks B → C" });
  await node.click();
  await expectStep(page, 6);
  await expect(node).toHaveAttribute("aria-current", "true");
  await expect(tree(page).locator("[data-state=done]")).toHaveCount(4);
  const slider = await part(page, "slider").boundingBox();
  const thumb = slider.x + 11 + ((slider.width - 22) * 6) / 7;
  expect(Math.abs((await centre(node)).x - thumb)).toBeLessThan(1.5);
  await expectAccessible(page);
});

test("the keyboard keeps its call while the drawing changes", async ({ page, open }) => {
  await open("n=64&step=1&panels=tree");
  await expect(nodes(page)).toHaveCount(8);
  await page.getByRole("button", { name: "More", exact: true }).focus();
  await page.keyboard.press("Tab");
  const presses = [
    ["ArrowRight", "2 disks A → C, waiting"],
    ["ArrowUp", "3 disks A → B, waiting"],
    ["Enter", "3 disks A → B, running"],
    ["ArrowDown", "2 disks A → C, 3 moves, finished"],
    ["Space", "2 disks A → C, running"],
  ];
  for (const [key, name] of presses) {
    await page.keyboard.press(key);
    await expect(focused(page)).toHaveAttribute("aria-label", name);
  }
  await expectStep(page, 2);
  await expect(tree(page).locator("[tabindex='0']")).toHaveCount(1);
  await expectAccessible(page);
});

test("the tree follows the zoom, and keeps its height", async ({ page, open }) => {
  await open("n=64&step=1&panels=tree");
  await nodes(page).first().focus();
  const { height } = await tree(page).boundingBox();
  await page.keyboard.press("+");
  await expect(nodes(page).first()).toHaveAttribute("data-size", "56");
  await expect(focused(page)).toHaveCount(1);
  expect((await tree(page).boundingBox()).height).toBe(height);
});
