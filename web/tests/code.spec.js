// The code panel: its listings, its running line and its frames.
import { execFileSync } from "node:child_process";
import { expect, expectAccessible, part, press, test } from "./fixtures.js";

const panel = (page) => page.locator("[data-panel=code]");
const running = (page) => panel(page).locator("[aria-current]");
const calls = (page) => panel(page).locator(".open-call code");

/** Gives the panel a box, as a host would. */
const resize = (page, width, height) =>
  panel(page).evaluate((box, size) => Object.assign(box.style, { flex: "none", minHeight: 0, ...size }), {
    width: `${width}px`,
    height: `${height}px`,
  });

test("the running line goes into a call, makes its move and comes back", async ({ page, open }) => {
  await open("n=2&step=0&by=call&code=python&panels=code");
  await expect(running(page)).toHaveCount(0);
  const listing = await panel(page).locator(".code").boundingBox();
  await panel(page).focus();
  for (const [line, frames] of [
    ["def hanoi(n, source, target, spare):", ["hanoi(2, A, C, B)"]],
    ["def hanoi(n, source, target, spare):", ["hanoi(2, A, C, B)", "hanoi(1, A, B, C)"]],
    ["move(1, source, target)", ["hanoi(2, A, C, B)", "hanoi(1, A, B, C)"]],
    ["hanoi(n - 1, source, spare, target)", ["hanoi(2, A, C, B)"]],
    ["move(n, source, target)", ["hanoi(2, A, C, B)"]],
  ]) {
    await page.keyboard.press("ArrowRight");
    await expect(running(page)).toHaveText(line);
    await expect(calls(page)).toHaveText(frames);
    expect(await panel(page).locator(".code").boundingBox()).toEqual(listing);
  }
});

test("a frame is tied to the line at which it waits", async ({ page, open }) => {
  await open("n=2&step=1&panels=code");
  const outer = panel(page).locator(".open-call").first();
  await expect(outer).toContainText("waiting for 1 disk to get out of the way");
  await expect(outer.locator(".at-line")).toHaveText("line 3");
  await expect(panel(page).locator(".has-frame")).toHaveText([/if n = 1/, "hanoi(n − 1, from, spare, to)"]);
});

test("pointing at a line marks its pieces", async ({ page, open }) => {
  await open("n=3&step=4&code=java&panels=code");
  await panel(page).locator(".code li", { hasText: "from, spare, to" }).hover();
  const dimmed = part(page, "board").locator("[data-disk][opacity]");
  await expect(dimmed).toHaveCount(1);
  await expect(dimmed).toHaveAttribute("data-disk", "3");
});

