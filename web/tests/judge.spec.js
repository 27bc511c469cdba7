import {
  expect,
  expectAccessible,
  expectBoard,
  expectNoSidewaysScroll,
  hanoi,
  part,
  press,
  readBoard,
  saved,
  test,
} from "./fixtures.js";

const input = (page) => page.locator("#judge-input");
const output = (page) => page.locator("#judge-output");
const problem = (page, name) => page.getByLabel("Problem").selectOption(name);

test("from a paste to a picture of the first mistake, and on to the board", async ({ page, open }) => {
  await page.setViewportSize({ width: 360, height: 800 });
  await open("view=formats");
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await input(page).fill("２\n3 2\n3\u00a04");
  await expect(page.locator("#judge-answer")).toHaveValue("1 3\n1 2\n1 1\n0\n2 2 1\n1 3\n");
  await output(page).fill("1 3\n1 2\n1 1\n1 1\n1 2\n1 3\n");
  await expect(page.locator(".report h2")).toHaveText("First difference: case 2, line 4");
  await expect(page.locator(".remarks")).toContainText("One step late");
  const figures = page.locator(".report .figure");
  expect([await figures.first().evaluate(readBoard), await figures.last().evaluate(readBoard)]).toEqual([
    hanoi(3, 5),
    hanoi(3, 4),
  ]);
  await expect(figures.locator(".stroke-error")).toHaveCount(2);
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);

  await page.getByRole("link", { name: "Open on the board" }).click();
  await expectBoard(page, hanoi(3, 4));
  await page.goBack();
  await output(page).fill("1 3\n1 2\n1 1\n0\n2 2 1\n1 3");
  await expect(page.locator(".report h2")).toHaveText("Your output is right.");
  expect(requests.filter((url) => !url.endsWith("icon.svg"))).toEqual([]);
});

test("a list of moves is replayed to its first illegal move", async ({ page, open }) => {
  await open("view=formats");
  await problem(page, "cses2165");
  await input(page).fill("2");
  await output(page).fill("3\n1 2\n1 2\n2 3");
  await expect(page.locator(".remarks")).toHaveText(
    "Move 2, on line 3, is illegal. Disk 2 cannot go on the smaller disk 1.",
  );
  await input(page).fill("64");
  await expect(page.getByRole("alert")).toContainText("over 128 MiB");
});

test("bad input is refused with its line, and a generated one is answered", async ({ page, open }) => {
  await open("view=formats&lang=zh");
  await input(page).fill("1\n3 8");
  await expect(part(page, "error")).toHaveText("第 2 行：m = 8 超过了最后一步：总共只有 7 步。");
  await press(page, "生成数据");
  await expect(page.locator("#judge-answer")).toHaveValue(/^3 3 2 1\n0\n0\n/);
});

test("a dropped UTF-16 file of a million cases is answered with progress", async ({ page, open }) => {
  await open("view=formats");
  await problem(page, "hdu2511");
  await input(page).evaluate((box) => {
    const text = `\ufeff1000000\r\n${"63 4611686018427387904\r\n".repeat(999_999)}3 5\r\n`;
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint16Array(text.length).map((_, at) => text.charCodeAt(at))], "big.in"));
    new MutationObserver(() =>
      Object.assign(window, document.querySelector("progress") && { sawProgress: true }),
    ).observe(document.body, { childList: true, subtree: true });
    box.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  });
  await expect(page.locator("#judge-answer")).toBeVisible({ timeout: 60_000 });
  expect(await page.evaluate(() => window.sawProgress)).toBe(true);
  expect(String((await saved(page, "Download")).bytes) === `${"63 1 3\n".repeat(999_999)}1 2 1\n`).toBe(true);
  await page.getByLabel("Case", { exact: true }).fill("1000000");
  await press(page, "Open on the board");
  await expectBoard(page, hanoi(3, 5));
});
