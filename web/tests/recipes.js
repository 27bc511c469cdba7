// Builds a site with a real tool, from its recipe in docs/embedding.md.
import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, mkdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { serve } from "./server.js";

/** A bare site, then the recipe's files on top of it, served from /blog/. */
export async function build(info, recipe, { bare, prepare, command, built }) {
  const root = info.outputPath("site");
  const section = readFileSync("docs/embedding.md", "utf8").split(`\n## ${recipe}\n`)[1].split("\n## ")[0];
  const files = [...section.matchAll(/^`(\S+)`:\n\n```\w+\n(.*?)^```$/gms)].map((match) => match.slice(1));
  for (const [name, text] of [...Object.entries(bare ?? {}), ...files]) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    appendFileSync(join(root, name), text);
  }
  const usual = [0, "dist", section.includes("Install [the package]") ? "node_modules/anystep" : "anystep"];
  const [, source, target = "anystep.standalone.js"] = section.match(/Copy `(\S+)` (?:to `(\S+)`|next)/) ?? usual;
  cpSync(source, join(root, target), { recursive: true });
  await prepare?.(root);
  if (command) execFileSync(command[0], command.slice(1), { cwd: root, stdio: "pipe" });
  const server = await serve({ "/blog/": join(root, built) });
  return { ...server, root, home: `${server.origin}/blog/` };
}
