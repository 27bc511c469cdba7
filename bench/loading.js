// What a first picture costs in bytes and time, beside <twisty-player>.
import { build } from "esbuild";
import { serve } from "../web/tests/server.js";
import { duration, kilobytes, median, ratio } from "./stats.js";

const TWISTY = '<script type="module" src="twisty/index.js"></script>';
const PAGES = {
  ours: '<script type="module" src="dist/anystep.js"></script><any-step></any-step>',
  panels: '<script type="module" src="dist/anystep.js"></script><any-step panels="tree"></any-step>',
  waiting: '<script type="module" src="dist/anystep.js"></script><any-step hidden></any-step>',
  twisty: `${TWISTY}<twisty-player></twisty-player>`,
  flat: `${TWISTY}<twisty-player visualization="2D"></twisty-player>`,
};
/** Lighthouse's slow 4G. */
const NETWORK = { offline: false, latency: 150, downloadThroughput: 1_638_400 / 8, uploadThroughput: 750_000 / 8 };

/** Runs in the page. A picture is a puzzle's SVG, or a request for WebGL: so slow software rendering is not counted. */
function watchForPicture() {
  /** @type {ShadowRoot[]} */
  const roots = [];
  const { attachShadow } = Element.prototype;
  Element.prototype.attachShadow = function (options) {
    return roots[roots.push(attachShadow.call(this, options)) - 1];
  };
  const { getContext } = HTMLCanvasElement.prototype;
  Object.assign(HTMLCanvasElement.prototype, {
    /** @this {HTMLCanvasElement} @param {[string]} given */
    getContext(...given) {
      if (given[0].startsWith("webgl")) performance.mark("picture");
      return getContext.apply(this, given);
    },
  });
  const look = () =>
    [document, ...roots].some((root) => root.querySelector("svg rect, svg use"))
      ? performance.mark("picture")
      : requestAnimationFrame(look);
  look();
}

/** @param {import("@playwright/test").Browser} browser */
async function slowPhone(browser) {
  const page = await browser.newPage();
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", NETWORK);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  return page;
}

/**
 * What the page has taken by the time that its slider is there.
 * @param {import("@playwright/test").Browser} browser
 * @param {string} origin
 */
async function visitPage(browser, origin) {
  const page = await slowPhone(browser);
  await page.addInitScript(() => {
    const look = () =>
      document.querySelector("[part=slider]") ? performance.mark("slider") : requestAnimationFrame(look);
    look();
  });
  await page.goto(`${origin}/dist/index.html`);
  await page.waitForFunction(() => performance.getEntriesByName("slider").length);
  const result = await page.evaluate(() => {
    const millis = performance.getEntriesByName("slider")[0].startTime;
    const files = performance.getEntries().filter((entry) => entry instanceof PerformanceResourceTiming);
    const needed = files.filter((file) => file.startTime <= millis);
    return { millis, bytes: needed.reduce((sum, file) => sum + file.encodedBodySize, 0) };
  });
  await page.close();
  return result;
}

/**
 * The player as Share writes it, with a picture of itself inside.
 * @param {import("@playwright/test").Browser} browser
 * @param {string} origin
 */
async function sharedElement(browser, origin) {
  const page = await browser.newPage({ locale: "en" });
  await page.goto(`${origin}/dist/index.html?n=5&panels=none`);
  await page.getByRole("button", { name: "Share", exact: true }).click();
  const snippet = await page.locator("#share-element").inputValue();
  await page.close();
  return snippet;
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @returns {AsyncGenerator<import("./stats.js").Row>}
 */
export async function* loadingRows(browser) {
  const entryPoints = { index: "bench/node_modules/cubing/dist/lib/cubing/twisty/index.js" };
  await build({
    entryPoints,
    bundle: true,
    minify: true,
    splitting: true,
    format: "esm",
    outdir: "target/twisty",
    logLevel: "error",
    external: ["node:*"],
  });
  const server = await serve({ "/dist/": "dist", "/twisty/": "target/twisty" }, { gzip: true });

  const pages = { ...PAGES, shared: await sharedElement(browser, server.origin) };

  /** @param {keyof typeof pages} name */
  async function visit(name) {
    server.pages.set(`/${name}.html`, { body: `<!doctype html>${pages[name]}` });
    const page = await slowPhone(browser);
    await page.addInitScript(watchForPicture);
    await page.goto(`${server.origin}/${name}.html`, { waitUntil: "networkidle" });
    if (name !== "waiting") await page.waitForFunction(() => performance.getEntriesByName("picture").length);
    const result = await page.evaluate(() => {
      const files = /** @type {PerformanceResourceTiming[]} */ (performance.getEntriesByType("resource"));
      return {
        millis: performance.getEntriesByName("picture")[0]?.startTime,
        bytes: files.reduce((sum, file) => sum + file.encodedBodySize, 0),
      };
    });
    await page.close();
    return result;
  }

  const visits = [];
  for (let round = 0; round < 5; round++) visits.push(await visitPage(browser, server.origin));
  yield ["The page's download until its slider works, gzip", "", kilobytes(visits[0].bytes), "at most 460 KB"];
  const wait = duration(median(visits.map((each) => each.millis)));
  yield ["Time until its slider works, slow 4G, CPU slowed 4×", "", wait, ""];

  const rounds = [];
  for (let round = 0; round < 5; round++) {
    rounds.push({ ours: await visit("ours"), shared: await visit("shared"), twisty: await visit("twisty") });
  }
  const [{ ours, twisty }] = rounds;
  const beside = `\`<twisty-player>\`: ${kilobytes(twisty.bytes)} in 3D, ${kilobytes((await visit("flat")).bytes)} in 2D`;
  yield ["Widget download for a first picture, gzip", beside, kilobytes(ours.bytes), "at most 276 KB"];
  yield ["The same with a panel", "", kilobytes((await visit("panels")).bytes), "at most 400 KB"];
  yield ["Until a player nears the screen", "", kilobytes((await visit("waiting")).bytes), "at most 4 KB"];
  const twistyMillis = median(rounds.map((round) => round.twisty.millis));
  const bare = ratio(median(rounds.map((round) => round.ours.millis)), twistyMillis);
  yield ["Time to the first picture, slow 4G, CPU slowed 4×", "`<twisty-player>`", bare, "at most 1×"];
  const shared = ratio(median(rounds.map((round) => round.shared.millis)), twistyMillis);
  yield ["The same for the element that Share hands out", "`<twisty-player>`", shared, "at most 1×"];
  server.close();
}
