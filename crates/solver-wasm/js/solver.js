// The wasm is inside, so that the same file works in a browser, in Node and through a bundler.
import { initSync, stateAt as packedStateAt } from "#glue/anystep_solver_wasm.js";
import wasm from "#glue/anystep_solver_wasm_bg.wasm";

export { callsAt, moveAt, stepOf, totalMoves } from "#glue/anystep_solver_wasm.js";

initSync({ module: wasm });

/**
 * Several times faster than `Array.from`.
 * @param {Uint32Array} stack
 */
function unpack(stack) {
  const disks = new Array(stack.length);
  for (let index = 0; index < stack.length; index++) disks[index] = stack[index];
  return disks;
}

/** @type {(spec: unknown, step: unknown) => { row: string } | { pegs: number[][] }} */
export const stateAt = (spec, step) => {
  const state = packedStateAt(spec, step);
  return Array.isArray(state) ? { pegs: state.map(unpack) } : state;
};
