// The whole player. It waits until an element nears the screen.
import init, { mount } from "#glue/anystep_whole.js";
import css from "../../../player/style/index.css";
import { compileOwn } from "../runtime/build.js";
import { Runtime } from "../runtime/players.js";

export const runtime = () => new Runtime({ mount, css, hasPanels: true });

/** @param {Promise<Response> | Uint8Array} wasm */
export async function start(wasm) {
  await init({ module_or_path: wasm instanceof Uint8Array ? wasm : await compileOwn(wasm) });
  return runtime();
}
