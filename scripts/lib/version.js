// Ties the files of one build together. Their names stay the same from build to build, so a cache could mix them.
import { createHash } from "node:crypto";
import { appendFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { patch } from "./patch.js";

/** Stands for the version in scripts until that is known. */
export const UNSTAMPED = "version-not-stamped";
const RUNTIMES = ["anystep.runtime.js", "anystep.wasm", "anystep.light.js", "anystep.light.wasm"];

/** What each file fetches. It asks for them with `?v=`, so that a cache can keep them for good. */
const FETCHED = {
  "anystep.js": RUNTIMES,
  "anystep.loader.js": [...RUNTIMES, "anystep.standalone.js"],
  "embed.html": ["embed.js", "embed.css"],
  "index.html": ["page.js", "page.wasm", "page.css"],
};

/**
 * A custom section, which a script reads before it runs the wasm. Each length must fit in seven bits.
 * @param {string} version
 */
function versionSection(version) {
  const name = "anystep-version";
  const content = Buffer.concat([Buffer.of(name.length), Buffer.from(name + version)]);
  return Buffer.concat([Buffer.of(0, content.length), content]);
}

/**
 * The version is a hash of all the site's files.
 * @param {string} site
 */
export function stampVersion(site) {
  const names = readdirSync(site).sort();
  const hash = createHash("sha256");
  for (const name of names) hash.update(readFileSync(join(site, name)));
  const version = hash.digest("hex").slice(0, 8);

  /** @type {(name: string, change: (text: string) => string) => void} */
  const rewrite = (name, change) => writeFileSync(join(site, name), change(readFileSync(join(site, name), "utf8")));
  for (const name of names) {
    if (name.endsWith(".wasm")) appendFileSync(join(site, name), versionSection(version));
    if (name.endsWith(".js")) rewrite(name, (text) => text.replaceAll(UNSTAMPED, version));
  }
  for (const [name, fetched] of Object.entries(FETCHED)) {
    for (const file of fetched) rewrite(name, (text) => patch(text, `${file}"`, `${file}?v=${version}"`));
  }
}
