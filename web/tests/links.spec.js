// Links in a post's text that set a figure's step.
import { readFileSync } from "node:fs";
import { animationFrames, expect, expectBoard, FAR, hanoi, part, test } from "./fixtures.js";

const step = (page) => page.locator("any-step").evaluate((element) => element.step);

test("the documented link sets the step, even before the player has loaded", async ({ page, blog }) => {
  const [, recipe] = readFileSync("docs/embedding.md", "utf8").match(/## Links in the text[^`]*```html\n([^`]*)```/);
  await blog(FAR + recipe);
  await page.evaluate(() => document.querySelector("a").click());
  await expectBoard(page, hanoi(3, 4));
});

for (const href of ["#塔", "#%E5%A1%94"]) {
  test(`a link to ${href} pauses a playing figure at its step`, async ({ page, blog }) => {
    await blog(
      `<any-step id="塔" n="20" autoplay speed="40"></any-step><a href="${href}" data-step="2^10"><b>Go</b></a>`,
    );
    await expect.poll(() => step(page)).not.toBe("0");
    await page.getByText("Go", { exact: true }).click();
    await animationFrames(page, 20);
    expect(await step(page)).toBe("1024");
    expect(await page.evaluate(() => location.hash)).toBe("");
  });
}

test("on a phone a link leaves its sentence and the board in view, from above and below", async ({ page, blog }) => {
  await page.setViewportSize({ width: 360, height: 600 });
  const sentence = (name) => `<p>${"Some words. ".repeat(12)}<a href="#tower" data-step="4">${name}</a></p>`;
  await blog(`${FAR}${sentence("above")}<any-step id="tower" n="3" ui="minimal"></any-step>${sentence("below")}${FAR}`);
  for (const [name, block] of Object.entries({ above: "end", below: "start" })) {
    const link = page.getByRole("link", { name });
    await link.evaluate((link, block) => link.scrollIntoView({ block }), block);
    await link.click();
    await expect(part(page, "board")).toBeInViewport({ ratio: 0.99 });
    await expect(page.locator("body > p", { has: link })).toBeInViewport({ ratio: 0.99 });
  }
});

test("other links with data-step are left alone", async ({ page, blog }) => {
  await blog('<p id="next">Next</p><a href="#next" data-step="2">One</a><a href="#100%" data-step="2">Two</a>');
  for (const [name, hash] of Object.entries({ One: "#next", Two: "#100%" })) {
    await page.getByRole("link", { name }).click();
    expect(await page.evaluate(() => location.hash)).toBe(hash);
  }
});
