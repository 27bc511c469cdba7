// Gathers what the Rust side produces in one folder, which sources import as `#glue/…`.
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { patch } from "./patch.js";
import { UNSTAMPED } from "./version.js";

export const GLUE = "target/glue";
/** The Yew apps that may run inside another. */
const GUESTS = ["anystep_whole", "anystep_light", "anystep_share", "anystep_checkers"];

/**
 * @param {string} name
 * @param {(text: string) => string} change
 */
function rewrite(name, change) {
  writeFileSync(join(GLUE, name), change(readFileSync(join(GLUE, name), "utf8")));
}

/**
 * wasm-bindgen ends each name that a wasm file shares with its JavaScript in a hash. Those cannot be compressed, and come
 * to 3 KB. Serial numbers of the same length keep the names apart, and the wasm's offsets as they are.
 * @param {string} name
 */
function numberImports(name) {
  const hashes = new Set(readFileSync(join(GLUE, `${name}.js`), "utf8").match(/(?<=\w_)[\da-f]{16}\b/g));
  if (!hashes.size) throw new Error(`The names in ${name}.js have no hashes.`);
  for (const file of [`${name}.js`, `${name}_bg.wasm`]) {
    let bytes = readFileSync(join(GLUE, file), "latin1");
    for (const [index, hash] of [...hashes].entries()) bytes = bytes.replaceAll(hash, `${index}`.padStart(16, "0"));
    writeFileSync(join(GLUE, file), bytes, "latin1");
  }
}

/**
 * Takes Trunk's wasm files and their JavaScript out of the site.
 * @param {string} site
 */
export function collectGlue(site) {
  mkdirSync(GLUE, { recursive: true });
  for (const name of readdirSync(site).filter((name) => /^anystep[_-]/.test(name))) {
    // Our own declaration says what an imported wasm file is.
    if (!name.endsWith(".wasm.d.ts")) copyFileSync(join(site, name), join(GLUE, name.replaceAll("-", "_")));
    rmSync(join(site, name));
  }
  // The fallback address names a file that we do not ship, and bundlers would go looking for it.
  for (const name of ["anystep_page", "anystep_solver_wasm", ...GUESTS]) {
    rewrite(`${name}.js`, (glue) => patch(glue, /new URL\([^)]*import\.meta\.url\)/g, "undefined"));
  }
  // solver.js starts a new instance after a fault, and the glue would keep the old one.
  rewrite("anystep_solver_wasm.js", (glue) => patch(glue, "if (wasm !== undefined) return wasm;", ""));
  // Yew numbers its nodes from zero in each wasm file, so a host made with Yew, like our page, would take ours for its own.
  for (const name of GUESTS) rewrite(`${name}.js`, (glue) => patch(glue, "__yew_", `__${name}_`));
  for (const name of ["anystep_page", ...GUESTS]) numberImports(name);
}

/** Starts the wasm of web/build, which answers the build's questions. */
export async function loadBuildWasm() {
  /** @type {typeof import("#glue/anystep_build.js")} */
  const rust = await import(pathToFileURL(join(GLUE, "anystep_build.js")).href);
  rust.initSync({ module: readFileSync(join(GLUE, "anystep_build_bg.wasm")) });
  return rust;
}

/** Writes the names, heights and colours that are needed before the widget's wasm has loaded. */
export async function writeFacts() {
  const { factsModule, paletteCss } = await loadBuildWasm();
  writeFileSync(join(GLUE, "facts.js"), `${factsModule()}export const VERSION = "${UNSTAMPED}";\n`);
  writeFileSync(join(GLUE, "palette.css"), paletteCss());
}
