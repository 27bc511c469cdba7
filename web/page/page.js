// Starts the page. It is a file of its own so that a strict CSP allows it.
import init, { mount, paletteCss } from "#glue/anystep_page.js";

const root = /** @type {HTMLElement} */ (document.getElementById("app"));
try {
  await init({ module_or_path: new URL("page.wasm", import.meta.url) });
  const palette = new CSSStyleSheet();
  palette.replaceSync(paletteCss());
  document.adoptedStyleSheets = [palette];
  mount(root);
} catch (cause) {
  document.getElementById("failure")?.removeAttribute("hidden");
  throw cause;
}
