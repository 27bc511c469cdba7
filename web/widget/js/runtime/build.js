// A script works only with the wasm of its own build. The build writes its version into both.
import { VERSION } from "#glue/facts.js";

export class OtherBuildError extends Error {
  name = "OtherBuildError";
}

/**
 * Compiles a wasm file, unless it is another build's.
 * @param {Promise<Response>} download
 */
export async function compileOwn(download) {
  const response = await download;
  const type = response.headers.get("content-type");
  // Some hosts answer a wrong address with their home page.
  if (!response.ok || type?.startsWith("text/html")) {
    throw new Error(`${response.url} answered ${response.status} with ${type}.`);
  }
  const module =
    type === "application/wasm"
      ? await WebAssembly.compileStreaming(response)
      : await WebAssembly.compile(await response.arrayBuffer());
  const [version] = WebAssembly.Module.customSections(module, "anystep-version");
  if (new TextDecoder().decode(version) !== VERSION) {
    throw new OtherBuildError(`${response.url} is from another build than its script. Copy all the files again.`);
  }
  return module;
}
