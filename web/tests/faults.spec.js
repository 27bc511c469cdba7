// Downloads that fail, and caches that mix two builds.
import { readFileSync } from "node:fs";
import { expect, expectBoard, hanoi, part, press, test } from "./fixtures.js";

const PLAYER = '<any-step n="3" step="5"><b>A picture</b></any-step>';
const FETCHED = /anystep\.(light\.|runtime\.)?(js|wasm)\?/;
const players = (page) => page.locator("any-step");

const RECOVERIES = {
  "a press": (page) => press(players(page).first(), "Try again"),
  "load()": (page) => page.evaluate(() => document.querySelector("any-step").load()),
  "a new element": (page) => page.evaluate(() => document.body.prepend(document.createElement("any-step"))),
  "the network's return": async (page) => {
    await page.context().setOffline(true);
    await page.context().setOffline(false);
  },
};

for (const [name, recover] of Object.entries(RECOVERIES)) {
  test(`after a failed download every player keeps its picture, and ${name} mends them`, async ({
    page,
    blog,
    errors,
  }) => {
    await page.route(FETCHED, (route) => route.abort());
    await blog(PLAYER + PLAYER);
    await expect(part(page, "error")).toHaveText(Array(2).fill("The player could not be loaded. Try again"));
    await expect(page.getByText("A picture").last()).toBeVisible();
    expect((await players(page).last().boundingBox()).height).toBe(440);

    await page.unroute(FETCHED);
    await recover(page);
    await expectBoard(players(page).last(), hanoi(3, 5));
    await expect(part(page, "error")).toHaveCount(0);
    errors.length = 0;
  });
}

test("the loader tries again from another origin, and speaks the post's language", async ({
  page,
  blog,
  site,
  errors,
}) => {
  await page.route(/standalone/, (route) => route.abort());
  await blog(PLAYER, { head: `<script src="${site.folder}anystep.loader.js"></script>`, lang: "zh-TW" });
  await expect(part(page, "error")).toContainText("播放器未能載入。");
  await page.unroute(/standalone/);
  await press(page, "重試");
  await expectBoard(page, hanoi(3, 5));
  errors.length = 0;
});

/** A script as an older build had it. Its wasm would not fit, which a failure on its first use stands for. */
function older(name) {
  const version = readFileSync("dist/index.html", "utf8").match(/\?v=(\w+)/)[1];
  const text = readFileSync(`dist/${name}`, "utf8");
  const spoilt = text.replaceAll("WebAssembly.instantiate(", "window.mixed(");
  return { body: spoilt.replaceAll(version, "older"), contentType: "text/javascript" };
}

test("a cached script of an older build is never paired with the new wasm", async ({ page, blog, open }) => {
  await page.addInitScript(() => Object.assign(window, { mixed: () => console.error("Two builds were mixed.") }));
  const cached = /\/(anystep\.js|(anystep\.(light|runtime)|page)\.js\?v=\w+)$/;
  await page.route(cached, (route) => {
    const name = new URL(route.request().url()).pathname.split("/").at(-1);
    return route.fulfill({ ...older(name), headers: { "access-control-allow-origin": "*" } });
  });
  await blog(PLAYER);
  await expectBoard(page, hanoi(3, 5));
  await open("n=4&step=2");
  await expectBoard(page, hanoi(4, 2));
});

test("every file that a page fetches by itself carries the build's version", async ({ page, blog, open, site }) => {
  const versions = new Set();
  page.on("request", (request) => {
    const { pathname, search } = new URL(request.url());
    if (!/(\.html|\.svg|\.ico|cors\/anystep\.js)$/.test(pathname)) versions.add(search);
  });
  for (const visit of [
    () => blog(PLAYER),
    () => open("n=3&step=5"),
    () => page.goto(`${site.folder}embed.html#n=3&step=5`),
  ]) {
    await visit();
    await expectBoard(page, hanoi(3, 5));
  }
  expect([...versions]).toEqual([expect.stringMatching(/^\?v=[0-9a-f]{8}$/)]);
});
