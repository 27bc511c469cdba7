//! The classic tower. `$TARGET` and `$SPARE` stand for the letters of those pegs.

use crate::template::{LineRole, Program, ProgramLine, Recursion};
use anystep_solver::CodeLanguage;

pub(crate) static RECURSION: Recursion = Recursion {
    puzzle: "hanoi",
    parts: [LineRole::FirstCall, LineRole::FirstMove, LineRole::LastCall],
    programs: &[PYTHON, CPP, JAVA, JAVASCRIPT],
};

const PYTHON: Program = Program {
    language: CodeLanguage::Python,
    before: "# $USAGE


def move(disk, source, target):
    print(disk, source, target)


",
    function: &[
        ProgramLine(LineRole::Heading, "def hanoi(n, source, target, spare):"),
        ProgramLine(LineRole::Other, "    if n == 1:"),
        ProgramLine(LineRole::BaseCase, "        move(1, source, target)"),
        ProgramLine(LineRole::Other, "        return"),
        ProgramLine(
            LineRole::FirstCall,
            "    hanoi(n - 1, source, spare, target)",
        ),
        ProgramLine(LineRole::FirstMove, "    move(n, source, target)"),
        ProgramLine(
            LineRole::LastCall,
            "    hanoi(n - 1, spare, target, source)",
        ),
    ],
    after: r#"

n = int(input())
if n > 0:
    hanoi(n, "A", "$TARGET", "$SPARE")
"#,
};

const CPP: Program = Program {
    language: CodeLanguage::Cpp,
    before: r"// $USAGE
#include <iostream>

void move(int disk, char from, char to) {
    std::cout << disk << ' ' << from << ' ' << to << '\n';
}

",
    function: &[
        ProgramLine(
            LineRole::Heading,
            "void hanoi(int n, char from, char to, char spare) {",
        ),
        ProgramLine(LineRole::Other, "    if (n == 1) {"),
        ProgramLine(LineRole::BaseCase, "        move(1, from, to);"),
        ProgramLine(LineRole::Other, "        return;"),
        ProgramLine(LineRole::Other, "    }"),
        ProgramLine(LineRole::FirstCall, "    hanoi(n - 1, from, spare, to);"),
        ProgramLine(LineRole::FirstMove, "    move(n, from, to);"),
        ProgramLine(LineRole::LastCall, "    hanoi(n - 1, spare, to, from);"),
        ProgramLine(LineRole::Other, "}"),
    ],
    after: "
int main() {
    int n = 0;
    std::cin >> n;
    if (n > 0) {
        hanoi(n, 'A', '$TARGET', '$SPARE');
    }
}
",
};

const JAVA: Program = Program {
    language: CodeLanguage::Java,
    before: r#"// $USAGE
import java.util.Scanner;

class Main {
    static void move(int disk, char from, char to) {
        System.out.println(disk + " " + from + " " + to);
    }

"#,
    function: &[
        ProgramLine(
            LineRole::Heading,
            "    static void hanoi(int n, char from, char to, char spare) {",
        ),
        ProgramLine(LineRole::Other, "        if (n == 1) {"),
        ProgramLine(LineRole::BaseCase, "            move(1, from, to);"),
        ProgramLine(LineRole::Other, "            return;"),
        ProgramLine(LineRole::Other, "        }"),
        ProgramLine(
            LineRole::FirstCall,
            "        hanoi(n - 1, from, spare, to);",
        ),
        ProgramLine(LineRole::FirstMove, "        move(n, from, to);"),
        ProgramLine(LineRole::LastCall, "        hanoi(n - 1, spare, to, from);"),
        ProgramLine(LineRole::Other, "    }"),
    ],
    after: "
    public static void main(String[] args) {
        int n = new Scanner(System.in).nextInt();
        if (n > 0) {
            hanoi(n, 'A', '$TARGET', '$SPARE');
        }
    }
}
",
};

const JAVASCRIPT: Program = Program {
    language: CodeLanguage::JavaScript,
    before: "// $USAGE

function move(disk, from, to) {
    console.log(`${disk} ${from} ${to}`);
}

",
    function: &[
        ProgramLine(LineRole::Heading, "function hanoi(n, from, to, spare) {"),
        ProgramLine(LineRole::Other, "    if (n === 1) {"),
        ProgramLine(LineRole::BaseCase, "        move(1, from, to);"),
        ProgramLine(LineRole::Other, "        return;"),
        ProgramLine(LineRole::Other, "    }"),
        ProgramLine(LineRole::FirstCall, "    hanoi(n - 1, from, spare, to);"),
        ProgramLine(LineRole::FirstMove, "    move(n, from, to);"),
        ProgramLine(LineRole::LastCall, "    hanoi(n - 1, spare, to, from);"),
        ProgramLine(LineRole::Other, "}"),
    ],
    after: r#"
process.stdin.once("data", (line) => {
    process.stdin.destroy();
    const n = Number(line.toString());
    if (n > 0) {
        hanoi(n, "A", "$TARGET", "$SPARE");
    }
});
"#,
};
