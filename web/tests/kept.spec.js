// Nothing that a reader did is lost.
import {
  centre,
  drag,
  expect,
  expectBoard,
  expectStep,
  hanoi,
  openTools,
  part,
  press,
  test,
  typeStep,
  useTool,
} from "./fixtures.js";
import { choose, share, snippet } from "./sharing.js";

const LONG_STEP = "12345678901234567890";
const puzzleMenu = (page) => page.getByLabel("Puzzle", { exact: true });
const AFTER_AB_AC = { pegs: [[3], [1], [2]] };

async function moveByKeys(page, keys) {
  await page.locator('[data-spot="0"]').focus();
  for (const key of keys) await page.keyboard.press(key);
}

test("a reload keeps the zoom and the followed disk", async ({ page, open }) => {
  await open("n=64&step=21&panels=map");
  for (let presses = 0; presses < 8; presses++) await useTool(page, "Zoom in");
  await useTool(page, "Follow a disk");
  await expect(page).toHaveURL(/zoom=\d+&follow=1$/);
  const seen = () => page.locator(".end, .crumb, [data-panel=map]").allTextContents();
  const before = await seen();
  expect(Number(before[1])).toBeLessThan(64);
  await page.reload();
  await expect.poll(seen).toEqual(before);
  await expect(page.locator(".follower input")).toHaveValue("1");
});

test("Back undoes a change of puzzle, and Forward makes it again", async ({ page, open }) => {
  await open("n=64");
  await typeStep(page, LONG_STEP);
  await puzzleMenu(page).selectOption("stones");
  await expectStep(page, 0);
  await page.goBack();
  await expectStep(page, LONG_STEP);
  await expect(puzzleMenu(page)).toHaveValue("hanoi");
  await page.goForward();
  await expect(puzzleMenu(page)).toHaveValue("stones");
});

test("the step outlasts another target, and a size that is typed again", async ({ page, open }) => {
  await open(`n=64&step=${LONG_STEP}`);
  await page.getByLabel("To peg").selectOption("B");
  await expect(page).toHaveURL(/to=B/);
  await expectStep(page, LONG_STEP);
  await page.locator("#n").press("End");
  await page.keyboard.press("Backspace");
  await expect(page).toHaveURL(/n=6&/);
  await page.keyboard.press("4");
  await expectStep(page, LONG_STEP);
});

test("a reader's positions come back, and neither is cut or padded unasked", async ({ page, open }) => {
  const expectPositions = async (start, goal) => {
    await expect(page.locator("#start")).toHaveValue(start);
    await expect(page.locator("#goal")).toHaveValue(goal);
  };
  await open("puzzle=hanoi-any&start=ABCAB&goal=CCABB");
  await puzzleMenu(page).selectOption("stones");
  await puzzleMenu(page).selectOption("hanoi-any");
  await expectPositions("ABCAB", "CCABB");

  await page.locator("#goal").fill("CCA");
  await expect(part(page, "error")).toContainText("have 5 and 3");
  await expectPositions("ABCAB", "CCA");
  await page.locator("#start").fill("BBB");
  await expect(page).toHaveURL(/start=BBB&goal=CCA&/);
  await page.locator("#goal").fill("CCAB");
  await press(page, "Use 4 disks");
  await expectPositions("BBBA", "CCAB");
});

test("a paused player stays paused, and a range can be seen and cleared", async ({ page, open }) => {
  await open("n=6&autoplay&range=10..20");
  await press(page, "Pause");
  await expect(page).not.toHaveURL(/autoplay/);
  const step = await part(page, "step-input").inputValue();
  await page.reload();
  await expect(page.getByRole("button", { name: "Play", exact: true })).toBeVisible();
  await expect(page.getByText("Only steps 10 to 20 are shown.")).toBeVisible();
  await press(page, "Clear the range");
  await expect(page.locator(".end")).toHaveText(["0", "63"]);
  await expectStep(page, step);
});

