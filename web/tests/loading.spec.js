// What a post downloads, and when.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { animationFrames, expect, expectBoard, expectStep, FAR, hanoi, part, press, test } from "./fixtures.js";
import { serve } from "./server.js";

const PICTURE = '<svg viewBox="0 0 64 30" width="100%" role="img"><title>Three disks</title></svg>';
const PLAYER = `<any-step n="3" step="5">${PICTURE}</any-step>`;
const LIGHT = ["anystep.light.js", "anystep.light.wasm"];
const WHOLE = ["anystep.runtime.js", "anystep.wasm"];
const player = (page) => page.locator("any-step");

/** The names of our files that the page asks for, in the order of the alphabet. */
function watchDownloads(page) {
  const names = [];
  page.on("request", (request) => names.push(new URL(request.url()).pathname.split("/").at(-1)));
  return () => names.filter((name) => name.startsWith("anystep")).sort();
}

async function expectLazy(page, downloads, script, later) {
  await animationFrames(page, 20);
  expect(downloads()).toEqual([script]);
  await expect(page.getByRole("img", { name: "Three disks" }).first()).toBeVisible();
  await player(page).first().scrollIntoViewIfNeeded();
  await expectBoard(player(page).first(), hanoi(3, 5));
  expect(downloads()).toEqual([script, ...later].sort());
}

test("a post without panels gets the light player, once it nears the screen", async ({ page, blog }) => {
  const downloads = watchDownloads(page);
  await blog(FAR + PLAYER);
  await expectLazy(page, downloads, "anystep.js", LIGHT);
});

test("a post with a panel anywhere gets only the whole player", async ({ page, blog }) => {
  const downloads = watchDownloads(page);
  await blog(`${FAR + PLAYER + FAR}<any-step panels="bits"></any-step>`);
  await expectLazy(page, downloads, "anystep.js", WHOLE);
});

test("a panel that a script adds later keeps what the reader chose", async ({ page, blog }) => {
  await blog(PLAYER + PLAYER);
  const [first, second] = [player(page).first(), player(page).last()];
  await press(first, "Back one move");
  await press(first, "Step by call");
  await press(first, "Forward");
  const caption = await part(first, "caption").textContent();
  await first.evaluate((element) => {
    window.steps = [];
    element.addEventListener("stepchange", (event) => window.steps.push(event.detail.step));
    element.setAttribute("panels", "pegs");
  });
  await expect(first.locator("[data-panel=pegs]")).toBeVisible();
  await expect(part(first, "caption")).toHaveText(caption);
  await expectStep(first, 4);
  expect(await page.evaluate(() => window.steps)).toEqual([]);
  await press(second, "Forward one move");
  await expectStep(second, 6);
});

test("a panel that a script adds later keeps an attempt", async ({ page, blog }) => {
  await blog('<any-step n="3" mode="try"></any-step>');
  await part(page, "board").locator("[role=button]").first().pressSequentially("abac");
  await player(page).evaluate((element) => element.setAttribute("panels", "pegs"));
  await expect(page.locator("[data-panel=pegs]")).toBeVisible();
  await expectBoard(page, { pegs: [[3], [1], [2]] });
  await press(page, "Undo");
  await expectBoard(page, { pegs: [[3, 2], [1], []] });
});

test("a site that copied only the module's three files still works", async ({ page, errors }) => {
  const server = await serve({});
  for (const name of ["anystep.js", ...WHOLE]) server.pages.set(`/${name}`, { body: readFileSync(`dist/${name}`) });
  server.pages.set("/post.html", { body: `<script type="module" src="anystep.js"></script>${PLAYER}` });
  await page.goto(`${server.origin}/post.html`);
  await expectBoard(page, hanoi(3, 5));
  expect(errors.splice(0).filter((error) => !error.includes("404"))).toEqual([]);
  server.close();
});

test("the classic loader takes the small files from its own site", async ({ page, site }) => {
  const downloads = watchDownloads(page);
  site.pages.set("/lazy.html", { body: `<script src="sub/folder/anystep.loader.js"></script>${FAR + PLAYER}` });
  await page.goto(`${site.origin}/lazy.html`);
  await expectLazy(page, downloads, "anystep.loader.js", LIGHT);
});

test("the classic loader needs no CORS on another origin", async ({ page, blog, site }) => {
  const downloads = watchDownloads(page);
  await blog(`${FAR + PLAYER}<any-step panels="bits"></any-step>`, {
    head: `<script src="${site.folder}anystep.loader.js"></script>`,
  });
  await expectLazy(page, downloads, "anystep.loader.js", ["anystep.standalone.js"]);
});

test("the classic loader works from file://", async ({ page }, info) => {
  const downloads = watchDownloads(page);
  mkdirSync(info.outputDir, { recursive: true });
  const script = `<script src="${pathToFileURL(resolve("dist/anystep.loader.js"))}"></script>`;
  writeFileSync(info.outputPath("post.html"), script + FAR + PLAYER);
  await page.goto(pathToFileURL(info.outputPath("post.html")).href);
  await expectLazy(page, downloads, "anystep.loader.js", ["anystep.standalone.js"]);
});

test("the standalone script has a player ready as printing begins", async ({ page, blog, site }) => {
  await blog(`${FAR}<any-step n="3"></any-step>`, {
    head: `<script src="${site.folder}anystep.standalone.js"></script>`,
  });
  const disks = await player(page).evaluate(async (element) => {
    dispatchEvent(new Event("beforeprint"));
    // A browser runs promises before it prints, but no timer and no frame.
    for (let turn = 0; turn < 20; turn++) await null;
    return element.shadowRoot.querySelectorAll("[data-disk]").length;
  });
  expect(disks).toBe(3);
});
