// Gathers the licences of the crates that a program is made from, as Cargo reports them.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

/**
 * @typedef {object} Crate
 * @property {string} name
 * @property {string} version
 * @property {string | null} source It is null for our own crates.
 * @property {string | null} license
 * @property {string | null} license_file
 * @property {string | null} repository
 * @property {string[]} authors
 * @property {string} manifest_path
 */

const LICENCE_FILE = /^(licen[cs]e|unlicense|copying|copyright|notice)/i;
const APACHE_TEXT = /^Apache License\s+Version 2\.0[\s\S]*END OF TERMS AND CONDITIONS/;
const RULE = `\n\n${"=".repeat(80)}\n\n`;

const STANDARD_LIBRARY = "The Rust standard library (MIT OR Apache-2.0), by The Rust Project Developers";

/** @param {string[]} words */
const cargo = (...words) => execFileSync("cargo", [...words, "--locked"], { encoding: "utf8", maxBuffer: 2 ** 26 });

/**
 * Lists other people's crates that `packages` link. Macros, build scripts and tests are not shipped.
 * @param {string[]} packages
 * @param {string} target
 */
function linkedCrates(packages, target) {
  const selection = packages.flatMap((name) => ["--package", name]);
  const tree = cargo("tree", ...selection, "--target", target, "--edges", "normal,no-proc-macro", "--prefix", "none");
  const linked = new Set(tree.match(/^\S+ v\S+/gm));
  /** @type {{ packages: Crate[] }} */
  const metadata = JSON.parse(cargo("metadata", "--format-version", "1", "--filter-platform", target));
  return metadata.packages.filter(({ name, version, source }) => source && linked.has(`${name} v${version}`));
}

/** @param {Crate} crate */
function licenceTexts(crate) {
  const folder = dirname(crate.manifest_path);
  const files = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isFile());
  const names = files.map(({ name }) => name).filter((name) => LICENCE_FILE.test(name));
  if (crate.license_file) names.push(crate.license_file);
  return names.sort().map((name) => readFileSync(join(folder, name), "utf8").replaceAll("\r\n", "\n").trim());
}

/** @param {Crate} crate */
function describe({ name, version, license, authors, repository }) {
  const names = authors.map((author) => author.replace(/\s*<.*>/, "")).join(", ");
  return [`${name} ${version} (${license ?? "see below"})`, names && `by ${names}`, repository]
    .filter(Boolean)
    .join(", ");
}

/**
 * Returns each licence text once, under the crates that it covers.
 * @param {string[]} packages
 * @param {string} target As `wasm32-unknown-unknown`.
 */
export function thirdPartyNotices(packages, target) {
  const crates = linkedCrates(packages, target);
  const apache = crates.flatMap(licenceTexts).flatMap((text) => text.match(APACHE_TEXT) ?? [])[0];
  if (!apache) throw new Error("No crate has the text of the Apache licence.");

  /** @type {Map<string, { text: string, covered: Set<string> }>} */
  const sections = new Map();
  /** @type {(text: string, covered: string) => void} */
  const add = (text, covered) => {
    const key = text.replaceAll(/\s+/g, " ");
    const section = sections.get(key) ?? { text, covered: new Set() };
    section.covered.add(covered);
    sections.set(key, section);
  };

  add(apache, STANDARD_LIBRARY);
  for (const crate of crates) {
    const texts = licenceTexts(crate);
    // Some crates, such as Yew, are published without their licence files. The Apache text is the same for everyone.
    if (!texts.length && /^(MIT OR )?Apache-2\.0( OR MIT)?$/.test(crate.license ?? "")) texts.push(apache);
    if (!texts.length) throw new Error(`${crate.name} comes without the text of its licence, ${crate.license}.`);
    for (const text of texts) add(text, describe(crate));
  }

  const heading = "anystep is built with the software below. Each licence follows the list of what it covers.";
  const bodies = [...sections.values()].map(({ text, covered }) => `${[...covered].join("\n")}\n\n${text}`);
  return `${[heading, ...bodies].join(RULE)}\n`;
}
