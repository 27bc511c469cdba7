// Dragging a piece while watching.
import {
  centre,
  drag,
  expect,
  expectBoard,
  expectStep,
  hanoi,
  part,
  press,
  test,
  touchDrag,
  useTool,
} from "./fixtures.js";

const disk = (page, number) => part(page, "board").locator(`[data-disk="${number}"]`);
const overPeg = (page, name) => centre(part(page, "board").getByText(name, { exact: true }));

test("a drag takes over at the step, on the page, in full screen and in the full player", async ({
  page,
  open,
  blog,
}) => {
  const starts = [
    () => open("n=3&step=4&panels=tree,code"),
    () => open("n=3&step=4").then(() => useTool(page, "Full screen")),
    () => blog('<any-step n="3" step="4"></any-step>'),
  ];
  for (const start of starts) {
    await start();
    await expectBoard(page, hanoi(3, 4));
    await part(page, "board").hover();
    await drag(page, await centre(disk(page, 1)), await overPeg(page, "C"));
    await expectBoard(page, { pegs: [[], [2], [3, 1]] });
    await expect(page.locator(".brief")).toContainText("You took over at step 4.");
  }
});

test("a quiet figure stays as its author set it", async ({ page, blog }) => {
  await blog('<any-step n="3" step="4" ui="minimal"></any-step>');
  await expectBoard(page, hanoi(3, 4));
  await drag(page, await centre(disk(page, 1)), await overPeg(page, "C"));
  await expectBoard(page, hanoi(3, 4));
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test("a finger drags a disk, and the board stays where it is", async ({ page, open }) => {
    await open();
    const before = await part(page, "board").boundingBox();
    await touchDrag(page, await centre(disk(page, 1)), await overPeg(page, "B"));
    await expectBoard(page, { pegs: [[3, 2], [1], []] });
    expect(await part(page, "board").boundingBox()).toEqual(before);
  });

  test("a finger drags a pair of stones", async ({ page, open }) => {
    await open("puzzle=stones&n=5");
    const stones = part(page, "board").locator("[data-stone]");
    const gap = part(page, "board").locator("circle[opacity].fill-stone-edge").first();
    await touchDrag(page, await centre(stones.nth(4)), await centre(gap));
    await expectBoard(page, { row: "oooo--****o*" });
    await expect(page).toHaveURL(/mode=try/);
  });

  test("a tap says what a drag does, and opens nothing", async ({ page, open }) => {
    await open();
    const { x, y } = await centre(disk(page, 1));
    await page.touchscreen.tap(x, y);
    await expect(page.getByText("Drag a top disk to play from here")).toBeVisible();
    await expect(page.locator(".follower, .attempt")).toHaveCount(0);
  });
});

test("a win leads to the recursion behind it", async ({ page, open, blog }) => {
  await open("n=2&mode=try&attempt=AB,AC,BC");
  await press(page, "See the recursion");
  for (const name of ["tree", "code"]) await expect(page.locator(`[data-panel=${name}]`)).toBeVisible();
  await expectStep(page, 3);
  await press(page, "Try it");
  await expect(page.locator(".remark")).toContainText("Here is your attempt");

  await blog('<any-step n="2" mode="try" attempt="AB,AC,BC"></any-step>');
  await press(page, "See the recursion");
  await expect(part(page, "caption")).toContainText("Call: ");
});
