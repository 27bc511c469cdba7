//! Towers that are drawn upright, with a number or a bar of signs for each disk.

use super::Frame;
use crate::review::stacks::MAX_DISKS;
use crate::text::words::{line_around, line_ranges};

const TAB_WIDTH: usize = 8;
const LONGEST_ROW: usize = 1000;
/// What stands alone where a peg has no disk.
const POLES: &str = "|!.:0_-·║│┃¦";

/// How the items of a row are matched with the pegs.
#[derive(Clone, Copy)]
pub enum Drawing {
    /// Each row has a disk or a pole for each peg.
    ThreeItems,
    /// An empty place may be blank. These are the columns at which the second and the third peg's room begins.
    ByColumn([usize; 2]),
}

/// Characters of a row between spaces.
struct Item {
    /// Its number, or else its width. `None` for a pole.
    size: Option<u32>,
    column: usize,
    width: usize,
}

impl Drawing {
    /// The ways in which these lines may be drawings.
    pub fn guesses<'a>(lines: impl Iterator<Item = &'a str>) -> Vec<Drawing> {
        let rows: Vec<Vec<Item>> = lines.filter_map(items).collect();
        let widest = rows
            .iter()
            .flatten()
            .map(|item| item.column + item.width)
            .max();
        let disks = rows
            .iter()
            .flatten()
            .filter(|item| item.size.is_some() && Some(2 * item.width) < widest);
        let mut centres: Vec<usize> = disks.map(Item::centre).collect();
        centres.sort_unstable();
        centres.dedup();
        // The pegs stand on either side of the two widest spaces between disks.
        let mut spaces: Vec<&[usize]> = centres.windows(2).collect();
        spaces.sort_by_key(|space| std::cmp::Reverse(space[1] - space[0]));
        let mut guesses = vec![Drawing::ThreeItems];
        if let [one, other, ..] = spaces[..] {
            let [one, other] = [one, other].map(|space| (space[0] + space[1]).div_ceil(2));
            guesses.push(Drawing::ByColumn([one.min(other), one.max(other)]));
        }
        guesses
    }

    /// The drawing whose top row begins at `start`.
    pub fn frame(self, text: &str, start: usize) -> Option<Frame> {
        let mut stacks: [Vec<u32>; 3] = Default::default();
        let mut end = start;
        let mut has_ended = false;
        for line in line_ranges(text, start..text.len()).take(2 * MAX_DISKS as usize) {
            let Some(row) = self.row(&text[line.clone()]) else {
                break;
            };
            end = line.end;
            // A row that repeats a size is the base, or the pegs' numbers.
            let mut sizes: Vec<u32> = stacks
                .iter()
                .flatten()
                .chain(row.iter().flatten())
                .copied()
                .collect();
            sizes.sort_unstable();
            has_ended |= sizes.windows(2).any(|pair| pair[0] == pair[1]);
            for (stack, size) in stacks.iter_mut().zip(row).filter(|_| !has_ended) {
                stack.splice(..0, size);
            }
        }
        let is_under_base = || {
            let above = &text[line_around(text, start.saturating_sub(1))];
            start > 0 && !above.trim().is_empty() && !above.contains(char::is_alphanumeric)
        };
        let is_labels =
            stacks == [[1], [2], [3]] && !text[start..end].contains('\n') && is_under_base();
        (stacks.iter().any(|stack| !stack.is_empty()) && !is_labels).then(|| Frame {
            range: start..end,
            labels: Default::default(),
            stacks,
        })
    }

    /// The disk of each peg at one level.
    fn row(self, line: &str) -> Option<[Option<u32>; 3]> {
        let items = items(line)?;
        let Drawing::ByColumn(edges) = self else {
            let items: [Item; 3] = items.try_into().ok()?;
            return Some(items.map(|item| item.size));
        };
        let peg_at = |column: usize| edges.iter().filter(|&&edge| column >= edge).count();
        let mut row = [None; 3];
        for item in items.iter().filter(|item| item.size.is_some()) {
            let is_base = peg_at(item.column + item.width - 1) > peg_at(item.column) + 1;
            if is_base || std::mem::replace(&mut row[peg_at(item.centre())], item.size).is_some() {
                return None;
            }
        }
        Some(row)
    }
}

impl Item {
    fn centre(&self) -> usize {
        self.column + self.width / 2
    }
}

/// `None` for a blank line, or one with words.
fn items(line: &str) -> Option<Vec<Item>> {
    if line.len() > LONGEST_ROW {
        return None;
    }
    let mut items = Vec::new();
    let mut column = 0;
    for piece in line.split_inclusive([' ', '\t']) {
        let signs = piece.trim_end();
        let width = signs.chars().count();
        if width > 0 {
            let size = size_of(signs)?;
            items.push(Item {
                size,
                column,
                width,
            });
        }
        column += piece.chars().count();
        if piece.ends_with('\t') {
            column = column.next_multiple_of(TAB_WIDTH);
        }
    }
    (!items.is_empty()).then_some(items)
}

/// The size of a disk, or `Some(None)` for a pole. `None` for a word.
fn size_of(signs: &str) -> Option<Option<u32>> {
    let width = signs.chars().count();
    let is_bar_letter = |letter: char| "xXoO".contains(letter);
    if signs.contains(|letter: char| letter.is_alphabetic() && !is_bar_letter(letter)) {
        return None;
    }
    if (width == 1 && POLES.contains(signs)) || signs == "||" {
        return Some(None);
    }
    match signs.trim_matches(|letter: char| !letter.is_ascii_digit()) {
        "" => Some(Some(width as u32)),
        digits => Some(Some(digits.parse().ok()?).filter(|&number| number > 0)),
    }
}
