//! The descent that finds move m of the classic tower. Its programs answer HDU 2511.
//!
//! `$GOAL` and `$OTHER` stand for the numbers of the target and the spare peg.

use crate::template::{DescentSource, LineRole, Program, ProgramLine};
use anystep_solver::CodeLanguage;
use anystep_words::code as words;

pub(crate) static DESCENT: DescentSource = DescentSource {
    usage: words::MOVE_USAGE,
    pseudo: words::MOVE_CODE,
    pseudo_stops: [3, 6, 5],
    stops: [LineRole::Left, LineRole::Middle, LineRole::Right],
    programs: &[PYTHON, CPP, JAVA, JAVASCRIPT],
};

const PYTHON: Program = Program {
    language: CodeLanguage::Python,
    before: "# $USAGE
import sys


",
    function: &[
        ProgramLine(LineRole::Heading, "def find(n, source, target, spare, m):"),
        ProgramLine(LineRole::Other, "    half = 2 ** (n - 1)"),
        ProgramLine(LineRole::Other, "    if m < half:"),
        ProgramLine(
            LineRole::Left,
            "        return find(n - 1, source, spare, target, m)",
        ),
        ProgramLine(LineRole::Other, "    if m > half:"),
        ProgramLine(
            LineRole::Right,
            "        return find(n - 1, spare, target, source, m - half)",
        ),
        ProgramLine(LineRole::Middle, "    return n, source, target"),
    ],
    after: "

count, *numbers = map(int, sys.stdin.read().split())
for case in range(count):
    n, m = numbers[2 * case], numbers[2 * case + 1]
    print(*find(n, 1, $GOAL, $OTHER, m))
",
};

const CPP: Program = Program {
    language: CodeLanguage::Cpp,
    before: "// $USAGE
#include <iostream>

using Step = unsigned long long;

struct Move {
    int disk, from, to;
};

",
    function: &[
        ProgramLine(
            LineRole::Heading,
            "Move find(int n, int from, int to, int spare, Step m) {",
        ),
        ProgramLine(LineRole::Other, "    Step half = 1ULL << (n - 1);"),
        ProgramLine(LineRole::Other, "    if (m < half)"),
        ProgramLine(
            LineRole::Left,
            "        return find(n - 1, from, spare, to, m);",
        ),
        ProgramLine(LineRole::Other, "    if (m > half)"),
        ProgramLine(
            LineRole::Right,
            "        return find(n - 1, spare, to, from, m - half);",
        ),
        ProgramLine(LineRole::Middle, "    return {n, from, to};"),
        ProgramLine(LineRole::Other, "}"),
    ],
    after: r"
int main() {
    int cases = 0;
    std::cin >> cases;
    while (cases-- > 0) {
        int n = 0;
        Step m = 0;
        std::cin >> n >> m;
        Move move = find(n, 1, $GOAL, $OTHER, m);
        std::cout << move.disk << ' ' << move.from << ' ' << move.to << '\n';
    }
}
",
};

const JAVA: Program = Program {
    language: CodeLanguage::Java,
    before: "// $USAGE
import java.util.Scanner;

class Main {
",
    function: &[
        ProgramLine(
            LineRole::Heading,
            "    static int[] find(int n, int from, int to, int spare, long m) {",
        ),
        ProgramLine(LineRole::Other, "        long half = 1L << (n - 1);"),
        ProgramLine(
            LineRole::Other,
            "        if (Long.compareUnsigned(m, half) < 0)",
        ),
        ProgramLine(
            LineRole::Left,
            "            return find(n - 1, from, spare, to, m);",
        ),
        ProgramLine(
            LineRole::Other,
            "        if (Long.compareUnsigned(m, half) > 0)",
        ),
        ProgramLine(
            LineRole::Right,
            "            return find(n - 1, spare, to, from, m - half);",
        ),
        ProgramLine(LineRole::Middle, "        return new int[] {n, from, to};"),
        ProgramLine(LineRole::Other, "    }"),
    ],
    after: r#"
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        for (int cases = input.nextInt(); cases > 0; cases--) {
            int n = input.nextInt();
            // $UNSIGNED
            long m = Long.parseUnsignedLong(input.next());
            int[] move = find(n, 1, $GOAL, $OTHER, m);
            System.out.println(move[0] + " " + move[1] + " " + move[2]);
        }
    }
}
"#,
};

const JAVASCRIPT: Program = Program {
    language: CodeLanguage::JavaScript,
    before: "// $USAGE

",
    function: &[
        ProgramLine(LineRole::Heading, "function find(n, from, to, spare, m) {"),
        ProgramLine(LineRole::Other, "    const half = 2n ** BigInt(n - 1);"),
        ProgramLine(LineRole::Other, "    if (m < half)"),
        ProgramLine(
            LineRole::Left,
            "        return find(n - 1, from, spare, to, m);",
        ),
        ProgramLine(LineRole::Other, "    if (m > half)"),
        ProgramLine(
            LineRole::Right,
            "        return find(n - 1, spare, to, from, m - half);",
        ),
        ProgramLine(LineRole::Middle, "    return [n, from, to];"),
        ProgramLine(LineRole::Other, "}"),
    ],
    after: r#"
let input = "";
process.stdin.on("data", (chunk) => (input += chunk));
process.stdin.on("end", () => {
    const [count, ...numbers] = input.trim().split(/\s+/);
    for (let i = 0; i < Number(count); i++) {
        const n = Number(numbers[2 * i]);
        const m = BigInt(numbers[2 * i + 1]);
        console.log(find(n, 1, $GOAL, $OTHER, m).join(" "));
    }
});
"#,
};
