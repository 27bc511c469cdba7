// Predicting calls and the descent, and the block by hand.
import { centre, drag, expect, expectAccessible, expectBoard, hanoi, part, press, test } from "./fixtures.js";
import { inPost, predict, watchSolved } from "./learning.js";

test("each call is predicted and then made, and a wrong answer gets its reason", async ({ page, blog }) => {
  await blog(inPost('<any-step n="3" mode="predict" range="0..4" panels="tree,calls"></any-step>'));
  await expect(part(page, "question")).toContainText("hanoi(3, A, C, B) now makes its first call");
  await expect(page.locator("[data-panel=tree], [data-panel=calls], [part=slider]")).toHaveCount(0);
  await predict(page, "2 A C B");
  await expect(part(page, "error")).toHaveText("Disk 3 must go to C, so the 2 above it have to wait on B.");
  await expectAccessible(page);
  await predict(page, "2 A B C");
  await predict(page, "1 A C B");
  await expect(part(page, "question")).toContainText("second call");
  await expectBoard(page, hanoi(3, 2));
  await page.reload();
  const solved = await watchSolved(page);
  await predict(page, "1 C B A");
  await expectBoard(page, hanoi(3, 4));
  await expect(part(page, "question")).toContainText("Wrong answers on the way: 1.");
  expect(await solved()).toEqual([{ mode: "predict", mistakes: 1, hints: 0 }]);
});

test("move 22 is found by halves, and nothing names it before", async ({ page, open }) => {
  await open("n=5&step=22&mode=predict&listing=move&panels=tree,code,calls");
  const answer = async (side, rest) => {
    await press(page, side);
    if (rest) await page.getByLabel("m in that half").fill(rest);
    await press(page, "Check");
  };
  await answer("Second half", "7");
  await expect(part(page, "error")).toContainText("take away 16 in all");
  await expectAccessible(page);
  await answer("Second half", "6");
  await expectBoard(page, hanoi(5, 16));
  await answer("First half", "6");
  await answer("Second half", "2");
  await expect(page.locator(".anystep")).not.toContainText("C → A");
  await expect(page).toHaveURL(/answered=3&mistakes=1/);
  await answer("The middle");
  await expect(part(page, "caption")).toHaveText("Move 22 of 31: disk 2, C → A");
  await expectBoard(page, hanoi(5, 22));
});

test("the block is dragged by any of its disks, and a finish wins nothing", async ({ page, blog }) => {
  await blog('<any-step n="6" block="5" mode="try"></any-step>');
  const solved = await watchSolved(page);
  const board = part(page, "board");
  const carry = async (disk, peg, step) => {
    await drag(
      page,
      await centre(board.locator(`[data-disk="${disk}"]`)),
      await centre(board.getByText(peg, { exact: true })),
    );
    await expectBoard(page, hanoi(6, step));
  };
  await expectBoard(page, hanoi(6, 0));
  await press(page, "Finish it for me");
  await expectBoard(page, hanoi(6, 63));
  await press(page, "Start again");
  await expectBoard(page, hanoi(6, 0));
  expect(await solved()).toEqual([]);
  await carry(4, "B", 31);
  await carry(6, "C", 32);
  await carry(1, "C", 63);
  expect(await solved()).toEqual([{ mode: "try", mistakes: 0, hints: 1 }]);
  await press(page, "One more disk");
  await expect(part(page, "caption")).toContainText("fewest possible: 3");
});
