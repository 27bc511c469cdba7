//! The judges' problems.

use crate::formats::count::Count;
use anystep_solver::{Family, Text};
use anystep_words as words;

/// How an input holds its cases.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Framing {
    /// Their count comes first.
    Counted,
    /// `0 0` follows the last.
    UntilZeros,
    /// They run to the end of the input.
    UntilEnd,
    /// There is one.
    Single,
}

/// What a judge makes of space at the end of a line, and of a blank line before the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Spacing {
    /// It answers Presentation Error.
    Exact,
    Lenient,
}

/// What a format's cases ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Asks {
    /// Something about step m of the classic tower.
    AtStep(Detail),
    /// Whether a position occurs in the classic tower's solution.
    Occurs,
    /// The classic tower's total, then its moves.
    AllMoves,
    /// The total and the moves up to this n, and above it the total alone.
    MovesUpTo(u32),
    /// The moves from the first peg to the second, which the input names.
    NamedMoves,
    /// The moves from one position to another, then their total.
    ShortestWay,
    /// One number.
    Count(Count),
    /// The row of stones at every step.
    Rows(Prefix),
}

/// What is asked about step m.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Detail {
    /// The disks on each peg.
    Pegs,
    /// How many disks each peg has.
    PegCounts,
    /// The disk of move m.
    Disk,
    /// The disk of move m, and its two pegs.
    Move,
}

/// What stands before a row of stones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Prefix {
    /// `step 9:`, `step 10:`
    Spaced,
    /// `step 9:`, `step10:`
    TwoColumns,
    None,
}

impl Asks {
    pub fn family(self) -> Family {
        match self {
            Asks::AtStep(_)
            | Asks::Count(_)
            | Asks::Occurs
            | Asks::AllMoves
            | Asks::MovesUpTo(_)
            | Asks::NamedMoves
            | Asks::ShortestWay => Family::Towers,
            Asks::Rows(_) => Family::Stones,
        }
    }
}

impl Detail {
    /// Whether m names a move, counted from 1, and not a position, counted from 0.
    pub fn is_of_move(self) -> bool {
        match self {
            Detail::Disk | Detail::Move => true,
            Detail::Pegs | Detail::PegCounts => false,
        }
    }
}

/// Formats that a menu lists together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Series {
    /// HDU's problems on the tower, from II to X.
    Hdu,
    /// The towers of the other judges.
    OtherTowers,
    /// The black and white stones.
    Stones,
}

impl Series {
    /// Every series, in the order of the menu.
    pub const ALL: [Series; 3] = [Series::Hdu, Series::OtherTowers, Series::Stones];

    /// Its name for a reader.
    pub fn title(self) -> Text {
        match self {
            Series::Hdu => words::format::HDU_SERIES,
            Series::OtherTowers => words::format::OTHER_TOWERS,
            Series::Stones => words::puzzle::STONES,
        }
    }

    /// Its formats, in the order of the menu.
    pub fn formats(self) -> impl Iterator<Item = &'static Format> {
        ALL.iter().filter(move |format| format.series == self)
    }
}

/// One judge's problem: what its input holds and what its output must be. [`Format::all`] lists them.
#[derive(Debug, PartialEq, Eq)]
pub struct Format {
    /// Its name in the command and in addresses, as `hdu2184`.
    pub name: &'static str,
    /// Its name for a reader.
    pub title: Text,
    /// Its input and output in a sentence.
    pub summary: Text,
    pub(crate) series: Series,
    pub(crate) framing: Framing,
    pub(crate) asks: Asks,
    /// The judge's own largest n, which a sample goes up to.
    pub(crate) largest: u32,
    pub(crate) spacing: Spacing,
}

