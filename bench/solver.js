// stateAt from JavaScript.
import { race, ratio } from "./stats.js";

/** @type {typeof import("../crates/solver-wasm/js/types.js")} */
const { stateAt, totalMoves } = await import(new URL("../dist/solver.js", import.meta.url).href);

/** @type {(n: number, step: string | bigint) => { pegs: number[][] }} */
function plainStateAt(n, step) {
  const bits = BigInt(step).toString(2).padStart(n, "0");
  /** @type {number[][]} */
  const pegs = [[], [], []];
  let [from, to] = [0, 2];
  for (let index = 0; index < n; index++) {
    const hasMoved = bits[index] === "1";
    pegs[hasMoved ? to : from].push(n - index);
    if (hasMoved) from = 3 - from - to;
    else to = 3 - from - to;
  }
  return { pegs };
}

/**
 * Times one call, over steps spread across the solution.
 * @param {{ puzzle?: string, n: number }} spec
 * @param {StringConstructor | BigIntConstructor} form
 * @param {(step: string | bigint) => unknown} [query]
 */
function timer(spec, form, query = (step) => stateAt(spec, step)) {
  const steps = Array.from({ length: 32 }, (_, index) =>
    form((BigInt(totalMoves(spec)) * BigInt(index * 30 + 17)) / 1009n),
  );
  return () => {
    query(steps[0]);
    const start = performance.now();
    let calls = 0;
    while (calls < 3 || performance.now() - start < 60) query(steps[calls++ % steps.length]);
    return (performance.now() - start) / calls;
  };
}

/** @returns {AsyncGenerator<import("./stats.js").Row>} */
export async function* solverRows() {
  for (const n of [64, 10_000]) {
    for (const form of [String, BigInt]) {
      const [ours, plain] = await race(9, [timer({ n }, form), timer({ n }, form, (step) => plainStateAt(n, step))]);
      const what = `\`stateAt\`, n = ${n.toLocaleString("en")}, step as ${form.name}`;
      yield [what, "plain JavaScript on the step's bits", ratio(ours, plain), n > 64 ? "at most 2×" : "none"];
    }
  }
  for (const puzzle of ["hanoi", "hanoi-adjacent", "hanoi-cyclic", "hanoi-multipeg", "hanoi-any"]) {
    const [large, small] = await race(
      5,
      [10_000, 1000].map((n) => timer({ puzzle, n }, BigInt)),
    );
    yield [
      `\`stateAt\`, \`${puzzle}\`, 10,000 disks`,
      "1,000 disks",
      ratio(large, small),
      puzzle === "hanoi" ? "at most 15×" : "none",
    ];
  }
}
