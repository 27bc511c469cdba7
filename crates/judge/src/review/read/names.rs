//! What a program calls its pegs, and what those names reveal.

use super::vocabulary::is_word_letter;
use anystep_solver::Peg;
use std::ops::Range;

/// The beginnings of names for the left, the middle and the right peg.
const PLACES: [&str; 3] = [
    "left first one gauche izq links 左 甲 一",
    "mid cent second two milieu medio mitte 中 乙 二",
    "right third three last droit derech rechts 右 丙 三",
];
/// The beginnings of names for the source, the spare and the target.
const ROLES: [&str; 3] = [
    "source src start from orig init beg 起 源 初 出发",
    "aux temp tmp spare help via buf inter mid using with other 辅 輔 中 临 过",
    "dest dst target to topole topeg torod end goal fin 目 终 終",
];
const PLACE_SYMBOLS: [[&str; 3]; 3] = [["L", "M", "R"], ["L", "C", "R"], ["I", "II", "III"]];
const ROLE_INITIALS: [[&str; 3]; 5] = [
    ["S", "A", "D"],
    ["S", "H", "D"],
    ["S", "T", "D"],
    ["S", "I", "D"],
    ["S", "A", "T"],
];
/// The name of a peg that the program never mentions.
const UNNAMED: &str = "?";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    /// `A B C`, `0 1 2` or `left mid right`: the names are in order from left to right.
    Places,
    /// `source aux target`: the names are in that order, and so state the task.
    Roles,
    Unknown,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Names {
    pub names: [String; 3],
    pub meaning: Meaning,
}

impl Names {
    /// The pegs that a line names as whole words, in order.
    pub fn find_in(&self, line: &str) -> Vec<(Range<usize>, Peg)> {
        let mut pegs = Vec::new();
        for (peg, name) in (0..).map(Peg).zip(&self.names) {
            let joins = |letter: char| match name.starts_with(|first: char| first.is_ascii_digit())
            {
                true => letter.is_ascii_digit(),
                false => name.starts_with(is_word_letter) && is_word_letter(letter),
            };
            let ranges = line
                .match_indices(name.as_str())
                .map(|(at, _)| at..at + name.len());
            let whole = ranges.filter(|range| {
                !line[..range.start].ends_with(joins) && !line[range.end..].starts_with(joins)
            });
            pegs.extend(whole.map(|range| (range, peg)).filter(|_| name != "?"));
        }
        pegs.sort_by_key(|(range, _)| range.start);
        pegs.dedup_by(|(later, _), (earlier, _)| later.start < earlier.end);
        pegs
    }

    pub fn letters() -> Names {
        Names {
            names: ["A", "B", "C"].map(String::from),
            meaning: Meaning::Places,
        }
    }

    /// Puts up to three names that occur in order, if they have one.
    pub fn of(seen: &[&str]) -> Names {
        let places = by_symbol(seen, &PLACE_SYMBOLS)
            .or_else(|| in_sequence(seen))
            .or_else(|| by_beginning(seen, &PLACES));
        let roles = by_beginning(seen, &ROLES)
            .or_else(|| by_symbol(seen, &ROLE_INITIALS).filter(|_| seen.len() == 3));
        let (names, meaning) = match (places, roles) {
            (Some(names), _) => (names, Meaning::Places),
            (None, Some(names)) => (names, Meaning::Roles),
            (None, None) => {
                let name = |place: usize| seen.get(place).unwrap_or(&UNNAMED).to_string();
                ([0, 1, 2].map(name), Meaning::Unknown)
            }
        };
        Names { names, meaning }
    }

    /// Whether a name is what a variable prints that was never set: a large number, or a stray accented letter or sign.
    pub fn are_unset(&self) -> bool {
        let is_large = |name: &String| name.parse().is_ok_and(|number: u32| number >= 1000);
        let is_stray = |name: &String| {
            matches!(
                name.parse(),
                Ok('\u{80}'..='\u{2FF}' | '\u{2010}'..='\u{2122}' | char::REPLACEMENT_CHARACTER)
            )
        };
        self.meaning == Meaning::Unknown
            && self
                .names
                .iter()
                .any(|name| is_large(name) || is_stray(name))
    }

    /// Whether a word is a usual name for a peg.
    pub fn is_usual(word: &str) -> bool {
        place_of(word, &PLACES).or(place_of(word, &ROLES)).is_some()
    }
}

fn by_symbol(seen: &[&str], sets: &[[&str; 3]]) -> Option<[String; 3]> {
    let own = |symbol: &str| seen.iter().find(|name| name.eq_ignore_ascii_case(symbol));
    let has_all =
        |set: &&[&str; 3]| set.iter().filter_map(|symbol| own(symbol)).count() == seen.len();
    let set = sets.iter().find(has_all)?;
    Some(set.map(|symbol| own(symbol).unwrap_or(&symbol).to_string()))
}

/// Three numbers at equal distances, or three letters in a row, that include those seen.
fn in_sequence(seen: &[&str]) -> Option<[String; 3]> {
    const USUAL: [[&str; 3]; 5] = [
        ["1", "2", "3"],
        ["0", "1", "2"],
        ["A", "B", "C"],
        ["X", "Y", "Z"],
        ["А", "Б", "В"],
    ];
    if let Some(mut names) = by_symbol(seen, &USUAL) {
        if seen.iter().all(|name| name.starts_with(char::is_lowercase)) {
            names = names.map(|name| name.to_lowercase());
        }
        return Some(names);
    }
    let code = |name: &str| {
        name.parse::<u32>().ok().or_else(|| {
            let letter = name
                .parse()
                .ok()
                .filter(|letter: &char| letter.is_alphabetic())?;
            Some(u32::from(letter))
        })
    };
    let mut sorted: [&str; 3] = seen.try_into().ok()?;
    sorted.sort_by_key(|name| code(name));
    let [first, second, third] = [code(sorted[0])?, code(sorted[1])?, code(sorted[2])?];
    let are_numbers = sorted[0].parse::<u32>().is_ok();
    let is_even = second - first == third - second && (are_numbers || second - first == 1);
    is_even.then(|| sorted.map(String::from))
}

fn by_beginning(seen: &[&str], known: &[&str; 3]) -> Option<[String; 3]> {
    let mut names = [None; 3];
    for name in seen {
        if names[place_of(name, known)?].replace(*name).is_some() {
            return None;
        }
    }
    Some(names.map(|name| name.unwrap_or(UNNAMED).to_owned()))
}

fn place_of(name: &str, known: &[&str; 3]) -> Option<usize> {
    // These are the beginnings of too many other words.
    const WHOLE_WORDS: [&str; 5] = ["to", "one", "two", "via", "second"];
    let name = name.to_lowercase();
    let is_meant = |beginning: &str| {
        name == beginning || (name.starts_with(beginning) && !WHOLE_WORDS.contains(&beginning))
    };
    known
        .iter()
        .position(|beginnings| beginnings.split(' ').any(is_meant))
}
