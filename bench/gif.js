// How long a GIF takes to make, beside how long it plays.
/// <reference path="./omggif.d.ts" />
import { readFileSync } from "node:fs";
import { GifReader } from "omggif";
import { serve } from "../web/tests/server.js";
import { duration, median } from "./stats.js";

/** All play at the default speed. */
const FIGURES = {
  "Making a GIF of five disks": "n=5&panels=none",
  "The same with the tree and the code": "n=5&panels=tree,code",
  "The same for 64 moves of 64 disks": "n=64&range=0..64&panels=none",
  "The same for 20 pairs of stones": "puzzle=stones&n=20&panels=none",
};
const ROUNDS = 3;
const MILLIS_A_TICK = 10;

/**
 * Runs in the page. The milliseconds from pressing the button until the file is handed over.
 * @param {HTMLElement} button
 * @returns {Promise<number>}
 */
function timeDownload(button) {
  return new Promise((resolve) => {
    const start = performance.now();
    HTMLAnchorElement.prototype.click = function () {
      resolve(performance.now() - start);
      HTMLElement.prototype.click.call(this);
    };
    button.click();
  });
}

/** @param {string} path */
function playingMillis(path) {
  const gif = new GifReader(readFileSync(path));
  const delays = Array.from({ length: gif.numFrames() }, (_, frame) => gif.frameInfo(frame).delay);
  return delays.reduce((sum, delay) => sum + delay, 0) * MILLIS_A_TICK;
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @returns {AsyncGenerator<import("./stats.js").Row>}
 */
export async function* gifRows(browser) {
  const server = await serve({ "/": "dist" });
  for (const [what, query] of Object.entries(FIGURES)) {
    const times = [];
    let plays = 0;
    for (let round = 0; round < ROUNDS; round++) {
      // A new page each time, as an author's first export finds nothing warmed up.
      const page = await browser.newPage({ locale: "en" });
      await page.goto(`${server.origin}/index.html?${query}`);
      await page.getByRole("button", { name: "Share", exact: true }).click();
      await page.getByRole("radio", { name: "Animation", exact: true }).check();
      await page.getByRole("dialog").locator("img").waitFor();
      const button = page.getByRole("button", { name: "Animated GIF", exact: true });
      const [download, millis] = await Promise.all([page.waitForEvent("download"), button.evaluate(timeDownload)]);
      times.push(millis);
      plays = playingMillis(await download.path());
      await page.close();
    }
    const made = median(times);
    const result = `${(plays / made).toFixed(1)}× faster (${duration(made)} to ${duration(plays)})`;
    yield [what, "the time that it plays", result, "at least 20× faster"];
  }
  server.close();
}
