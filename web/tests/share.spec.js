import { GifReader } from "omggif";
import { PNG } from "pngjs";
import {
  animationFrames,
  expect,
  expectAccessible,
  expectBoard,
  expectNoSidewaysScroll,
  hanoi,
  openTools,
  part,
  press,
  readBoard,
  saved,
  test,
} from "./fixtures.js";
import { choose, share, snippet, tick, unfold } from "./sharing.js";

/** The colours of three disks in the light theme. */
const DISKS = { f2d272: 1, "7dbd85": 2, "277c98": 3 };

/** Which disks lie on which third of a picture, bottom first, judged by their pixels. */
function readPixels(data, width) {
  const found = new Map();
  for (let at = 0; at < data.length; at += 4) {
    const disk = DISKS[((data[at] << 16) | (data[at + 1] << 8) | data[at + 2]).toString(16)];
    if (!disk) continue;
    const sum = found.get(disk) ?? { x: 0, y: 0, count: 0 };
    found.set(disk, { x: sum.x + ((at / 4) % width), y: sum.y + at / 4 / width, count: sum.count + 1 });
  }
  const pegs = [[], [], []];
  for (const [disk, { x, count }] of [...found].sort(([, a], [, b]) => b.y / b.count - a.y / a.count)) {
    pegs[Math.floor((x / count / width) * 3)].push(disk);
  }
  return { pegs };
}

/** Runs in the page. */
function countPaintedPictures() {
  const { getImageData } = CanvasRenderingContext2D.prototype;
  window.paintedPictures = 0;
  CanvasRenderingContext2D.prototype.getImageData = function (...given) {
    window.paintedPictures++;
    return getImageData.apply(this, given);
  };
}

test("each snippet shows the same step on another site", async ({ page, open, blog, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const dialog = await share(page, open, "n=64&step=2^63&panels=none");
  await unfold(dialog);
  await tick(dialog, "Pegs").check();
  await expectBoard(dialog, hanoi(64, 2n ** 63n));
  await expect(dialog.locator("dd")).toHaveText(["empty", "63–1", "64"]);
  await expectAccessible(page);
  const link = await snippet(dialog, "Link");
  const iframe = await snippet(dialog, "Iframe");
  const element = await snippet(dialog, "Element");
  await press(dialog, "Copy Element");
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(element);
  const markdown = await snippet(dialog, "Picture");
  expect(markdown).toContain(`](${(await saved(page, "PNG")).name})](${link})`);

  await page.goto(link);
  await expectBoard(page, hanoi(64, 2n ** 63n));
  await blog(element, { head: "" });
  await expectBoard(page, hanoi(64, 2n ** 63n));
  await blog(iframe, { head: "" });
  await expectBoard(page.frameLocator("iframe"), hanoi(64, 2n ** 63n));
});

test("the dialog fits a phone, and closes with Escape", async ({ page, open }) => {
  await page.setViewportSize({ width: 360, height: 700 });
  const dialog = await share(page, open, "n=64&step=end");
  await expect(part(dialog, "caption")).toBeVisible();
  await expectNoSidewaysScroll(page);
  expect(await dialog.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  await page.keyboard.press("Escape");
  await expect(page.locator("dialog")).toHaveCount(0);
});

test("stills hold the true position and the caption", async ({ page, open }) => {
  await share(page, open, "n=3&step=5&panels=none", "Picture");
  const png = PNG.sync.read((await saved(page, "PNG")).bytes);
  expect(readPixels(png.data, png.width)).toEqual(hanoi(3, 5));
  await page.setContent(String((await saved(page, "SVG")).bytes));
  expect(await page.locator("svg").evaluate(readBoard)).toEqual(hanoi(3, 5));
  await expect(page.locator("text").last()).toHaveText("Move 5 of 7: disk 1, B → A");
});

test("the GIF passes through every step of the range", async ({ page, open }) => {
  const dialog = await share(page, open, "n=3&speed=4&panels=none", "Animation");
  await dialog.getByLabel("Range").fill("2..6");
  const gif = new GifReader((await saved(page, "Animated GIF")).bytes);
  const pixels = new Uint8Array(gif.width * gif.height * 4);
  const perMove = (gif.numFrames() - 1) / 4;
  expect(perMove).toBeGreaterThan(3);
  for (let frame = 0; frame < gif.numFrames(); frame++) {
    gif.decodeAndBlitFrameRGBA(frame, pixels);
    if (frame % perMove === 0) expect(readPixels(pixels, gif.width)).toEqual(hanoi(3, 2 + frame / perMove));
  }
});

test("the animated SVG has no script, is right at each step, and plays inside <img>", async ({ page, open }) => {
  await share(page, open, "n=3&speed=2&panels=none", "Animation");
  const svg = String((await saved(page, "Animated SVG")).bytes);
  expect(svg).not.toMatch(/<script|<style|href/);
  await page.setContent(svg);
  for (let step = 0; step <= 7; step++) {
    // The first step rests for 0.7 s, and each move's first picture is already under way.
    await page
      .locator("svg")
      .evaluate((root, seconds) => [root.pauseAnimations(), root.setCurrentTime(seconds)], 0.69 + step / 2);
    await expect.poll(() => page.locator("svg").evaluate(readBoard)).toEqual(hanoi(3, step));
    await expect(page.locator("text:visible").last()).toContainText(step ? `Move ${step} of 7` : "Start");
  }
  await page.setContent(`<img src="data:image/svg+xml;base64,${Buffer.from(svg).toString("base64")}">`);
  const look = async () => {
    const shot = PNG.sync.read(await page.locator("img").screenshot());
    return readPixels(shot.data, shot.width);
  };
  await expect.poll(look, { intervals: [100], timeout: 30_000 }).toEqual(hanoi(3, 7));
});

test("a long export can be cancelled, and an absurd one is refused", async ({ page, open }) => {
  await page.addInitScript(countPaintedPictures);
  const dialog = await share(page, open, "n=64&panels=none");
  const downloads = [];
  page.on("download", (download) => downloads.push(download));
  await choose(dialog, "Animation");
  await expect(dialog.getByRole("button", { name: "Animated GIF" })).toBeDisabled();
  await expect(part(dialog, "error")).toContainText("an animation can hold 512");
  await dialog.getByLabel("Range").fill("0..512");
  await press(dialog, "Animated GIF");
  await expect(dialog.getByRole("progressbar")).toHaveAttribute("value", /^[2-9]\d/, { timeout: 60_000 });
  await press(dialog, "Cancel");
  await expect(dialog.getByRole("progressbar")).toHaveCount(0);
  const painted = () => page.evaluate(() => window.paintedPictures);
  const atCancel = await painted();
  expect(atCancel).toBeGreaterThan(0);
  await animationFrames(page, 30);
  // The picture that was being loaded may still be painted.
  expect(await painted()).toBeLessThanOrEqual(atCancel + 1);
  expect(downloads).toEqual([]);
});

test("the preview leaves the page alone, and Back closes the dialog", async ({ page, open }) => {
  await open("n=64&step=2^63&view=judge");
  await page.getByRole("link", { name: "Explore" }).click();
  await press(page, "Share");
  const dialog = page.getByRole("dialog");
  await choose(dialog, "Full player");
  await part(dialog, "board").click({ position: { x: 5, y: 5 } });
  await openTools(dialog);
  for (const button of ["Forward one move", "Last step", "First step", "Try it"]) await press(dialog, button);
  await expect(page).toHaveURL(/n=64&step=9223372036854775808$/);
  await page.goBack();
  await expect(page.locator("dialog")).toHaveCount(0);
});
