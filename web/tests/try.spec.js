import { centre, drag, expect, expectBoard, hanoi, part, press, test, touchDrag } from "./fixtures.js";

const spot = (page, number) => centre(page.locator(`[data-spot="${number}"]`));
const note = (page) => page.locator(".note");
const TWO_DISKS = [
  [0, 1],
  [0, 2],
  [1, 2],
];

test("a tower is solved by mouse, and illegal moves are refused", async ({ page, open }) => {
  await open("n=2&mode=try");
  const move = async (from, to) => drag(page, await spot(page, from), await spot(page, to));
  await move(0, 1);
  await move(0, 1);
  await expect(part(page, "error")).toHaveText("Disk 2 cannot go on the smaller disk 1.");
  await expectBoard(page, hanoi(2, 1));
  await move(0, 2);
  await move(1, 2);
  await expect(note(page)).toHaveText("Solved in 3, the fewest possible.");
  await expect(part(page, "board")).toHaveClass(/solved/);
  await press(page, "Undo");
  await expectBoard(page, hanoi(2, 2));
  await press(page, "Redo");
  await expectBoard(page, hanoi(2, 3));
});

test.describe("by touch", () => {
  test.use({ viewport: { width: 360, height: 800 }, hasTouch: true });

  test("two taps solve a tower in a widget", async ({ page, blog }) => {
    await blog('<any-step n="2" mode="try"></any-step>');
    for (const peg of TWO_DISKS.flat()) await page.locator(`[data-spot="${peg}"]`).tap();
    await expect(note(page)).toContainText("Solved in 3");
  });

  test("drags solve the stones", async ({ page, open }) => {
    await open("puzzle=stones&n=4&mode=try");
    await touchDrag(page, await spot(page, 7), await spot(page, 9));
    await expect(note(page)).toContainText("no sliding");
    for (const [from, to] of [
      [4, 9],
      [8, 4],
      [2, 8],
      [7, 2],
      [1, 7],
    ])
      await touchDrag(page, await spot(page, from), await spot(page, to));
    await expectBoard(page, { row: "--o*o*o*o*" });
    await expect(note(page)).toContainText("Solved in 5");
  });
});

test("keys alone solve a tower and move a pair", async ({ page, open }) => {
  await open("n=2&mode=try");
  await page.locator('[data-spot="0"]').focus();
  for (const key of ["Enter", "ArrowRight", "Enter", "a", "c", "2", "3"]) await page.keyboard.press(key);
  await expect(note(page)).toContainText("Solved in 3");
  await expect(page.locator('[data-spot="2"]')).toBeFocused();

  await open("puzzle=stones&n=4&mode=try");
  await page.locator('[data-spot="9"]').focus();
  for (const direction of ["ArrowLeft", "ArrowRight"]) {
    for (let cell = 0; cell < 5; cell++) await page.keyboard.press(direction);
    await page.keyboard.press("Space");
  }
  await expectBoard(page, { row: "ooo--***o*" });
});

test("off the solution, the classic tower's hint and finish are exact", async ({ page, open }) => {
  await open("n=3&step=4&speed=10");
  await press(page, "Try it");
  for (const key of "bc") await page.keyboard.press(key);
  await expect(part(page, "caption")).toHaveText("Moves: 5 · fewest possible: 7 · 3 left");
  await press(page, "Hint");
  await expect(note(page)).toHaveText("A shortest way goes on with disk 1, C → A.");
  await press(page, "Finish it for me");
  await expect(note(page)).toHaveText("Finished for you. Moves: 4, of which you made 1.");
  await expectBoard(page, hanoi(3, 7));
});

test("where no search is instant, the hint offers the way back", async ({ page, open }) => {
  await open("puzzle=hanoi-multipeg&n=12&mode=try");
  for (const key of "abacba") await page.keyboard.press(key);
  await press(page, "Hint");
  await expect(note(page)).toContainText("no shortest way from here is known");
  await press(page, "Undo to the solution");
  await expect(note(page)).toContainText("goes on with disk");

  await open("puzzle=hanoi-cyclic&mode=try");
  for (const key of "ac") await page.keyboard.press(key);
  await expect(note(page)).toHaveText("A → C is not allowed: follow the arrows.");
});

