// To install from git, npm clones the repository, runs this, and packs the clone. So the clone must become dist/.
// npm also runs this after every install in a checkout, where it must do nothing.
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, realpathSync, renameSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";

/** npm packs neither, and is still using them. */
const KEPT = [".git", "node_modules"];

/** Whether this is the throwaway copy that npm makes in its own cache. */
function isNpmsClone() {
  const cache = process.env.npm_config_cache;
  if (!cache) return false;
  const clones = join(cache, "_cacache", "tmp");
  return existsSync(clones) && realpathSync(clones) === dirname(realpathSync("."));
}

function replaceSourcesWithDist() {
  for (const name of readdirSync(".")) {
    if (name !== "dist" && !KEPT.includes(name)) rmSync(name, { recursive: true });
  }
  for (const name of readdirSync("dist")) renameSync(join("dist", name), name);
  rmSync("dist", { recursive: true });
}

if (isNpmsClone()) {
  execFileSync("bash", ["scripts/build", "--dist-only"], { stdio: "inherit" });
  replaceSourcesWithDist();
}
