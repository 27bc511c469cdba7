// Prints every measurement as a table. Names of groups as arguments run only those.
import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { commandRows } from "./command.js";
import { frameRows } from "./frames.js";
import { gifRows } from "./gif.js";
import { loadingRows } from "./loading.js";
import { reviewRows } from "./review.js";
import { setupRows } from "./setup.js";
import { solverRows } from "./solver.js";

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
const groups = {
  loading: loadingRows,
  frames: frameRows,
  gif: gifRows,
  solver: solverRows,
  command: commandRows,
  review: reviewRows,
  setup: setupRows,
};
const wanted = process.argv.slice(2);

console.log(
  `${cpus().length} cores of ${cpus()[0].model}; Chromium ${browser.version()}; Node.js ${process.versions.node}\n`,
);
console.log("| What | Beside | Result | Target |\n|---|---|---|---|");
for (const [name, rows] of Object.entries(groups)) {
  if (wanted.length && !wanted.includes(name)) continue;
  for await (const row of rows(browser)) console.log(`| ${row.join(" | ")} |`);
}
await browser.close();
