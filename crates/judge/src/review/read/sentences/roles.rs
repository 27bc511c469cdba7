//! Which column of a table is the source, the target, the disk and the step.

use super::column::Column;
use super::lexicon::Kind;
use super::table::Table;
use crate::review::Role;
use crate::review::read::most_frequent;
use crate::review::read::vocabulary::{Direction, FROM, TO, VIA, direction, has_letters};
use crate::review::stacks::{MAX_DISKS, Stacks};
use anystep_solver::Peg;

/// The score of a pair between whose columns a word gives its own direction.
const WORDS_AGREE: usize = 3;
const MOST_CHOICES: usize = 6;
/// Two columns that are not the pegs are legal for fewer moves in a row than this.
const LEGAL_BY_CHANCE: usize = 7;

/// What the words around two columns say of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Wording {
    /// Words that are not known stand between them, so either may be the source.
    Unknown,
    /// Only spaces or marks stand between them, with which the source comes first by custom.
    Bare,
    /// A word such as "to", or an arrow, says which is the source.
    Directed,
}

/// One way to read a table as moves.
#[derive(Clone)]
pub struct Roles<'a> {
    /// The role of each column. A constant name that has none is part of the fixed text.
    pub columns: Vec<Option<Role>>,
    pub wording: Wording,
    /// The pegs that it names most often.
    pub names: Vec<&'a str>,
}

impl Roles<'_> {
    pub fn column(&self, role: Role) -> Option<usize> {
        self.columns.iter().position(|&own| own == Some(role))
    }
}

/// The ways to read a table as moves.
pub struct Choices<'a> {
    /// The likeliest comes first. There is at least one.
    pub all: Vec<Roles<'a>>,
    /// Whether the rules leave only the first.
    pub is_decided: bool,
}

#[derive(Clone, Copy, PartialEq)]
struct Pair {
    source: usize,
    target: usize,
}

struct Columns<'a>(Vec<Column<'a>>);

/// `None` if no two columns can be pegs.
pub fn choices<'a>(table: &Table<'a>) -> Option<Choices<'a>> {
    let columns = Columns(Column::all_of(table));
    let count = table.width();
    let every_pair =
        (0..count).flat_map(|source| (0..count).map(move |target| Pair { source, target }));
    let mut possible: Vec<Pair> = every_pair
        .filter(|&pair| columns.can_be_pegs(pair))
        .collect();
    possible.sort_by_key(|pair| pair.source > pair.target);

    // Each rule keeps the pairs that it likes best, and the next one decides among those.
    let rules: [fn(&Columns<'a>, Pair) -> usize; 7] = [
        Columns::has_no_other_label,
        Columns::words_in_favour,
        Columns::is_no_count,
        Columns::varied_columns,
        Columns::rows_with_two_pegs,
        Columns::is_legal_beyond_chance,
        Columns::has_source_first,
    ];
    let mut left = possible.clone();
    left.retain(|&pair| pair.source < pair.target || columns.may_have_target_first(pair));
    for rule in rules {
        let scores: Vec<usize> = left.iter().map(|&pair| rule(&columns, pair)).collect();
        let best = scores.iter().max();
        left = left
            .iter()
            .zip(&scores)
            .filter(|(_, score)| Some(*score) == best)
            .map(|(&pair, _)| pair)
            .collect();
    }
    let is_disk =
        |index: usize| columns.0[index].is_called_disk() && columns.0[index].is_like_disks();
    let names_disk = |pair: &Pair| {
        columns.0[pair.source].kind == Kind::Number
            && (is_disk(pair.source) || is_disk(pair.target))
    };
    if left.first().is_none_or(names_disk) {
        return columns.without_source().map(|roles| Choices {
            all: vec![roles],
            is_decided: true,
        });
    }
    let holds_second_move = possible
        .iter()
        .any(|&other| columns.is_second_move(other, left[0]));
    possible.sort_by_key(|pair| !left.contains(pair));
    possible.truncate(MOST_CHOICES);
    Some(Choices {
        is_decided: left.len() == 1
            && !holds_second_move
            && !columns.is_only_legal_reversed(left[0]),
        all: possible
            .into_iter()
            .map(|pair| columns.roles(pair))
            .collect(),
    })
}

impl<'a> Columns<'a> {
    fn rows(&self, pair: Pair) -> impl Iterator<Item = [&'a str; 2]> {
        let sources = self.0[pair.source].cells.iter();
        sources
            .zip(&self.0[pair.target].cells)
            .map(|(&source, &target)| [source, target])
    }

