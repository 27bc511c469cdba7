// What the published files must and must not hold.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { expect, test } from "@playwright/test";

const read = (name) => readFileSync(`dist/${name}`, "latin1");

/** The site's wasm files, and the wasm that its scripts carry as base64, each with its file's name. */
function shippedWasm() {
  const files = readdirSync("dist", { withFileTypes: true }).filter((entry) => entry.isFile());
  return files.flatMap(({ name }) => {
    if (name.endsWith(".wasm")) return [[name, read(name)]];
    return (read(name).match(/AGFzbQ[\w+/]+/g) ?? []).map((base64) => [name, atob(base64)]);
  });
}

test("no wasm names a folder of the machine that built it", () => {
  const modules = shippedWasm();
  expect(modules.map(([name]) => name)).toEqual(expect.arrayContaining(["page.wasm", "embed.js", "solver.js"]));
  for (const [name, wasm] of modules) {
    for (const folder of [homedir(), process.cwd(), "rustlib/src", "registry/src"]) {
      // A short folder such as /app is also a part of our own relative paths.
      const mention = new RegExp(`(?<!/src)${folder.replaceAll(/\W/g, "\\$&")}/`);
      expect(mention.test(wasm), `${name} names ${folder}`).toBe(false);
    }
  }
});

test("no wasm holds code that only the build runs", () => {
  for (const [name, wasm] of shippedWasm()) {
    expect(wasm.match(/factsModule|paletteCss|inlinePicture/)?.[0], name).toBeUndefined();
  }
  expect(readdirSync("dist").filter((name) => name.includes("build"))).toEqual([]);
});

test("the site and the command each have the licences of the crates that they link", () => {
  const site = read("THIRD-PARTY-LICENSES.txt");
  const command = execFileSync("node", ["scripts/command-notices.js", "x86_64-pc-windows-msvc"], { encoding: "utf8" });
  const crates = (notices) => notices.match(/^[\w-]+(?= \d+\.\d+\.\S+ \()/gm);
  expect(crates(site)).toEqual(expect.arrayContaining(["yew", "talc", "gif", "num-bigint", "serde-wasm-bindgen"]));
  expect(crates(command)).toEqual(expect.arrayContaining(["clap", "num-bigint", "windows-sys"]));
  for (const name of ["clap", "proptest", "yew-macro", "anystep-solver"]) expect(crates(site)).not.toContain(name);
  for (const notices of [site, command]) {
    // encoding_rs has a third licence, for its tables.
    for (const text of ["Apache License", "Permission is hereby granted", "WHATWG"]) expect(notices).toContain(text);
  }
});

test("the package's README links to no file that the package lacks", () => {
  const linked = read("README.md").match(/(?<=\]\()(?!#|https?:)[^)#]+/g) ?? [];
  expect(linked.filter((name) => !readdirSync("dist").includes(name))).toEqual([]);
});
