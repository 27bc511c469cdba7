// The page's own words and editors, while the address names the pegs.
import { expect, part, press, test } from "./fixtures.js";

const LETTER = /\b[A-C]\b/;

test("the rule and the target's menu use the author's names", async ({ page, open }) => {
  await open("puzzle=hanoi-cyclic&n=3&labels=x,y,z");
  await expect(page.locator(".rule")).toContainText("x → y, y → z or z → x");
  await expect(page.locator("#to option")).toHaveText(["y", "z"]);
  await page.getByLabel("To peg").selectOption({ label: "y" });
  await expect(page).toHaveURL(/to=B.*labels=x,y,z/);
});

test("positions are shown and typed in the author's names", async ({ page, open }) => {
  await open("puzzle=hanoi-any&start=AAB&goal=CCC&labels=Left,Mid,Right");
  const positions = page.locator(".positions");
  await expect(page.locator("#start")).toHaveValue("Left, Left, Mid");
  await expect(page.locator(".costs")).toContainText("Mid → Left → Right");
  expect((await positions.locator("text, li").allTextContents()).join(" ")).not.toMatch(LETTER);
  await expect(positions.getByRole("img").first()).toHaveAttribute("aria-label", "Left: 2, 1; Mid: 3");

  await page.locator("#start").fill("left, up");
  await page.locator("#start").press("Enter");
  await expect(part(page, "error")).toHaveText("“u”, for disk 2, is not a peg. Use one of: Left, Mid, Right.");
  await page.locator("#start").blur();
  await expect(page.locator("#start")).toHaveValue("left, up");
  await page.locator("#start").fill("right mid left");
  await page.locator("#start").press("Enter");
  await expect(page).toHaveURL(/start=CBA&goal=CCC.*labels=Left,Mid,Right/);
  await expect(part(page, "error")).toHaveCount(0);
});

test("the inverse lookup speaks in the author's names", async ({ page, open }) => {
  await open("n=3&step=3&labels=1,2,3");
  await page.getByText("Which step is this position?").click();
  const position = page.getByLabel("Position", { exact: true });
  await expect(position).toHaveValue("221");
  await position.fill("333");
  await expect(page.locator(".verdict")).toContainText("This is step 7.");
  await position.fill("112");
  await expect(page.locator(".verdict")).toContainText("only goes from 1 to 3, so it is never on 2");
});

test("another puzzle keeps the names that fit, and no error about the rest", async ({ page, open }) => {
  await open("n=3&labels=x,y,z&frames=0;7&panels=steps");
  await press(page, "One fewer");
  await expect(page).toHaveURL(/n=2&step=0&panels=steps&labels=x,y,z$/);
  await page.getByLabel("Puzzle", { exact: true }).selectOption("hanoi-multipeg");
  await expect(page).toHaveURL(/hanoi-multipeg.*panels=steps$/);
  await expect(part(page, "error")).toHaveCount(0);

  await open("n=99999&frames=0;1000&panels=steps");
  await expect(part(page, "error")).toHaveCount(1);
  await press(page, "One fewer");
  await expect(part(page, "error")).toHaveCount(0);
});
