// The wasm is inside, so that the same file works in a browser, in Node and through a bundler.
import { initSync } from "#glue/anystep_solver_wasm.js";
import bytes from "#glue/anystep_solver_wasm_bg.wasm";

const module = new WebAssembly.Module(bytes);
initSync({ module });

/** Rust cannot clean up after an exception, so one that cuts a call short leaves the instance unfit for the next. */
let isSound = true;

/**
 * Calls an export, in a new instance if need be. The engine can throw anywhere, as when the caller has filled the stack.
 * @template {unknown[]} Arguments
 * @template Answer
 * @param {(...given: Arguments) => Answer} exported
 * @param {Arguments} given
 */
export function call(exported, ...given) {
  if (!isSound) initSync({ module });
  isSound = false;
  try {
    const answer = exported(...given);
    isSound = true;
    return answer;
  } catch (error) {
    // The solver returns its own errors, and the glue throws them afterwards.
    isSound = error instanceof Error && "code" in error;
    throw error;
  }
}
