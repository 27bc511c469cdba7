// The `moves` option, wherever options are taken.
import { execFileSync } from "node:child_process";
import { callsAt, stateAt, totalMoves } from "../../dist/solver.js";
import { expect, expectAccessible, expectBoard, part, press, test, useTool } from "./fixtures.js";

const REFUSAL = "Move 3, A → B, is refused. Disk 3 cannot go on the smaller disk 2.";
const AFTER_TWO = { pegs: [[3], [2], [1]] };

for (const ui of ["full", "minimal"]) {
  test(`the ${ui} player stops at the first illegal move, and says why`, async ({ page, blog }) => {
    await blog(`<any-step n="3" ui="${ui}" moves="AC AB AB CB" speed="10"></any-step>`);
    await expect(part(page, "caption")).toContainText("2 moves to go");
    await expect(part(page, "error")).toHaveCount(0);
    await press(page, "Play");
    await expect(part(page, "error")).toHaveText(REFUSAL);
    await expectBoard(page, AFTER_TWO);
    await expect(part(page, "board").locator(".stroke-error").first()).toBeVisible();
    await press(page, "Back one move");
    await expect(part(page, "board").locator(".stroke-error")).toHaveCount(0);
  });
}

test("a link keeps its moves through a reload, and leads back to the solution", async ({ page, open }) => {
  await open("puzzle=stones&n=4&moves=2+5+8+1");
  await useTool(page, "Last step");
  await expect(page).toHaveURL(/step=4&moves=2,5,8,1/);
  await page.reload();
  await expectBoard(page, { row: "--*o*o*o*o" });
  await expect(page.getByText("These moves do not reach the goal.")).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("link", { name: "Show the solution" }).click();
  await expect(part(page, "caption")).toContainText("5 moves to go");
  await page.goBack();
  await expectBoard(page, { row: "--*o*o*o*o" });
});

test("the solver and the command take moves too", () => {
  const spec = { n: 3, moves: "AC AB AB CB" };
  expect([totalMoves(spec), stateAt(spec, "end"), callsAt(spec, 1)]).toEqual(["2", AFTER_TWO, []]);
  expect(() => totalMoves({ moves: "AX" })).toThrow("moves “AX” is not a list of moves");
  const run = (...words) => execFileSync("target/release/anystep", words, { encoding: "utf8" });
  expect(run("moves", "--n", "3", "--moves", spec.moves)).toBe("1 A C\n2 A B\n");
  expect(run("render", "--n", "3", "--moves", spec.moves, "--step", "end")).toContain("is refused");
});
