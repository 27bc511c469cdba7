//! The descent that finds the classic tower's position after m moves. Its programs answer HDU 2184.
//!
//! `$GOAL` and `$OTHER` stand for the numbers of the target and the spare peg.

use crate::template::{DescentSource, LineRole, Program, ProgramLine};
use anystep_solver::CodeLanguage;
use anystep_words::code as words;

pub(crate) static DESCENT: DescentSource = DescentSource {
    usage: words::STATE_USAGE,
    pseudo: words::STATE_CODE,
    pseudo_stops: [4, 7, 7],
    stops: [LineRole::Left, LineRole::Right, LineRole::Right],
    programs: &[PYTHON, CPP, JAVA, JAVASCRIPT],
};

const PYTHON: Program = Program {
    language: CodeLanguage::Python,
    before: "# $USAGE
import sys

# $PEGS
pegs = {1: [], 2: [], 3: []}


",
    function: &[
        ProgramLine(LineRole::Heading, "def place(n, source, target, spare, m):"),
        ProgramLine(LineRole::Other, "    if n == 0:"),
        ProgramLine(LineRole::Other, "        return"),
        ProgramLine(LineRole::Other, "    half = 2 ** (n - 1)"),
        ProgramLine(LineRole::Other, "    if m < half:"),
        ProgramLine(LineRole::Left, "        pegs[source].append(n)"),
        ProgramLine(
            LineRole::Other,
            "        place(n - 1, source, spare, target, m)",
        ),
        ProgramLine(LineRole::Other, "    else:"),
        ProgramLine(LineRole::Right, "        pegs[target].append(n)"),
        ProgramLine(
            LineRole::Other,
            "        place(n - 1, spare, target, source, m - half)",
        ),
    ],
    after: "

count, *numbers = map(int, sys.stdin.read().split())
for case in range(count):
    n, m = numbers[2 * case], numbers[2 * case + 1]
    place(n, 1, $GOAL, $OTHER, m)
    for peg in 1, 2, 3:
        print(len(pegs[peg]), *pegs[peg])
        pegs[peg].clear()
",
};

const CPP: Program = Program {
    language: CodeLanguage::Cpp,
    before: "// $USAGE
#include <iostream>
#include <vector>

using Step = unsigned long long;

// $PEGS
std::vector<int> pegs[4];

",
    function: &[
        ProgramLine(
            LineRole::Heading,
            "void place(int n, int from, int to, int spare, Step m) {",
        ),
        ProgramLine(LineRole::Other, "    if (n == 0) return;"),
        ProgramLine(LineRole::Other, "    Step half = 1ULL << (n - 1);"),
        ProgramLine(LineRole::Other, "    if (m < half) {"),
        ProgramLine(LineRole::Left, "        pegs[from].push_back(n);"),
        ProgramLine(LineRole::Other, "        place(n - 1, from, spare, to, m);"),
        ProgramLine(LineRole::Other, "    } else {"),
        ProgramLine(LineRole::Right, "        pegs[to].push_back(n);"),
        ProgramLine(
            LineRole::Other,
            "        place(n - 1, spare, to, from, m - half);",
        ),
        ProgramLine(LineRole::Other, "    }"),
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
        place(n, 1, $GOAL, $OTHER, m);
        for (int peg = 1; peg <= 3; peg++) {
            std::cout << pegs[peg].size();
            for (int disk : pegs[peg]) {
                std::cout << ' ' << disk;
            }
            std::cout << '\n';
            pegs[peg].clear();
        }
    }
}
",
};

const JAVA: Program = Program {
    language: CodeLanguage::Java,
    before: "// $USAGE
import java.util.Scanner;

class Main {
    // $PEG_OF
    static int[] pegOf = new int[65];

",
    function: &[
        ProgramLine(
            LineRole::Heading,
            "    static void place(int n, int from, int to, int spare, long m) {",
        ),
        ProgramLine(LineRole::Other, "        if (n == 0) return;"),
        ProgramLine(LineRole::Other, "        long half = 1L << (n - 1);"),
        ProgramLine(
            LineRole::Other,
            "        if (Long.compareUnsigned(m, half) < 0) {",
        ),
        ProgramLine(LineRole::Left, "            pegOf[n] = from;"),
        ProgramLine(
            LineRole::Other,
            "            place(n - 1, from, spare, to, m);",
        ),
        ProgramLine(LineRole::Other, "        } else {"),
        ProgramLine(LineRole::Right, "            pegOf[n] = to;"),
        ProgramLine(
            LineRole::Other,
            "            place(n - 1, spare, to, from, m - half);",
        ),
        ProgramLine(LineRole::Other, "        }"),
        ProgramLine(LineRole::Other, "    }"),
    ],
    after: "
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        for (int cases = input.nextInt(); cases > 0; cases--) {
            int n = input.nextInt();
            // $UNSIGNED
            long m = Long.parseUnsignedLong(input.next());
            place(n, 1, $GOAL, $OTHER, m);
            for (int peg = 1; peg <= 3; peg++) {
                int count = 0;
                StringBuilder disks = new StringBuilder();
                for (int disk = n; disk >= 1; disk--) {
                    if (pegOf[disk] == peg) {
                        count++;
                        disks.append(' ').append(disk);
                    }
                }
                System.out.println(count + disks.toString());
            }
        }
    }
}
",
};

const JAVASCRIPT: Program = Program {
    language: CodeLanguage::JavaScript,
    before: "// $USAGE

// $PEGS
const pegs = { 1: [], 2: [], 3: [] };

",
    function: &[
        ProgramLine(LineRole::Heading, "function place(n, from, to, spare, m) {"),
        ProgramLine(LineRole::Other, "    if (n === 0) return;"),
        ProgramLine(LineRole::Other, "    const half = 2n ** BigInt(n - 1);"),
        ProgramLine(LineRole::Other, "    if (m < half) {"),
        ProgramLine(LineRole::Left, "        pegs[from].push(n);"),
        ProgramLine(LineRole::Other, "        place(n - 1, from, spare, to, m);"),
        ProgramLine(LineRole::Other, "    } else {"),
        ProgramLine(LineRole::Right, "        pegs[to].push(n);"),
        ProgramLine(
            LineRole::Other,
            "        place(n - 1, spare, to, from, m - half);",
        ),
        ProgramLine(LineRole::Other, "    }"),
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
        place(n, 1, $GOAL, $OTHER, m);
        for (const peg of [1, 2, 3]) {
            console.log([pegs[peg].length, ...pegs[peg]].join(" "));
            pegs[peg] = [];
        }
    }
});
"#,
};
