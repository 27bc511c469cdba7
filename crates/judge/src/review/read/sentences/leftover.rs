//! Text that fits no template. It is skipped, unless one of the rules here says that it looks like a move.

use super::template::{Named, Template};
use super::{MOST_VALUES_OF_CALL, Sentences};
use crate::review::read::list::{AnnouncedRoute, List};
use crate::review::read::vocabulary::{Direction, describes_call, direction, has_letters, words};
use crate::review::{Doubt, DoubtKind};
use anystep_solver::Peg;
use std::ops::Range;

const MOST_HEADINGS: usize = 100;
/// Two pegs with more words between them are not one move.
const LONGEST_LINK: usize = 4;

/// A line, or the rest of one.
pub struct Leftover<'a> {
    /// Its beginning, if it is long.
    pub text: &'a str,
    pub range: Range<usize>,
    /// Whether a move stands before it on its line.
    pub follows_move: bool,
}

/// The leftovers that can only be judged when the whole list is known.
#[derive(Default)]
pub struct Leftovers {
    headings: Vec<Heading>,
    /// The first one that names two pegs and is not about a call, and how many there are.
    with_two_pegs: Option<(Range<usize>, usize)>,
    /// The first two that lead from one peg to another. Only a trace of the calls has more than one.
    routes: Vec<AnnouncedRoute>,
}

/// A line that may state the task, as `Moving the tower from A to C` does, or may be a move in other words.
struct Heading {
    range: Range<usize>,
    from: Peg,
    to: Peg,
    names_every_peg: bool,
    moves_before: usize,
}

impl Leftovers {
    pub fn add(&mut self, leftover: Leftover, sentences: &Sentences, list: &mut List) {
        let pegs = sentences.names.find_in(leftover.text);
        self.note_route(&leftover, sentences);
        if pegs.is_empty() || (describes_call(leftover.text) && pegs.len() <= MOST_VALUES_OF_CALL) {
            return;
        }
        let is_in_list = !sentences.has_positions && !list.moves.is_empty();
        if is_in_list && pegs.len() > 1 {
            self.with_two_pegs
                .get_or_insert((leftover.range.clone(), 0))
                .1 += 1;
        }
        let templates = || sentences.moves.iter();
        let is_move = is_cut_move(&leftover, sentences)
            || templates().any(|template| is_reworded(leftover.text, template));
        let begins_as_move =
            || templates().any(|template| begins_like_move(leftover.text, template, sentences));
        match directed_pair(leftover.text, &pegs) {
            Some([from, to]) if !is_move && self.headings.len() < MOST_HEADINGS => {
                self.headings.push(Heading {
                    range: leftover.range,
                    from,
                    to,
                    names_every_peg: pegs.iter().any(|&(_, peg)| peg != from && peg != to),
                    moves_before: list.moves.len(),
                })
            }
            None if !(is_move || (is_in_list && begins_as_move())) => {}
            _ => list.add_doubt(Doubt::new(DoubtKind::Leftover, leftover.range)),
        }
    }

    /// A line that is known to be no move may still say where the tower goes.
    pub fn note_route(&mut self, leftover: &Leftover, sentences: &Sentences) {
        // A prompt's `1 to 3` names no pegs.
        if self.routes.len() < 2 && has_letters(&sentences.names.names[0]) {
            let pegs = sentences.names.find_in(leftover.text);
            self.routes.extend(only_route(leftover, &pegs));
        }
    }

    pub fn finish(self, list: &mut List) {
        if let [route] = self.routes[..] {
            list.announced_route = Some(route);
        }
        if let Some(line) = self.headings.iter().find(|line| !line.states_task_of(list)) {
            list.add_doubt(Doubt::new(DoubtKind::Leftover, line.range.clone()));
        }
        // A reading that leaves much of the talk of pegs unread has found only part of the list, or some other pattern.
        if let Some((first, lines)) = self.with_two_pegs
            && lines > 2
            && 3 * lines > list.moves.len()
        {
            list.add_doubt(Doubt::new(DoubtKind::Leftover, first));
        }
    }
}

impl Heading {
    fn states_task_of(&self, list: &List) -> bool {
        let count = list.moves.len();
        let pegs_of = |index: usize| list.moves.get(index)?.action.pegs();
        let start = pegs_of(0).map(|[from, _]| from);
        let end = pegs_of(count.saturating_sub(1)).map(|[_, to]| to);
        let is_before =
            self.moves_before == 0 && (Some(self.from) == start || self.names_every_peg);
        let is_after =
            self.moves_before == count && Some(self.from) == start && Some(self.to) == end;
        // A whole list has an odd number of moves, so with an even number the line may be the one that is missing.
        (is_before || is_after) && count % 2 == 1
    }
}

/// Which of two neighbouring pegs is the source, if a word or an arrow links them.
fn link_direction(line: &str, pair: &[(Range<usize>, Peg)]) -> Option<Direction> {
    let link = &line[pair[0].0.end..pair[1].0.start];
    direction(link).filter(|_| words(link).count() <= LONGEST_LINK)
}

/// The source and the target of the first two pegs that are linked.
fn directed_pair(line: &str, pegs: &[(Range<usize>, Peg)]) -> Option<[Peg; 2]> {
    pegs.windows(2)
        .find_map(|pair| match link_direction(line, pair)? {
            Direction::SourceFirst => Some([pair[0].1, pair[1].1]),
            Direction::TargetFirst => Some([pair[1].1, pair[0].1]),
        })
}

/// Only "to" or an arrow counts, as the "from" of `via B from A to C` says nothing of B.
fn only_route(leftover: &Leftover, pegs: &[(Range<usize>, Peg)]) -> Option<AnnouncedRoute> {
    let mut linked = pegs
        .windows(2)
        .filter(|pair| link_direction(leftover.text, pair) == Some(Direction::SourceFirst));
    let pair = linked.next().filter(|_| linked.next().is_none())?;
    Some(AnnouncedRoute {
        from: pair[0].1,
        to: pair[1].1,
        offset: leftover.range.start,
    })
}

/// In a line of many moves, the text after the last one that was read may be part of another, as in `AC AB C`.
fn is_cut_move(leftover: &Leftover, sentences: &Sentences) -> bool {
    leftover.follows_move
        && sentences.shares_lines
        && !sentences.has_positions
        && has_letters(leftover.text) == has_letters(&sentences.names.names[0])
}

/// Whether a line has all the words of a template of three or more, or all but one.
fn is_reworded(line: &str, template: &Template) -> bool {
    let is_missing = |wanted: &&str| !words(line).any(|(_, word)| word == *wanted);
    template.words().count() >= 3 && template.words().filter(is_missing).count() <= 1
}

/// Whether a line fits a template and then goes on with more values, as `1 3 2` does among `1 3` and `1 2`.
fn begins_like_move(line: &str, template: &Template, sentences: &Sentences) -> bool {
    let is_peg = |named| matches!(named, Some(Named::Peg(_)));
    let statement = template.read(line, &sentences.names);
    statement.is_some_and(|statement| is_peg(statement.source) && is_peg(statement.target))
}
