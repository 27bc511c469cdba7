//! Reading every move of a text by its templates.

use super::Sentences;
use super::leftover::{Leftover, Leftovers};
use super::roles::Wording;
use super::template::{Named, Statement, Template, is_mark};
use crate::review::read::list::{Action, List};
use crate::review::read::most_frequent;
use crate::review::read::names::Meaning;
use crate::review::read::vocabulary::{has_digits, has_letters, is_prompt};
use crate::review::{Doubt, DoubtKind};
use crate::text::words::{char_boundary, line_end};
use anystep_solver::Peg;
use std::collections::HashMap;

/// A prompt before a move, and any other text that is not one, is looked at only this far.
const REACH: usize = 400;

pub struct Scan {
    sentences: Sentences,
    /// Where reading goes on: at the start of a line, or just after a move.
    pub offset: usize,
    /// The number of each word that stands for a disk, in the order of their first moves.
    disk_words: HashMap<String, u16>,
    leftovers: Leftovers,
}

impl Scan {
    pub fn new(sentences: Sentences) -> Scan {
        Scan {
            sentences,
            offset: 0,
            disk_words: HashMap::new(),
            leftovers: Leftovers::default(),
        }
    }

    /// Reads one move, or passes the rest of a line.
    pub fn advance(&mut self, text: &str, list: &mut List) {
        let rest = self.offset;
        let start = self.after_marks(text, rest);
        if start == text.len() || text[start..].starts_with('\n') {
            self.offset = start + 1;
            return;
        }
        let follows_move = rest > 0 && !text[..rest].ends_with('\n');
        let found = self.move_at(text, start);
        let is_whole_line = found
            .as_ref()
            .is_some_and(|statement| self.ends_line(text, start + statement.length));
        let leftover = || Leftover {
            text: near(text, start),
            range: start..line_end(text, start),
            follows_move,
        };
        if !is_whole_line && !follows_move && self.is_passed_over(text, start) {
            self.leftovers.note_route(&leftover(), &self.sentences);
            self.offset = line_end(text, start) + 1;
            if found.is_some() {
                list.add_doubt(Doubt::new(DoubtKind::Leftover, start..self.offset - 1));
            }
            return;
        }
        let found = found.map(|statement| (start, statement));
        match found.or_else(|| self.move_after_other_text(text, start, follows_move)) {
            Some((start, statement)) => self.add(text, start, statement, list),
            None => {
                self.leftovers.add(leftover(), &self.sentences, list);
                self.offset = line_end(text, start) + 1;
            }
        }
    }

    pub fn finish(self, list: &mut List) {
        self.leftovers.finish(list);
        let count = list.moves.len();
        if let Some(last) = list
            .moves
            .last()
            .filter(|_| count < self.sentences.sampled_moves)
        {
            list.add_doubt(Doubt::new(DoubtKind::Leftover, last.range()));
        }
        if self.sentences.lacks_source {
            add_sources(list);
        }
    }

    /// Passes the spaces, brackets and commas that may stand around a move.
    fn after_marks(&self, text: &str, start: usize) -> usize {
        let is_name = |at: usize| {
            self.sentences
                .names
                .names
                .iter()
                .any(|name| text[start + at..].starts_with(name.as_str()))
        };
        let mut letters = text[start..].char_indices();
        let stop = letters.find(|&(at, letter)| {
            letter == '\n' || !is_mark(letter) || (!letter.is_ascii() && is_name(at))
        });
        stop.map_or(text.len(), |(at, _)| start + at)
    }

    fn ends_line(&self, text: &str, offset: usize) -> bool {
        let next = self.after_marks(text, offset);
        next == text.len() || text[next..].starts_with('\n')
    }

    fn is_passed_over(&self, text: &str, start: usize) -> bool {
        let fits = |template: &Template| template.read(&text[start..], &self.sentences.names);
        let mut statements = self.sentences.passed_over.iter().filter_map(fits);
        statements.any(|statement| self.ends_line(text, start + statement.length))
    }

