//! The judges' problems.

use anystep_solver::{Text, text};

/// How an input holds its cases.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Framing {
    Counted,
    UntilZeros,
    Single,
}

/// What a case asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Asks {
    Pegs,
    PegCounts,
    Disk,
    Move,
    Occurs,
    AllMoves,
    ShortestWay,
    Rows(Prefix),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Prefix {
    Spaced,
    TwoColumns,
    None,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Format {
    pub name: &'static str,
    pub title: Text,
    /// Its input and output in a sentence.
    pub summary: Text,
    pub(crate) framing: Framing,
    pub(crate) asks: Asks,
    /// The largest n of a generated input.
    pub(crate) largest: u32,
}

pub static FORMATS: [Format; 10] = [
    Format {
        name: "hdu2184",
        title: text!(
            "HDU 2184: the pegs after m moves",
            "HDU 2184 汉诺塔VIII",
            "HDU 2184 漢諾塔VIII"
        ),
        summary: text!(
            "T, then T times “n m”. Three lines a case: each peg’s count, then its disks.",
            "先是 T，再是 T 组“n m”。每组输出三行：每根柱子的圆盘数和各个圆盘。",
            "先是 T，再是 T 組「n m」。每組輸出三行：每根柱子的圓盤數和各個圓盤。"
        ),
        framing: Framing::Counted,
        asks: Asks::Pegs,
        largest: 63,
    },
    Format {
        name: "hdu2175",
        title: text!(
            "HDU 2175: the disk of move m",
            "HDU 2175 汉诺塔IX",
            "HDU 2175 漢諾塔IX"
        ),
        summary: text!(
            "“n m” until “0 0”. The disk of move m.",
            "多组“n m”，以“0 0”结束。输出第 m 步移动的圆盘。",
            "多組「n m」，以「0 0」結束。輸出第 m 步移動的圓盤。"
        ),
        framing: Framing::UntilZeros,
        asks: Asks::Disk,
        largest: 63,
    },
    Format {
        name: "hdu2511",
        title: text!("HDU 2511: move m", "HDU 2511 汉诺塔X", "HDU 2511 漢諾塔X"),
        summary: text!(
            "T, then T times “n m”. The disk of move m and its two pegs, 1 to 3.",
            "先是 T，再是 T 组“n m”。输出第 m 步的圆盘和起止柱子（1 到 3）。",
            "先是 T，再是 T 組「n m」。輸出第 m 步的圓盤和起訖柱子（1 到 3）。"
        ),
        framing: Framing::Counted,
        asks: Asks::Move,
        largest: 63,
    },
    Format {
        name: "hdu1997",
        title: text!(
            "HDU 1997: does a position occur?",
            "HDU 1997 汉诺塔VII",
            "HDU 1997 漢諾塔VII"
        ),
        summary: text!(
            "T; a case is n and three pegs. “true” if the solution reaches that position, else “false”.",
            "先是 T；每组是 n 和三根柱子。解法经过该局面则输出 true，否则输出 false。",
            "先是 T；每組是 n 和三根柱子。解法經過該局面則輸出 true，否則輸出 false。"
        ),
        framing: Framing::Counted,
        asks: Asks::Occurs,
        largest: 64,
    },
    Format {
        name: "uva254",
        title: text!(
            "UVa 254: disks on each peg",
            "UVa 254 各柱的圆盘数",
            "UVa 254 各柱的圓盤數"
        ),
        summary: text!(
            "“n m” until “0 0”. The three pegs’ counts. The tower goes to B for odd n, to C for even n.",
            "多组“n m”，以“0 0”结束。输出三根柱子的圆盘数。n 为奇数时搬到 B，偶数时搬到 C。",
            "多組「n m」，以「0 0」結束。輸出三根柱子的圓盤數。n 為奇數時搬到 B，偶數時搬到 C。"
        ),
        framing: Framing::UntilZeros,
        asks: Asks::PegCounts,
        largest: 100,
    },
    Format {
        name: "cses2165",
        title: text!(
            "CSES 2165: every move",
            "CSES 2165 全部移动",
            "CSES 2165 全部移動"
        ),
        summary: text!(
            "n. The total, then “from to” for each move, with pegs 1 to 3.",
            "输入 n。先输出总步数，再逐行输出起止柱子（1 到 3）。",
            "輸入 n。先輸出總步數，再逐行輸出起訖柱子（1 到 3）。"
        ),
        framing: Framing::Single,
        asks: Asks::AllMoves,
        largest: 16,
    },
    Format {
        name: "luogu-p1242",
        title: text!(
            "Luogu P1242: any start and goal",
            "洛谷 P1242 新汉诺塔",
            "洛谷 P1242 新漢諾塔"
        ),
        summary: text!(
            "n, three start pegs, three goal pegs. Each move, then the total; any shortest answer is right.",
            "输入 n、起点的三根柱子、终点的三根柱子。输出每一步和总步数；任何最短答案都对。",
            "輸入 n、起點的三根柱子、終點的三根柱子。輸出每一步和總步數；任何最短答案都對。"
        ),
        framing: Framing::Single,
        asks: Asks::ShortestWay,
        largest: 45,
    },
    Format {
        name: "stones",
        title: text!("Stones: every step", "黑白棋子的移动", "黑白棋子的移動"),
        summary: text!(
            "n. Every row, as “step 9:ROW”, “step 10:ROW”.",
            "输入 n。输出每一步，形如“step 9:棋子”“step 10:棋子”。",
            "輸入 n。輸出每一步，形如「step 9:棋子」「step 10:棋子」。"
        ),
        framing: Framing::Single,
        asks: Asks::Rows(Prefix::Spaced),
        largest: 100,
    },
    Format {
        name: "ybt1327",
        title: text!(
            "YBT 1327: stones",
            "一本通 1327 黑白棋子的移动",
            "一本通 1327 黑白棋子的移動"
        ),
        summary: text!(
            "n. Every row, its number two columns wide: “step 9:ROW”, “step10:ROW”.",
            "输入 n。输出每一步，步数占两格：“step 9:棋子”“step10:棋子”。",
            "輸入 n。輸出每一步，步數佔兩格：「step 9:棋子」「step10:棋子」。"
        ),
        framing: Framing::Single,
        asks: Asks::Rows(Prefix::TwoColumns),
        largest: 100,
    },
    Format {
        name: "luogu-p1259",
        title: text!(
            "Luogu P1259: stones",
            "洛谷 P1259 黑白棋子的移动",
            "洛谷 P1259 黑白棋子的移動"
        ),
        summary: text!(
            "n. Every row, with no prefix.",
            "输入 n。输出每一步的棋子，没有前缀。",
            "輸入 n。輸出每一步的棋子，沒有前綴。"
        ),
        framing: Framing::Single,
        asks: Asks::Rows(Prefix::None),
        largest: 100,
    },
];

impl Format {
    /// Ignores letter case and surrounding space.
    pub fn named(name: &str) -> Option<&'static Format> {
        FORMATS
            .iter()
            .find(|format| format.name.eq_ignore_ascii_case(name.trim()))
    }
}
