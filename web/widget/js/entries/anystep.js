// The module for a page's <script type="module">. It finds its other files from its own address.
import { defineElement } from "../element.js";

defineElement(async () => {
  const wasm = fetch(new URL("anystep.wasm", import.meta.url));
  // If the import fails first, that is the error to report.
  wasm.catch(() => {});
  const { start } = await import("../runtime.js");
  return start(wasm);
});
