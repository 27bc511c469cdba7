// Starts the page. It is a file of its own so that a strict CSP allows it.
import init, { mount } from "#glue/anystep_page.js";

try {
  await init({ module_or_path: new URL("page.wasm", import.meta.url) });
  mount(/** @type {HTMLElement} */ (document.getElementById("app")));
} catch (cause) {
  document.getElementById("failure")?.removeAttribute("hidden");
  throw cause;
}
