//! What a call makes of its comparison: which way the search goes on, and what that says about the pieces.

use super::labels;
use anystep_scene::{Comparison, Sought, describe_move, short_number};
use anystep_solver::{
    Branch, Call, Lang, Move, Part, PegNames, Puzzle, Span, Step, Task, TowerTask, Towers,
};
use anystep_words::{descent as words, say};

/// The part of a call that holds a move.
pub(super) struct Verdict {
    pub comparison: Comparison,
    task: Task,
    parts: Vec<Part>,
    branch: Branch,
}

impl Verdict {
    /// `None` if the call is not open during that move.
    pub fn find(puzzle: &dyn Puzzle, call: &Call, number: &Step) -> Option<Verdict> {
        let comparison = Comparison::new(puzzle, call, &Sought::Move(number.clone()))?;
        let parts = puzzle.split(call);
        Some(Verdict {
            branch: Branch::find(parts.clone(), &comparison.rest)?,
            comparison,
            task: call.task,
            parts,
        })
    }

    /// The move, if the call makes it itself.
    pub fn played(&self) -> Option<Move> {
        self.branch.part.played()
    }

    /// "22 > 16, so go right with 6".
    pub fn way(&self, lang: Lang) -> String {
        let Branch { index, before, .. } = &self.branch;
        if self.played().is_some() {
            let rest = Comparison::name(&self.comparison.rest);
            let is_middle = *index == 1
                && matches!(&self.parts[..], [left, _, right] if left.task().is_some() && left.moves == right.moves);
            return if is_middle {
                say!(lang, words::MIDDLE, rest)
            } else {
                say!(lang, words::OWN_MOVE, rest)
            };
        }
        let comparison = &self.comparison.text;
        let rest = short_number(&self.comparison.rest.since(before));
        let is_last = self.parts[index + 1..]
            .iter()
            .all(|part| part.moves.is_zero());
        if self.task.tower().is_none() {
            say!(lang, words::GO_IN, comparison, rest)
        } else if before.is_zero() {
            say!(lang, words::GO_LEFT, comparison)
        } else if is_last {
            say!(lang, words::GO_RIGHT, comparison, rest)
        } else {
            say!(lang, words::GO_BETWEEN, comparison, rest)
        }
    }

    /// "Disk 5 is now on C. AC becomes BC." `towers` is the position after the move, which the stones lack.
    pub fn effect(&self, towers: Option<&Towers>, names: &PegNames, lang: Lang) -> Option<String> {
        if let Some(played) = self.played() {
            return Some(say!(
                lang,
                words::FOUND,
                played = describe_move(played, names, lang)
            ));
        }
        let inner = self.branch.part.task()?;
        let Some(tower) = inner.tower() else {
            let Span { first, last } = inner.pieces();
            let (outer, inner) = (self.task.size(), inner.size());
            return Some(say!(lang, words::ROW_SHRINKS, outer, inner, first, last));
        };
        let standing = self.standing(tower, towers?, names, lang)?;
        let letters = letters(self.task, names).zip(letters(inner, names));
        Some(match letters {
            Some((outer, inner)) if outer == inner => {
                say!(lang, words::PEGS_STAY, standing, pegs = inner)
            }
            Some((outer, inner)) => say!(lang, words::PEGS_CHANGE, standing, outer, inner),
            None => {
                let way = labels::of_task(inner, names, lang).detail;
                say!(lang, words::NEXT_CALL, standing, way)
            }
        })
    }

    /// Where the disks stand that the inner call leaves alone. If they are on several pegs, where the largest does.
    fn standing(
        &self,
        inner: TowerTask,
        towers: &Towers,
        names: &PegNames,
        lang: Lang,
    ) -> Option<String> {
        let all = self.task.pieces();
        let Span { first, last } = if inner.disks.last < all.last {
            Span::new(inner.disks.last + 1, all.last)
        } else {
            Span::new(all.first, inner.disks.first - 1)
        };
        let on = towers.peg_of(last)?;
        let peg = names.of(on);
        let are_several = first < last && (first..last).all(|disk| towers.peg_of(disk) == Some(on));
        Some(match (are_several, self.branch.before.is_zero()) {
            (false, true) => say!(lang, words::DISK_STILL, disk = last, peg),
            (false, false) => say!(lang, words::DISK_NOW, disk = last, peg),
            (true, true) => say!(lang, words::DISKS_STILL, first, last, peg),
            (true, false) => say!(lang, words::DISKS_NOW, first, last, peg),
        })
    }
}

/// "AC", as articles write it. `None` if the pegs' names would run together, or the call has no such two pegs.
fn letters(task: Task, names: &PegNames) -> Option<String> {
    let tower = task.tower()?;
    let ends = [names.of(tower.from?), names.of(tower.to?)];
    let is_letter =
        |name: &str| matches!(name.as_bytes(), [letter] if letter.is_ascii_alphabetic());
    ends.into_iter().all(is_letter).then(|| ends.concat())
}