test("Back does not bring back a theme", async ({ page, open }) => {
  await open("n=3");
  await page.getByLabel("Theme").selectOption("dark");
  await page.locator(".examples a").first().click();
  await page.getByLabel("Theme").selectOption("auto");
  await page.goBack();
  await expect(page.locator("#n")).toHaveValue("3");
  await expect(page.locator("html")).toHaveAttribute("data-shade", "light");
});

test("the step field follows playback until something is typed in it", async ({ page, open }) => {
  await open("n=3&speed=3");
  await openTools(page);
  await press(page, "Play");
  await part(page, "step-input").click();
  await expect(part(page, "caption")).toContainText("Move 7 of 7");
  await expectStep(page, 7);
});

test("an attempt outlasts Watch, a reload and another size", async ({ page, open }) => {
  await open("n=3&mode=try");
  await moveByKeys(page, "abac");
  await press(page, "Watch");
  await press(page, "Forward one move");
  await page.reload();
  await press(page, "Try it");
  await expectBoard(page, AFTER_AB_AC);
  await press(page, "One more");
  await expect(part(page, "caption")).toHaveText("Moves: 0 · fewest possible: 15 · 15 left");
  await press(page, "One fewer");
  await expectBoard(page, AFTER_AB_AC);
  await press(page, "Start again");
  await expectBoard(page, hanoi(3, 0));
});

test("an attempt outlasts removing and re-adding the element", async ({ page, blog }) => {
  await blog('<any-step n="3"></any-step>');
  await press(page, "Try it");
  await moveByKeys(page, "abac");
  await page.locator("any-step").evaluate(async (element) => {
    element.remove();
    await new Promise(requestAnimationFrame);
    document.body.append(element);
  });
  await expectBoard(page, AFTER_AB_AC);
  await press(page, "Undo");
  await expectBoard(page, { pegs: [[3, 2], [1], []] });
});

test("Share offers an attempt to go on with, or to replay", async ({ page, open }) => {
  const dialog = await share(page, open, "n=3&mode=try&attempt=AB,AC");
  const toGoOn = await snippet(dialog, "Link");
  await choose(dialog, "To replay");
  const toReplay = await snippet(dialog, "Link");

  await page.goto(toGoOn);
  await expectBoard(page, AFTER_AB_AC);
  await expect(part(page, "caption")).toContainText("Moves: 2");
  await page.goto(toReplay);
  await expectBoard(page, hanoi(3, 0));
  await typeStep(page, "end");
  await expectBoard(page, AFTER_AB_AC);
});

test("an attempt in a post outlasts a reload, and a link in the text", async ({ page, blog }) => {
  await blog('<any-step id="tower" n="3"></any-step><a href="#tower" data-step="4">the middle</a>');
  await press(page, "Try it");
  await moveByKeys(page, "abac");
  await page.reload();
  await expectBoard(page, AFTER_AB_AC);
  await page.getByText("the middle").click();
  await expectStep(page, 4);
  await press(page, "Try it");
  await expectBoard(page, AFTER_AB_AC);
  await press(page, "Watch");
  await expectStep(page, 4);
});

test("a stored attempt is found under the key of version 0.1, whatever options came later", async ({ page, blog }) => {
  await blog('<any-step n="3" code="cpp" listing="move" bit="2"></any-step>');
  await page.addInitScript(() => {
    const key = `anystep.attempt ${location.pathname} 0 ,3,,,,,,,,,,,,,,cpp,,,,,,,,,,,,,2,`;
    sessionStorage.setItem(key, "puzzle=hanoi&n=3&step=0&mode=try&attempt=AB,AC");
  });
  await page.reload();
  await expectBoard(page, AFTER_AB_AC);
});

test("Back brings back an attempt that was given up", async ({ page, open }) => {
  await open("n=3&step=2&mode=try");
  await moveByKeys(page, "ca");
  await press(page, "Start again");
  await expectBoard(page, hanoi(3, 0));
  await page.goBack();
  await expectBoard(page, { pegs: [[3, 1], [2], []] });
});

