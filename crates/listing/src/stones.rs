//! The stones, by the textbook's method.
//!
//! A row may have 100,000 pairs, and no language promises a stack that deep. So each program does the outer rounds of
//! a long row in a loop, which needs no threads or flags on any system.

use crate::template::{LineRole, Program, ProgramLine, Recursion};
use anystep_solver::CodeLanguage;
use anystep_words::code as words;

pub(crate) static RECURSION: Recursion = Recursion {
    puzzle: "stones",
    parts: [
        LineRole::FirstMove,
        LineRole::SecondMove,
        LineRole::LastCall,
    ],
    programs: &[PYTHON, CPP, JAVA, JAVASCRIPT],
};

const PYTHON: Program = Program {
    language: CodeLanguage::Python,
    before: "# $USAGE

MAX_DEPTH = 500


# $JUMP
def jump(cell):
    global gap
    print(cell, gap)
    gap = cell


",
    function: &[
        ProgramLine(LineRole::Heading, "def stones(n):"),
        ProgramLine(LineRole::Comment(words::WHY_FOUR), "    # "),
        ProgramLine(LineRole::Other, "    if n == 4:"),
        ProgramLine(LineRole::Other, "        for cell in (4, 8, 2, 7, 1):"),
        ProgramLine(LineRole::BaseCase, "            jump(cell)"),
        ProgramLine(LineRole::Other, "        return"),
        ProgramLine(LineRole::FirstMove, "    jump(n)"),
        ProgramLine(LineRole::SecondMove, "    jump(2 * n - 1)"),
        ProgramLine(LineRole::LastCall, "    stones(n - 1)"),
    ],
    after: r#"

n = int(input())
if n < 4:
    raise SystemExit("n < 4")
gap = 2 * n + 1
# $DEEP
while n > MAX_DEPTH:
    jump(n)
    jump(2 * n - 1)
    n -= 1
stones(n)
"#,
};

const CPP: Program = Program {
    language: CodeLanguage::Cpp,
    before: r"// $USAGE
#include <iostream>

const int MAX_DEPTH = 500;
int gap;

// $JUMP
void jump(int cell) {
    std::cout << cell << ' ' << gap << '\n';
    gap = cell;
}

",
    function: &[
        ProgramLine(LineRole::Heading, "void stones(int n) {"),
        ProgramLine(LineRole::Comment(words::WHY_FOUR), "    // "),
        ProgramLine(LineRole::Other, "    if (n == 4) {"),
        ProgramLine(
            LineRole::BaseCase,
            "        for (int cell : {4, 8, 2, 7, 1}) jump(cell);",
        ),
        ProgramLine(LineRole::Other, "        return;"),
        ProgramLine(LineRole::Other, "    }"),
        ProgramLine(LineRole::FirstMove, "    jump(n);"),
        ProgramLine(LineRole::SecondMove, "    jump(2 * n - 1);"),
        ProgramLine(LineRole::LastCall, "    stones(n - 1);"),
        ProgramLine(LineRole::Other, "}"),
    ],
    after: r#"
int main() {
    int n = 0;
    std::cin >> n;
    if (n < 4) {
        std::cerr << "n < 4\n";
        return 1;
    }
    gap = 2 * n + 1;
    // $DEEP
    for (; n > MAX_DEPTH; n--) {
        jump(n);
        jump(2 * n - 1);
    }
    stones(n);
}
"#,
};

const JAVA: Program = Program {
    language: CodeLanguage::Java,
    before: r#"// $USAGE
import java.util.Scanner;

class Main {
    static final int MAX_DEPTH = 500;
    static int gap;

    // $JUMP
    static void jump(int cell) {
        System.out.println(cell + " " + gap);
        gap = cell;
    }

"#,
    function: &[
        ProgramLine(LineRole::Heading, "    static void stones(int n) {"),
        ProgramLine(LineRole::Comment(words::WHY_FOUR), "        // "),
        ProgramLine(LineRole::Other, "        if (n == 4) {"),
        ProgramLine(
            LineRole::BaseCase,
            "            for (int cell : new int[] {4, 8, 2, 7, 1}) jump(cell);",
        ),
        ProgramLine(LineRole::Other, "            return;"),
        ProgramLine(LineRole::Other, "        }"),
        ProgramLine(LineRole::FirstMove, "        jump(n);"),
        ProgramLine(LineRole::SecondMove, "        jump(2 * n - 1);"),
        ProgramLine(LineRole::LastCall, "        stones(n - 1);"),
        ProgramLine(LineRole::Other, "    }"),
    ],
    after: r#"
    public static void main(String[] args) {
        int n = new Scanner(System.in).nextInt();
        if (n < 4) {
            throw new IllegalArgumentException("n < 4");
        }
        gap = 2 * n + 1;
        // $DEEP
        for (; n > MAX_DEPTH; n--) {
            jump(n);
            jump(2 * n - 1);
        }
        stones(n);
    }
}
"#,
};

const JAVASCRIPT: Program = Program {
    language: CodeLanguage::JavaScript,
    before: "// $USAGE

const MAX_DEPTH = 500;
let gap;

// $JUMP
function jump(cell) {
    console.log(`${cell} ${gap}`);
    gap = cell;
}

",
    function: &[
        ProgramLine(LineRole::Heading, "function stones(n) {"),
        ProgramLine(LineRole::Comment(words::WHY_FOUR), "    // "),
        ProgramLine(LineRole::Other, "    if (n === 4) {"),
        ProgramLine(
            LineRole::BaseCase,
            "        for (const cell of [4, 8, 2, 7, 1]) jump(cell);",
        ),
        ProgramLine(LineRole::Other, "        return;"),
        ProgramLine(LineRole::Other, "    }"),
        ProgramLine(LineRole::FirstMove, "    jump(n);"),
        ProgramLine(LineRole::SecondMove, "    jump(2 * n - 1);"),
        ProgramLine(LineRole::LastCall, "    stones(n - 1);"),
        ProgramLine(LineRole::Other, "}"),
    ],
    after: r#"
process.stdin.once("data", (line) => {
    process.stdin.destroy();
    let n = Number(line.toString());
    if (!(n >= 4)) {
        throw new RangeError("n < 4");
    }
    gap = 2 * n + 1;
    // $DEEP
    for (; n > MAX_DEPTH; n--) {
        jump(n);
        jump(2 * n - 1);
    }
    stones(n);
});
"#,
};