    fn move_at<'a>(&self, text: &'a str, start: usize) -> Option<Statement<'a>> {
        let read = |template: &Template| {
            let statement = template.read(&text[start..], &self.sentences.names)?;
            let end = start + statement.length;
            // Without words to go by, `Hello world` and the start of `1 2 3` would fit.
            let has_peg = [statement.source, statement.target]
                .iter()
                .any(|named| matches!(named, Some(Named::Peg(_))));
            let may_go_on = template.wording == Wording::Directed || self.sentences.shares_lines;
            let is_move = has_peg
                && (may_go_on || self.ends_line(text, end) || !self.has_values(near(text, end)));
            is_move.then_some(statement)
        };
        self.sentences
            .moves
            .iter()
            .filter_map(read)
            .max_by_key(|statement| statement.length)
    }

    /// A prompt may come before a line's first move, and a word such as `<br>` between two moves of a line.
    fn move_after_other_text<'a>(
        &self,
        text: &'a str,
        start: usize,
        follows_move: bool,
    ) -> Option<(usize, Statement<'a>)> {
        near(text, start)
            .char_indices()
            .skip(1)
            .find_map(|(length, letter)| {
                let prompt = &text[start..start + length];
                let splits_number =
                    letter.is_ascii_digit() && prompt.ends_with(|last: char| last.is_ascii_digit());
                let statement = self
                    .move_at(text, start + length)
                    .filter(|_| letter != ' ' && !splits_number)?;
                let has_stray = [statement.source, statement.target].contains(&Some(Named::Stray));
                let prompt = prompt.trim_end_matches(['(', '[', '{', '\'', '"', '#']);
                let may_be_echo = self.sentences.shares_lines && !has_letters(prompt);
                let may_be_passed = match follows_move {
                    true => {
                        self.sentences.shares_lines
                            && !has_digits(prompt)
                            && self.sentences.names.find_in(prompt).is_empty()
                    }
                    false => is_prompt(prompt) || may_be_echo,
                };
                (!has_stray && may_be_passed).then_some((start + length, statement))
            })
    }

    fn add(&mut self, text: &str, start: usize, statement: Statement, list: &mut List) {
        let range = start..start + statement.length;
        self.offset = range.end;
        let (Named::Peg(from), Some(Named::Peg(to))) = (
            statement.source.unwrap_or(Named::Peg(Peg::A)),
            statement.target,
        ) else {
            return list.add_doubt(Doubt::new(DoubtKind::FourthPeg, range));
        };
        let number = statement.disk.map(|disk| self.disk_number(disk));
        let step = statement.step.map(number_in);
        list.push(text, range, Action::Disk { from, to, number }, step);
    }

    fn disk_number(&mut self, disk: &str) -> u16 {
        if disk.starts_with(|first: char| first.is_ascii_digit()) {
            return number_in(disk).try_into().unwrap_or(u16::MAX);
        }
        let next = self
            .disk_words
            .len()
            .try_into()
            .unwrap_or(u16::MAX)
            .saturating_add(1);
        *self.disk_words.entry(disk.to_owned()).or_insert(next)
    }

    fn has_values(&self, text: &str) -> bool {
        let begins_with_name = self
            .sentences
            .names
            .names
            .iter()
            .any(|name| text.trim_start().starts_with(name.as_str()));
        begins_with_name
            || (!self.sentences.has_positions
                && (has_digits(text) || !self.sentences.names.find_in(text).is_empty()))
    }
}

/// The rest of the line from `start`, but no more than [`REACH`].
fn near(text: &str, start: usize) -> &str {
    let near = &text[start..char_boundary(text, start + REACH)];
    near.split('\n').next().unwrap_or(near)
}

fn number_in(digits: &str) -> u32 {
    let digits = digits.bytes().take_while(u8::is_ascii_digit);
    digits.fold(0, |number: u32, digit| {
        number
            .saturating_mul(10)
            .saturating_add((digit - b'0').into())
    })
}

/// Where a list names no sources, each disk leaves the peg that it last went to.
fn add_sources(list: &mut List) {
    let target_of = |index: usize| Some(list.moves.get(index)?.action.pegs()?[1]);
    let start = match (target_of(0), target_of(1)) {
        (Some(first), Some(second)) if first != second => first.third(second),
        _ if list.names.meaning == Meaning::Unknown => Peg::C,
        _ => Peg::A,
    };
    let mut places = HashMap::new();
    for each in &mut list.moves {
        if let Action::Disk { from, to, number } = &mut each.action {
            // Within a run, a finished tower is followed by a new disk.
            let is_one_tower = each.follows_gap && most_frequent(places.values()).len() == 1;
            if is_one_tower && places.contains_key(number) {
                places.clear();
            }
            *from = places.insert(*number, *to).unwrap_or(start);
        }
    }
}