test("a reload keeps the question about a position", async ({ page, open }) => {
  await open("n=4");
  await page.getByText("Which step is this position?").click();
  await page.locator("#inverse-position").fill("BBBC");
  await page.reload();
  await expect(page.locator("#inverse-position")).toHaveValue("BBBC");
  await page.getByText("Which step is this position?").click();
  await expect(page.locator("#inverse-position")).toHaveCount(0);
  await page.reload();
  await expectStep(page, 0);
  await expect(page.locator("#inverse-position")).toHaveCount(0);
});

for (const [choices, other] of [
  ["n=3&step=5&panels=tree,code,bits,map", "stones"],
  ["n=3&step=0&panels=bits", "stones-tait"],
  ["n=3&step=0&panels=tree,code,steps&block=2", "stones"],
  ["n=5&step=0&labels=L,M,R", "hanoi-multipeg"],
  ["n=30&step=0&speed=1000000", "stones"],
]) {
  test(`${choices} comes back after a visit to ${other}`, async ({ page, open }) => {
    await open(choices);
    await puzzleMenu(page).selectOption(other);
    await expect(page).toHaveURL(new RegExp(`puzzle=${other}&`));
    await puzzleMenu(page).selectOption("hanoi");
    await expect.poll(() => new URL(page.url()).search).toBe(`?puzzle=hanoi&${choices}`);
  });
}

test("a choice made among the stones is kept, beside the panels that they lack", async ({ page, open }) => {
  await open("n=5&panels=tree,bits");
  await puzzleMenu(page).selectOption("stones");
  await open("puzzle=stones&n=5&panels=code");
  await puzzleMenu(page).selectOption("hanoi");
  await expect(page).toHaveURL(/puzzle=hanoi&.*panels=code,bits$/);
});

test("a block outlasts a tower too small for one", async ({ page, open }) => {
  await open("n=3&block=2");
  await press(page, "One fewer");
  await expect(page).not.toHaveURL(/block/);
  await press(page, "One more");
  await expect(page).toHaveURL(/n=3&.*block=2/);
});

test("a typed position outlasts any change of puzzle", async ({ page, open }) => {
  await open("n=3");
  await page.getByText("Which step is this position?").click();
  const field = page.locator("#inverse-position");
  await press(page, "One more");
  await expect(field).toHaveValue("AAAA");
  await field.fill("BBBB");
  await page.getByLabel("To peg").selectOption("B");
  await expect(page.getByText("This is step 15.")).toBeVisible();
  await puzzleMenu(page).selectOption("stones");
  await expect(field).toHaveValue("BBBB");
});

test("a link delivers what it promises, whatever was switched on", async ({ page, open }) => {
  await open("n=3&by=call&speed=100&block=2");
  await page.getByRole("link", { name: "Solve 64 disks in three hops" }).click();
  await expect(page).toHaveURL(/\?puzzle=hanoi&n=64&step=0&block=63$/);
  for (let hop = 0; hop < 3; hop++) await page.keyboard.press("ArrowRight");
  await expectStep(page, 2n ** 64n - 1n);

  await open("n=3&moves=AB,AC&mode=try");
  await page.getByRole("link", { name: "Show the solution" }).click();
  await expect(page).toHaveURL(/\?puzzle=hanoi&n=3&step=0/);
  await expect(page).not.toHaveURL(/mode=try/);
});

test("an exercise comes back after a visit to a puzzle that has none", async ({ page, open }) => {
  await open("n=3&mode=write&program=base 0; call n-1 from spare to");
  await puzzleMenu(page).selectOption("stones");
  await expect(part(page, "run")).toHaveCount(0);
  await puzzleMenu(page).selectOption("hanoi");
  await expect(page.locator(".function-box li")).toHaveCount(2);
});

test("after a reload, Back leads to the attempt that a takeover replaced", async ({ page, open }) => {
  await open("n=3&step=6&attempt=from0,AB,AC");
  await drag(page, await centre(page.locator('[data-disk="1"]')), await centre(part(page, "board")));
  await expectBoard(page, { pegs: [[], [1], [3, 2]] });
  await expect(page).toHaveURL(/attempt=AB(&|$)/);
  await page.reload();
  await page.goBack();
  await press(page, "Try it");
  await expectBoard(page, AFTER_AB_AC);
});
