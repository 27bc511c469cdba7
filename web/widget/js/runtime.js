// The part of the widget that waits until a player nears the screen.
import init, { Mounted } from "#glue/anystep_widget.js";
import css from "../../player/style/index.css";

/** @typedef {{ Mounted: typeof Mounted, css: string }} Runtime */

/**
 * @param {Promise<Response> | Uint8Array} wasm
 * @returns {Promise<Runtime>}
 */
export async function start(wasm) {
  await init({ module_or_path: wasm });
  return { Mounted, css };
}
