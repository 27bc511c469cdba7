//! Whether a table is a list of moves.

use super::lexicon::Kind;
use super::roles::{self, Choices, Roles, Wording};
use super::table::{SampleLine, Table};
use crate::review::Role;
use crate::review::read::most_frequent;
use crate::review::read::names::{Meaning, Names};
use crate::review::read::vocabulary::{
    DISK, MOVE, describes_call, has_letters, names_function, words,
};

/// A table that can be read as moves.
pub struct Candidate<'a> {
    pub table: Table<'a>,
    pub choices: Choices<'a>,
}

pub fn candidates(tables: Vec<Table>) -> Vec<Candidate> {
    let candidate = |table| {
        let choices = roles::choices(&table)?;
        Some(Candidate { table, choices })
    };
    tables.into_iter().filter_map(candidate).collect()
}

impl<'a> Candidate<'a> {
    pub fn roles(&self) -> &Roles<'a> {
        &self.choices.all[0]
    }

    pub fn is_directed(&self) -> bool {
        self.roles().wording == Wording::Directed
    }

    pub fn weight(&self) -> usize {
        let has_source = self.roles().column(Role::Source).is_some();
        self.table.rows.len()
            * if self.is_directed() && has_source {
                2
            } else {
                1
            }
    }

    pub fn cells(&self, role: Role) -> Vec<&'a str> {
        let column = self.roles().column(role);
        column.map_or_else(Vec::new, |column| self.table.cells(column).collect())
    }

    /// Whether it could be a list by itself. The less its words say, the more its values must.
    pub fn is_list(&self) -> bool {
        let example = self.table.example_text();
        let names = &self.roles().names;
        let sources = self.cells(Role::Source);
        let targets = self.cells(Role::Target);
        let has_fixed_words = words(example)
            .any(|(_, word)| word.chars().count() > 2 && !names.contains(&word) && word != "from");
        let says_move = MOVE.is_in(example) || DISK.is_in(example);
        if let [target] = targets[..] {
            let are_letters = !target.starts_with(|first: char| first.is_ascii_digit());
            let after_prompt = example
                .rsplit_once(['?', '？'])
                .or(example.split_once([':', '：']))
                .map_or(example, |(_, rest)| rest);
            let is_short = self.roles().columns.iter().flatten().count() <= 5;
            let are_usual = Names::of(names).meaning != Meaning::Unknown && names.len() == 2;
            let is_worded =
                self.is_directed() && names.len() == 2 && (says_move || (are_usual && are_letters));
            let is_plain =
                are_usual && (says_move || !has_fixed_words || !has_letters(after_prompt));
            return self.choices.is_decided
                && is_short
                && !describes_call(after_prompt)
                && (is_worded || is_plain);
        }
        let with_two_pegs = sources
            .iter()
            .zip(&targets)
            .filter(|(source, target)| source != target)
            .count();
        let is_varied =
            names.len() == 3 || says_move || (!has_fixed_words && self.choices.is_decided);
        let is_heading = targets.len() == 2 && describes_call(example);
        (self.is_directed() && !is_heading)
            || (targets.len() >= 3 - usize::from(says_move)
                && is_varied
                && 2 * with_two_pegs > targets.len())
    }

    /// Whether a window is one move, and not the end of one statement with the beginning of the next.
    pub fn is_whole_move(&self, text: &str, lines: &[SampleLine]) -> bool {
        let roles = self.roles();
        let belongs = |column: usize| match roles.columns[column] {
            Some(Role::Other) => self
                .table
                .cells(column)
                .all(|cell| roles.names.contains(&cell)),
            role => role.is_some(),
        };
        let pegs = [Role::Source, Role::Target].map(|role| roles.column(role).unwrap_or(0));
        let breaks_between_pegs = (pegs[0].min(pegs[1])..pegs[0].max(pegs[1]))
            .any(|column| self.table.text_before(column + 1).contains('\n'));
        let fits_wording = match roles.wording {
            Wording::Directed => {
                !self.table.spans_lines()
                    || (breaks_between_pegs
                        && roles.names.len() == 3
                        && !self.has_numbered_disks_as_pegs())
            }
            // Without words, any two lines make a window, and so does half of a line.
            Wording::Bare => {
                !self.table.spans_lines()
                    && self
                        .table
                        .long_line(lines)
                        .is_some_and(|line| !names_function(&text[line]))
            }
            Wording::Unknown => !self.table.spans_lines() && self.table.kind(pegs[0]) == Kind::Name,
        };
        belongs(0) && belongs(self.table.width() - 1) && fits_wording
    }

    /// Whether every other value of its two pegs is the same, as the smallest disk's number is.
    fn has_numbered_disks_as_pegs(&self) -> bool {
        let is_constant = |role| most_frequent(self.cells(role).into_iter()).len() == 1;
        self.table.kind(0) == Kind::Number
            && (is_constant(Role::Source) || is_constant(Role::Target))
    }
}
