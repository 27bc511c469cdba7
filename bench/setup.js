// How long a newcomer waits for the page, with none of the project's tools installed.
import { execFileSync, spawn } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";

const PORT = 8391;

/** @param {() => unknown} work */
async function seconds(work) {
  const start = performance.now();
  await work();
  return Math.round((performance.now() - start) / 1000);
}

async function isServed() {
  const response = await fetch(`http://127.0.0.1:${PORT}/page.wasm`).catch(() => undefined);
  return !!response?.ok;
}

/** @param {string} folder */
async function serveFresh(folder) {
  const checkout = join(folder, "checkout");
  execFileSync("git", ["clone", "--quiet", ".", checkout]);
  const env = { ...process.env, PATH: process.env.PATH_WITHOUT_CACHE, ANYSTEP_CACHE: join(folder, "cache") };
  const server = spawn("scripts/serve", ["--port", `${PORT}`], { cwd: checkout, env, detached: true, stdio: "ignore" });
  while (!(await isServed())) {
    if (server.exitCode !== null) throw new Error("scripts/serve stopped");
    await setTimeout(500);
  }
  if (server.pid) process.kill(-server.pid);
}

/** @returns {AsyncGenerator<import("./stats.js").Row>} */
export async function* setupRows() {
  const folder = mkdtempSync(join(tmpdir(), "anystep-"));
  const version = readFileSync("Cargo.lock", "utf8").match(/name = "wasm-bindgen"\nversion = "(.*)"/)?.[1];
  const install = ["install", "--quiet", `wasm-bindgen-cli@${version}`, "--bin", "wasm-bindgen", "--root", folder];
  const ours = await seconds(() => serveFresh(folder));
  const baseline = await seconds(() => execFileSync("cargo", install, { stdio: "ignore" }));
  yield [
    "A fresh `scripts/serve`, to the page",
    "`cargo install wasm-bindgen-cli` alone, optimised",
    `${(ours / baseline).toFixed(2)}× (${ours} s to ${baseline} s)`,
    "at most 0.84×",
  ];
  rmSync(folder, { recursive: true });
}
