//! Fits the pegs' names to the space between two pegs.

use super::layout::PegColumns;
use crate::text_width;
use anystep_solver::{Peg, PegNames};

const LARGEST_NAME: f32 = 14.0;
const SMALLEST_NAME: f32 = 10.0;
/// The space between two neighbouring names.
const NAME_GAP: f32 = 4.0;

/// The names as they are written, all at one size.
pub struct FittedNames {
    /// Each peg's name takes one line, or two.
    pub lines: Vec<Vec<String>>,
    pub font_size: f32,
}

impl FittedNames {
    /// Writes the names whole if they fit, else on two lines, else shortened.
    pub fn fitting(names: &PegNames, columns: PegColumns) -> FittedNames {
        let room = columns.pitch - NAME_GAP;
        let written = |write: &dyn Fn(_) -> Vec<String>| {
            let lines: Vec<Vec<String>> = columns.each_peg().map(write).collect();
            let widths = lines.iter().flatten().map(|line| text_width(line, 1.0));
            let font_size = (room / widths.fold(f32::EPSILON, f32::max)).min(LARGEST_NAME);
            FittedNames { lines, font_size }
        };
        let whole = written(&|peg| vec![names.of(peg).to_owned()]);
        if whole.font_size >= SMALLEST_NAME {
            return whole;
        }
        let wrapped = written(&|peg| wrap(names.of(peg), room));
        if wrapped.font_size >= SMALLEST_NAME {
            return wrapped;
        }
        written(&|peg| vec![shorten(names, peg, columns, room)])
    }

    pub fn most_lines(&self) -> usize {
        self.lines.iter().map(Vec::len).fold(1, usize::max)
    }

    /// The width of the name of the peg with this index.
    pub fn width(&self, peg: usize) -> f32 {
        let widths = self.lines[peg].iter();
        widths
            .map(|line| text_width(line, self.font_size))
            .fold(0.0, f32::max)
    }
}

/// A name that is too long is broken at the space or the ideograph that is nearest to its middle.
fn wrap(name: &str, room: f32) -> Vec<String> {
    let may_break =
        |&(place, next): &(usize, char)| place > 0 && (next == ' ' || is_ideograph(next));
    let places = name
        .char_indices()
        .filter(may_break)
        .map(|(place, _)| place);
    match places.min_by_key(|place| (2 * place).abs_diff(name.len())) {
        Some(place) if text_width(name, SMALLEST_NAME) > room => {
            let (first, second) = name.split_at(place);
            vec![first.to_owned(), second.trim_start().to_owned()]
        }
        Some(_) | None => vec![name.to_owned()],
    }
}

/// Kana and Hangul syllables count too, since a line may also break before them.
fn is_ideograph(character: char) -> bool {
    ('\u{3040}'..='\u{D7A3}').contains(&character)
}

/// Keeps as much of a name's beginning as fits, or of its end if that tells it from the others. Failing both, it uses
/// the short form.
fn shorten(names: &PegNames, peg: Peg, columns: PegColumns, room: f32) -> String {
    let fits = |text: &String| text_width(text, SMALLEST_NAME) <= room;
    let cut = |name: &str, keeps_end: bool| {
        let mut kept: Vec<char> = name.chars().collect();
        let mut text = name.to_owned();
        while kept.len() > 1 && !fits(&text) {
            kept.remove(if keeps_end { 0 } else { kept.len() - 1 });
            let part: String = kept.iter().collect();
            text = match (kept.len(), keeps_end) {
                (1, _) => part,
                (_, true) => format!("…{part}"),
                (_, false) => format!("{part}…"),
            };
        }
        text
    };
    for keeps_end in [false, true] {
        let text = cut(names.of(peg), keeps_end);
        let mut others = columns.each_peg().filter(|&other| other != peg);
        if others.all(|other| cut(names.of(other), keeps_end) != text) {
            return text;
        }
    }
    cut(names.short(peg), false)
}