test("Copy gives what the command prints, and the address keeps the language", async ({ page, open, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open("n=3&to=B&panels=code");
  await panel(page).getByRole("combobox").selectOption("C++");
  await expect(page).toHaveURL(/code=cpp/);
  await press(page, "Copy program");
  await expect(panel(page).locator(".code-tools button")).toHaveText("Copied");
  const printed = execFileSync("target/release/anystep", ["code", "cpp", "--to", "B", "--lang", "en"]);
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(String(printed));
});

test("without a clipboard, Copy shows the program", async ({ page, open }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await open("code=python&panels=code");
  await press(page, "Copy program");
  await expect(panel(page).locator("pre")).toContainText("int(input())");
  await panel(page).locator(".code-tools button").click();
  await expect(panel(page).locator("pre")).toHaveCount(0);
});

test("a puzzle with only pseudo-code offers no choice", async ({ page, open }) => {
  await open("puzzle=hanoi-cyclic&n=2&step=4&code=java&panels=code");
  await expect(calls(page)).toHaveText(["far(2)", "near(1)"]);
  await expect(panel(page).locator("select, button")).toHaveCount(0);
});

test("10,000 frames fit each box: the outermost, a count and the innermost", async ({ page, open }) => {
  await open("n=10000&step=1&code=java&panels=code");
  for (const [width, height] of [
    [310, 290],
    [620, 270],
    [440, 500],
  ]) {
    await resize(page, width, height);
    await expect.poll(() => panel(page).evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
    await expect(calls(page).first()).toHaveText("hanoi(10000, A, C, B)");
    await expect(calls(page).last()).toHaveText("hanoi(1, A, B, C)");
    await expect(async () => {
      const leftOut = await panel(page).locator(".left-out").textContent();
      expect(Number(leftOut.replace(/\D/g, "")) + (await calls(page).count())).toBe(10_000);
    }).toPass();
  }
});

test("the calls that are left out open, a batch at a time, and close again", async ({ page, open }) => {
  await open("n=50&step=1&panels=code");
  const button = panel(page).locator(".left-out button").first();
  await button.click();
  await expect(calls(page)).toHaveCount(38);
  await expect(button).toHaveText("12 more calls");
  await button.press("Enter");
  await expect(calls(page)).toHaveCount(50);
  await expect(button).toBeFocused();
  await expectAccessible(page);
  await press(page, "Show fewer");
  await expect(button).toHaveText(/4\d more calls/);
});

test("panels that are as tall as their content keep one height at every step", async ({ page, open }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open("n=9&step=0&panels=code,calls");
  const panels = page.locator(".panel");
  const heights = () => panels.evaluateAll((boxes) => boxes.map((box) => box.offsetHeight));
  await panels.evaluateAll((boxes) => {
    for (const box of boxes) Object.assign(box.style, { height: "auto", contain: "none" });
  });
  const atStart = await heights();
  expect(Math.min(...atStart)).toBeGreaterThan(200);
  await panel(page).focus();
  for (const key of ["ArrowRight", "ArrowRight", "End"]) {
    await page.keyboard.press(key);
    await expect(running(page)).toHaveCount(1);
    expect(await heights()).toEqual(atStart);
  }
});

test("a role looks the same on the pegs, in the code and in the frames", async ({ page, open }) => {
  await open("n=2&step=1&panels=code");
  const style = (element, name) => element.evaluate((node, name) => getComputedStyle(node)[name], name);
  const underlines = new Set();
  for (const [role, pegs] of Object.entries({ from: ["A", "A"], to: ["C", "B"], spare: ["B", "C"] })) {
    const word = part(page, "board").getByText(role, { exact: true });
    const name = part(page, "board").getByText(pegs[1], { exact: true });
    await expect(async () => expect(await word.getAttribute("x")).toBe(await name.getAttribute("x"))).toPass();
    await expect(calls(page).locator(`.role-${role}`)).toHaveText(pegs);
    for (const marked of await panel(page).locator(`.role-${role}`).all()) {
      expect(await style(marked, "color")).toBe(await style(word, "fill"));
      underlines.add(await style(marked, "textDecorationStyle"));
    }
  }
  expect(underlines.size).toBe(3);
});

for (const theme of ["light", "dark"]) {
  test(`the colours can be read in the ${theme} theme`, async ({ page, open }) => {
    await open(`puzzle=stones&n=5&step=3&code=cpp&panels=code&theme=${theme}`);
    await expect(running(page).locator(".keyword").first()).toHaveText("for");
    await expectAccessible(page);
  });
}

test("forced colours keep the running line", async ({ page, open }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await open("n=3&step=4&panels=code");
  const colour = (line) => line.evaluate((element) => getComputedStyle(element).color);
  expect(await colour(running(page))).not.toBe(await colour(panel(page).locator(".code li").first()));
});

for (const view of ["panels=code", "panels=code&listing=move", "panels=code&puzzle=stones"]) {
  test(`Chinese code wraps between its words and stays in its box: ${view}`, async ({ page, open }) => {
    await open(`lang=zh&${view}`);
    const lines = page.locator(".code li");
    await lines.first().waitFor();
    const faults = await lines.evaluateAll((all) => {
      const found = new Set();
      for (const line of all) {
        for (let width = 160; width <= 300; width += 4) {
          line.style.width = `${width}px`;
          if (line.scrollWidth > line.clientWidth) found.add(`too wide: ${line.textContent}`);
          for (const word of line.querySelectorAll("span:not(.comment, :has(*))")) {
            if (/^\S+$/.test(word.textContent) && word.getClientRects().length > 1) found.add(word.textContent);
          }
        }
      }
      return [...found];
    });
    expect(faults).toEqual([]);
  });
}
