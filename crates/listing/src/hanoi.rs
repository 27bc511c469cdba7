//! The classic tower. `$TARGET` and `$SPARE` stand for the letters of those pegs.

use crate::program::{Line, Method, Program, Role};
use anystep_solver::CodeLanguage;

pub(crate) static METHOD: Method = Method {
    puzzle: "hanoi",
    parts: [Role::FirstCall, Role::FirstMove, Role::LastCall],
    programs: &[PYTHON, CPP, JAVA, JAVASCRIPT],
};

const PYTHON: Program = Program {
    language: CodeLanguage::Python,
    before: "# $USAGE


def move(disk, source, target):
    print(disk, source, target)


",
    function: &[
        Line(Role::Heading, "def hanoi(n, source, target, spare):"),
        Line(Role::Other, "    if n == 1:"),
        Line(Role::BaseCase, "        move(1, source, target)"),
        Line(Role::Other, "        return"),
        Line(Role::FirstCall, "    hanoi(n - 1, source, spare, target)"),
        Line(Role::FirstMove, "    move(n, source, target)"),
        Line(Role::LastCall, "    hanoi(n - 1, spare, target, source)"),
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
        Line(
            Role::Heading,
            "void hanoi(int n, char from, char to, char spare) {",
        ),
        Line(Role::Other, "    if (n == 1) {"),
        Line(Role::BaseCase, "        move(1, from, to);"),
        Line(Role::Other, "        return;"),
        Line(Role::Other, "    }"),
        Line(Role::FirstCall, "    hanoi(n - 1, from, spare, to);"),
        Line(Role::FirstMove, "    move(n, from, to);"),
        Line(Role::LastCall, "    hanoi(n - 1, spare, to, from);"),
        Line(Role::Other, "}"),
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
        Line(
            Role::Heading,
            "    static void hanoi(int n, char from, char to, char spare) {",
        ),
        Line(Role::Other, "        if (n == 1) {"),
        Line(Role::BaseCase, "            move(1, from, to);"),
        Line(Role::Other, "            return;"),
        Line(Role::Other, "        }"),
        Line(Role::FirstCall, "        hanoi(n - 1, from, spare, to);"),
        Line(Role::FirstMove, "        move(n, from, to);"),
        Line(Role::LastCall, "        hanoi(n - 1, spare, to, from);"),
        Line(Role::Other, "    }"),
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
        Line(Role::Heading, "function hanoi(n, from, to, spare) {"),
        Line(Role::Other, "    if (n === 1) {"),
        Line(Role::BaseCase, "        move(1, from, to);"),
        Line(Role::Other, "        return;"),
        Line(Role::Other, "    }"),
        Line(Role::FirstCall, "    hanoi(n - 1, from, spare, to);"),
        Line(Role::FirstMove, "    move(n, from, to);"),
        Line(Role::LastCall, "    hanoi(n - 1, spare, to, from);"),
        Line(Role::Other, "}"),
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
