// The fields and editors for a start and a goal.
import { centre, expect, expectBoard, part, press, readBoard, test } from "./fixtures.js";

const SHOWN = "puzzle=hanoi-any&start=AAA&goal=CCC";

async function expectFields(page, start, goal) {
  await expect(page.locator("#start")).toHaveValue(start);
  await expect(page.locator("#goal")).toHaveValue(goal);
}

test("each field keeps its draft through pauses and typos, and only both together open a puzzle", async ({
  page,
  open,
}) => {
  await open(SHOWN);
  await page.locator("#start").fill("ABCAB");
  for (const [goal, message] of [
    ["CC", "have 5 and 2"],
    ["CCB", "have 5 and 3"],
    ["CCBX", "“X”, for disk 4, is not a peg"],
  ]) {
    await page.locator("#goal").fill(goal);
    await expect(part(page, "error")).toContainText(message);
    await expectFields(page, "ABCAB", goal);
    await expect(page.getByRole("button", { name: /^Use / })).toHaveCount(0);
    await expectBoard(page, { pegs: [[3, 2, 1], [], []] });
  }
  expect(await page.locator(".editor").first().evaluate(readBoard)).toEqual({ pegs: [[4, 1], [5, 2], [3]] });
  await page.locator("#goal").fill("CCBAA");
  await expect(page).toHaveURL(/start=ABCAB&goal=CCBAA&/);
  await expect(part(page, "error")).toHaveCount(0);
});

test("a draft outlasts +, −, a reload and the other field's Random", async ({ page, open }) => {
  await open(SHOWN);
  await page.locator("#start").fill("BBCABC");
  await press(page, "One more");
  await expectFields(page, "BBCABC", "CCCC");
  await press(page, "One fewer");
  await expectFields(page, "BBCABC", "CCC");
  await page.locator("#goal").fill("CX");
  await page.reload();
  await expectFields(page, "BBCABC", "CX");
  await press(page, "Random Goal");
  await expect(page).toHaveURL(/start=BBCABC&goal=[ABC]{6}&/);

  await page.locator("#goal").fill("BBBBBBB");
  await press(page, "One more");
  await expect(page).toHaveURL(/start=BBCABCA&goal=BBBBBBB&/);
});

test("a draft stays out of another address, and a refused start is not replaced", async ({ page, open }) => {
  await open(SHOWN);
  await page.locator("#start").fill("BB");
  await open("puzzle=hanoi-any&start=AB&goal=CC");
  await expectFields(page, "AB", "CC");
  await open("puzzle=hanoi-any&start=AX&goal=CC");
  await page.locator("#goal").fill("BB");
  await expect(part(page, "error")).toContainText("“X”, for disk 2");
  await expect(page).toHaveURL(/start=AX&goal=CC/);
});

test("digits are pegs only where they are the pegs' names, and in an address", async ({ page, open }) => {
  await open("puzzle=hanoi-any&start=112&goal=333");
  await expectFields(page, "AAB", "CCC");
  await page.locator("#start").fill("3 2 1");
  await expect(part(page, "error")).toContainText("“3”, for disk 1, is not a peg");
  await expect(page).toHaveURL(/start=AAB/);
  await open(`${SHOWN}&labels=1,2,3`);
  await page.locator("#start").fill("3 2 1");
  await expect(page).toHaveURL(/start=CBA/);
});

test("a right click moves no disk", async ({ page, open }) => {
  await open(SHOWN);
  for (const [disk, button] of [
    [1, "right"],
    [3, "left"],
  ]) {
    const { x, y } = await centre(page.locator(`.editor [data-disk="${disk}"]`).first());
    await page.mouse.click(x, y, { button });
  }
  await expect(page).toHaveURL(/start=AAB/);
});

test("on a phone they take one row, until they are chosen or need attention", async ({ page, open }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const start = page.locator("#start");
  await open("puzzle=hanoi-any&n=500");
  expect((await page.locator(".positions").boundingBox()).height).toBeLessThanOrEqual(40);
  await page.getByText("Start and goal").last().click();
  await start.fill("AB");
  await page.reload();
  await expect(start).toBeVisible();
  await open("puzzle=hanoi-any&start=AX");
  await expect(start).toBeVisible();
  await open("n=3");
  await page.getByLabel("Puzzle", { exact: true }).selectOption("hanoi-any");
  await expect(start).toBeVisible();
});

test("a right position is not marked for the other one's typo", async ({ page, open }) => {
  await open(SHOWN);
  await page.locator("#start").fill("AXA");
  await page.locator("#goal").fill("BBB");
  await expect(page.locator("#start")).toHaveAttribute("aria-invalid", "true");
  await expect(page.locator("#goal")).not.toHaveAttribute("aria-invalid");
});
