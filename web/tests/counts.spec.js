// The counts panel.
import { expect, expectAccessible, expectNoSidewaysScroll, test } from "./fixtures.js";

const panel = (page) => page.locator("[data-panel=counts]");
const totals = (page) =>
  panel(page)
    .locator("[data-moves]")
    .evaluateAll((rows) => rows.map((row) => row.dataset.moves));

// The towers' figures are OEIS A024023, A005666, A005665 and A007664.
const SEQUENCES = {
  "n=6": [1, 3, 7, 15, 31, 63],
  "puzzle=hanoi-adjacent&n=5": [2, 8, 26, 80, 242],
  "puzzle=hanoi-cyclic&n=5": [2, 7, 21, 59, 163],
  "puzzle=hanoi-cyclic&n=5&to=B": [1, 5, 15, 43, 119],
  "puzzle=hanoi-multipeg&n=12": [1, 3, 5, 9, 13, 17, 25, 33, 41, 49, 65, 81],
  "puzzle=stones&n=7": [5, 7, 9, 11],
};

test("the table of sizes has the published counts", async ({ page, open }) => {
  for (const [query, sequence] of Object.entries(SEQUENCES)) {
    await open(`${query}&panels=counts`);
    expect(await totals(page), query).toEqual(sequence.map(String));
  }
  await open("puzzle=hanoi-any&panels=counts");
  await expect(panel(page)).toHaveCount(0);
});

test("it shows the sum, the choices of k and each disk's moves", async ({ page, open }) => {
  await open("puzzle=hanoi-multipeg&n=4&panels=counts");
  await expect(page.locator("[data-table=sizes] [aria-current] .sum")).toHaveText("9 = 3 + 3 + 3");
  await expect(page.locator("[data-table=choices] td.sum")).toHaveText([
    "9 = 1 + 7 + 1",
    "9 = 3 + 3 + 3",
    "11 = 5 + 1 + 5",
  ]);
  await expect(page.locator("[data-table=disks] td")).toHaveText(["4", "2", "2", "1"]);
  await expectAccessible(page);
});

test("the largest puzzles are folded, exact, and fit a phone", async ({ page, open }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  for (const [query, total] of Object.entries({
    "n=64": 2n ** 64n - 1n,
    "puzzle=hanoi-adjacent&n=10000&lang=zh": 3n ** 10000n - 1n,
    "puzzle=stones&n=100000": 199997,
  })) {
    await open(`${query}&panels=counts`);
    const rows = await totals(page);
    expect([rows.length, rows.at(-1)]).toEqual([7, String(total)]);
    expect(await panel(page).evaluate((panel) => panel.scrollWidth - panel.clientWidth)).toBe(0);
    await expectNoSidewaysScroll(page);
  }
});

for (const width of [320, 720]) {
  test(`a quiet figure shows its tables without scrolling: ${width} px`, async ({ page, blog }) => {
    await page.setViewportSize({ width, height: 700 });
    for (const query of [...Object.keys(SEQUENCES), "n=64", "puzzle=hanoi-multipeg&n=64", "n=5&lang=zh"]) {
      const attributes = query.replaceAll("&", " ");
      await blog(`<any-step ${attributes} ui="none" board="off" caption="none" panels="counts"></any-step>`);
      await panel(page).locator("table").first().waitFor();
      expect(await panel(page).evaluate((panel) => panel.scrollHeight - panel.clientHeight), query).toBe(0);
    }
  });
}
