// Trunk's last step: turns its three wasm builds and our JavaScript, CSS and HTML into the files of dist/.
import { execSync } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { shortenNames } from "./lib/shorten.js";

const out = process.env.TRUNK_STAGING_DIR ?? "dist";
const GLUE = "target/glue";

if (!existsSync("node_modules/esbuild")) execSync("npm ci", { stdio: "inherit" });
const { build } = await import("esbuild");

mkdirSync(GLUE, { recursive: true });
for (const name of readdirSync(out).filter((name) => /^anystep[_-]/.test(name))) {
  // Our own declaration says what an imported wasm file is.
  if (!name.endsWith(".wasm.d.ts")) copyFileSync(join(out, name), join(GLUE, name.replaceAll("-", "_")));
  rmSync(join(out, name));
}

const widget = [`${GLUE}/anystep_widget_bg.wasm`, `${GLUE}/anystep_widget.js`];
const short = shortenNames(readFileSync(widget[0]), readFileSync(widget[1], "utf8"));
writeFileSync(widget[0], short.wasm);
// Yew numbers its nodes from zero in each wasm file, so a host made with Yew, like our page, would take ours for its own.
writeFileSync(widget[1], short.glue.replaceAll("__yew_", "__anystep_"));

/** @type {import("esbuild").BuildOptions} */
const common = { bundle: true, minify: true, charset: "utf8", target: ["es2022", "safari16.4"], logLevel: "warning" };

/** @type {import("esbuild").Plugin} */
const embedded = {
  name: "embedded",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { outputFiles } = await build({ ...common, entryPoints: [path], write: false });
      return { contents: outputFiles[0].text.trim(), loader: "text" };
    });
    // The glue's fallback address names a file that we do not ship, and bundlers would go looking for it.
    bundler.onLoad({ filter: /[\\/]glue[\\/].*\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace(/new URL\([^)]*import\.meta\.url\)/, "undefined"),
    }));
  },
};

/**
 * Scripts are ASCII, since a host page may declare another encoding.
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} options
 */
const script = (entry, options = {}) =>
  build({
    ...common,
    entryPoints: [entry],
    outdir: out,
    format: "esm",
    charset: "ascii",
    loader: { ".wasm": "base64" },
    plugins: [embedded],
    ...options,
  });

const entries = "web/widget/js/entries";
await Promise.all([
  script(`${entries}/anystep.js`, { splitting: true, chunkNames: "anystep.[name]" }),
  script(`${entries}/anystep.bundler.js`, { splitting: true, chunkNames: "anystep.[name]" }),
  script(`${entries}/anystep.standalone.js`, { format: "iife" }),
  script(`${entries}/embed.js`, { format: "iife" }),
  script("crates/solver-wasm/js/solver.js"),
  script("web/page/page.js"),
  build({ ...common, entryPoints: ["web/page/style/page.css"], outdir: out }),
]);

const copies = [
  [`${GLUE}/anystep_widget_bg.wasm`, "anystep.wasm"],
  [`${GLUE}/anystep_page_bg.wasm`, "page.wasm"],
  ["crates/solver-wasm/js/types.d.ts", "solver.d.ts"],
  ["docs/api.md", "README.md"],
  ["web/widget/anystep.d.ts"],
  ["web/widget/embed.html"],
  ["web/widget/embed.css"],
  ["web/page/icon.svg"],
  ["LICENSE"],
  ...readdirSync("web/tutorial").map((name) => [`web/tutorial/${name}`]),
];
for (const [source, name = basename(source)] of copies) copyFileSync(source, join(out, name));

// With this, dist/ is the npm package, and Node reads solver.js as a module.
const [, version] = readFileSync("Cargo.toml", "utf8").match(/^version = "(.*)"/m) ?? [];
const manifest = JSON.parse(readFileSync("web/widget/package.template.json", "utf8"));
writeFileSync(join(out, "package.json"), JSON.stringify({ ...manifest, version }, null, 2));
