// The package's entry. Bundlers differ in how they find wasm files, but all of them can split off an import.
import { defineElement } from "../element.js";

defineElement(async () => (await import("../runtime/inline-runtime.js")).load());
