//! Moves that name their two pegs, in a sentence or as an item of a list.
//!
//! A program prints every move from one template, or two, so its lines differ in a few slots only. Each template that
//! recurs, with each pair of its slots as source and target, is a candidate. Replaying them tells which is meant.

mod alignment;
mod candidates;
mod columns;
mod lexicon;
mod marks;
mod shapes;
mod template;
mod vocabulary;

pub use candidates::{Candidate, candidates};
pub use lexicon::Lexicon;
pub use marks::Marks;
pub use vocabulary::lexicons;

use crate::list::{Counter, Entry, List};
use crate::pegs::Names;
use crate::sample::boundary;
use crate::{Output, Role, Slot};
use columns::Route;
use lexicon::{Token, Value};
use std::collections::BTreeMap;
use std::ops::Range;
use template::{Fit, MOST_SLOTS, Match, Template, each_match};

/// The text in which a move is looked for again is read in pieces of this size.
const REREAD_BYTES: usize = 256;

/// One reading of the moves.
#[derive(Clone, Debug, PartialEq)]
pub struct Sentences {
    lexicon: Lexicon,
    templates: Vec<Template>,
    /// One for each template.
    forms: Vec<Form>,
    /// In the order of `names`. A peg that is never mentioned has none.
    pegs: [Option<Value>; 3],
    pub names: Names,
    /// Matches before this byte are other results, which look like moves.
    start: usize,
}

/// What the slots of a template mean.
#[derive(Clone, Debug, PartialEq)]
struct Form {
    route: Route,
    roles: Vec<Option<Role>>,
    disk: Option<usize>,
    step: Option<usize>,
}

impl Form {
    fn new(route: Route, roles: Vec<Option<Role>>) -> Form {
        let slot = |role| roles.iter().position(|&own| own == Some(role));
        Form {
            route,
            disk: slot(Role::Disk),
            step: slot(Role::Step),
            roles,
        }
    }
}

/// How far a text has been read.
#[derive(Default)]
pub struct Scan {
    pub offset: usize,
    /// Those that may yet begin a match.
    tokens: Vec<Token>,
    step: Option<u32>,
    /// The token that follows the latest move. It may lie before those that are kept.
    next_token: Option<isize>,
    /// Each disk that has moved, with its peg, for moves that name no source.
    moved: BTreeMap<u8, u8>,
}

impl Scan {
    /// Moves a disk, and tells which peg it leaves. After a heading, a finished tower is set up anew.
    fn carry(&mut self, disk: u8, to: u8, follows_text: bool) -> u8 {
        if let Some(peg) = self.moved.get(&disk).filter(|_| follows_text)
            && self.moved.values().all(|other| other == peg)
        {
            self.moved.clear();
        }
        self.moved.insert(disk, to).unwrap_or(0)
    }
}

impl Sentences {
    /// Reads about so many more bytes.
    pub fn read(&self, output: &Output, scan: &mut Scan, bytes: usize, list: &mut List) {
        let text = output.as_str();
        let mut tokens = std::mem::take(&mut scan.tokens);
        let end = boundary(text, scan.offset + bytes);
        scan.offset = self.lexicon.read(text, scan.offset..end, &mut tokens);
        let held_back = if scan.offset < text.len() {
            MOST_SLOTS
        } else {
            0
        };
        let limit = tokens.len().saturating_sub(held_back);
        let done = each_match(&self.templates, text, &tokens, limit, |found| {
            self.add(output, &tokens, found, scan, list)
        });
        tokens.drain(..done);
        scan.tokens = tokens;
        scan.next_token = scan.next_token.map(|token| token - done as isize);
    }

    fn add(
        &self,
        output: &Output,
        tokens: &[Token],
        found: Match,
        scan: &mut Scan,
        list: &mut List,
    ) {
        let form = &self.forms[found.form];
        let slots = &tokens[found.token..];
        let ends = form.route.pegs().map(|slot| slots[slot].value);
        if found.range.start < self.start || list.is_full() {
            return;
        }
        let [Some(from), Some(to)] = ends.map(|value| self.peg(value)) else {
            if ends.iter().all(|&value| self.is_near_pegs(value)) {
                list.fourth_peg.get_or_insert(found.range.start);
            } else if !list.entries.is_empty() && list.foreign.len() < List::FOREIGN_LINES {
                list.foreign.push(found.range.start);
            }
            return;
        };
        let before = &output.as_str().as_bytes()[..found.range.start];
        let has_prompt = self.templates[found.form].fit == Fit::LineEnd
            && before.last().is_some_and(|&byte| byte != b'\n');
        let mut gap = list.coverage.read(output, found.range);
        gap.width = gap.width.saturating_add(has_prompt.into());
        if scan
            .next_token
            .is_some_and(|next| next < found.token as isize)
        {
            gap.unread = gap.unread.max(1);
        }
        scan.next_token = Some((found.token + form.roles.len()) as isize);

        let number = |slot: Option<usize>| slots[slot?].value.number();
        let step = number(form.step);
        let disk = number(form.disk).and_then(|disk| u8::try_from(disk).ok());
        let from = match disk {
            Some(disk) if form.route.is_by_disk => scan.carry(disk, to, gap.unread > 0),
            _ => from,
        };
        list.entries.push(Entry {
            offset: slots[0].start as u32,
            from,
            to,
            disk: disk.unwrap_or(Entry::NO_DISK),
            counter: Counter::between(scan.step, step),
            gap,
        });
        scan.step = step;
    }

    fn peg(&self, value: Value) -> Option<u8> {
        (0..)
            .zip(self.pegs)
            .find_map(|(index, peg)| (peg == Some(value)).then_some(index))
    }

    /// Whether it could be a peg's name, if not that of one of the three.
    fn is_near_pegs(&self, value: Value) -> bool {
        let is_near = |number: u32| {
            self.pegs
                .iter()
                .flatten()
                .filter_map(|peg| peg.number())
                .any(|peg| peg.abs_diff(number) <= 1)
        };
        value.number().is_none_or(is_near)
    }

    /// Whether this text, which is no move, could be a garbled one.
    pub fn resembles_move(&self, line: &str) -> bool {
        let mut tokens = Vec::new();
        self.lexicon
            .read(line, 0..boundary(line, REREAD_BYTES), &mut tokens);
        let pegs = tokens
            .iter()
            .filter(|token| self.peg(token.value).is_some());
        let is_telling = |token: &Token| {
            tokens.len() > 1 || !token.is_number() || token.range().len() < line.trim().len()
        };
        pegs.into_iter().any(is_telling)
    }

    /// The bytes and the slots of the move whose entry has this offset.
    pub fn locate(&self, text: &str, offset: usize) -> Option<(Range<usize>, Vec<Slot>)> {
        let mut tokens = Vec::new();
        let mut read = offset;
        loop {
            read = self
                .lexicon
                .read(text, read..boundary(text, read + REREAD_BYTES), &mut tokens);
            let mut forms = self.templates.iter().zip(&self.forms);
            if let Some((range, form)) =
                forms.find_map(|(template, form)| Some((template.find(text, &tokens)?, form)))
            {
                let slot = |(token, role): (&Token, &Option<Role>)| {
                    Some(Slot {
                        role: (*role)?,
                        range: token.range(),
                    })
                };
                return Some((
                    range,
                    tokens.iter().zip(&form.roles).filter_map(slot).collect(),
                ));
            }
            if tokens.len() >= MOST_SLOTS || read >= text.len() {
                return None;
            }
        }
    }
}
