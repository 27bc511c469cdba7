//! What one column of a table looks like: a disk's number, a counter, a word.

use super::lexicon::Kind;
use super::table::Table;
use crate::review::read::vocabulary::{DISK, DISKS, MOVE, STEP, has_letters, names_step};
use crate::review::stacks::MAX_DISKS;

/// Roles are decided on this many rows. It is the length of a solution, whose disks read the same from either end.
const MOST_ROWS: usize = 127;

pub struct Column<'a> {
    pub kind: Kind,
    pub cells: Vec<&'a str>,
    /// The text since the last column that may be more than fixed text.
    pub before: String,
    pub after: &'a str,
    is_first: bool,
    is_before_number: bool,
    pub is_constant: bool,
}

impl<'a> Column<'a> {
    pub fn all_of(table: &Table<'a>) -> Vec<Column<'a>> {
        let mut columns: Vec<Column> = Vec::new();
        for index in 0..table.width() {
            let cells: Vec<&str> = table.cells(index).take(MOST_ROWS).collect();
            let mut before = table.text_before(index).to_owned();
            if let Some(word) = columns.last().filter(|last| last.is_fixed()) {
                before = format!("{}{}{before}", word.before, word.cells[0]);
            }
            columns.push(Column {
                kind: table.kind(index),
                is_first: index == 0,
                is_before_number: index + 1 < table.width()
                    && table.kind(index + 1) == Kind::Number,
                is_constant: cells.iter().all(|&cell| cell == cells[0]),
                cells,
                before,
                after: table.text_before(index + 1),
            });
        }
        columns
    }

    /// Whether it is the same name on every line, and so may be part of the fixed text.
    pub fn is_fixed(&self) -> bool {
        self.kind == Kind::Name && self.is_constant
    }

    /// Whether it is the same small letter on every line, and so may be a word such as "a".
    pub fn is_word(&self) -> bool {
        let is_spaced = self.before.ends_with(' ') && self.after.starts_with(' ');
        is_spaced
            && self.is_constant
            && self.cells[0].chars().count() == 1
            && self.cells[0].starts_with(char::is_lowercase)
    }

    fn numbers(&self) -> Vec<u32> {
        let digits = self
            .cells
            .iter()
            .map(|cell| cell.trim_end_matches(char::is_alphabetic));
        digits
            .map(|digits| digits.parse().unwrap_or(u32::MAX))
            .collect()
    }

    pub fn is_called_disk(&self) -> bool {
        let after = self.after.trim_start().trim_start_matches([
            '号', '號', '个', '個', '的', '番', 'の', '번', ' ', '圆', '圓', '円',
        ]);
        // In `Move 3 disk 1`, the word belongs to the next number.
        let labels_next = self.is_before_number && self.after.starts_with(' ') && DISK.ends(after);
        match self.kind {
            Kind::Number => {
                DISK.ends(&self.before) || (DISK.begins(after) && !self.is_tag() && !labels_next)
            }
            Kind::Name => {
                DISK.ends(&self.before) || (self.before.ends_with("the ") && DISK.begins(after))
            }
        }
    }

    pub fn is_called_step(&self) -> bool {
        names_step(&self.before, self.after)
    }

    /// `3:` at the start of a line, or `Move 3:`.
    pub fn is_label(&self) -> bool {
        let is_first = (self.is_first && !has_letters(&self.before)) || MOVE.ends(&self.before);
        is_first
            && self
                .after
                .trim_start()
                .starts_with([':', '：', '.', ')', ']', '、'])
    }

    /// Whether every line begins with the same 0 or 1.
    pub fn is_stuck_counter(&self) -> bool {
        let may_count = !has_letters(&self.before) || STEP.is_in(&self.before);
        self.is_first && may_count && self.is_constant && ["0", "1"].contains(&self.cells[0])
    }

    /// Whether it says nothing of this move: `1 disk`, `of 7`, a time, or a console's `hanoi.js:4` or `[1] "`.
    pub fn is_tag(&self) -> bool {
        let before = self.before.trim_end();
        let is_one = self.is_constant && self.cells[0] == "1" && !before.ends_with('第');
        let is_one_disk = is_one
            && (DISKS.begins(self.after) || self.after.starts_with(' ') && DISK.begins(self.after));
        let is_in_time = [self.before.as_str(), self.after]
            .iter()
            .any(|link| [":", "."].contains(link))
            && self
                .cells
                .iter()
                .any(|cell| cell.len() > 1 && cell.starts_with('0'));
        let is_consoles = before.ends_with(".js:") || self.after.starts_with("] \"");
        self.kind == Kind::Number
            && (is_one_disk
                || is_in_time
                || self.is_constant
                    && (is_consoles || before.ends_with(" of") || before.ends_with('/')))
    }

    /// Whether it mostly goes up by one, or by two where another sentence prints the moves between.
    pub fn counts_up(&self) -> bool {
        let numbers = self.numbers();
        let goes_up_by = |step: u32| {
            numbers
                .windows(2)
                .filter(|pair| pair[1].checked_sub(pair[0]) == Some(step))
                .count()
        };
        2 * goes_up_by(1).max(goes_up_by(2)) >= numbers.len()
    }

    /// Whether it goes as the disks of a solution do, 1, 2, 1, 3, 1, 2, 1, apart from one fault in a longer list.
    pub fn is_like_disks(&self) -> bool {
        let length = self.cells.len();
        let fitting = disk_pattern_length(self.cells.iter().copied());
        let fitting_backwards = disk_pattern_length(self.cells.iter().rev().copied());
        fitting == length && length != 2
            || (length > 5 && fitting + fitting_backwards + 2 >= length)
    }

    /// Whether it could number the disks, and does not only count down.
    pub fn is_small(&self) -> bool {
        let numbers = self.numbers();
        let counts_down = numbers.len() > 2 && numbers.is_sorted_by(|one, next| one > next);
        !counts_down && numbers.iter().all(|&number| number <= MAX_DISKS)
    }
}

/// How many cells, from the first, follow the pattern of a solution's disks in any numbering.
fn disk_pattern_length<'a>(cells: impl Iterator<Item = &'a str>) -> usize {
    let mut disks: Vec<&str> = Vec::new();
    let follows = |&(number, cell): &(u32, &'a str)| {
        if number.is_power_of_two() && !disks.contains(&cell) {
            disks.push(cell);
        }
        disks.get(number.trailing_zeros() as usize) == Some(&cell)
    };
    (1..).zip(cells).take_while(follows).count()
}
