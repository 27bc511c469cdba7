// The classic script that Share hands out. It is small, and needs neither CORS nor a server.
import { downloader } from "../download.js";
import { defineElement } from "../element.js";
import { RUNTIME_OFFERED } from "../runtimes.js";

const own = /** @type {HTMLScriptElement | undefined} */ (globalThis.document?.currentScript);
const base = own?.src ?? "";
/** @param {string} name */
const beside = (name) => new URL(name, base);

/** @type {(script: string, wasm: string) => () => import("../download.js").Files} */
const files = (script, wasm) => () => [import(beside(script).href), beside(wasm)];

/** @type {import("../runtimes.js").FetchRuntime} */
const borrowFromStandalone = () =>
  new Promise((resolve, reject) => {
    const script = document.createElement("script");
    script.src = beside("anystep.standalone.js").href;
    script.nonce = own?.nonce ?? "";
    script.addEventListener(RUNTIME_OFFERED, (event) => resolve(/** @type {CustomEvent} */ (event).detail()));
    script.onerror = reject;
    document.head.append(script);
  });

// A sandbox and a file have no origin that an address can begin with.
const canUseModules = base.startsWith("http") && base.startsWith(`${origin}/`);
defineElement(
  canUseModules
    ? downloader(base, files("anystep.runtime.js", "anystep.wasm"), files("anystep.light.js", "anystep.light.wasm"))
    : borrowFromStandalone,
);