static ALL: &[Format] = &[
    Format {
        name: "hdu1207",
        title: words::format::HDU1207_TITLE,
        summary: words::format::HDU1207_SUMMARY,
        series: Series::Hdu,
        framing: Framing::UntilEnd,
        asks: Asks::Count(Count::FourPegs),
        largest: 64,
        spacing: Spacing::Exact,
    },
    Format {
        name: "hdu2064",
        title: words::format::HDU2064_TITLE,
        summary: words::format::HDU2064_SUMMARY,
        series: Series::Hdu,
        framing: Framing::UntilEnd,
        asks: Asks::Count(Count::Adjacent),
        largest: 35,
        spacing: Spacing::Exact,
    },
    Format {
        name: "hdu2077",
        title: words::format::HDU2077_TITLE,
        summary: words::format::HDU2077_SUMMARY,
        series: Series::Hdu,
        framing: Framing::Counted,
        asks: Asks::Count(Count::AdjacentLargestOnTop),
        largest: 20,
        spacing: Spacing::Exact,
    },
    Format {
        name: "hdu1995",
        title: words::format::HDU1995_TITLE,
        summary: words::format::HDU1995_SUMMARY,
        series: Series::Hdu,
        framing: Framing::Counted,
        asks: Asks::Count(Count::DiskMoves),
        largest: 60,
        spacing: Spacing::Exact,
    },
    Format {
        name: "hdu1996",
        title: words::format::HDU1996_TITLE,
        summary: words::format::HDU1996_SUMMARY,
        series: Series::Hdu,
        framing: Framing::Counted,
        asks: Asks::Count(Count::Positions),
        largest: 29,
        spacing: Spacing::Exact,
    },
    Format {
        name: "hdu1997",
        title: words::format::HDU1997_TITLE,
        summary: words::format::HDU1997_SUMMARY,
        series: Series::Hdu,
        framing: Framing::Counted,
        asks: Asks::Occurs,
        largest: 64,
        spacing: Spacing::Exact,
    },
    Format {
        name: "hdu2184",
        title: words::format::HDU2184_TITLE,
        summary: words::format::HDU2184_SUMMARY,
        series: Series::Hdu,
        framing: Framing::Counted,
        asks: Asks::AtStep(Detail::Pegs),
        largest: 63,
        spacing: Spacing::Exact,
    },
    Format {
        name: "hdu2175",
        title: words::format::HDU2175_TITLE,
        summary: words::format::HDU2175_SUMMARY,
        series: Series::Hdu,
        framing: Framing::UntilZeros,
        asks: Asks::AtStep(Detail::Disk),
        largest: 63,
        spacing: Spacing::Exact,
    },
    Format {
        name: "hdu2511",
        title: words::format::HDU2511_TITLE,
        summary: words::format::HDU2511_SUMMARY,
        series: Series::Hdu,
        framing: Framing::Counted,
        asks: Asks::AtStep(Detail::Move),
        largest: 63,
        spacing: Spacing::Exact,
    },
    Format {
        name: "uva254",
        title: words::format::UVA254_TITLE,
        summary: words::format::UVA254_SUMMARY,
        series: Series::OtherTowers,
        framing: Framing::UntilZeros,
        asks: Asks::AtStep(Detail::PegCounts),
        largest: 100,
        spacing: Spacing::Exact,
    },
    Format {
        name: "cses2165",
        title: words::format::CSES2165_TITLE,
        summary: words::format::CSES2165_SUMMARY,
        series: Series::OtherTowers,
        framing: Framing::Single,
        asks: Asks::AllMoves,
        largest: 16,
        spacing: Spacing::Lenient,
    },
    Format {
        name: "boj11729",
        title: words::format::BOJ11729_TITLE,
        summary: words::format::BOJ11729_SUMMARY,
        series: Series::OtherTowers,
        framing: Framing::Single,
        asks: Asks::AllMoves,
        largest: 20,
        spacing: Spacing::Lenient,
    },
    Format {
        name: "boj1914",
        title: words::format::BOJ1914_TITLE,
        summary: words::format::BOJ1914_SUMMARY,
        series: Series::OtherTowers,
        framing: Framing::Single,
        asks: Asks::MovesUpTo(20),
        largest: 100,
        spacing: Spacing::Lenient,
    },
    Format {
        name: "ybt1205",
        title: words::format::YBT1205_TITLE,
        summary: words::format::YBT1205_SUMMARY,
        series: Series::OtherTowers,
        framing: Framing::Single,
        asks: Asks::NamedMoves,
        largest: 19,
        spacing: Spacing::Lenient,
    },
    Format {
        name: "luogu-p1242",
        title: words::format::LUOGU_P1242_TITLE,
        summary: words::format::LUOGU_P1242_SUMMARY,
        series: Series::OtherTowers,
        framing: Framing::Single,
        asks: Asks::ShortestWay,
        largest: 45,
        spacing: Spacing::Lenient,
    },
    Format {
        name: "stones",
        title: words::format::STONES_TITLE,
        summary: words::format::STONES_SUMMARY,
        series: Series::Stones,
        framing: Framing::Single,
        asks: Asks::Rows(Prefix::Spaced),
        largest: 100,
        spacing: Spacing::Lenient,
    },
    Format {
        name: "ybt1327",
        title: words::format::YBT1327_TITLE,
        summary: words::format::YBT1327_SUMMARY,
        series: Series::Stones,
        framing: Framing::Single,
        asks: Asks::Rows(Prefix::TwoColumns),
        largest: 100,
        spacing: Spacing::Lenient,
    },
    Format {
        name: "luogu-p1259",
        title: words::format::LUOGU_P1259_TITLE,
        summary: words::format::LUOGU_P1259_SUMMARY,
        series: Series::Stones,
        framing: Framing::Single,
        asks: Asks::Rows(Prefix::None),
        largest: 100,
        spacing: Spacing::Lenient,
    },
];

impl Format {
    /// Every format, in the order of the menu.
    pub fn all() -> &'static [Format] {
        ALL
    }

    /// The format of that name, ignoring letter case and surrounding space.
    pub fn named(name: &str) -> Option<&'static Format> {
        ALL.iter()
            .find(|format| format.name.eq_ignore_ascii_case(name.trim()))
    }
}
