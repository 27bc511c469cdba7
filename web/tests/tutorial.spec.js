// Holds the tutorial's sentences against its figures, and against plain simulation.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import {
  compiler,
  expect,
  expectAccessible,
  expectBoard,
  expectNoSidewaysScroll,
  hanoi,
  part,
  test,
} from "./fixtures.js";

const FILES = { en: "tutorial.html", "zh-Hans": "tutorial.zh.html", "zh-Hant": "tutorial.zh-Hant.html" };
const tower = (n) => Array.from({ length: n }, (_, place) => n - place);
const source = (lang) => readFileSync(`dist/${FILES[lang]}`, "utf8");
const loadAll = (page) => page.locator("any-step").evaluateAll((all) => Promise.all(all.map((item) => item.load())));

/** Each step link in turn: its English words, and what they claim of the board or the caption. */
const CLAIMS = [
  ["the start", { pegs: [tower(4), [], []] }],
  ["the block goes to B", { pegs: [[4], tower(3), []] }],
  ["disk 4 goes to C", { pegs: [[], tower(3), [4]] }],
  ["the block lands on top of it", { pegs: [[], [], tower(4)] }],
  ["disk 1", "disk 1,"],
  ["disk 2", "disk 2,"],
  ["disk 1 again", "disk 1,"],
  ["Disk 3 moves in the very middle", "Move 4 of 7: disk 3,"],
  ["the right half does the rest", { pegs: [[], [], tower(3)] }],
  ["move 22", "Move 22 of 31: disk 2, C → A"],
  ["Move 1019", "Move 10,000,000,000,000,000,000 of 18,446,744,073,709,551,615: disk 20, B → A"],
  ["move 263", { pegs: [[], tower(63), [64]] }],
  ["this exact row", { row: "--o*o*o*o*o*" }],
  ["the first row", { row: "ooooo*****--" }],
  ["send it to the end", { row: "oooo--****o*" }],
  ["fill the hole with the last two black stones", { row: "oooo****--o*" }],
];

for (const [lang, file] of Object.entries(FILES)) {
  test(`on a phone, each link of ${file} shows what it says, beside its sentence`, async ({ page, site }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await page.goto(site.folder + file);
    await loadAll(page);
    await expect(page.locator(`.anystep[lang=${lang}]`)).toHaveCount(7);
    const links = page.locator("a[data-step]");
    await expect(links).toHaveCount(CLAIMS.length);
    for (const [place, [words, claim]] of CLAIMS.entries()) {
      const link = links.nth(place);
      const figure = page.locator(await link.getAttribute("href"));
      // The worst case: the figure lies wholly beyond an edge of the screen.
      for (const block of ["start", "end"]) {
        await link.evaluate((link, block) => link.scrollIntoView({ block }), block);
        await link.click();
        await expect(link.locator("..")).toBeInViewport({ ratio: 0.98 });
        await expect(figure.locator("[part=board], [data-panel=calls]")).toBeInViewport({ ratio: 0.98 });
      }
      if (lang === "en") await expect(link).toHaveText(words);
      if (typeof claim !== "string") await expectBoard(figure, claim);
      else if (lang === "en") await expect(part(figure, "caption")).toContainText(claim);
    }
    await expect(part(page, "error")).toHaveCount(0);
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
  });
}

test("the three languages have the same figures, steps and code", () => {
  const skeleton = (lang) => source(lang).match(/<any-step [^>]*>|<a href="#[^>]*>|<code>[^<]*/g);
  expect(skeleton("en").length).toBeGreaterThan(20);
  for (const lang of Object.keys(FILES)) expect(skeleton(lang)).toEqual(skeleton("en"));
});

test("the figures open on what their captions say", async ({ page, site }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto(site.folder + FILES.en);
  await loadAll(page);
  await expect(part(page.locator("#hand"), "caption")).toContainText("7");
  await expectBoard(page.locator("#legend"), hanoi(64, 10n ** 19n));
  const block = page.locator("#block");
  for (const step of ["7", "8", "15"]) {
    await block.getByRole("button", { name: /^Forward/ }).click();
    expect(await block.evaluate((element) => element.step)).toBe(step);
  }
  await expect(page.locator("#shortcut [data-panel=calls]")).toContainText("Calls 1–4 of 4");
  expect(await page.locator("#shortcut .scroller").evaluate((list) => list.scrollHeight - list.clientHeight)).toBe(0);
  await expect(page.locator("#rows [data-step]")).toHaveCount(2 * 5 - 3 + 1);
  await expect(page.locator("#rows [aria-current]")).toHaveAttribute("data-step", "2");
});

test("its ten lines run, and name the moves that the text does", () => {
  const code = source("en")
    .match(/<code>([^<]*)/)[1]
    .replaceAll("&lt;", "<")
    .replaceAll("&gt;", ">");
  expect(code.split("\n")).toHaveLength(10);
  const run = (program) => execFileSync(compiler("python3"), ["-c", program], { encoding: "utf8" });
  expect(run(code)).toBe("(2, 'C', 'A')\n(20, 'B', 'A')\n");
  const all = run(`${code}\nfor m in range(1, 64): print(*move(m, 6, "A", "B", "C"))`).split("\n").slice(2);
  expect(all.join("\n")).toBe(execFileSync("target/release/anystep", ["moves", "--n", "6"], { encoding: "utf8" }));
});

test("three pairs can be made to alternate, but never into the goal's row", () => {
  const rows = new Set(["ooo***--"]);
  for (const row of rows) {
    const gap = row.indexOf("--");
    for (let cell = 0; cell + 1 < row.length; cell++) {
      if (Math.abs(cell - gap) <= 2) continue;
      const cells = [...row];
      cells.splice(gap, 2, ...cells.splice(cell, 2, "-", "-"));
      rows.add(cells.join(""));
    }
  }
  expect([...rows].some((row) => /(o\*){3}|(\*o){3}/.test(row))).toBe(true);
  expect(rows).not.toContain("--o*o*o*");
});

test("the reader's theme and language go to the tutorial and back", async ({ page, open }) => {
  await open("lang=zh-Hant&theme=dark");
  await page.getByRole("link", { name: "教學" }).click();
  await expect(page.locator(".anystep").first()).toHaveAttribute("data-shade", "dark");
  await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hant");
  await page.getByRole("link", { name: "简体中文" }).click();
  await expect(page.locator("html[lang=zh-Hans]")).toHaveCSS("background-color", "rgb(27, 30, 35)");
  await page.getByRole("link", { name: "anystep" }).click();
  await expect(page.locator("html[lang=zh-Hans][data-shade=dark]")).toBeVisible();
});

test("a stored theme outranks the system's", async ({ page, site }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await page.addInitScript(() => localStorage.setItem("anystep.theme", "light"));
  await page.goto(site.folder + FILES.en);
  await expect(page.locator(".anystep").first()).toHaveAttribute("data-shade", "light");
});

test("without a script, every figure is a picture", async ({ browser, site }) => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.goto(site.folder + FILES["zh-Hant"]);
  await expect(page.locator("any-step > svg[role=img]")).toHaveCount(7);
  await expect(page.locator("#shortcut > svg")).toContainText("2 號盤，C → A");
  await page.close();
});
