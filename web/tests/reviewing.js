// What the tests of "Check an answer" share.
import { expect } from "./fixtures.js";

export const box = (page) => page.getByLabel("Output", { exact: true });
export const verdict = (page) => page.locator(".judgement h2");
export const player = (page) => page.locator(".own-run");
export const lit = (page) => page.locator(".lines [aria-current]");
export const disks = (page) => page.locator(".paste").getByLabel("Disks");
export const expectVerdict = (page, code, options) =>
  expect(verdict(page)).toHaveAttribute("data-verdict", code, options);

/** The textbook's recursion, each move spelt by `spell`. */
export function solution(n, spell = (_, from, to) => `${from} -> ${to}`, [from, spare, to] = "ABC", lines = []) {
  if (n > 0) {
    solution(n - 1, spell, [from, to, spare], lines);
    lines.push(spell(n, from, to));
    solution(n - 1, spell, [spare, from, to], lines);
  }
  return lines;
}

export const RIGHT = solution(3).join("\n");
export const MISSING_CALL = "A -> C\nA -> B\nA -> C";
export const FIXED_SPARE = "7\n1 2\n1 2\n2 2\n1 3\n2 2\n2 3\n2 3";

export const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
export const pick = (page, ...files) => page.locator(".paste input[type=file]").setInputFiles(files);
