// The player's keys, wherever the focus has been left.
import { expect, expectStep, press, test, useTool } from "./fixtures.js";

const pause = (page) => page.getByRole("button", { name: "Pause", exact: true });

const CLICKS = {
  "a link": (page) => page.getByRole("link", { name: "Black and white stones" }).click(),
  "a button of the page": (page) => press(page, "One more"),
  "a button of the player": (page) => press(page, "Forward one move"),
  "a disclosure": (page) => page.getByText("Which step is this position?").click(),
};
for (const [name, click] of Object.entries(CLICKS)) {
  test(`the keys work after a click on ${name}`, async ({ page, open }) => {
    await open("n=6&speed=0.1");
    await click(page);
    const size = await page.locator("#n").inputValue();
    for (const key of ["Home", "ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
    await expectStep(page, 2);
    await page.keyboard.press("Space");
    await expect(pause(page)).toBeVisible();
    await expect(page.locator("#n")).toHaveValue(size);
  });
}

test("Space presses a button that was reached by keyboard", async ({ page, open }) => {
  await open("n=6");
  await press(page, "One more");
  for (const key of ["Shift+Tab", "Tab", "Space"]) await page.keyboard.press(key);
  await expect(page.locator("#n")).toHaveValue("8");
  await expect(pause(page)).toHaveCount(0);
});

test("left and right step the player from a menu, and up and down choose", async ({ page, open }) => {
  for (const selector of ["#puzzle", ".code-tools select"]) {
    await open("n=4&panels=code&code=cpp");
    const menu = page.locator(selector);
    const chosen = await menu.inputValue();
    await menu.focus();
    await page.keyboard.press("ArrowRight");
    await expectStep(page, 1);
    await expect(menu).toHaveValue(chosen);
    await page.keyboard.press("ArrowDown");
    await expect(menu).not.toHaveValue(chosen);
  }
});

test("in full screen the right arrow leaves the code's language alone", async ({ page, open }) => {
  await open("n=4&panels=code&code=python");
  await useTool(page, "Full screen");
  const menu = page.locator(":fullscreen .code-tools select");
  await menu.focus();
  await page.keyboard.press("ArrowRight");
  await expectStep(page, 1);
  await expect(menu).toHaveValue("python");
});
