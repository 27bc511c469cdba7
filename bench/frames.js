// What a slider event and a drag cost, and what paused players do.
import { serve } from "../web/tests/server.js";
import { spy } from "../web/tests/spy.js";
import { race, ratio } from "./stats.js";

/** @typedef {import("@playwright/test").Page} Page */

/** Cross-origin isolation gives the page a finer clock. */
const ISOLATED = { "cross-origin-opener-policy": "same-origin", "cross-origin-embedder-policy": "require-corp" };
const TREE_AND_CODE = 'panels="tree,code" code="python"';
const DRAG_FRAMES = 120;
const FIVE_PANELS = 'panels="calls,code,bits,map,pegs"';

/** Runs in the page. Replaces the player by a copy of its markup, whose disks plain JavaScript moves. */
export function takeOver() {
  const root = /** @type {ShadowRoot} */ (document.querySelector("any-step")?.shadowRoot);
  const live = /** @type {Element} */ (root.querySelector(".anystep")?.parentElement);
  live.replaceWith(live.cloneNode(true));
  const disks = [...root.querySelectorAll("[data-disk]")];
  const number = (/** @type {number} */ index, /** @type {string} */ name) => Number(disks[index].getAttribute(name));
  const floor = number(0, "y");
  const rise = floor - number(1, "y");
  const widths = disks.map((_, index) => number(index, "width"));
  const pitch = widths[0] / 0.88;
  const slider = /** @type {HTMLInputElement} */ (root.querySelector("[part=slider]"));
  // The copy draws at once and updates no text, so `slide` has nothing to wait for.
  slider.removeAttribute("aria-valuetext");
  slider.addEventListener("input", () => {
    const bits = (((2n ** 64n - 1n) * BigInt(Math.round(slider.valueAsNumber * 1000))) / 10_000_000n)
      .toString(2)
      .padStart(64, "0");
    const heights = [0, 0, 0];
    let [from, to] = [0, 2];
    for (const [index, disk] of disks.entries()) {
      const peg = bits[index] === "1" ? to : from;
      disk.setAttribute("x", (pitch * (peg + 0.5) - widths[index] / 2).toFixed(1));
      disk.setAttribute("y", (floor - rise * heights[peg]++).toFixed(1));
      if (bits[index] === "1") from = 3 - from - to;
      else to = 3 - from - to;
    }
  });
}

/**
 * Runs in the page. Holds the slider and moves it across in `events` steps, at once or one in each frame.
 * Returns the milliseconds that an event takes, which without frames is through to layout.
 * @param {{ events: number, isPaced?: boolean }} how
 */
export async function slide({ events, isPaced }) {
  const root = document.querySelector("any-step")?.shadowRoot;
  const slider = /** @type {HTMLInputElement | undefined} */ (root?.querySelector("[part=slider]"));
  const move = (/** @type {number} */ share) => {
    if (slider) slider.value = String(share * Number(slider.max));
    slider?.dispatchEvent(new Event("input", { bubbles: true }));
  };
  const sentence = () => slider?.getAttribute("aria-valuetext");
  /** Yew draws in a microtask, but after a long turn it waits for a timer. An event that is not drawn would seem free. */
  const drawn = async (/** @type {string | null | undefined} */ before) => {
    for (let turn = 0; turn < 4; turn++) await null;
    for (let waits = 0; before && sentence() === before; waits++) {
      if (waits === 100) throw new Error("The player does not follow its slider");
      await new Promise((resolve) => setTimeout(resolve));
    }
  };
  slider?.dispatchEvent(new PointerEvent("pointerdown", { pointerType: "mouse" }));
  const start = performance.now();
  for (let count = 0; count < events; count++) {
    const before = sentence();
    move((count + 0.37) / (events + 1.13));
    await drawn(before);
    if (isPaced) await new Promise(requestAnimationFrame);
    else root?.querySelector("[data-disk], [data-stone]")?.getBoundingClientRect();
  }
  const millis = performance.now() - start;
  slider?.dispatchEvent(new PointerEvent("pointerup", { pointerType: "mouse" }));
  return millis / events;
}

/**
 * The main thread's milliseconds for each frame of a drag: script, style, layout and paint. It is processor time, so
 * other programs on the machine hardly count.
 * @param {Page} page
 */
export async function frameCost(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const busySeconds = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return Number(metrics.find(({ name }) => name === "TaskDuration")?.value);
  };
  const before = await busySeconds();
  await page.evaluate(slide, { events: DRAG_FRAMES, isPaced: true });
  const seconds = (await busySeconds()) - before;
  await session.detach();
  return (seconds * 1000) / DRAG_FRAMES;
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @returns {AsyncGenerator<import("./stats.js").Row>}
 */
