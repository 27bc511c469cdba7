// Finding a move without the others, and a step from its position.
import {
  centre,
  drag,
  expect,
  expectAccessible,
  expectBoard,
  expectNoSidewaysScroll,
  expectStep,
  hanoi,
  press,
  test,
  typeStep,
} from "./fixtures.js";

const field = (page) => page.getByRole("textbox", { name: "Position", exact: true });
const verdict = (page) => page.locator(".inverse").getByRole("status");
const toggleInverse = (page) => page.getByText("Which step is this position?").click();

/** Whether a call lies wholly within the list's visible part. */
function isInSight(call) {
  const box = call.getBoundingClientRect();
  const list = call.closest(".scroller").getBoundingClientRect();
  return box.top >= list.top - 1 && box.bottom <= list.bottom + 1;
}

const expectInSight = (call) => expect.poll(() => call.evaluate(isInSight)).toBe(true);

test("the shortcut says what it will do, and then how it finds the move", async ({ page, open }) => {
  await open("n=5&step=0&panels=calls");
  await expect(page.locator(".shortcut")).toContainText("finds it by counting");
  await typeStep(page, "22");
  await expect(page.locator(".shortcut .title")).toHaveText("Finding move 22 without the others");
  await expect(page.locator(".calls .way")).toHaveText([
    "22 > 16, so go right with 6",
    "6 < 8, so go left",
    "6 > 4, so go right with 2",
    "2 is the middle",
  ]);
  const rows = page.locator("[data-panel=calls] [data-rest]");
  expect(await rows.evaluateAll((all) => all.map((row) => row.dataset.rest))).toEqual(["22", "6", "6", "2"]);
  await expectAccessible(page);
});

test("the shortcut opens at its first call, and has a pager only for a long way down", async ({ page, open }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open("n=64&step=2^63+1&panels=calls");
  const outermost = page.locator(".calls button", { hasText: "64 disks" });
  await expectInSight(outermost);
  await press(page, "Innermost calls");
  await expectInSight(page.locator(".calls [aria-current]"));
  await press(page, "Outermost calls");
  await expectInSight(outermost);
  await open("n=64&step=2^62&panels=calls");
  await expect(page.locator(".calls button")).toHaveCount(2);
  await expect(page.locator(".shortcut .pager")).toHaveCount(0);
});

test("each run of equal bits names its peg", async ({ page, open }) => {
  await open("n=5&step=13&panels=bits");
  const pegs = await page.locator(".bits button").evaluateAll((bits) => bits.map((bit) => bit.dataset.peg ?? "same"));
  expect(pegs).toEqual(["A", "B", "same", "A", "C"]);
  await expect(page.locator(".bits-rule")).toContainText("A (0) or C (1)");
  await expectAccessible(page);
});

test("a position begins as the board's, and leads to its step", async ({ page, open }) => {
  await open("n=3&step=4");
  await expect(field(page)).toHaveCount(0);
  await toggleInverse(page);
  await expect(field(page)).toHaveValue("BBC");
  await expect(verdict(page)).toContainText("This is step 4.");
  await field(page).fill("ａ, c, c");
  await press(page, "Go to this step");
  await expectStep(page, 6);
  await expectBoard(page, hanoi(3, 6));
  await press(page, "Back one move");
  await press(page, "Take from the board");
  await expect(field(page)).toHaveValue("ABC");
});

test("a disk dragged astray is named and ringed", async ({ page, open }) => {
  await open("n=3&step=0");
  await toggleInverse(page);
  const editor = page.locator(".inverse .editor");
  await editor.scrollIntoViewIfNeeded();
  await drag(page, await centre(editor.locator('[data-disk="3"]')), await centre(editor));
  await expect(field(page)).toHaveValue("AAB");
  await expect(verdict(page)).toContainText("only goes from A to C, so it is never on B");
  await expect(editor.locator(".stroke-error")).toHaveCount(1);
  await expectAccessible(page);
});

test("bad text is kept with its cause, and is read again for another puzzle", async ({ page, open }) => {
  await open("puzzle=stones&n=4&step=0");
  await toggleInverse(page);
  await field(page).fill("ooooo***--");
  await expect(page.locator(".inverse").getByRole("alert")).toContainText("5 white and 3 black");
  await expect(field(page)).toHaveValue("ooooo***--");
  await expect(verdict(page)).toBeEmpty();
  await expectAccessible(page);
  await field(page).fill("ooooo*****--");
  await expect(page.locator(".inverse").getByRole("alert")).toBeVisible();
  await press(page, "One more");
  await expect(field(page)).toHaveValue("ooooo*****--");
  await expect(verdict(page)).toContainText("This is step 0.");
});

test("a step outside the range is reached by giving up the range", async ({ page, open }) => {
  await open("n=3&range=1..3");
  await toggleInverse(page);
  await field(page).fill("CCC");
  await press(page, "Drop the range and go there");
  await expectStep(page, 7);
  await expect(verdict(page)).not.toContainText("range");
  await expect(page).not.toHaveURL(/range/);
});

test("the largest puzzles are answered on a phone", async ({ page, open }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open("n=10000&step=0");
  await toggleInverse(page);
  await field(page).fill(`${"B".repeat(9999)}C`);
  await press(page, "Go to this step");
  await expectStep(page, 2n ** 9999n);
  await expectNoSidewaysScroll(page);
  await open("puzzle=stones&n=100000&step=123456");
  await toggleInverse(page);
  await expect(verdict(page)).toContainText("This is step 123,456.");
  await expectNoSidewaysScroll(page);
});

test("the list keeps the level that a descent is on in sight", async ({ page, open }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await open("n=64&step=12345678901234567890&listing=move&by=call&panels=tree,code,calls&event=28");
  for (let presses = 0; presses < 6; presses++) {
    await press(page, "Forward");
    await expect(page.locator(".calls [aria-current]")).toBeInViewport({ ratio: 0.95 });
  }
});
