// One classic script, which needs neither CORS nor a server.
import { defineElement } from "../element.js";
import { load } from "../runtime/inline-runtime.js";
import { RUNTIME_OFFERED } from "../runtimes.js";

defineElement(load);
// If anystep.loader.js has added this script, the element is defined already, and waits for a runtime.
globalThis.document?.currentScript?.dispatchEvent(new CustomEvent(RUNTIME_OFFERED, { detail: load }));
