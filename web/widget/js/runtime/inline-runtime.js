// The runtime with its wasm inside, for places where a second file cannot be found or fetched.
import { initSync } from "#glue/anystep_whole.js";
import wasm from "#glue/anystep_whole_bg.wasm";
import { runtime, start } from "../entries/anystep.runtime.js";

/** At once where the browser allows it, since a printer does not wait. */
export function load() {
  try {
    initSync({ module: wasm });
    return runtime();
  } catch {
    // Older versions of Chrome compile so large a module only in the background. Any other failure recurs there.
    return start(wasm);
  }
}
