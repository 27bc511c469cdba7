// The player without its panels, for a post that shows none.
import init, { mount } from "#glue/anystep_light.js";
import css from "../../../player/style/bare.css";
import { compileOwn } from "../runtime/build.js";
import { Runtime } from "../runtime/players.js";

/** @param {Promise<Response>} wasm */
export async function start(wasm) {
  await init({ module_or_path: await compileOwn(wasm) });
  return new Runtime({ mount, css, hasPanels: false });
}
