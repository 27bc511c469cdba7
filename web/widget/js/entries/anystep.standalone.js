// One classic script, which needs neither CORS nor a server.
import { defineElement } from "../element.js";
import { load } from "../inline-runtime.js";

defineElement(load);
