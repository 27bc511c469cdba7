// The player without its panels, for a post that shows none.
import init, { mount } from "#glue/anystep_light.js";
import css from "../../../player/style/bare.css";
import { Runtime } from "../runtime/players.js";

/** @param {Promise<Response>} wasm */
export async function start(wasm) {
  await init({ module_or_path: wasm });
  return new Runtime({ mount, css, hasPanels: false });
}
