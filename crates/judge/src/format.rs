//! The judges' problems.

use anystep_solver::Text;
use anystep_words as words;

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
        title: words::format::HDU2184_TITLE,
        summary: words::format::HDU2184_SUMMARY,
        framing: Framing::Counted,
        asks: Asks::Pegs,
        largest: 63,
    },
    Format {
        name: "hdu2175",
        title: words::format::HDU2175_TITLE,
        summary: words::format::HDU2175_SUMMARY,
        framing: Framing::UntilZeros,
        asks: Asks::Disk,
        largest: 63,
    },
    Format {
        name: "hdu2511",
        title: words::format::HDU2511_TITLE,
        summary: words::format::HDU2511_SUMMARY,
        framing: Framing::Counted,
        asks: Asks::Move,
        largest: 63,
    },
    Format {
        name: "hdu1997",
        title: words::format::HDU1997_TITLE,
        summary: words::format::HDU1997_SUMMARY,
        framing: Framing::Counted,
        asks: Asks::Occurs,
        largest: 64,
    },
    Format {
        name: "uva254",
        title: words::format::UVA254_TITLE,
        summary: words::format::UVA254_SUMMARY,
        framing: Framing::UntilZeros,
        asks: Asks::PegCounts,
        largest: 100,
    },
    Format {
        name: "cses2165",
        title: words::format::CSES2165_TITLE,
        summary: words::format::CSES2165_SUMMARY,
        framing: Framing::Single,
        asks: Asks::AllMoves,
        largest: 16,
    },
    Format {
        name: "luogu-p1242",
        title: words::format::LUOGU_P1242_TITLE,
        summary: words::format::LUOGU_P1242_SUMMARY,
        framing: Framing::Single,
        asks: Asks::ShortestWay,
        largest: 45,
    },
    Format {
        name: "stones",
        title: words::format::STONES_TITLE,
        summary: words::format::STONES_SUMMARY,
        framing: Framing::Single,
        asks: Asks::Rows(Prefix::Spaced),
        largest: 100,
    },
    Format {
        name: "ybt1327",
        title: words::format::YBT1327_TITLE,
        summary: words::format::YBT1327_SUMMARY,
        framing: Framing::Single,
        asks: Asks::Rows(Prefix::TwoColumns),
        largest: 100,
    },
    Format {
        name: "luogu-p1259",
        title: words::format::LUOGU_P1259_TITLE,
        summary: words::format::LUOGU_P1259_SUMMARY,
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
