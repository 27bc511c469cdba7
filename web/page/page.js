// Starts the page. It is a file of its own so that a strict CSP allows it.
import init, { mount } from "#glue/anystep_page.js";
import { surviveTranslation } from "./translation.js";

try {
  await init({ module_or_path: new URL("page.wasm", import.meta.url) });
  const root = /** @type {HTMLElement} */ (document.getElementById("app"));
  mount(root);
  surviveTranslation(root);
} catch (cause) {
  document.getElementById("failure")?.removeAttribute("hidden");
  throw cause;
}
