import {
  expect,
  expectAccessible,
  expectBoard,
  expectNoSidewaysScroll,
  hanoi,
  isOwnFile,
  part,
  press,
  readBoard,
  saved,
  test,
} from "./fixtures.js";

const input = (page) => page.locator("#judge-input");
const output = (page) => page.locator("#judge-output");
const problem = (page, name) => page.getByLabel("Problem").selectOption(name);
const heading = (page) => page.locator(".report h2");
const openFormats = (open, more = "") => open(`view=formats${more}`);
const openFile = (page, label, text) =>
  page
    .getByLabel(`Open a file ${label}`)
    .setInputFiles({ name: "file.txt", mimeType: "text/plain", buffer: Buffer.from(text) });

/** Presses Cancel as soon as it appears, however fast the work is. */
const cancelNext = (page) =>
  page.evaluate(() => {
    const observer = new MutationObserver(() => {
      const button = document.querySelector(".judge progress + button");
      if (button instanceof HTMLElement) {
        observer.disconnect();
        button.click();
      }
    });
    observer.observe(document.body, { childList: true, subtree: true });
  });

const paste = (box, text) =>
  box.evaluate((area, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", pasted);
    area.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, text);

test("from a paste to a picture of the first mistake, and on to the board", async ({ page, open }) => {
  await page.setViewportSize({ width: 360, height: 800 });
  await openFormats(open);
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await input(page).fill("２\n3 2\n3\u00a04");
  await expect(page.locator("#judge-answer")).toHaveValue("1 3\n1 2\n1 1\n0\n2 2 1\n1 3\n");
  await output(page).fill("1 3\n1 2\n1 1\n1 1\n1 2\n1 3\n");
  await expect(page.locator(".report h2")).toHaveText("First difference: case 2, line 4");
  await expect(page.locator(".remarks")).toContainText("One step late");
  await expect(page.locator(".report .question")).toHaveText("n = 3, m = 4");
  await expect(page.locator(".quoted").first().locator("mark")).toHaveText("1 1");
  await expect(heading(page)).toBeInViewport();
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
  await expect(page.locator(".report h2")).toHaveText("The output is right.");
  expect(requests.filter((url) => !isOwnFile(url))).toEqual([]);
});

test("a list of moves is replayed to its first illegal move", async ({ page, open }) => {
  await openFormats(open);
  await problem(page, "cses2165");
  await input(page).fill("2");
  await output(page).fill("3\n1 2\n1 2\n2 3");
  await expect(page.locator(".remarks")).toHaveText(
    "Move 2, on line 3, is illegal. Disk 2 cannot go on the smaller disk 1.",
  );
  await input(page).fill("64");
  await expect(page.getByRole("alert")).toContainText("over 128 MiB");
});

test("a faulty list gets its program, and on a desktop the boxes stand side by side", async ({ page, open }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await openFormats(open);
  await problem(page, "cses2165");
  await input(page).fill("3");
  await output(page).fill("7\n1 3\n1 2\n3 1\n1 3\n2 3\n2 1\n3 2");
  await expect(page.locator(".bug")).toHaveAttribute("data-cause", "second-call");
  await expectAccessible(page);
  const [left, right] = [await input(page).boundingBox(), await output(page).boundingBox()];
  expect(right.y).toBe(left.y);
  expect(right.x).toBeGreaterThan(left.x + left.width);
});

test("bad input is refused with its line, and a generated one is answered", async ({ page, open }) => {
  await openFormats(open, "&lang=zh");
  await input(page).fill("1\n3 8");
  await expect(part(page, "error")).toHaveText("第 2 行：m = 8 超过了最后一步：总共只有 7 步。");
  await press(page, "生成数据");
  await expect(page.locator("#judge-answer")).toHaveValue(/^3 3 2 1\n0\n0\n/);
});

test("a dropped UTF-16 file of a million cases is answered with progress", async ({ page, open }) => {
  await openFormats(open);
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
  await expect(page).toHaveURL(/[?&]n=3&.*step=5&.*labels=1,2,3/, { timeout: 60_000 });
  // The pegs have the judge's numbers, so the disks are read by their order from the left.
  const fromLeft = (disks) =>
    disks
      .sort((a, b) => a.getBoundingClientRect().x - b.getBoundingClientRect().x)
      .map((disk) => Number(disk.dataset.disk));
  await expect
    .poll(() => part(page, "board").locator("[data-disk]").evaluateAll(fromLeft))
    .toEqual(hanoi(3, 5).pegs.flat());
});

test("a format of one n offers several inputs, and Generate can be undone after a reload", async ({ page, open }) => {
  await openFormats(open);
  await problem(page, "stones");
  await input(page).fill("9");
  await press(page, "Generate");
  await expect(input(page)).toHaveValue("4\n");
  await press(page, "Generate");
  await expect(input(page)).toHaveValue("5\n");
  await press(page, "n = 100");
  await expect(input(page)).toHaveValue("100\n");
  await expectAccessible(page);
  await page.reload();
  await press(page, "Generate");
  await press(page, "Undo");
  await expect(input(page)).toHaveValue("9");
  await expect(page.getByRole("button", { name: "Undo" })).toHaveCount(0);
});

test("pictures, messages and the board use the format's names for the pegs", async ({ page, open }) => {
  await openFormats(open);
  await problem(page, "ybt1205");
  await input(page).fill("2 x y z");
  await output(page).fill("x->1->z\ny->2->x");
  await expect(page.locator(".remarks")).toContainText("Peg y has no disk to take.");
  await expect(page.locator(".report .figure").last().getByText("z", { exact: true })).toBeVisible();
  await page.getByRole("link", { name: "Open on the board" }).click();
  await expect(page).toHaveURL(/labels=x,y,z/);
});

test("the pictures differ where the answers do", async ({ page, open }) => {
  await openFormats(open);
  await input(page).fill("1\n3 3");
  await output(page).fill("1 3\n2 1 2\n0");
  const figures = page.locator(".report .figure");
  await expect(figures).toHaveCount(2);
  expect(await figures.first().evaluate(readBoard)).toEqual({ pegs: [[3], [1, 2], []] });
  expect(await figures.last().evaluate(readBoard)).toEqual(hanoi(3, 3));

  await problem(page, "hdu1997");
  await input(page).fill("1\n3\n1 3\n1 1\n1 2");
  await output(page).fill("true");
  await expect(page.locator(".remarks")).toContainText("disk 2 is never on peg C");
  await expect(page.locator(".card:has(.figure) h3")).toHaveText([/in the input/, /in the solution: step/]);
});

test("a verdict never outlives its files, and cancelled work can be resumed", async ({ page, open }) => {
  const cases = 100_000;
  await openFormats(open);
  await problem(page, "hdu2511");
  await cancelNext(page);
  await openFile(page, "Input", `${cases}\n${"63 4611686018427387904\n".repeat(cases)}`);
  await press(page, "Resume");
  await openFile(page, "Your output", "63 1 3\n".repeat(cases));
  await expect(heading(page)).toHaveText("The output is right.", { timeout: 60_000 });

  await cancelNext(page);
  await openFile(page, "Your output", `${"63 1 3\n".repeat(cases - 1)}63 9 3\n`);
  await expect(page.getByText("Your output has not been checked.")).toBeVisible();
  await expect(heading(page)).toHaveCount(0);
  await press(page, "Resume");
  await expect(heading(page)).toHaveText("First difference: case 100000, line 100000", { timeout: 60_000 });
});

test("an empty file and a runaway line get verdicts", async ({ page, open }) => {
  await openFormats(open);
  await input(page).fill("1\n3 3");
  await openFile(page, "Your output", "");
  await expect(heading(page)).toHaveText("The output is empty.");
  await openFile(page, "Your output", "1 ".repeat(10 << 20));
  await expect(heading(page)).toHaveText("First difference: case 1, line 1", { timeout: 60_000 });
});

test("a long paste keeps what was typed, and a reload keeps the format and both texts", async ({ page, open }) => {
  const cases = 30_000;
  await openFormats(open);
  await problem(page, "hdu2511");
  await input(page).fill(`${cases}\n`);
  await paste(input(page), "3 4\n".repeat(cases));
  await output(page).fill("3 1 3\n");
  await expect(heading(page)).toHaveText("First difference: case 2, line 2", { timeout: 60_000 });
  await page.reload();
  await expect(page.getByLabel("Problem")).toHaveValue("hdu2511");
  await expect(output(page)).toHaveValue("3 1 3\n");
  await expect(heading(page)).toHaveText("First difference: case 2, line 2", { timeout: 60_000 });
});

test("a text that storage has no room for does not bring back an older one", async ({ page, open }) => {
  await openFormats(open);
  await input(page).fill("1\n3 3");
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await input(page).fill("1\n1 1");
  await expect(page.locator("#judge-answer")).toHaveValue("0\n0\n1 1\n");
  await page.reload();
  await expect(input(page)).toHaveValue("");
});

test("the problems are listed by series, and a count's overflow is named", async ({ page, open }) => {
  await openFormats(open);
  const series = page.getByLabel("Problem").locator("optgroup");
  await expect(series).toHaveCount(3);
  await expect(series.first().locator("option")).toHaveCount(9);
  await problem(page, "hdu1995");
  await page.locator("#judge-input").fill("2\n3 1\n33 2");
  await page.locator("#judge-output").fill("4\n-2147483648");
  await expect(page.locator(".report")).toContainText("32-bit overflow");
  await page.getByRole("link", { name: "n = 3, k = 1" }).click();
  await expect(page.locator("[data-table=disks] td")).toHaveText(["4", "2", "1"]);
});
