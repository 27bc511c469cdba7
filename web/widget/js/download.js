// Downloads a runtime as a module and its wasm, both at once.

/** @typedef {import("./runtime/players.js").Runtime} Runtime */
/** @typedef {() => [Promise<{ start(wasm: Promise<Response>): Promise<Runtime> }>, URL]} Files */

/** @param {Files} files */
async function download(files) {
  const [module, address] = files();
  const wasm = fetch(address);
  // If the import fails first, that is the error to report.
  wasm.catch(() => {});
  return (await module).start(wasm);
}

/**
 * @param {Files} whole
 * @param {Files} light A site need not have copied these.
 * @returns {import("./runtimes.js").FetchRuntime}
 */
export const downloader = (whole, light) => (needsPanels) =>
  needsPanels ? download(whole) : download(light).catch(() => download(whole));
