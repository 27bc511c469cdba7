//! What each slot of a template holds over all its matches, and so which role it can have.

use super::lexicon::{Token, Value};
use super::template::Match;
use crate::cues::{self, Direction};

use crate::{MAX_DISKS, Role};
use std::cmp::Reverse;

/// The slots of a template that name the source and the target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Route {
    pub source: usize,
    pub target: usize,
    /// What the text between the two says.
    pub direction: Direction,
    /// Whether `source` holds the disk, which leaves whatever peg it is on: "Move disk 1 to C".
    pub is_by_disk: bool,
}

impl Route {
    /// The slots that hold pegs. With no source, that is the target twice.
    pub fn pegs(self) -> [usize; 2] {
        [
            if self.is_by_disk {
                self.target
            } else {
                self.source
            },
            self.target,
        ]
    }

    pub fn is_target_first(self) -> bool {
        self.target < self.source
    }

    /// Whether the text between the pegs says that they are the other way round.
    pub fn is_gainsaid(self) -> bool {
        self.is_target_first() && matches!(self.direction, Direction::Forward | Direction::Bare)
    }

    pub fn is_borne_out(self) -> bool {
        let said = if self.is_target_first() {
            Direction::Backward
        } else {
            Direction::Forward
        };
        self.direction == said
    }
}

struct Column {
    values: Vec<Value>,
    /// The count of each distinct value, the commonest first.
    counts: Vec<usize>,
    is_called_disk: bool,
    is_called_step: bool,
}

impl Column {
    fn is_constant(&self) -> bool {
        self.counts.len() == 1
    }

    fn is_numeric(&self) -> bool {
        self.values[0].number().is_some()
    }

    fn numbers(&self) -> impl Iterator<Item = u32> {
        self.values.iter().filter_map(|value| value.number())
    }

    /// 1, 2, 1, 3, 1, 2, 1 and so on, or the same from 0.
    fn is_ruler(&self) -> bool {
        let is_from = |least: u32| {
            (1u32..)
                .zip(self.numbers())
                .all(|(step, disk)| disk == step.trailing_zeros() + least)
        };
        self.is_numeric() && self.values.len() >= 3 && (is_from(0) || is_from(1))
    }

    fn may_be_pegs(&self) -> bool {
        let of_three: usize = self.counts.iter().take(3).sum();
        let is_disks = self.is_ruler() || (self.is_called_disk && self.is_numeric());
        2 * of_three > self.values.len() && !is_disks
    }

    fn may_be_disks(&self) -> bool {
        self.is_numeric() && self.numbers().all(|disk| disk <= MAX_DISKS)
    }
}

/// The matches of one template.
pub struct Table<'a> {
    text: &'a str,
    /// The tokens of the last match, on whose line no prompt stands.
    example: &'a [Token],
    start: usize,
    columns: Vec<Column>,
    /// Each match's place among those of all templates.
    places: Vec<usize>,
}

