//! What a second kind of line is to the list: more moves, a trace of the calls, or something unexplained.

use super::MOST_VALUES_OF_CALL;
use super::candidate::Candidate;
use super::lexicon::Kind;
use super::roles::Wording;
use crate::review::Role;
use crate::review::read::vocabulary::describes_call;

/// What a second table is to the one that holds the list.
#[derive(PartialEq)]
pub enum Relation {
    /// It prints moves too.
    Moves,
    /// It names pegs for some other reason.
    NotMoves,
    /// It has too little in common with the list to matter, or is one line, which the scan looks at.
    Unrelated,
    Unexplained,
}

impl Candidate<'_> {
    pub fn relation_to(&self, main: &Candidate) -> Relation {
        let own_names = self.roles().names.iter();
        let new_names = own_names
            .filter(|name| !main.roles().names.contains(name))
            .count();
        let has_same_pegs =
            main.roles().names.len() + new_names <= 3 && new_names < self.roles().names.len();
        let is_apart = self
            .turns_with(main)
            .windows(2)
            .filter(|pair| pair[0] != pair[1])
            .count()
            == 1;
        let rows = self.table.rows.len();
        if !has_same_pegs {
            let is_other_list = rows >= 3
                && self.is_list()
                && (self.is_directed() || is_apart)
                && !self.traces(main);
            return if is_other_list {
                Relation::Unexplained
            } else {
                Relation::Unrelated
            };
        }
        if self.restates(main) || self.traces(main) {
            Relation::NotMoves
        } else if self.alternates_with(main) || self.shares_disks_with(main) {
            let is_clear =
                self.choices.is_decided && (rows > 1 || self.roles().wording != Wording::Unknown);
            if is_clear {
                Relation::Moves
            } else {
                Relation::Unexplained
            }
        } else if rows == 1 {
            Relation::Unrelated
        } else if is_apart && self.is_directed() && self.choices.is_decided {
            // A second list, as from an iterative version.
            Relation::Moves
        } else {
            Relation::Unexplained
        }
    }

    /// For each statement of the two tables, in the order of the text, whether it is this table's.
    fn turns_with(&self, other: &Candidate) -> Vec<bool> {
        let own = self.table.offsets().map(|offset| (offset, true));
        let mut all: Vec<(usize, bool)> = own
            .chain(other.table.offsets().map(|offset| (offset, false)))
            .collect();
        all.sort_unstable();
        all.into_iter().map(|(_, is_own)| is_own).collect()
    }

    /// The smallest disk makes every other move, so a base case's own sentence takes turns with the general one.
    fn alternates_with(&self, other: &Candidate) -> bool {
        let turns = self.turns_with(other);
        let repeats = turns.windows(2).filter(|pair| pair[0] == pair[1]).count();
        // A fault in the list, or a second run, disturbs the turns in one place.
        let tolerated = if turns.len() > 5 { turns.len() / 3 } else { 0 };
        turns.len() >= 3 && repeats <= tolerated
    }

    /// Whether one sentence is for disk 1 or names no disk, and the other is for the disks from 2 up.
    fn shares_disks_with(&self, other: &Candidate) -> bool {
        let is_base_of = |base: &Candidate, general: &Candidate| {
            let larger = general.cells(Role::Disk);
            let has_room = base.table.rows.len() <= 2 * larger.len() + 2;
            base.is_directed() == general.is_directed()
                && base.cells(Role::Disk).iter().all(|&disk| disk == "1")
                && larger.contains(&"2")
                && !larger.contains(&"1")
                && has_room
        };
        is_base_of(self, other) || is_base_of(other, self)
    }

    /// Whether it names the same two pegs as each move does, just before or after it.
    fn restates(&self, main: &Candidate) -> bool {
        let pairs = |candidate: &Candidate| -> Vec<[String; 2]> {
            let rows = candidate
                .cells(Role::Source)
                .into_iter()
                .zip(candidate.cells(Role::Target));
            rows.map(|(source, target)| [source.min(target), source.max(target)].map(String::from))
                .collect()
        };
        let takes_turns = self
            .turns_with(main)
            .windows(2)
            .all(|pair| pair[0] != pair[1]);
        let own = pairs(self);
        let moves = pairs(main);
        // A list may stop between the two lines of a move.
        let is_one_ahead = main.is_directed()
            && !self.is_directed()
            && own.split_last().is_some_and(|(_, rest)| rest == moves);
        takes_turns && self.has_one_statement_a_row() && (own == moves || is_one_ahead)
    }

    /// Whether it is a trace of the calls, of which `list` prints the moves.
    pub fn traces(&self, list: &Candidate) -> bool {
        let turns = self.turns_with(list);
        // `Move 1 disk` and `Move 2 disks` may be a list's two sentences.
        let is_every_other = turns.len() >= 3
            && turns
                .iter()
                .enumerate()
                .all(|(index, &is_own)| is_own == (index % 2 == 1));
        let says_call = |candidate: &Candidate| describes_call(candidate.table.example_text());
        // One such line may be a misprinted move.
        let names_three_pegs = |candidate: &Candidate| {
            !candidate.choices.is_decided
                && !candidate.is_directed()
                && candidate.table.rows.len() > 1
        };
        let is_called = |candidate: &Candidate| says_call(candidate) || names_three_pegs(candidate);
        // The calls go all the way down before the first move.
        let goes_down = turns.starts_with(&[true, true])
            && self.counts_down()
            && self.table.rows.len() >= list.table.rows.len();
        !std::ptr::eq(self, list)
            && self.has_one_statement_a_row()
            && !is_every_other
            && (goes_down || (is_called(self) && !is_called(list)))
    }

    fn has_one_statement_a_row(&self) -> bool {
        let kind = self
            .table
            .kind(self.roles().column(Role::Target).unwrap_or(0));
        let alike = (0..self.table.width()).filter(|&column| self.table.kind(column) == kind);
        alike.count() <= MOST_VALUES_OF_CALL
    }

    fn counts_down(&self) -> bool {
        (0..self.table.width()).any(|column| {
            let numbers: Vec<u32> = self
                .table
                .cells(column)
                .take(2)
                .filter_map(|cell| cell.parse().ok())
                .collect();
            let is_peg = matches!(
                self.roles().columns[column],
                Some(Role::Source | Role::Target)
            );
            self.table.kind(column) == Kind::Number
                && !is_peg
                && matches!(numbers[..], [first, second] if first == second + 1)
        })
    }
}
