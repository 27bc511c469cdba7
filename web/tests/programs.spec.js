// Compiles and runs what `anystep code` prints, against `anystep moves` and `anystep judge`.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { compiler } from "./fixtures.js";

const run = (program, words, input) => execFileSync(program, words, { input, encoding: "utf8", maxBuffer: 2 ** 26 });
const anystep = (line, input) => run("target/release/anystep", line.split(" "), input);

/** For each language, how a file of source becomes a command. */
const LANGUAGES = {
  python: { extension: "py", prepare: (file) => [compiler("python3"), file] },
  cpp: {
    extension: "cpp",
    prepare(file) {
      run(compiler("g++"), ["-std=c++11", "-Wall", "-Wextra", "-Werror", "-o", `${file}.out`, file]);
      return [`${file}.out`];
    },
  },
  java: {
    extension: "java",
    prepare(file) {
      run(compiler("javac"), ["-encoding", "UTF-8", "-Xlint:all", "-Werror", file]);
      return [compiler("java"), file];
    },
  },
  javascript: { extension: "js", prepare: (file) => [process.execPath, file] },
};

const PUZZLES = [
  { flags: "--puzzle hanoi", sizes: [0, 1, 10] },
  { flags: "--puzzle hanoi --to B --lang zh-Hant", sizes: [3, 4] },
  { flags: "--puzzle stones", sizes: [4, 7, 501, 100_000], tooSmall: 3 },
  { flags: "--puzzle stones --lang zh-Hans", sizes: [5] },
];

const DESCENTS = [
  { flags: "--listing move", format: "hdu2511", firstStep: 1n },
  { flags: "--listing state --lang zh-Hans", format: "hdu2184", firstStep: 0n },
];

/** Every step of up to five disks. For every size up to 64, both ends, both sides of the middle and a few between. */
function judgesInput(firstStep) {
  const cases = [];
  for (let n = 1n; n <= 64n; n++) {
    const half = 2n ** (n - 1n);
    const last = 2n * half - 1n;
    const steps =
      n <= 5n
        ? Array.from({ length: 2 ** Number(n) }, (_, step) => BigInt(step))
        : [0n, 1n, half - 1n, half, half + 1n, last / 3n, (last * 5n) / 7n, half + half / 2n, last - 1n, last];
    for (const m of steps) if (m >= firstStep) cases.push(`${n} ${m}\n`);
  }
  return `${cases.length}\n${cases.join("")}`;
}

for (const [language, { extension, prepare }] of Object.entries(LANGUAGES)) {
  const build = (flags) => {
    const file = test.info().outputPath(`any-name.${extension}`);
    writeFileSync(file, anystep(`code ${language} ${flags}`));
    return prepare(file);
  };

  for (const { flags, format, firstStep } of DESCENTS) {
    test(`code ${language} ${flags} answers ${format}`, () => {
      const [program, ...words] = build(flags);
      const input = judgesInput(firstStep);
      expect(run(program, words, input)).toBe(anystep(`judge ${format}`, input));
    });
  }

  for (const { flags, sizes, tooSmall } of PUZZLES) {
    test(`code ${language} ${flags} prints the solver's moves`, () => {
      const [program, ...words] = build(flags);
      for (const n of sizes) {
        // A failed comparison of 200,000 lines would print them all.
        expect(run(program, words, `${n}\n`) === anystep(`moves ${flags} --n ${n}`), `n = ${n}`).toBe(true);
      }
      if (tooSmall) {
        expect(() => execFileSync(program, words, { input: `${tooSmall}\n`, stdio: "pipe" })).toThrow("n < 4");
      }
    });
  }
}
