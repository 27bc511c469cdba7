// Compiles and runs what `anystep code` prints, against `anystep moves`.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { compiler } from "./fixtures.js";

const run = (program, words, input) => execFileSync(program, words, { input, encoding: "utf8", maxBuffer: 2 ** 26 });
const anystep = (line) => run("target/release/anystep", line.split(" "));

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

for (const [language, { extension, prepare }] of Object.entries(LANGUAGES)) {
  for (const { flags, sizes, tooSmall } of PUZZLES) {
    test(`code ${language} ${flags} prints the solver's moves`, () => {
      const file = test.info().outputPath(`any-name.${extension}`);
      writeFileSync(file, anystep(`code ${language} ${flags}`));
      const [program, ...words] = prepare(file);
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
