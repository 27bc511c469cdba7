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

/** Objects that throw when they are read, each in another way. `key` is the property that matters. */
function throwingObjects(key) {
  const fail = () => {
    throw new Error("The caller's own");
  };
  const revoked = (target) => {
    const { proxy, revoke } = Proxy.revocable(target, {});
    revoke();
    return proxy;
  };
  return [
    revoked({}),
    revoked([]),
    revoked(() => {}),
    new Proxy({}, { get: fail, ownKeys: fail }),
    new Proxy({}, { get: fail, getPrototypeOf: fail }),
    Object.defineProperty({}, key, { enumerable: true, get: fail }),
    Object.defineProperty([], 0, { get: fail }),
    { [key]: fail, toString: fail, toJSON: fail, [Symbol.toPrimitive]: fail, [Symbol.iterator]: fail },
  ];
}

/** A solver of its own, and how many wasm instances have been made since. */
async function watchedSolver(name) {
  const fresh = await import(`../../dist/solver.js?${name}`);
  const { Instance } = WebAssembly;
  const watch = { restarts: 0, stop: () => Object.assign(WebAssembly, { Instance }) };
  WebAssembly.Instance = class extends Instance {
    constructor(...given) {
      super(...given);
      watch.restarts++;
    }
  };
  return [fresh, watch];
}

test("an argument that throws gets an Error with a code, and the exception never enters the wasm", async () => {
  const [{ callsAt, moveAt, stateAt, stepOf, totalMoves }, watch] = await watchedSolver("throwing");
  const spec = { n: 3 };
  const stones = { puzzle: "stones", n: 4 };
  const places = [
    ...[totalMoves, stateAt, moveAt, stepOf, callsAt].flatMap((ask) => [
      ["wrong-type", "n", (bad) => ask(bad, 1)],
      ["wrong-type", "n", (bad) => ask({ n: bad }, 1)],
    ]),
    ...[stateAt, moveAt, callsAt].map((ask) => ["wrong-type", "step", (bad) => ask(spec, bad)]),
    ["bad-state", "pegs", (bad) => stepOf(spec, bad)],
    ["bad-state", "length", (bad) => stepOf(spec, { pegs: bad })],
    ["bad-state", "length", (bad) => stepOf(spec, { pegs: [bad, [], []] })],
    ["bad-state", "length", (bad) => stepOf(spec, { pegs: [[bad], [], []] })],
    ["bad-state", "row", (bad) => stepOf(stones, bad)],
    ["bad-state", "length", (bad) => stepOf(stones, { row: bad })],
    ["wrong-type|bad-window", "skip", (bad) => callsAt(spec, 1, bad)],
    ["bad-window", "skip", (bad) => callsAt(spec, 1, { skip: bad })],
  ];
  try {
    for (const [code, key, ask] of places) {
      const objects = throwingObjects(key);
      const codes = new Set();
      for (let round = 0; round < 2100; round++) codes.add(codeOf(() => ask(objects[round % objects.length])));
      for (const found of codes) expect(code.split("|"), String(ask)).toContain(found);
    }
    expect(stepOf(spec, hanoi(3, 4))).toBe("4");
    expect(watch.restarts).toBe(0);
  } finally {
    watch.stop();
  }
});

test("the caller's exception is the error's cause", () => {
  const cause = new Error("The caller's own");
  const spec = {
    get n() {
      throw cause;
    },
  };
  expect(() => totalMoves(spec)).toThrow(expect.objectContaining({ code: "wrong-type", cause }));
});

test("a position may be any object with any lists, unless they never end", () => {
  class Board {
    get pegs() {
      return new Set([new Uint8Array(), [2, 1].values(), Uint32Array.of(3)]);
    }
  }
  expect(stepOf({ n: 3 }, new Board())).toBe("4");

  function* forever(item) {
    while (true) yield item;
  }
  expect(codeOf(() => stepOf({ n: 3 }, { pegs: forever([]) }))).toBe("bad-state");
  expect(codeOf(() => stepOf({ n: 3 }, { pegs: [forever(1)] }))).toBe("bad-state");
});

test("it still works after a caller's endless recursion has overflowed the stack inside it", async () => {
  const { callsAt, totalMoves } = await import("../../dist/solver.js?overflow");
  // On the way back out, each level has a little more room, so the overflow strikes at every depth of the solver.
  let n = 0;
  const recurse = () => {
    try {
      recurse();
    } catch {
      callsAt({ n: 3 + (n++ % 9) }, "2^2");
    }
  };
  for (let round = 0; round < 150; round++) {
    recurse();
    expect(totalMoves({ n: 20 })).toBe("1048575");
  }
});

test("it imports in a browser with no set-up call", async ({ page, blog, site }) => {
  await blog("", { head: "" });
  const state = await page.evaluate(
    async (url) => (await import(url)).stateAt({ n: 3 }, 4),
    `${site.corsFolder}solver.js`,
  );
  expect(state).toEqual(hanoi(3, 4));
});
