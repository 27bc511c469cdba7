// The release build in a sub-folder, a blog on a second origin, and a watch on the console.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import axe from "axe-core";
import { serve } from "./server.js";

export { expect };

export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern to learn what a fixture needs.
    async ({}, use) => {
      const server = await serve({ "/sub/folder/": "dist", "/cors/": "dist" }, { cors: "/cors/" });
      await use({ ...server, folder: `${server.origin}/sub/folder/`, corsFolder: `${server.origin}/cors/` });
      server.close();
    },
    { scope: "worker" },
  ],

  // Every test fails on a console error, unless it takes the error out of this list.
  errors: [
    async ({ page }, use) => {
      const errors = [];
      page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      page.on("pageerror", (error) => errors.push(String(error)));
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],

  open: async ({ page, site }, use) => {
    await use(async (query = "") => {
      await page.goto(`${site.folder}index.html?${query}`);
      await page.locator("header").waitFor();
    });
  },

  blog: async ({ page, site }, use) => {
    const server = await serve({});
    await use(async (body, { head, headers, lang = "en" } = {}) => {
      head ??= `<script type="module" src="${site.corsFolder}anystep.js"></script>`;
      server.pages.set("/post.html", {
        body: `<!doctype html><html lang="${lang}"><head>${head}</head><body>${body}`,
        headers,
      });
      await page.goto(`${server.origin}/post.html`);
    });
    server.close();
  },
});

/** Pushes what follows it out of the reach of a player's loading. */
export const FAR = '<div style="height: 5000px"></div>';

/** Whether a request only fetches a part of the page, and so carries nothing of the reader's. */
export const isOwnFile = (url) => /\/(icon\.svg|\w+\.(wasm|js)\?v=\w{8})$/.test(url);

/** A reader who saves data gets nothing ahead of time. */
export const saveData = (page) =>
  page.addInitScript(() => Object.defineProperty(navigator, "connection", { value: { saveData: true } }));

export const part = (scope, name) => scope.locator(`[part="${name}"]`);
export const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();
export const expectStep = (scope, step) => expect(part(scope, "step-input")).toHaveValue(String(step));

/** Opens a drawer or a menu by its button, unless it is open. */
async function expand(scope, name) {
  const button = scope.getByRole("button", { name, exact: true });
  if ((await button.getAttribute("aria-expanded")) === "false") await button.click();
}

export const openTools = (scope) => expand(scope, "More");

export async function useTool(scope, name) {
  await openTools(scope);
  await scope.locator(".drawer").getByRole("button", { name, exact: true }).click();
}

export async function togglePanel(page, name) {
  await expand(page, (await page.getByRole("button", { name: "Panels" }).isVisible()) ? "Panels" : "More");
  await press(page.locator(".chooser"), name);
}

/** A phone has Share and the other views in its menu. */
export async function openMenu(page) {
  const closed = page.locator(".menu-button[aria-expanded=false]");
  if (await closed.isVisible()) await closed.click();
}

export async function typeStep(scope, text) {
  await part(scope, "step-input").waitFor({ state: "attached" });
  if (await part(scope, "step-input").isHidden()) await scope.locator(".opener").last().click();
  await part(scope, "step-input").fill(text);
  await part(scope, "step-input").press("Enter");
}

/** What is on screen, read from geometry alone: each peg's disks from the bottom, or the row. Runs in the browser. */
export function readBoard(board) {
  const centred = (selector) =>
    [...board.querySelectorAll(selector)].map((shape) => {
      const box = shape.getBoundingClientRect();
      return { shape, x: box.x + box.width / 2, y: box.y + box.height / 2, width: box.width };
    });
  const cells = centred("circle[data-stone], circle[opacity].fill-stone-edge");
  if (cells.length) {
    cells.sort((a, b) => (Math.abs(a.y - b.y) > 2 ? a.y - b.y : a.x - b.x));
    return { row: cells.map(({ shape }) => shape.dataset.stone ?? "-").join("") };
  }
  const letters = centred("text").filter(({ shape }) => /^[A-H]$/.test(shape.textContent));
  const disks = centred("[data-disk]").sort((a, b) => b.y - a.y);
  const on = (peg) =>
    disks.filter((disk) => Math.abs(disk.x - peg.x) < 2).map(({ shape }) => Number(shape.dataset.disk));
  return { pegs: letters.map(on) };
}

export const expectBoard = (scope, state) => expect.poll(() => part(scope, "board").evaluate(readBoard)).toEqual(state);

/** The classic tower by the textbook's descent, independent of the solver. */
export function hanoi(n, step) {
  const pegs = [[], [], []];
  let [from, spare, to, rest] = [0, 1, 2, BigInt(step)];
  for (let disk = n; disk > 0; disk--) {
    const middle = 1n << BigInt(disk - 1);
    pegs[rest < middle ? from : to].push(disk);
    if (rest < middle) [spare, to] = [to, spare];
    else [from, spare, rest] = [spare, from, rest - middle];
  }
  return { pegs };
}

export async function centre(locator) {
  const box = await locator.boundingBox();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export async function drag(page, from, to) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 5 });
  await page.mouse.up();
}

/** A real finger, which Playwright itself can only tap with. */
export async function touchDrag(page, from, ...stops) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", from);
  for (const to of stops) {
    for (const share of [0.25, 0.5, 0.75, 1]) {
      await touch("touchMove", { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
    }
    from = to;
  }
  await touch("touchEnd");
}

export async function expectAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)).toEqual([]);
}

export async function expectNoSidewaysScroll(page) {
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}

export async function saved(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

/** Lets the page draw some frames. Playback and observers run once a frame, however slow the machine is. */
export function animationFrames(page, count) {
  return page.evaluate(async (count) => {
    for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
  }, count);
}

const which = (name) => execFileSync("sh", ["-c", `command -v ${name} || true`], { encoding: "utf8" }).trim();

/** Finds a compiler or interpreter. Every system can have these, so a missing one fails the test. */
export function compiler(name) {
  const found = which(name);
  expect(found, `${name} is not installed`).toBeTruthy();
  return found;
}

/** Finds a browser or site generator. A missing one skips the test, except in CI, where that is a failure. */
export function needs(...names) {
  const found = names.map(which).find(Boolean);
  test.skip(!found && !process.env.CI, `${names[0]} is not installed`);
  expect(found, `${names[0]} is not installed`).toBeTruthy();
  return found;
}
