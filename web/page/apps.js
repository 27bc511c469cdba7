// Downloads Share and the checkers, which the main view does not need. Each is a Yew app in a wasm file of its own.
import * as checkers from "#glue/anystep_checkers.js";
import * as share from "#glue/anystep_share.js";
import { compileOwn, OtherBuildError } from "../widget/js/runtime/build.js";

const APPS = { checkers, share };
/** How long the page has the network to itself. */
const PREFETCH_MILLIS = 2000;

/** @typedef {keyof typeof APPS} AppName */

/** @type {Map<AppName, Promise<unknown>>} */
const started = new Map();
let failedImports = 0;

/**
 * The address of a file of this build.
 * @param {string} name
 */
const address = (name) => new URL(name + new URL(import.meta.url).search, import.meta.url);

/** @param {AppName} name */
async function start(name) {
  const file = address(`${name}.wasm`);
  // A cache may hold a bad answer, such as another build's file.
  const module = await compileOwn(fetch(file)).catch((error) => {
    if (error instanceof OtherBuildError || error instanceof WebAssembly.CompileError) {
      return compileOwn(fetch(file, { cache: "reload" }));
    }
    throw error;
  });
  await APPS[name].default({ module_or_path: module });
}

/** Share's preview is the real element. A browser remembers a failed import, so each try has its own address. */
async function defineElement() {
  const script = address("anystep.js");
  if (failedImports) script.searchParams.set("try", String(failedImports));
  try {
    await import(script.href);
  } catch (error) {
    failedImports++;
    throw error;
  }
}

/**
 * Resolves to the app's `mount`. After a failure, the next call tries again.
 * @param {AppName} name
 */
export async function loadApp(name) {
  if (!started.has(name)) {
    const starting = start(name);
    starting.catch(() => started.delete(name));
    started.set(name, starting);
  }
  await Promise.all([started.get(name), name === "share" && defineElement()]);
  return APPS[name].mount;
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
