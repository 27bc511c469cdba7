// Starts the page. It is a file of its own so that a strict CSP allows it.
import init, { mount } from "#glue/anystep_page.js";
import { compileOwn } from "../widget/js/runtime/build.js";
import { loadApp, prefetch, prefetchWhenIdle } from "./apps.js";
import { surviveTranslation } from "./translation.js";

const UNCACHED = "?uncached=";
/** The build's version, as index.html gives it. */
const { search } = new URL(import.meta.url);

// A link to a checker need not wait for the page before its own download begins.
if (/[?#&]view=/.test(location.href)) prefetch("checkers");

try {
  await init({ module_or_path: await compileOwn(fetch(new URL(`page.wasm${search}`, import.meta.url))) });
  const root = /** @type {HTMLElement} */ (document.getElementById("app"));
  mount(root, loadApp);
  surviveTranslation(root);
  prefetchWhenIdle();
} catch (cause) {
  if (search.startsWith(UNCACHED)) {
    document.getElementById("failure")?.removeAttribute("hidden");
    throw cause;
  }
  // A cache may have paired this script with another build's wasm.
  await import(new URL(`${UNCACHED}${Date.now()}`, import.meta.url).href);
}
