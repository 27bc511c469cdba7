// The runtime with its wasm inside, for places where a second file cannot be found or fetched.
import wasm from "#glue/anystep_widget_bg.wasm";
import { start } from "./runtime.js";

export const load = () => start(wasm);
