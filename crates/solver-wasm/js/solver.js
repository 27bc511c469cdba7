// The solver's public functions, which types.d.ts documents.
import * as wasm from "#glue/anystep_solver_wasm.js";
import { copyOptions, copyState } from "./copies.js";
import { call } from "./instance.js";

/** @param {unknown} spec */
const copySpec = (spec) => copyOptions(spec, "The spec");

/**
 * Several times faster than `Array.from`.
 * @param {Uint32Array} stack
 */
function unpack(stack) {
  const disks = new Array(stack.length);
  for (let index = 0; index < stack.length; index++) disks[index] = stack[index];
  return disks;
}

/** @type {(spec: unknown) => string} */
export const totalMoves = (spec) => call(wasm.totalMoves, copySpec(spec));

/** @type {(spec: unknown, step: unknown) => { row: string } | { pegs: number[][] }} */
export const stateAt = (spec, step) => {
  const state = call(wasm.stateAt, copySpec(spec), step);
  return Array.isArray(state) ? { pegs: state.map(unpack) } : state;
};

/** @type {(spec: unknown, step: unknown) => object} */
export const moveAt = (spec, step) => call(wasm.moveAt, copySpec(spec), step);

/** @type {(spec: unknown, state: unknown) => string | null} */
export const stepOf = (spec, state) => call(wasm.stepOf, copySpec(spec), copyState(state));

/** @type {(spec: unknown, step: unknown, window?: unknown) => object[]} */
export const callsAt = (spec, step, window) =>
  call(wasm.callsAt, copySpec(spec), step, copyOptions(window, "The window"));
