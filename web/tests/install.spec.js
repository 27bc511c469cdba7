// Installing from the repository, outside this checkout.
import { execFileSync, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { mkdtemp } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, relative, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { test as base, expect } from "@playwright/test";

const run = (cwd, program, ...words) => execFileSync(program, words, { cwd, encoding: "utf8", stdio: "pipe" }).trim();
const readJson = (...path) => JSON.parse(readFileSync(join(...path), "utf8"));

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern to learn what a fixture needs.
  scratch: async ({}, use) => {
    const folder = await mkdtemp(join(tmpdir(), "anystep-"));
    await use(folder);
    rmSync(folder, { recursive: true });
  },

  // The sources as they are now, committed. Compiling them takes minutes, so Trunk hands over the dist/ that exists.
  repository: async ({ scratch }, use) => {
    const folder = join(scratch, "repository");
    const sources = run(".", "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0");
    for (const name of sources.filter(existsSync)) cpSync(name, join(folder, name));
    const trunk = `trunk() {
      [[ $1 == build ]] || { command trunk "$@"; return; }
      ls node_modules >> "${join(scratch, "packages-at-build")}"
      cp -R "${resolve("dist")}" dist
    }`;
    appendFileSync(join(folder, "scripts/lib/tools.sh"), trunk);
    run(folder, "git", "init");
    run(folder, "git", "add", ".");
    const author = ["-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"];
    run(folder, "git", ...author, "commit", "--message=Test");
    await use(folder);
  },
});

/** Makes a project in `folder` that depends on `address`. */
function install(folder, address) {
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), "{}");
  run(folder, "npm", "install", "--prefer-offline", "--no-audit", "--allow-git=root", address);
  return folder;
}

/** The hash of every installed file, by its path. */
function installedFiles(project) {
  const entries = readdirSync(join(project, "node_modules"), { recursive: true, withFileTypes: true });
  const files = entries.filter((entry) => entry.isFile() && entry.name !== ".package-lock.json");
  const paths = files.map((file) => join(file.parentPath, file.name));
  const hash = (path) => createHash("sha256").update(readFileSync(path)).digest("hex");
  return Object.fromEntries(paths.map((path) => [relative(project, path), hash(path)]));
}

test("the git address installs the tarball's files, without the tests' packages", async ({ scratch, repository }) => {
  test.slow();
  const tarball = join(scratch, run(scratch, "npm", "pack", "--silent", resolve("dist")));
  const fromTarball = install(join(scratch, "from-tarball"), tarball);
  const fromGit = install(join(scratch, "from-git"), `git+${pathToFileURL(repository)}`);
  expect(installedFiles(fromGit)).toEqual(installedFiles(fromTarball));

  const query = 'import "anystep"; import { totalMoves } from "anystep/solver"; console.log(totalMoves({ n: 3 }))';
  expect(run(fromGit, "node", "--input-type=module", "-e", query)).toBe("7");

  // npm takes these from the repository's own package.json.
  const { version, license } = readJson("dist/package.json");
  expect(readJson(fromGit, "package-lock.json").packages["node_modules/anystep"]).toMatchObject({ version, license });

  const packages = readFileSync(join(scratch, "packages-at-build"), "utf8").trim().split("\n");
  expect(packages).toEqual(["@esbuild", ...Object.keys(readJson("package.json").devDependencies)]);

  run(fromGit, "npm", "ci", "--prefer-offline", "--no-audit", "--allow-git=root");
  expect(installedFiles(fromGit)).toEqual(installedFiles(fromTarball));
});

test("in a checkout, npm builds nothing, changes nothing and refuses to pack the sources", async ({ repository }) => {
  for (const command of ["ci", "install"]) run(repository, "npm", command, "--prefer-offline", "--no-audit");
  const packing = spawnSync("npm", ["pack"], { cwd: repository, encoding: "utf8" });
  expect(packing.status).not.toBe(0);
  expect(packing.stderr).toContain("npm pack ./dist");
  expect(run(repository, "git", "status", "--short", "--ignored")).toBe("!! node_modules/");
});
