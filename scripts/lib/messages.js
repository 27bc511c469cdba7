// Puts messages into HTML that is shown when no wasm runs, and so no language has been chosen.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { parse } from "smol-toml";
import { patch } from "./patch.js";

const LOCALES = "crates/words/locales";

/**
 * Replaces `{{section.key}}` by that message in every language that has it.
 * @param {string} html
 * @param {string} name As `page.needs_javascript`.
 */
export function insertMessage(html, name) {
  const [section, key] = name.split(".");
  const versions = readdirSync(LOCALES).flatMap((file) => {
    const locale = /** @type {Record<string, Record<string, string>>} */ (
      parse(readFileSync(join(LOCALES, file), "utf8"))
    );
    const text = locale[section]?.[key]?.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
    return text ? [`<span lang="${basename(file, ".toml")}">${text}</span>`] : [];
  });
  if (!versions.length) throw new Error(`There is no message ${name}.`);
  return patch(html, `{{${name}}}`, versions.join(" "));
}
