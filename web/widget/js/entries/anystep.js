// The module for a page's <script type="module">. It finds its other files from its own address.
import { downloader } from "../download.js";
import { defineElement } from "../element.js";

// Bundlers find a file only if its name is spelled out like this.
defineElement(
  downloader(
    import.meta.url,
    () => [import("./anystep.runtime.js"), new URL("anystep.wasm", import.meta.url)],
    () => [import("./anystep.light.js"), new URL("anystep.light.wasm", import.meta.url)],
  ),
);