    fn names(&self, pair: Pair) -> Vec<&'a str> {
        let counted = most_frequent(self.rows(pair).flatten());
        counted.into_iter().map(|(name, _)| name).collect()
    }

    /// Two columns of pegs have three names between them, apart from a few stray ones.
    fn can_be_pegs(&self, pair: Pair) -> bool {
        let kind = self.0[pair.source].kind;
        if pair.source == pair.target || kind != self.0[pair.target].kind {
            return false;
        }
        let names = self.names(pair);
        let usual = &names[..names.len().min(3)];
        let fitting = self
            .rows(pair)
            .filter(|row| row.iter().all(|name| usual.contains(name)));
        let is_four_pegs = kind == Kind::Name && names.len() == 4;
        is_four_pegs || 4 * fitting.count() >= 3 * self.0[0].cells.len()
    }

    /// The text that links the later column to the earlier one.
    fn link(&self, pair: Pair) -> &str {
        let earlier = pair.source.min(pair.target);
        let later = pair.source.max(pair.target);
        let before = self.0[later].before.as_str();
        let includes_earlier = self.0[earlier..later].iter().all(Column::is_fixed);
        match includes_earlier {
            true => &before[self.0[earlier].before.len() + self.0[earlier].cells[0].len()..],
            false => before,
        }
    }

    fn wording(&self, pair: Pair) -> Wording {
        let link = self.link(pair);
        if direction(link).is_some() || FROM.ends(&self.0[pair.source.min(pair.target)].before) {
            Wording::Directed
        } else if has_letters(link) {
            Wording::Unknown
        } else {
            Wording::Bare
        }
    }

    fn may_have_target_first(&self, pair: Pair) -> bool {
        self.wording(pair) == Wording::Unknown
            || direction(self.link(pair)) == Some(Direction::TargetFirst)
    }

    /// `disk 1`, `step 3` and `via B` are not the source or the target.
    fn has_no_other_label(&self, pair: Pair) -> usize {
        let is_other = |index: usize| {
            let column = &self.0[index];
            let is_spare = VIA.ends(&column.before);
            is_spare
                || (column.kind == Kind::Number
                    && (column.is_called_disk() || column.is_called_step()))
        };
        usize::from(!is_other(pair.source) && !is_other(pair.target))
    }

    /// `to C` and `-> C` name the target, and `from A` the source.
    fn words_in_favour(&self, pair: Pair) -> usize {
        let (earlier, own_direction, earlier_cue) = match pair.source < pair.target {
            true => (pair.source, Direction::SourceFirst, FROM),
            false => (pair.target, Direction::TargetFirst, TO),
        };
        let is_labelled = earlier_cue.is_in(&self.0[earlier].before);
        match direction(self.link(pair)) {
            Some(direction) if direction == own_direction => WORDS_AGREE + usize::from(is_labelled),
            Some(_) => 0,
            None => 1 + usize::from(is_labelled && pair.source < pair.target),
        }
    }

    /// A column that goes 1, 2, 3, 4 counts steps, and one that goes 1, 2, 1, 3 names disks.
    fn is_no_count(&self, pair: Pair) -> usize {
        let is_count = |column: &Column| {
            column.kind == Kind::Number && (column.counts_up() || column.is_like_disks())
        };
        usize::from(!is_count(&self.0[pair.source]) && !is_count(&self.0[pair.target]))
    }

    /// A letter that never changes is more likely a word, as in `Move a disk`.
    fn varied_columns(&self, pair: Pair) -> usize {
        let score =
            |column: &Column| usize::from(!column.is_constant) + usize::from(!column.is_word());
        score(&self.0[pair.source]) + score(&self.0[pair.target])
    }

    /// A move names two different pegs.
    fn rows_with_two_pegs(&self, pair: Pair) -> usize {
        self.rows(pair)
            .filter(|[source, target]| source != target)
            .count()
    }

    fn is_legal_beyond_chance(&self, pair: Pair) -> usize {
        usize::from(self.longest_legal_stretch(pair) >= LEGAL_BY_CHANCE)
    }

    fn has_source_first(&self, pair: Pair) -> usize {
        usize::from(pair.source < pair.target)
    }

    /// Whether `other` is a move of its own beside `pair`, as in `A -> B, A -> C`.
    fn is_second_move(&self, other: Pair, pair: Pair) -> bool {
        let is_apart = [other.source, other.target]
            .iter()
            .all(|column| ![pair.source, pair.target].contains(column));
        let is_worded =
            self.words_in_favour(other) >= WORDS_AGREE && other.source.abs_diff(other.target) == 1;
        is_apart
            && is_worded
            && self.0[other.source].kind == self.0[pair.source].kind
            && self.has_no_other_label(other) == 1
            && !self.0[other.source].is_word()
    }

    /// Whether a list in unknown words, too short to rule out chance, is legal only with its target first.
    fn is_only_legal_reversed(&self, pair: Pair) -> bool {
        let reversed = Pair {
            source: pair.target,
            target: pair.source,
        };
        self.wording(pair) == Wording::Unknown
            && self.longest_legal_stretch(reversed) > self.longest_legal_stretch(pair).max(2)
    }

    /// After an illegal move it starts again with a new tower, as a second run would.
    fn longest_legal_stretch(&self, pair: Pair) -> usize {
        let names = self.names(pair);
        let peg = |name| {
            Peg(names
                .iter()
                .take(2)
                .take_while(|&&known| known != name)
                .count() as u8)
        };
        let mut stacks = None;
        let mut stretch = 0;
        let mut longest = 0;
        for [from, to] in self.rows(pair).map(|row| row.map(peg)) {
            if stacks
                .as_mut()
                .is_none_or(|stacks: &mut Stacks| stacks.play(from, to).is_err())
            {
                let mut tower = Stacks::tower(MAX_DISKS, from);
                stacks = tower.play(from, to).ok().map(|_| tower);
                stretch = 0;
            }
            stretch += 1;
            longest = longest.max(stretch);
        }
        longest
    }

    fn roles(&self, pair: Pair) -> Roles<'a> {
        let mut columns = vec![None; self.0.len()];
        columns[pair.source] = Some(Role::Source);
        columns[pair.target] = Some(Role::Target);
        let names = self.names(pair);
        let is_spare = |column: &Column| {
            let rows = self.rows(pair).zip(&column.cells);
            let third = rows
                .filter(|(pegs, cell)| names.contains(cell) && !pegs.contains(cell))
                .count();
            column.cells.len() > 2 && 4 * third > 3 * column.cells.len() && !column.is_called_disk()
        };
        for (role, column) in columns.iter_mut().zip(&self.0) {
            *role = role.or(is_spare(column).then_some(Role::Other));
        }
        self.add_other_roles(&mut columns);
        Roles {
            columns,
            wording: self.wording(pair),
            names: names.into_iter().take(3).collect(),
        }
    }

    /// `Move disk 1 to C`, in which the disk says where the move comes from.
    fn without_source(&self) -> Option<Roles<'a>> {
        let is_disk = |column: &Column| column.kind == Kind::Number && column.is_called_disk();
        let disk = self.0.iter().position(is_disk)?;
        let target = (disk + 1..self.0.len()).find(|&index| TO.is_in(&self.0[index].before))?;
        let names = self.names(Pair {
            source: target,
            target,
        });
        let mut columns = vec![None; self.0.len()];
        columns[target] = Some(Role::Target);
        self.add_other_roles(&mut columns);
        let names_source = self
            .0
            .iter()
            .any(|column| FROM.is_in(&column.before) || FROM.is_in(column.after));
        (names.len() <= 3 && !names_source).then_some(Roles {
            columns,
            wording: Wording::Directed,
            names,
        })
    }

    fn add_other_roles(&self, roles: &mut [Option<Role>]) {
        let is_number = |column: &Column| column.kind == Kind::Number;
        let is_free = |roles: &[Option<Role>], index: usize| {
            roles[index].is_none() && !self.0[index].is_tag()
        };
        let mut assign = |role: Role, test: &dyn Fn(&Column, usize) -> bool| {
            let free_numbers = (0..roles.len())
                .filter(|&index| is_free(roles, index) && is_number(&self.0[index]))
                .count();
            let found = (0..roles.len())
                .find(|&index| is_free(roles, index) && test(&self.0[index], free_numbers));
            if let Some(index) = found.filter(|_| !roles.contains(&Some(role))) {
                roles[index] = Some(role);
            }
        };
        assign(Role::Step, &|column, _| {
            is_number(column) && column.is_called_step()
        });
        assign(Role::Disk, &|column, _| {
            column.is_called_disk() && (is_number(column) || !column.is_constant)
        });
        assign(Role::Step, &|column, _| {
            is_number(column) && column.counts_up()
        });
        assign(Role::Disk, &|column, _| {
            is_number(column) && column.is_like_disks()
        });
        // These two catch a disk or a step that is wrong, and so looks like neither.
        assign(Role::Disk, &|column, free| {
            is_number(column) && free == 1 && column.is_small()
        });
        assign(Role::Step, &|column, _| {
            is_number(column) && (column.is_label() || column.is_stuck_counter())
        });
        for (role, column) in roles.iter_mut().zip(&self.0) {
            if role.is_none() && (is_number(column) || !column.is_constant) {
                *role = Some(Role::Other);
            }
        }
    }
}
