// Downloads a runtime as a module and its wasm, both at once.

/** @typedef {import("./runtime/players.js").Runtime} Runtime */
/** @typedef {[Promise<{ start(wasm: Promise<Response>): Promise<Runtime> }>, URL | string]} Files */

/** @param {Files} files */
async function download([module, address]) {
  const wasm = fetch(address);
  // If the import fails first, that is the error to report.
  wasm.catch(() => {});
  return (await module).start(wasm);
}

/**
 * The whole runtime, at addresses that no cache has seen. A cache may hold a file of another build, and a browser
 * remembers an import that has failed.
 * @param {string} base
 * @returns {Files}
 */
function uncached(base) {
  /** @param {string} name */
  const address = (name) => `${new URL(name, base)}&${Date.now()}`;
  return [import(address("anystep.runtime.js")), address("anystep.wasm")];
}

/**
 * @param {string} base The script's own address.
 * @param {() => Files} whole
 * @param {() => Files} light A site need not have copied these.
 * @returns {import("./runtimes.js").FetchRuntime}
 */
export function downloader(base, whole, light) {
  const downloadWhole = () => download(whole()).catch(() => download(uncached(base)));
  return (needsPanels) => (needsPanels ? downloadWhole() : download(light()).catch(downloadWhole));
}
