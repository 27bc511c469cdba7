// Working the exercises.
import { part, press } from "./fixtures.js";

export const RIGHT = "base 1 from to; call n-1 from spare to; move from to; call n-1 spare to from";

/** What axe asks of any page, around a figure. */
export const inPost = (figure) => `<title>Post</title><main><h1>Post</h1>${figure}</main>`;

/** Chooses in each of a line's blanks in turn. */
export async function fillLine(scope, line, ...choices) {
  const blanks = scope.locator(`.function-box li:nth-child(${line}) select`);
  for (const [place, label] of choices.entries()) await blanks.nth(place).selectOption({ label });
}

export async function fillCalls(scope) {
  await fillLine(scope, 2, "n − 1", "from", "spare", "to");
  await fillLine(scope, 3, "from", "to");
  await fillLine(scope, 4, "n − 1", "spare", "to", "from");
}

/** Answers a question of `mode=predict` with a call such as `2 A B C`. */
export async function predict(scope, call) {
  await part(scope, "question").getByText("With which arguments?").waitFor();
  for (const [place, label] of call.split(" ").entries())
    await scope.locator(".answer select").nth(place).selectOption({ label });
  await press(scope, "Check");
}

/** Collects the details of `solved` events from now on. */
export async function watchSolved(page) {
  await page.evaluate(() => {
    window.solved = [];
    document.addEventListener("solved", (event) => window.solved.push(event.detail));
  });
  return () => page.evaluate(() => window.solved);
}
