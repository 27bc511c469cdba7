// Filling in the function, and running it.
import { execFileSync } from "node:child_process";
import {
  compiler,
  expect,
  expectAccessible,
  expectBoard,
  expectNoSidewaysScroll,
  hanoi,
  part,
  press,
  test,
  useTool,
} from "./fixtures.js";
import { fillCalls, fillLine, inPost, RIGHT, watchSolved } from "./learning.js";

const element = (program, more = "") =>
  `<any-step n="3" mode="write" speed="20" program="${program}" ${more}></any-step>`;

test("a blank function is filled in, solved, and run for 64 disks", async ({ page, blog }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await blog(inPost(element("")));
  const solved = await watchSolved(page);
  await part(page, "run").click();
  await expect(page.getByRole("status")).toContainText("Line 1 still has a blank");
  await fillLine(page, 1, "1", "from", "to");
  await fillCalls(page);
  await part(page, "run").click();
  await expectBoard(page, hanoi(3, 7));
  await expect(page.locator("[data-panel=tree] [data-size]")).toHaveCount(7);
  expect(await solved()).toEqual([{ mode: "write", mistakes: 0, hints: 0 }]);
  await expectAccessible(page);

  await press(page, "Run it with 64 disks");
  await page.locator("any-step").evaluate((player) => player.pause());
  await part(page, "slider").press("End");
  await expectBoard(page, hanoi(64, 2n ** 64n - 1n));
  await expectNoSidewaysScroll(page);
});

test("a buggy function stops at its line, and is fixed by keyboard", async ({ page, blog }) => {
  await blog(element("base 0; move from to; call n-1 from spare to; call n-1 spare to from"));
  const solved = await watchSolved(page);
  await part(page, "run").click();
  await expect(part(page, "error")).toContainText("Line 2 of hanoi(3, A, C, B) moves disk 3 from A to C.");
  await expect(page.locator(".function-box [aria-current]")).toContainText("move disk n");
  expect(await solved()).toEqual([]);

  await page.getByRole("button", { name: "Move line 2 down" }).press("Enter");
  await expect(page.getByRole("button", { name: "Move line 3 down" })).toBeFocused();
  await part(page, "run").press("Enter");
  await expect.poll(solved).toEqual([{ mode: "write", mistakes: 1, hints: 0 }]);
});

test("calls pile up without a base case, which the learner can add", async ({ page, blog }) => {
  await blog(element(RIGHT.replace("base 1 from to;", "")));
  await part(page, "run").click();
  await expect(part(page, "error")).toContainText("never return");
  await expect(page.locator(".run-frames li")).toHaveCount(9);
  await press(page, "Add a base case");
  await fillLine(page, 1, "0");
  await part(page, "run").click();
  await expectBoard(page, hanoi(3, 7));
});

test("the whole program is the learner's own, and prints the solver's moves", async ({ page, open, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(`n=3&mode=write&program=${RIGHT.replace("base 1 from to", "base 0")}`);
  await part(page, "run").click();
  await press(page, "Copy it in Python");
  await expect(page.getByRole("button", { name: "Copied" })).toBeVisible();
  const program = await page.evaluate(() => navigator.clipboard.readText());
  expect(program).toContain("if n == 0:");
  expect(execFileSync(compiler("python3"), ["-c", program], { input: "2\n", encoding: "utf8" })).toBe(
    "1 A B\n2 A C\n1 B C\n",
  );
});

test("the work is in the page's address, and outlasts watching and another size", async ({ page, open }) => {
  await open();
  await useTool(page, "Write it");
  await fillLine(page, 1, "0");
  await press(page, "Hint");
  await expect(page).toHaveURL(/hints=1/);
  await page.reload();
  await press(page, "Watch");
  await expect(page.locator("[data-panel=tree]")).toBeVisible();
  await useTool(page, "Write it");
  await press(page, "One more");
  await expectBoard(page, hanoi(4, 0));
  await expect(page.getByLabel("Line 1: number of disks")).toHaveValue("0");
  await page.getByLabel("Puzzle", { exact: true }).selectOption("stones");
  await expect(part(page, "slider")).toBeVisible();
  await expect(part(page, "error")).toHaveCount(0);
});

test("an element keeps the work through a reload, and says what is wrong with a program", async ({ page, blog }) => {
  await blog(element("base ?; move ? ?") + element("call <b>"));
  const [first, second] = [page.locator("any-step").first(), page.locator("any-step").last()];
  await expect(part(second, "error")).toContainText("program “call <b>” is not a statement. Write call,");
  await fillLine(first, 2, "from", "spare");
  await page.reload();
  await expect(first.getByLabel("Line 2: to")).toHaveValue("spare");
});

test("an exercise fits the room that was reserved for it", async ({ page, blog }) => {
  for (const width of [320, 660, 720, 900]) {
    await page.setViewportSize({ width, height: 700 });
    await blog(`<div style="height: 5000px"></div>${element("")}<any-step n="3" mode="predict"></any-step>`);
    const heights = () => page.locator("any-step").evaluateAll((all) => all.map((each) => each.offsetHeight));
    const before = await heights();
    await page.locator("any-step").evaluateAll((all) => Promise.all(all.map((each) => each.load())));
    await expect(part(page, "question")).toHaveCount(2);
    expect(await heights(), `at ${width} px`).toEqual(before);
  }
});

test("on a phone the board and the verdict are seen together, and a filled call keeps its line", async ({
  page,
  blog,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await blog(
    `${element(RIGHT.replace("from spare to", "from to spare"), 'code="python"')}<div style="height: 900px"></div>`,
  );
  const lineHeight = async (line) => (await page.locator(`.function-box li:nth-child(${line})`).boundingBox()).height;
  expect(await lineHeight(2)).toBe(await lineHeight(3));
  await part(page, "run").click();
  await expect(part(page, "error")).toBeInViewport({ ratio: 0.98 });
  await expect(part(page, "board")).toBeInViewport({ ratio: 0.8 });

  await page.mouse.wheel(0, 400);
  await expect(part(page, "board")).not.toBeInViewport();
  await page.getByRole("button", { name: "Run it with 2 disks" }).press("Enter");
  await expect(part(page, "board")).toBeInViewport({ ratio: 0.8 });
  await expect(part(page, "run")).toBeFocused();
});
