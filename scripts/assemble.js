// Trunk's last step: turns its wasm builds and our JavaScript, CSS and HTML into the files of dist/.
import { execSync } from "node:child_process";
import { copyFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { basename, join, sep } from "node:path";
import { collectGlue, GLUE, writeFacts } from "./lib/glue.js";
import { writeManifest } from "./lib/manifest.js";
import { thirdPartyNotices } from "./lib/notices.js";
import { writeReadme } from "./lib/readme.js";
import { writeTutorial } from "./lib/tutorial.js";
import { stampVersion } from "./lib/version.js";

// Plain `trunk build` has not been through the set-up of the scripts.
if (!existsSync("node_modules")) execSync("npm ci --include=dev", { stdio: "inherit" });
const { bundle } = await import("./lib/bundle.js");
const { insertMessage } = await import("./lib/messages.js");

const site = process.env.TRUNK_STAGING_DIR ?? "dist";

collectGlue(site);
await writeFacts();
await bundle(site);
await writeTutorial(site);
await writeManifest(site);
writeReadme(site);

const shipped = ["anystep-page", "anystep-share", "anystep-checkers", "anystep-widget", "anystep-solver-wasm"];
writeFileSync(join(site, "THIRD-PARTY-LICENSES.txt"), thirdPartyNotices(shipped, "wasm32-unknown-unknown"));

const page = join(site, "index.html");
const messages = ["page.loading", "page.needs_webassembly", "page.needs_javascript"];
writeFileSync(page, messages.reduce(insertMessage, readFileSync(page, "utf8")));

const copies = [
  [`${GLUE}/anystep_whole_bg.wasm`, "anystep.wasm"],
  [`${GLUE}/anystep_light_bg.wasm`, "anystep.light.wasm"],
  [`${GLUE}/anystep_page_bg.wasm`, "page.wasm"],
  [`${GLUE}/anystep_share_bg.wasm`, "share.wasm"],
  [`${GLUE}/anystep_checkers_bg.wasm`, "checkers.wasm"],
  ["crates/solver-wasm/js/types.d.ts", "solver.d.ts"],
  ["web/widget/anystep.d.ts"],
  ["web/widget/jsx.d.ts"],
  ["web/page/relink.js"],
  ["web/widget/embed.html"],
  ["web/widget/embed.css"],
  ["web/page/icon.svg"],
  ["LICENSE"],
];
for (const [source, name = basename(source)] of copies) copyFileSync(source, join(site, name));
stampVersion(site);

// Trunk cannot pass flags to the compiler, so plain `trunk build` leaves these paths in.
if (process.env.TRUNK_PROFILE === "release" && readFileSync(join(site, "page.wasm")).includes(homedir() + sep)) {
  console.warn("The wasm names files in your home folder. To publish it, build with scripts/build.");
}

// With this, dist/ is the npm package, and Node reads solver.js as a module.
const version = readFileSync("Cargo.toml", "utf8").match(/^version = "(.*)"/m)?.[1];
if (!version) throw new Error("Cargo.toml gives no version.");
const manifest = JSON.parse(readFileSync("web/widget/package.template.json", "utf8"));
writeFileSync(join(site, "package.json"), JSON.stringify({ ...manifest, version }, null, 2));
