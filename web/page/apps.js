// Downloads Share and the checkers, which the main view does not need. Each is a Yew app in a wasm file of its own,
// with a script that holds its style sheet.
import { compileOwn, OtherBuildError } from "../widget/js/runtime/build.js";
import { styleSheet } from "../widget/js/sheet.js";

/** How long the page has the network to itself. */
const PREFETCH_MILLIS = 2000;

/** @typedef {"share" | "checkers"} AppName */
/** @typedef {typeof import("../share/share.js") | typeof import("../checkers/checkers.js")} App */

/** @type {Map<AppName, Promise<App>>} */
const started = new Map();
let failedImports = 0;

/**
 * The address of a file of this build.
 * @param {string} name
 */
const address = (name) => new URL(name + new URL(import.meta.url).search, import.meta.url);

/**
 * A browser remembers a failed import, so each try has its own address.
 * @param {string} name
 */
async function importScript(name) {
  const script = address(name);
  if (failedImports) script.searchParams.set("try", String(failedImports));
  try {
    return await import(script.href);
  } catch (error) {
    failedImports++;
    throw error;
  }
}

/**
 * A cache may hold a bad answer, such as another build's file, so that is fetched afresh.
 * @param {string} name
 */
function compile(name) {
  return compileOwn(fetch(address(name))).catch((error) => {
    if (error instanceof OtherBuildError || error instanceof WebAssembly.CompileError) {
      return compileOwn(fetch(address(name), { cache: "reload" }));
    }
    throw error;
  });
}

/**
 * @param {AppName} name
 * @returns {Promise<App>}
 */
async function start(name) {
  const [app, module] = await Promise.all([importScript(`${name}.js`), compile(`${name}.wasm`)]);
  await app.init({ module_or_path: module });
  document.adoptedStyleSheets.push(styleSheet(document.body, app.css));
  return app;
}

/**
 * Resolves to the app's `mount`. After a failure, the next call tries again.
 * @param {AppName} name
 */
export async function loadApp(name) {
  const starting = started.get(name) ?? start(name);
  started.set(name, starting);
  starting.catch(() => started.delete(name));
  // Share's preview is the real element.
  const [app] = await Promise.all([starting, name === "share" && importScript("anystep.js")]);
  return app.mount;
}

/**
 * Loads an app before anyone waits for it, so there is nobody to tell of a failure.
 * @param {AppName} name
 */
export const prefetch = (name) => loadApp(name).catch(() => {});

export function prefetchWhenIdle() {
  const { connection } = /** @type {{ connection?: { saveData?: boolean } }} */ (navigator);
  if (connection?.saveData) return;
  // Safari has no idle callbacks.
  const whenIdle = window.requestIdleCallback ?? setTimeout;
  setTimeout(() => whenIdle(() => prefetch("share").then(() => prefetch("checkers"))), PREFETCH_MILLIS);
}
