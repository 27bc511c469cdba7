// Describes the element to editors, in the words of the manual's table of options.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { GLUE } from "./glue.js";

const MANUAL = "docs/api.md";
const MODULE = "anystep.bundler.js";
const PARTS = ["board", "caption", "slider", "step-input", "error"];

/**
 * The second cell of the first row that names `name` in its first.
 * @param {string} manual
 * @param {string} name
 */
function meaning(manual, name) {
  const rows = manual.split("\n").map((line) => line.split("|").map((cell) => cell.trim()));
  const text = rows.find(([, names]) => names?.includes(`\`${name}\``))?.[2];
  if (!text) throw new Error(`${MANUAL} does not describe ${name}.`);
  return text.replaceAll(/\[(.*?)\]\(.*?\)/g, "$1");
}

/** @param {string} site */
export async function writeManifest(site) {
  /** @type {typeof import("#glue/facts.js")} */
  const { OPTIONS } = await import(pathToFileURL(join(GLUE, "facts.js")).href);
  const manual = readFileSync(MANUAL, "utf8");
  const palette = readFileSync(join(GLUE, "palette.css"), "utf8");
  const styles = new Set([...(palette.match(/--anystep-[\w-]+/g) ?? []), "--anystep-font", "--anystep-height"]);
  /** @param {string} name */
  const described = (name) => ({ name, description: meaning(manual, name) });
  const element = {
    kind: "class",
    name: "AnyStepElement",
    customElement: true,
    tagName: "any-step",
    description: "A player for any step of the Tower of Hanoi and the black and white stones.",
    attributes: OPTIONS.map((name) => ({ ...described(name), fieldName: name, type: { text: "string" } })),
    members: [
      ...OPTIONS.map((name) => ({ kind: "field", ...described(name), attribute: name, reflects: true })),
      { kind: "field", ...described("total"), readonly: true },
      ...["play", "pause", "load"].map((name) => ({ kind: "method", name, description: meaning(manual, `${name}()`) })),
    ],
    events: [{ ...described("stepchange"), type: { text: "CustomEvent<{ step: string }>" } }],
    slots: [{ name: "", description: "What shows until the player has loaded." }],
    cssParts: PARTS.map((name) => ({ name })),
    cssProperties: [...styles].map((name) => ({ name })),
  };
  const definition = { kind: "custom-element-definition", name: element.tagName, declaration: { name: element.name } };
  const modules = [{ kind: "javascript-module", path: MODULE, declarations: [element], exports: [definition] }];
  writeFileSync(join(site, "custom-elements.json"), JSON.stringify({ schemaVersion: "2.1.0", modules }, null, 2));
}
