// Saved pictures, by their pixels. The browser's own rendering of the SVG is the truth.
import { GifReader } from "omggif";
import { PNG } from "pngjs";
import { expect, saved, test } from "./fixtures.js";
import { choose, share, unfold } from "./sharing.js";

/** At this speed each frame begins on a GIF's tick. */
const FIGURES = [
  "n=3&step=2&range=1..3&speed=6.25&panels=tree,code,calls,bits,map,pegs,steps",
  "n=64&step=2^63&range=2^63-1..2^63+1&speed=6.25&panels=none&theme=dark",
  "n=4&block=3&speed=6.25&panels=tree&labels=<,%26,%22",
  "n=2&by=call&speed=6.25&panels=code&board=off&code=python",
  "puzzle=hanoi-any&n=4&start=ABCA&goal=CCBA&range=0..2&speed=6.25&panels=none",
  "puzzle=stones&n=5&step=2&range=1..4&speed=6.25&panels=steps&lang=zh-Hans&caption=五对棋子",
];
/** Out of 255, in any channel. Two ways of smoothing an edge, and a GIF's palette, differ by less. */
const TOLERANCE = 64;
/** Fewer pixels than one digit has. */
const MOST_UNLIKE = 12;
const PNG_SCALE = 2;
const MILLIS_A_TICK = 10;

/** The dialog's buttons are found by their English names, so the figure's language is chosen there. */
async function shareFigure(page, open, query, way) {
  const fields = new URLSearchParams(query.replaceAll("+", "%2B"));
  const lang = fields.get("lang");
  fields.delete("lang");
  const dialog = await share(page, open, String(fields), way);
  if (lang) {
    await unfold(dialog);
    await dialog.getByRole("combobox", { name: "Language" }).selectOption(lang);
  }
}

/** A page that shows nothing but the file. */
async function view(browser, svg, deviceScaleFactor) {
  const [width, height] = svg
    .match(/width="(\d+)" height="(\d+)"/)
    .slice(1)
    .map(Number);
  const page = await browser.newPage({ viewport: { width, height }, deviceScaleFactor });
  // A layer of its own has no coloured fringes on its text, as a canvas has none.
  await page.setContent(`<style>body{margin:0}svg{display:block;will-change:transform;opacity:.999}</style>${svg}`);
  return page;
}

/**
 * How many pixels of either picture have none like them nearby in the other.
 * Letters snap to whole pixels, and may do so in two directions.
 */
function unlike(one, other, width, reach) {
  expect(one.length).toBe(other.length);
  const steps = Array.from({ length: 2 * reach + 1 }, (_, index) => index - reach);
  const offsets = steps.flatMap((down) => steps.map((across) => 4 * (down * width + across)));
  const isAlike = (ours, at, theirs, near) =>
    [0, 1, 2, 3].every((channel) => Math.abs(ours[at + channel] - theirs[near + channel]) <= TOLERANCE);
  const isMatched = (ours, at, theirs) => offsets.some((offset) => isAlike(ours, at, theirs, at + offset));
  let count = 0;
  for (let at = 0; at < one.length; at += 4) {
    if (!isAlike(one, at, other, at) && !(isMatched(one, at, other) && isMatched(other, at, one))) count++;
  }
  return count;
}

for (const query of FIGURES) {
  test(`the PNG is the SVG: ${query}`, async ({ page, open, browser }) => {
    await shareFigure(page, open, query, "Picture");
    const png = PNG.sync.read((await saved(page, "PNG")).bytes);
    const viewer = await view(browser, String((await saved(page, "SVG")).bytes), PNG_SCALE);
    const truth = PNG.sync.read(await viewer.screenshot());
    expect([png.width, png.height]).toEqual([1280, truth.height]);
    expect(unlike(png.data, truth.data, png.width, 3)).toBeLessThan(MOST_UNLIKE * PNG_SCALE ** 2);
    await viewer.close();
  });

  test(`each frame of the GIF is the animated SVG at that time: ${query}`, async ({ page, open, browser }) => {
    await shareFigure(page, open, query, "Animation");
    const gif = new GifReader((await saved(page, "Animated GIF")).bytes);
    const viewer = await view(browser, String((await saved(page, "Animated SVG")).bytes), 1);
    expect({ width: gif.width, height: gif.height }).toEqual(viewer.viewportSize());
    expect(gif.numFrames()).toBeGreaterThan(8);

    const pixels = new Uint8Array(gif.width * gif.height * 4);
    let millis = 0;
    for (let frame = 0; frame < gif.numFrames(); frame++) {
      gif.decodeAndBlitFrameRGBA(frame, pixels);
      // Just after the frame begins, since the SVG's times are rounded.
      await viewer
        .locator("svg")
        .evaluate((root, seconds) => [root.pauseAnimations(), root.setCurrentTime(seconds)], (millis + 0.01) / 1000);
      const truth = PNG.sync.read(await viewer.screenshot());
      expect(unlike(pixels, truth.data, gif.width, 1), `frame ${frame}`).toBeLessThan(MOST_UNLIKE);
      millis += gif.frameInfo(frame).delay * MILLIS_A_TICK;
    }
    await viewer.close();
  });
}

test("a GIF keeps each disk's colour exactly, and holds only what changes", async ({ page, open }) => {
  const dialog = await share(page, open, "n=40&range=0..1&panels=pegs", "Picture");
  const svg = String((await saved(page, "SVG")).bytes);
  const fills = [...svg.matchAll(/data-disk="\d+" fill="#(\w+)"/g)].map(([, fill]) => Number.parseInt(fill, 16));
  expect(new Set(fills).size).toBeGreaterThan(20);

  await choose(dialog, "Animation");
  const gif = new GifReader((await saved(page, "Animated GIF")).bytes);
  const pixels = Buffer.alloc(gif.width * gif.height * 4);
  gif.decodeAndBlitFrameRGBA(0, pixels);
  const shown = new Set();
  for (let at = 0; at < pixels.length; at += 4) shown.add(pixels.readUIntBE(at, 3));
  expect(fills.filter((fill) => !shown.has(fill))).toEqual([]);

  const { width, height } = gif.frameInfo(gif.numFrames() >> 1);
  expect(width * height).toBeLessThan((gif.width * gif.height) / 4);
});

test("no text runs off a picture", async ({ page, open }) => {
  const labels = ["W", "M", "塔"].map((letter) => letter.repeat(16));
  for (const query of [
    `n=10000&step=2^9000%2B5&panels=code,calls,bits,map,pegs&board=off&labels=${labels}`,
    `n=4&step=5&panels=code&code=cpp&caption=${"WIDE WORDS ".repeat(18)}`,
    "puzzle=stones&n=100000&step=99999&panels=code,calls,steps&code=java",
  ]) {
    await share(page, open, query, "Picture");
    await page.setContent(String((await saved(page, "SVG")).bytes));
    const outside = await page.locator("svg").evaluate((root) => {
      const edge = root.getBoundingClientRect();
      const isOutside = ({ left, right, top, bottom }) =>
        left < edge.left || right > edge.right || top < edge.top || bottom > edge.bottom;
      const texts = [...root.querySelectorAll("text")];
      return texts.filter((text) => isOutside(text.getBoundingClientRect())).map((text) => text.textContent);
    });
    expect(outside, query).toEqual([]);
  }
});
