// The listings that find one move or one position.
import { expect, expectAccessible, expectBoard, expectNoSidewaysScroll, hanoi, part, test } from "./fixtures.js";
import { share, snippet } from "./sharing.js";

const panel = (page) => page.locator("[data-panel=code]");
const variables = (page) => panel(page).locator(".level.running td");

test("a press goes one level down, in the code, the tree and the board", async ({ page, open }) => {
  await open("n=5&step=22&by=call&listing=move&code=cpp&panels=tree,code");
  await panel(page).focus();
  for (const [values, line, comparison] of [
    ["5 A C B 22 16", "return find(n - 1, spare, to, from, m - half);", "22 > 16"],
    ["4 B C A 6 8", "return find(n - 1, from, spare, to, m);", "6 < 8"],
    ["3 B A C 6 4", "return find(n - 1, spare, to, from, m - half);", "6 > 4"],
    ["2 C A B 2 2", "return {n, from, to};", "2 = 2"],
  ]) {
    await expect(variables(page)).toHaveText(values.split(" "));
    await expect(panel(page).locator("[aria-current]")).toHaveText(line);
    await expect(page.locator(".tree [aria-current]")).toHaveAccessibleName(new RegExp(`${comparison}$`));
    await expectBoard(page, hanoi(5, 22));
    await page.keyboard.press("ArrowRight");
  }
  await expect(part(page, "caption")).toContainText("Move 23 lies in");
  await expectAccessible(page);
});

test("the menu chooses the listing, which Copy, the address and Share carry", async ({ page, open, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open("n=5&step=22&panels=code");
  await panel(page).getByRole("combobox").selectOption("Java: state");
  await expect(page).toHaveURL(/code=java&listing=state/);
  await panel(page).getByRole("button", { name: "Copy program" }).click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain("HDU 2184");
  await page.reload();
  await expect(variables(page)).toHaveText(["1", "B", "A", "C", "0", "1"]);
  const dialog = await share(page, open, new URL(page.url()).search.slice(1));
  expect(await snippet(dialog, "Element")).toContain('listing="state"');
});

test("the element takes another listing, and reserves the room for it", async ({ page, blog }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await blog('<any-step n="5" step="22" ui="minimal" panels="code" code="java" listing="state"></any-step>');
  await expect(panel(page).locator(".finding")).toHaveText("0 < 1, so disk 1 is on B");
  expect(await panel(page).evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
  await page.locator("any-step").evaluate((element) => Object.assign(element, { listing: "move" }));
  await expect(panel(page).locator(".finding")).toHaveText("2 is the middle: disk 2, C → A");
});

test("10,000 levels fit a phone, and the rest keeps every digit", async ({ page, open }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open("n=10000&step=2^9999+1&listing=move&panels=tree,code,calls&theme=dark");
  await expect(page.locator("[data-rest]").first()).toHaveAttribute("data-rest", String(2n ** 9999n + 1n));
  await expect(page.locator(".calls .way").first()).toHaveText("2⁹⁹⁹⁹ + 1 > 2⁹⁹⁹⁹, so go right with 1");
  await panel(page).locator(".left-out button").click();
  await expect(panel(page).locator(".level")).toHaveCount(38);
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
});
