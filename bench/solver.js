// stateAt and callsAt from JavaScript.
import { race, ratio } from "./stats.js";

let copies = 0;

/**
 * A copy of the solver with a memory of its own.
 * @returns {Promise<typeof import("../crates/solver-wasm/js/types.js")>}
 */
const loadSolver = () => import(new URL(`../dist/solver.js?copy=${copies++}`, import.meta.url).href);

const { stateAt, totalMoves } = await loadSolver();

/** @typedef {{ puzzle?: string, n: number, start?: string, goal?: string }} Spec */
/** @typedef {AsyncGenerator<import("./stats.js").Row>} Rows */

const MOST_DISKS = 10_000;

/** @type {(n: number, step: string | bigint) => { pegs: number[][] }} */
function plainStateAt(n, step) {
  const bits = BigInt(step).toString(2).padStart(n, "0");
  /** @type {number[][]} */
  const pegs = [[], [], []];
  let from = 0;
  let to = 2;
  for (let index = 0; index < n; index++) {
    const hasMoved = bits[index] === "1";
    pegs[hasMoved ? to : from].push(n - index);
    if (hasMoved) from = 3 - from - to;
    else to = 3 - from - to;
  }
  return { pegs };
}

/**
 * A peg letter for each disk, the same on every run.
 * @param {number} seed
 */
function scattered(seed) {
  let letters = "";
  let random = seed;
  while (letters.length < MOST_DISKS) {
    // Park and Miller's generator.
    random = (random * 48_271) % (2 ** 31 - 1);
    letters += "ABC"[random % 3];
  }
  return letters;
}

/**
 * One of 32 steps that are spread across the solution. The prime keeps them off the ends of large calls.
 * @param {Spec} spec
 * @param {number} index
 */
const spreadStep = (spec, index) => (BigInt(totalMoves(spec)) * BigInt(index * 30 + 17)) / 1009n;

/**
 * Times one call, over steps spread across the solution.
 * @param {Spec} spec
 * @param {StringConstructor | BigIntConstructor} form
 * @param {(step: string | bigint) => unknown} [query]
 */
function timer(spec, form, query = (step) => stateAt(spec, step)) {
  const steps = Array.from({ length: 32 }, (_, index) => form(spreadStep(spec, index)));
  return () => {
    query(steps[0]);
    const start = performance.now();
    let calls = 0;
    while (calls < 3 || performance.now() - start < 60) query(steps[calls++ % steps.length]);
    return (performance.now() - start) / calls;
  };
}

/**
 * Times the whole stack of calls at one step, for each million characters of its JSON. Each run has a new solver,
 * since growing its memory is part of the cost.
 * @param {Spec} spec
 */
function stackTimer(spec) {
  const step = spreadStep(spec, 20);
  return async () => {
    const { callsAt } = await loadSolver();
    const start = performance.now();
    const calls = callsAt(spec, step, { limit: spec.n });
    const elapsed = performance.now() - start;
    return elapsed / (JSON.stringify(calls).length / 1e6);
  };
}

/** @returns {Rows} */
async function* hanoiRows() {
  for (const n of [64, MOST_DISKS]) {
    for (const form of [String, BigInt]) {
      const [ours, plain] = await race(9, [timer({ n }, form), timer({ n }, form, (step) => plainStateAt(n, step))]);
      const what = `\`stateAt\`, n = ${n.toLocaleString("en")}, step as ${form.name}`;
      yield [what, "plain JavaScript on the step's bits", ratio(ours, plain), n > 64 ? "at most 2×" : "none"];
    }
  }
  const [large, small] = await race(5, [timer({ n: MOST_DISKS }, BigInt), timer({ n: 1000 }, BigInt)]);
  yield ["`stateAt`, `hanoi`, 10,000 disks", "1,000 disks", ratio(large, small), "at most 15×"];
}

/** @returns {Rows} */
async function* variantRows() {
  const target = "at most 25×";
  const variants = [
    { puzzle: "hanoi-adjacent", target },
    { puzzle: "hanoi-cyclic", target },
    { puzzle: "hanoi-multipeg", target: "none" },
    { puzzle: "hanoi-any", target },
    { puzzle: "hanoi-any", target, positions: { start: scattered(1), goal: scattered(2) } },
  ];
  for (const { puzzle, target, positions } of variants) {
    const spec = { puzzle, n: MOST_DISKS, ...positions };
    const [variant, hanoi] = await race(9, [timer(spec, BigInt), timer({ n: MOST_DISKS }, BigInt)]);
    const what = `\`stateAt\`, \`${puzzle}\`, 10,000 disks${positions ? ", scattered start and goal" : ""}`;
    yield [what, "`hanoi`", ratio(variant, hanoi), target];
  }
}

/** @returns {Rows} */
async function* stackRows() {
  for (const puzzle of ["hanoi", "hanoi-adjacent", "hanoi-cyclic"]) {
    const [large, small] = await race(3, [stackTimer({ puzzle, n: MOST_DISKS }), stackTimer({ puzzle, n: 1000 })]);
    const what = `\`callsAt\`, all 10,000 calls of \`${puzzle}\`, per million characters`;
    yield [what, "all 1,000 calls of 1,000 disks", ratio(large, small), "at most 1.5×"];
  }
}

/** @returns {Rows} */
export async function* solverRows() {
  yield* hanoiRows();
  yield* variantRows();
  yield* stackRows();
}