export async function* frameRows(browser) {
  const server = await serve({ "/dist/": "dist" }, { headers: ISOLATED });
  /** @param {string[]} players Their attributes. */
  async function open(...players) {
    const elements = players.map((attributes) => `<any-step ${attributes}></any-step>`).join("");
    const script = players.length ? '<script type="module" src="dist/anystep.js"></script>' : "";
    server.pages.set("/index.html", { body: `<!doctype html>${script}${elements}` });
    const page = await browser.newPage({ viewport: { width: 800, height: 1400 } });
    page.on("pageerror", (error) => {
      throw error;
    });
    if (players.length !== 1) await page.addInitScript(spy);
    await page.goto(server.origin);
    await page.evaluate(() => Promise.all([...document.querySelectorAll("any-step")].map((element) => element.load())));
    await page.waitForTimeout(300);
    return page;
  }
  /** @type {(...pages: Page[]) => Promise<number[]>} */
  const raceSliders = async (...pages) => {
    const times = await race(
      11,
      pages.map((page) => () => page.evaluate(slide, { events: 300 })),
    );
    await Promise.all(pages.map((page) => page.close()));
    return times;
  };

  const plain = await open('n="64"');
  await plain.evaluate(takeOver);
  const [ours, baseline, withPanels] = await raceSliders(
    await open('n="64"'),
    plain,
    await open(`n="64" ${FIVE_PANELS}`),
  );
  yield [
    "A slider event through to layout, n = 64",
    "plain JavaScript that moves the same disks",
    ratio(ours, baseline),
    "at most 1.5×",
  ];
  yield ["The same with the five panels open", "the bare player", ratio(withPanels, ours), "at most 2.5×"];

  for (const n of [64, 10_000]) {
    const [bare, explained] = await raceSliders(await open(`n="${n}"`), await open(`n="${n}" ${TREE_AND_CODE}`));
    const what = `The same with the tree and the code open, n = ${n.toLocaleString("en")}`;
    yield [what, "the bare player at that size", ratio(explained, bare), "at most 2.5×"];
  }

  const sizes = ['n="64"', 'n="10000"', 'puzzle="stones" n="100000"'];
  const [small, tower, row] = await raceSliders(
    await open(`${sizes[0]} ${FIVE_PANELS}`),
    await open(`${sizes[1]} ${FIVE_PANELS}`),
    await open(`${sizes[2]} ${FIVE_PANELS}`),
  );
  yield ["The same at 10,000 disks, five panels open", "n = 64, five panels open", ratio(tower, small), "at most 3×"];
  yield ["The same at 100,000 pairs, five panels open", "n = 64, five panels open", ratio(row, small), "at most 3×"];

  const phones = [await open('n="64"'), await open('n="64"'), await open(`n="64" ${TREE_AND_CODE}`)];
  for (const page of phones) await page.setViewportSize({ width: 360, height: 740 });
  await phones[0].waitForTimeout(300);
  await phones[0].evaluate(takeOver);
  const [copied, dragged, explained] = await race(
    11,
    phones.map((page) => () => frameCost(page)),
  );
  await Promise.all(phones.map((page) => page.close()));
  const beside = "the same drag by that plain JavaScript";
  yield ["Main-thread time for a frame of a drag, n = 64", beside, ratio(dragged, copied), "at most 1.2×"];
  yield ["The same with the tree and the code open", beside, ratio(explained, copied), "at most 2×"];

  /** @param {Page} page */
  const idle = async (page) => {
    const session = await page.context().newCDPSession(page);
    // Until the first drawing of all thirty has settled.
    await page.waitForTimeout(1500);
    await page.evaluate("seen.work = 0");
    await page.waitForTimeout(2000);
    await session.send("HeapProfiler.collectGarbage");
    const { usedSize, embedderHeapUsedSize } = await session.send("Runtime.getHeapUsage");
    const [work, wasm] = /** @type {number[]} */ (await page.evaluate("[seen.work, seen.memory.buffer.byteLength]"));
    await page.close();
    return { work, wasm, heap: usedSize + embedderHeapUsedSize };
  };
  const many = await idle(await open(...Array.from({ length: 30 }, (_, index) => `n="${index + 3}"`)));
  const none = await idle(await open());
  const memory = `${(many.wasm / 1e6).toFixed(1)} MB of wasm memory, ${((many.heap - none.heap) / 1e6).toFixed(1)} MB more heap`;
  yield [
    "Thirty paused players, for two seconds",
    "an empty page",
    `${many.work} timers and frames; ${memory}`,
    "no timers, no frames",
  ];
  server.close();
}
