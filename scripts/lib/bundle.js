// Bundles the scripts and style sheets of the site.
import { build } from "esbuild";

const ENTRIES = "web/widget/js/entries";

/** @type {import("esbuild").BuildOptions} */
const common = { bundle: true, minify: true, charset: "utf8", target: ["es2022", "safari16.4"], logLevel: "warning" };

/** @type {import("esbuild").Plugin} A script that imports a style sheet gets it as minified text. */
const cssAsText = {
  name: "css-as-text",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { outputFiles } = await build({ ...common, entryPoints: [path], write: false });
      return { contents: outputFiles[0].text.trim(), loader: "text" };
    });
  },
};

/** @param {string} site */
export function bundle(site) {
  /** @type {(entry: string, options?: import("esbuild").BuildOptions) => Promise<unknown>} */
  const script = (entry, options) =>
    build({
      ...common,
      entryPoints: [entry],
      outdir: site,
      format: "esm",
      // A host page may declare another encoding.
      charset: "ascii",
      loader: { ".wasm": "binary" },
      plugins: [cssAsText],
      ...options,
    });
  return Promise.all([
    // The two runtimes are bundled apart, so that neither needs a third file.
    script(`${ENTRIES}/anystep.js`, { external: ["./anystep.runtime.js", "./anystep.light.js"] }),
    script(`${ENTRIES}/anystep.runtime.js`),
    script(`${ENTRIES}/anystep.light.js`),
    script(`${ENTRIES}/anystep.bundler.js`, { splitting: true, chunkNames: "anystep.[name]" }),
    script(`${ENTRIES}/anystep.loader.js`, { format: "iife" }),
    script(`${ENTRIES}/anystep.standalone.js`, { format: "iife" }),
    script(`${ENTRIES}/embed.js`, { format: "iife" }),
    script("crates/solver-wasm/js/solver.js"),
    script("web/page/page.js"),
    script("web/share/share.js"),
    script("web/checkers/checkers.js"),
    build({ ...common, entryPoints: ["web/page/style/page.css"], outdir: site }),
  ]);
}
