// Gathers what the Rust side produces in one folder, which sources import as `#glue/…`.
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { patch } from "./patch.js";

export const GLUE = "target/glue";

/**
 * @param {string} name
 * @param {(text: string) => string} change
 */
function rewrite(name, change) {
  writeFileSync(join(GLUE, name), change(readFileSync(join(GLUE, name), "utf8")));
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
  for (const name of ["anystep_page.js", "anystep_widget.js", "anystep_solver_wasm.js"]) {
    rewrite(name, (glue) => patch(glue, /new URL\([^)]*import\.meta\.url\)/g, "undefined"));
  }
  // Yew numbers its nodes from zero in each wasm file, so a host made with Yew, like our page, would take ours for its own.
  rewrite("anystep_widget.js", (glue) => patch(glue, "__yew_", "__anystep_"));
}

/** Asks the widget's wasm for the names, heights and colours that are needed before it has loaded. */
export async function writeFacts() {
  /** @type {typeof import("#glue/anystep_widget.js")} */
  const widget = await import(pathToFileURL(join(GLUE, "anystep_widget.js")).href);
  widget.initSync({ module: readFileSync(join(GLUE, "anystep_widget_bg.wasm")) });
  const facts = {
    OPTIONS: widget.optionNames(),
    PUZZLE_OPTIONS: widget.puzzleOptionNames(),
    PANELS: widget.panelNames(),
    LARGEST_SHORT_PUZZLE: widget.largestShortPuzzle(),
  };
  const lines = Object.entries(facts).map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};\n`);
  writeFileSync(join(GLUE, "facts.js"), lines.join(""));
  writeFileSync(join(GLUE, "heights.css"), widget.heightsCss());
  writeFileSync(join(GLUE, "palette.css"), widget.paletteCss());
}
