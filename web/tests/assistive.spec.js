import { expect, expectAccessible, expectBoard, expectStep, hanoi, part, press, test } from "./fixtures.js";

/** As Chrome's page translation does, but into capitals. Runs in the browser. */
function translate(root) {
  const walker = document.createTreeWalker(root.shadowRoot ?? root, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts) {
    const parent = text.parentElement;
    if (!text.data.trim() || !parent?.translate || parent.closest("font, textarea, script")) continue;
    const font = document.createElement("font");
    font.append(text.data.toUpperCase());
    text.replaceWith(font);
  }
}

test("an assistive tool raises and lowers the slider by one move", async ({ page, open }) => {
  for (const [query, step] of [
    ["n=4&step=5", 5n],
    ["n=64&step=2^63", 2n ** 63n],
  ]) {
    await open(query);
    const nudge = (method) =>
      part(page, "slider").evaluate((slider, method) => {
        slider[method]();
        for (const type of ["input", "change"]) slider.dispatchEvent(new Event(type, { bubbles: true }));
      }, method);
    await nudge("stepUp");
    await expectStep(page, step + 1n);
    await nudge("stepDown");
    await nudge("stepDown");
    await expectStep(page, step - 1n);
  }
});

test("a translated post's caption keeps up with the board", async ({ page, blog }) => {
  await blog('<any-step n="5" step="13" panels="calls"></any-step>');
  await expectStep(page, 13);
  await page.locator("any-step").evaluate(translate);
  await expect(part(page, "caption")).toContainText("MOVE 13 OF 31");
  await press(page, "Forward one move");
  await expectBoard(page, hanoi(5, 14));
  await expect(part(page, "caption")).toContainText("Move 14 of 31");
  await page.locator("any-step").evaluate(translate);
  await press(page, "TRY IT");
  await expect(part(page, "caption")).toContainText("Moves: 14");
});

test("a translated page goes on working", async ({ page, open }) => {
  await open("n=5&step=13");
  const translateAll = () => page.locator("body").evaluate(translate);
  await translateAll();
  await expect(page.locator("label[for=n]")).toHaveText("DISKS (N)");
  await page.locator("#puzzle").selectOption("stones");
  await expect(page.locator("label[for=n]")).toHaveText("Pairs (n)");
  await expect(part(page, "caption")).toContainText("7 moves to go");
  for (const puzzle of ["hanoi-any", "hanoi-multipeg", "hanoi"]) {
    await translateAll();
    await page.locator("#puzzle").selectOption(puzzle);
  }
  await translateAll();
  await page.locator("nav a").nth(1).click();
  await page.locator("#paste-output").fill("A -> C");
  await expect(page.locator("[data-verdict]")).toHaveAttribute("data-verdict", "right");
  await translateAll();
  await page.locator("#paste-output").fill("A -> C\nA -> C");
  await expect(page.locator("[data-verdict]")).toHaveAttribute("data-verdict", "illegal");
  await expect(page.locator("[data-verdict] font")).toHaveCount(0);
});

test("an attempt, the editors and a range pass the accessibility checks", async ({ page, open }) => {
  for (const query of ["n=2&mode=try&attempt=AB,AC,BC", "puzzle=hanoi-any&start=ABC&goal=CCC&range=1..&follow=2"]) {
    await open(query);
    await expectAccessible(page);
  }
});
