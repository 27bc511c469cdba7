// What the page downloads, and when: Share and the checkers come after the main view.
import { readFileSync } from "node:fs";
import { expect, expectBoard, hanoi, press, saveData, test } from "./fixtures.js";

const FIRST = ["icon.svg", "index.html", "page.css", "page.js", "page.wasm"];
const ATTEMPT = "n=3&mode=try&attempt=AB,AC";
const ATTEMPTED = { pegs: [[3], [1], [2]] };
const notice = (page) => page.locator(".download");
const snippet = (page) => page.locator("#share-element");
const openChecker = (page) => page.locator('a[href="?view=judge"]').dispatchEvent("click");

function watchDownloads(page) {
  const names = new Set();
  page.on("request", (request) => names.add(new URL(request.url()).pathname.split("/").at(-1)));
  return () => [...names].sort();
}

/** Takes the browser's own reports of failed downloads out of `errors`. */
function forgiveDownloads(errors) {
  expect(errors.splice(0).filter((error) => !error.includes("Failed to load resource"))).toEqual([]);
}

test("the main view works before Share or the checkers are asked for, and they follow when it is idle", async ({
  page,
  open,
}) => {
  const downloads = watchDownloads(page);
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(1000);
  await open("n=3&step=5");
  expect(downloads()).toEqual(FIRST);
  await page.clock.resume();
  await expectBoard(page, hanoi(3, 5));
  await expect
    .poll(downloads, { timeout: 20_000 })
    .toEqual([...FIRST, "anystep.js", "checkers.js", "checkers.wasm", "share.js", "share.wasm"].sort());
});

test("a reader who saves data downloads only what they open", async ({ page, open }) => {
  const downloads = watchDownloads(page);
  await saveData(page);
  await page.clock.install();
  await open("n=3");
  await page.clock.runFor(10_000);
  expect(downloads()).toEqual(FIRST);
  await openChecker(page);
  await expect(page.locator("#paste-output")).toBeVisible();
  expect(downloads()).toEqual(["checkers.js", "checkers.wasm", ...FIRST]);
});

test("a link to a checker fetches it beside the page", async ({ page, site }) => {
  await page.route("**/page.wasm?*", () => {});
  const asked = page.waitForRequest("**/checkers.wasm?*");
  await page.goto(`${site.folder}index.html?view=judge`, { waitUntil: "commit" });
  await asked;
});

test("Share can be cancelled while it downloads", async ({ page, open }) => {
  const held = new Promise((resolve) => page.route("**/share.wasm?*", resolve));
  await open("n=3");
  await press(page, "Share");
  await expect(notice(page)).toContainText("Loading…");
  await press(notice(page), "Cancel");
  await expect(notice(page)).toHaveCount(0);
  await (await held).continue();
  await page.locator("dialog").waitFor({ state: "detached" });
  await press(page, "Share");
  await expect(snippet(page)).toBeVisible();
});

for (const file of ["share.js", "share.wasm", "anystep.js"]) {
  test(`without ${file}, Share says so, keeps the attempt and tries again`, async ({ page, open, errors }) => {
    await page.route(`**/${file}?*`, (route) => route.abort());
    await open(ATTEMPT);
    await press(page, "Share");
    await expect(notice(page)).toContainText("could not be downloaded");
    await expectBoard(page, ATTEMPTED);
    await page.unrouteAll();
    await press(notice(page), "Try again");
    await expect(snippet(page)).toHaveValue(/attempt="AB,AC"/);
    await expectBoard(page.locator("any-step"), ATTEMPTED);
    await expect(notice(page)).toHaveCount(0);
    forgiveDownloads(errors);
  });
}

test("a checker that was opened offline appears once the browser is online", async ({ page, open, errors }) => {
  await saveData(page);
  await open("n=3&lang=zh-Hans");
  await page.context().setOffline(true);
  await openChecker(page);
  await expect(notice(page)).toContainText("未能下载");
  await page.context().setOffline(false);
  await expect(page.locator("#paste-output")).toBeVisible();
  forgiveDownloads(errors);
});

test("another build's wasm is never run, and a reload keeps the attempt", async ({ page, open }) => {
  const body = readFileSync("dist/share.wasm");
  // The file ends with its version.
  body.write("another!", body.length - 8);
  await page.route("**/share.wasm?*", (route) => route.fulfill({ body, contentType: "application/wasm" }));
  await open(ATTEMPT);
  await press(page, "Share");
  await expect(notice(page)).toContainText("has been updated");
  await page.unrouteAll();
  await Promise.all([page.waitForEvent("load"), press(notice(page), "Reload")]);
  await expectBoard(page, ATTEMPTED);
  await press(page, "Share");
  await expect(snippet(page)).toBeVisible();
});
