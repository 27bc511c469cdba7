import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import * as solver from "../../dist/solver.js";
import { expect, expectBoard, part, test } from "./fixtures.js";

const contract = JSON.parse(readFileSync("web/tests/contract.json", "utf8"));

async function check(scope, { step, board, shows = [] }) {
  if (board) await expectBoard(scope, board);
  else await expect(part(scope, "step-input")).toHaveValue(step);
  for (const selector of shows) await expect(scope.locator(selector).first()).toBeVisible();
}

test("pinned links, iframes and attributes keep their meaning", async ({ page, open, blog, site }) => {
  for (const pinned of contract.options) {
    await open(pinned.given);
    await check(page, pinned);
    await page.goto(`${site.folder}embed.html?${pinned.given}`);
    await check(page, pinned);
    await blog(
      `<any-step ${[...new URLSearchParams(pinned.given)].map(([name, value]) => `${name}="${value}"`).join(" ")}></any-step>`,
    );
    await check(page, pinned);
    expect(await page.locator("any-step").evaluate(({ step, total }) => [step, total])).toEqual([
      pinned.step,
      pinned.total,
    ]);
  }
});

test("the element keeps its pinned members", async ({ page, blog }) => {
  await blog("");
  const members = await page.evaluate(() => Object.getOwnPropertyNames(customElements.get("any-step").prototype));
  expect(members).toEqual(expect.arrayContaining(contract.members));
});

test("pinned addresses open their views", async ({ page, open }) => {
  for (const [given, selector] of contract.views) {
    await open(given);
    await expect(page.locator(selector)).toBeVisible();
  }
});

test("pinned preferences keep their meaning", async ({ page, open }) => {
  await page.addInitScript((stored) => Object.assign(localStorage, stored), contract.preferences);
  await open();
  await expect(page.locator("html[lang=zh-Hant][data-shade=dark]")).toBeVisible();
  await page.locator("button.share").click();
  await expect(page.locator("#share-folder")).toHaveValue(contract.preferences["anystep.folder"]);
});

test("pinned files, calls and commands keep their answers", () => {
  expect(contract.files.filter((name) => !existsSync(`dist/${name}`))).toEqual([]);
  for (const [name, given, answer] of contract.calls) expect(Reflect.get(solver, name)(...given)).toEqual(answer);
  const run = (words, input) => execFileSync("target/release/anystep", words.split(" "), { encoding: "utf8", input });
  for (const [words, answer, input] of contract.commands) expect(run(words, input)).toBe(answer);
  for (const [words, part] of contract.flags) expect(run(words)).toContain(part);
});