test("a start and a goal are set by dragging, with the cost of both ways", async ({ page, open }) => {
  await open("puzzle=hanoi-any&start=CCB&goal=AAC");
  const editor = page.locator(".editor").first();
  await editor.scrollIntoViewIfNeeded();
  await drag(
    page,
    await centre(editor.locator('[data-disk="3"]')),
    await centre(editor.getByText("A", { exact: true })),
  );
  await expect(page).toHaveURL(/start=CCA&goal=AAC/);
  await expect(page.locator(".costs b")).toHaveText(["7 moves", "5 moves"]);
  await page.getByLabel("Goal", { exact: true }).fill("ABX");
  await expect(part(page, "error")).toContainText("Use the letters A to C");
  await page.locator("#n").fill("40");
  await expect(page).toHaveURL(/start=CCAA{37}&/);
  const before = page.url();
  await press(page, "Random Goal");
  await expect(page).not.toHaveURL(before);
});

test("the stones' three methods stand side by side", async ({ page, open }) => {
  await open("puzzle=stones&n=20");
  await expect(page.locator(".methods b")).toHaveText(["37 moves", "21 moves", "20 moves"]);
  await page.getByRole("link", { name: "Stones: in n + 1 moves" }).click();
  await expect(part(page, "caption")).toHaveText("Start: 21 moves to go");
});

test("a drop far off the board is no move", async ({ page, open }) => {
  await open("n=3&mode=try");
  await drag(page, await spot(page, 0), { x: 1270, y: 890 });
  await expectBoard(page, hanoi(3, 0));
});

test("after Space and an arrow the chosen peg shows, and after Hint Enter takes the disk", async ({ page, open }) => {
  await open("n=3&mode=try");
  for (const key of ["Space", "ArrowRight"]) await page.keyboard.press(key);
  await expect(page.locator('[data-spot="1"]:focus-visible')).toBeVisible();
  await page.keyboard.press("Space");
  await page.getByRole("button", { name: "Hint" }).press("Enter");
  await expect(note(page)).toContainText("A shortest way goes on with disk 1");
  await page.keyboard.press("Enter");
  await expect(note(page)).toContainText("Holding disk 1");
});

test("a double click is one press", async ({ page, open }) => {
  const doubleClick = (name) => page.getByRole("button", { name, exact: true }).dblclick();
  await open("n=2&mode=try&speed=10");
  await doubleClick("Finish it for me");
  await expect(note(page)).toContainText("Finished for you");
  await expect(part(page, "board")).not.toHaveClass(/solved/);

  await open("puzzle=hanoi-multipeg&n=12&mode=try&attempt=AB,AC,BA");
  await doubleClick("Hint");
  await expect(note(page)).toContainText("no shortest way");
  await expect(part(page, "caption")).toContainText("Moves: 3");
});

test("a finish has a speed", async ({ page, open }) => {
  await open("n=5&mode=try");
  await press(page, "Finish it for me");
  await page.getByLabel("Speed").selectOption({ label: "10/s" });
  await expect(note(page)).toContainText("Finished for you");
});

test("a widget states its rule, and a win offers one more disk", async ({ page, blog }) => {
  await blog('<any-step puzzle="hanoi-cyclic"></any-step>');
  await expect(page.locator(".brief")).toContainText("along an arrow");
  await blog('<any-step n="2" mode="try" attempt="AB,AC,BC" labels="1,2,3"></any-step>');
  await expect(page.locator(".brief")).toHaveText(
    "Goal: all disks on 3. Move one disk at a time, never a larger one onto a smaller.",
  );
  await press(page, "One more disk");
  await expect(part(page, "caption")).toHaveText("Moves: 0 · fewest possible: 7 · 7 left");
  await expect(page.locator("any-step")).toHaveAttribute("n", "3");
});

test("the disk that is followed stands clear of the board, and speaks for itself", async ({ page, open }) => {
  await open("n=3&step=4&follow=3&lang=en");
  const follower = page.locator(".follower");
  const board = await part(page, "board").boundingBox();
  expect((await follower.boundingBox()).y).toBeGreaterThanOrEqual(board.y + board.height);
  await expect(follower.locator("button[aria-disabled]")).toHaveCount(2);
  await follower.getByRole("textbox").fill("9");
  await follower.getByRole("textbox").press("Enter");
  await expect(part(page, "error")).toContainText("1 to 3");
  await follower.getByRole("textbox").fill("１");
  await follower.getByRole("textbox").press("Enter");
  await expect(page).toHaveURL(/follow=1$/);
  await expect(part(page, "error")).toHaveCount(0);
});