impl<'a> Table<'a> {
    /// `None` if template `form` has no match.
    pub fn new(
        text: &'a str,
        tokens: &'a [Token],
        matches: &[Match],
        form: usize,
        slots: usize,
    ) -> Option<Table<'a>> {
        let places: Vec<usize> = (0..matches.len())
            .filter(|&place| matches[place].form == form)
            .collect();
        let last = &matches[*places.last()?];
        let example = &tokens[last.token..last.token + slots];
        let column = |slot: usize| {
            let values: Vec<Value> = places
                .iter()
                .map(|&place| tokens[matches[place].token + slot].value)
                .collect();
            let mut sorted = values.clone();
            sorted.sort_unstable();
            let mut counts: Vec<usize> = sorted.chunk_by(Value::eq).map(<[Value]>::len).collect();
            counts.sort_unstable_by_key(|&count| Reverse(count));
            let start = slot
                .checked_sub(1)
                .map_or(last.range.start, |earlier| example[earlier].end);
            let end = example
                .get(slot + 1)
                .map_or(last.range.end, |later| later.start);
            let before = &text[start..example[slot].start];
            let after = &text[example[slot].end..end];
            let is_first_or_worded = slot == 0 || before.contains(char::is_alphabetic);
            Column {
                values,
                counts,
                is_called_disk: cues::names_disk(before, after),
                is_called_step: is_first_or_worded && cues::names_step(before, after),
            }
        };
        let columns = (0..slots).map(column).collect();
        Some(Table {
            text,
            example,
            start: last.range.start,
            columns,
            places,
        })
    }

    /// The pairs of slots that could be the pegs, the likeliest first.
    pub fn routes(&self) -> Vec<Route> {
        let slots: Vec<usize> = (0..self.columns.len())
            .filter(|&slot| self.columns[slot].may_be_pegs())
            .collect();
        let mut routes = Vec::from_iter(self.route_by_disk());
        for (index, &first) in slots.iter().enumerate() {
            for &second in &slots[index + 1..] {
                if self.columns[first].is_numeric() == self.columns[second].is_numeric() {
                    let before = &self.text[self.start..self.example[first].start];
                    // A sign between two distant slots belongs to others.
                    let direction = match second - first {
                        1 | 2 => cues::direction(before, self.between(first, second)),
                        _ => Direction::Unknown,
                    };
                    routes.push(Route {
                        source: first,
                        target: second,
                        direction,
                        is_by_disk: false,
                    });
                    routes.push(Route {
                        source: second,
                        target: first,
                        direction,
                        is_by_disk: false,
                    });
                }
            }
        }
        routes.sort_by_key(|route| {
            let ends = [&self.columns[route.source], &self.columns[route.target]];
            let constant = ends.iter().filter(|column| column.is_constant()).count();
            let is_same = ends[0].values == ends[1].values;
            (
                is_same,
                constant,
                ends[0].is_numeric(),
                !route.is_borne_out(),
                route.is_target_first(),
                route.source.abs_diff(route.target),
            )
        });
        routes
    }

    /// For a template that has a disk, then a peg, and no second peg.
    fn route_by_disk(&self) -> Option<Route> {
        let is_disks =
            |column: &Column| column.may_be_disks() && (column.is_called_disk || column.is_ruler());
        let source = self.columns.iter().position(is_disks)?;
        let target = source + 1;
        let is_last_peg = target + 1 == self.columns.len() && self.columns[target].may_be_pegs();
        let is_only_peg = is_last_peg
            && self.columns[..source]
                .iter()
                .all(|column| column.is_numeric() && source == 1);
        let direction = is_only_peg.then(|| cues::direction("", self.between(source, target)))?;
        (direction == Direction::Forward).then_some(Route {
            source,
            target,
            direction,
            is_by_disk: true,
        })
    }

    /// The text between two slots.
    pub fn between(&self, one: usize, other: usize) -> &'a str {
        &self.text[self.example[one.min(other)].end..self.example[one.max(other)].start]
    }

    /// The token of a slot, in one match.
    pub fn example(&self, slot: usize) -> Token {
        self.example[slot]
    }

    /// Whether a further slot varies among the pegs too, as in a trace of the calls.
    pub fn has_third_peg(&self, route: Route, pegs: &[Value], roles: &[Option<Role>]) -> bool {
        let ends = || {
            self.columns[route.source]
                .values
                .iter()
                .zip(&self.columns[route.target].values)
        };
        let is_pegs = |column: &Column| {
            // The numbers of three disks are those of the pegs too.
            let is_spare = || {
                column
                    .values
                    .iter()
                    .zip(ends())
                    .all(|(value, (from, to))| value != from && value != to)
            };
            column.values.iter().all(|value| pegs.contains(value))
                && (!column.is_numeric() || is_spare())
        };
        let mut others =
            (0..self.columns.len()).filter(|&slot| slot != route.source && slot != route.target);
        others.any(|slot| {
            roles[slot].is_some_and(|role| role != Role::Step) && is_pegs(&self.columns[slot])
        })
    }

    /// Each slot's role. One that never varies and means nothing has none. `is_alone` if no other template is in use.
    pub fn roles(&self, route: Route, is_alone: bool) -> Vec<Option<Role>> {
        let varies = |column: &Column| (!column.is_constant()).then_some(Role::Other);
        let mut roles: Vec<Option<Role>> = self.columns.iter().map(varies).collect();
        roles[route.source] = Some(if route.is_by_disk {
            Role::Disk
        } else {
            Role::Source
        });
        roles[route.target] = Some(Role::Target);
        let is_free = |&slot: &usize| {
            slot != route.source && slot != route.target && self.columns[slot].is_numeric()
        };
        let mut free: Vec<usize> = (0..self.columns.len()).filter(is_free).collect();
        let mut take = |test: &dyn Fn(&Column) -> bool| {
            let place = free.iter().position(|&slot| test(&self.columns[slot]))?;
            Some(free.remove(place))
        };

        let mut disk = take(&|column| column.is_called_disk && column.may_be_disks());
        disk = disk.or_else(|| take(&Column::is_ruler));
        let mut step = take(&|column| self.counts_by(column, 1));
        // The smallest disk makes every other move.
        let has_smallest = |column: &Column| {
            !column.is_constant() && 5 * column.counts[0] >= 2 * column.values.len()
        };
        let is_odd_one = |column: &Column| {
            column
                .values
                .iter()
                .step_by(2)
                .take(4)
                .all(|value| *value == column.values[0])
        };
        disk = disk.or_else(|| {
            take(&|column| column.may_be_disks() && has_smallest(column) && is_odd_one(column))
        });
        step =
            step.or_else(|| take(&|column| column.is_called_step && !self.counts_by(column, -1)));
        if !is_alone {
            disk = disk.or_else(|| take(&Column::may_be_disks));
        } else if disk.is_some() {
            step = step.or_else(|| {
                take(&|column| column.numbers().all(|number| number <= 1)).filter(|&slot| slot == 0)
            });
        }
        for (slot, role) in [(disk, Role::Disk), (step, Role::Step)] {
            if let Some(slot) = slot {
                roles[slot] = Some(role);
            }
        }
        roles
    }

    /// Whether the column mostly changes by this much from move to move.
    fn counts_by(&self, column: &Column, change: i64) -> bool {
        let beyond_place =
            |(number, &place): (u32, &usize)| i64::from(number) - change * place as i64;
        let bases: Vec<i64> = column
            .numbers()
            .zip(&self.places)
            .map(beyond_place)
            .collect();
        let kept = bases.windows(2).filter(|pair| pair[0] == pair[1]).count();
        bases.len() > 1 && 5 * kept >= 3 * (bases.len() - 1)
    }
}
