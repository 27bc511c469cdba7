import * as solver from "../../dist/solver.js";
import { expect, hanoi, test } from "./fixtures.js";

const { callsAt, moveAt, stateAt, stepOf, totalMoves } = solver;

function codeOf(call) {
  try {
    return call();
  } catch (error) {
    return error instanceof Error && error.code;
  }
}

test("huge steps are exact as text and as BigInt", () => {
  for (const [n, step] of [
    [64, 2n ** 64n - 2n],
    [65, 2n ** 64n],
    [10_000, 3n ** 6000n],
  ]) {
    expect(stateAt({ n }, step)).toEqual(hanoi(n, step));
    expect(stateAt({ n }, String(step))).toEqual(hanoi(n, step));
    expect(stepOf({ n }, hanoi(n, step))).toBe(String(step));
  }
  expect(callsAt({ n: 10_000 }, 1)).toHaveLength(100);
  expect(stateAt({ puzzle: "stones", n: 100_000 }, "end").row).toBe(`--${"o*".repeat(100_000)}`);
});

test("bad input throws an Error with a code, and the module keeps working", () => {
  const spec = { n: 3 };
  const cases = [
    ["unsafe-number", () => stateAt({ n: 64 }, 2 ** 53)],
    ["not-whole", () => stateAt(spec, 1.5)],
    ["not-a-number", () => stateAt(spec, Number.NaN)],
    ["negative", () => stateAt(spec, -1n)],
    ["past-end", () => stateAt(spec, 2n ** 64n)],
    ["past-end", () => stateAt(spec, "2^99999999999")],
    ["too-long", () => stateAt(spec, 1n << 10_000_000n)],
    ["no-such-move", () => moveAt(spec, 0)],
    ["wrong-type", () => stateAt(spec)],
    ["wrong-type", () => totalMoves(null)],
    ["wrong-type", () => totalMoves({ n: Symbol() })],
    ["wrong-type", () => totalMoves(new Map([["n", 3]]))],
    ["bad-state", () => stepOf({ puzzle: "stones", n: 4 }, { row: "ooooo***--" })],
    ["unknown-option", () => totalMoves({ disks: 3 })],
    ["too-large", () => totalMoves({ n: 2 ** 32 + 3 })],
    ["bad-state", () => stepOf(spec, { pegs: [[1, 2, 3], [], []] })],
    ["bad-state", () => stepOf(spec, "AAA")],
    ["bad-window", () => callsAt(spec, 1, { limit: -1 })],
  ];
  expect(cases.map(([, call]) => codeOf(call))).toEqual(cases.map(([code]) => code));
  expect(totalMoves(spec)).toBe("7");
});

test("it imports in a browser with no set-up call", async ({ page, blog, site }) => {
  await blog("", { head: "" });
  const state = await page.evaluate(
    async (url) => (await import(url)).stateAt({ n: 3 }, 4),
    `${site.corsFolder}solver.js`,
  );
  expect(state).toEqual(hanoi(3, 4));
});
