import { expect, expectAccessible, press, saved, test } from "./fixtures.js";
import { box, disks, expectVerdict, FIXED_SPARE, file, pick, RIGHT, solution } from "./reviewing.js";

test("a class gives a table, which follows the assignment, and a row opens its file", async ({ page, open }) => {
  await open("view=judge");
  const inGbk = Buffer.from(
    solution(3, (_, from, to) => `\xb0\xd1${from}\xd2\xc6\xb6\xaf\xb5\xbd${to}`).join("\n"),
    "latin1",
  );
  await pick(
    page,
    file("cy.txt", FIXED_SPARE),
    file("Bo.txt", solution(2).join("\n")),
    file("al.txt", inGbk),
    file("di.txt", "?"),
  );
  const column = (number) => page.locator(`.class tbody tr > :nth-child(${number})`);
  await expect(column(1)).toHaveText(["al.txt", "Bo.txt", "cy.txt", "di.txt"]);
  await expect(column(2)).toHaveText(["right", "right", "illegal", "unreadable"]);
  await disks(page).fill("3");
  await expect(page.locator(".class h2")).toHaveText("1 right · 1 unfinished · 1 illegal · 1 unreadable");
  await expect(column(6).nth(2)).toHaveText("first call and second call");

  await press(page, "al.txt");
  await expect(page.locator(".lines li").first()).toContainText("把A移动到C");
  await press(page, "cy.txt");
  await expect(page.getByRole("button", { name: "cy.txt" })).toBeFocused();
  await expectVerdict(page, "illegal");
  await expectAccessible(page);
  await press(page, "Clear");
  await expect(page.locator(".class, .judgement")).toHaveCount(0);
});

test("a class is in natural order, with its own n, its causes summed up, and a CSV file", async ({ page, open }) => {
  await open("view=judge&n=3");
  await box(page).fill("my own");
  await pick(
    page,
    file("student10", FIXED_SPARE),
    file("student2", FIXED_SPARE),
    file("student3", solution(4).join("\n")),
    file("student1", `${RIGHT}\nTotal: 8 moves`),
    file("=1+1", RIGHT),
  );
  const column = (number) => page.locator(`.class tbody tr > :nth-child(${number})`);
  await expect(column(1)).toHaveText(["=1+1", "student1", "student2", "student3", "student10"]);
  await expect(column(3)).toHaveText(["3", "3", "3", "4", "3"]);
  await expect(page.locator(".class h2")).toHaveText("1 right · 1 flawed · 3 illegal");
  await expect(page.locator(".causes li").first()).toHaveText("2 files: first call and second call");
  const rows = String((await saved(page, "Download CSV")).bytes).split("\n");
  expect(rows[1]).toBe("'=1+1,right,3,7,,,,0,");
  expect(rows[2]).toMatch(/^student1,flawed,3,7,/);
  await press(page, "Clear");
  await expect(box(page)).toHaveValue("my own");
});
