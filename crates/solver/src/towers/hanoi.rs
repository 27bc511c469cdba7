//! The classic tower. Its tree is the step in binary, so each query reads one bit per disk.

use super::tree::Tree;
use super::{carry, lift};
use crate::*;
use anystep_words as words;
use std::rc::Rc;

pub(crate) static ABOUT: About = About {
    title: words::puzzle::HANOI_TITLE,
    rule: words::puzzle::HANOI_RULE,
};

pub(crate) static KIND: Kind = Kind {
    name: "hanoi",
    family: Family::Towers,
    code: words::puzzle::HANOI_CODE,
    takes: &[Field::To],
    panels: &Panel::ALL,
    build: |spec| Rc::new(Hanoi::new(spec.n, spec.to)),
};

/// The three parts of a plain tower, on consecutive lines of code from `line`.
pub(super) fn halves(line: u8, task: TowerTask, moves: &Step) -> Vec<Part> {
    let (disk, from, to) = task.ends();
    let (spare, half) = (from.third(to), moves.shifted_down(1));
    vec![
        Part::call(line, carry(disk - 1, from, spare), half.clone()),
        lift(line + 1, disk, from, to),
        Part::call(line + 2, carry(disk - 1, spare, to), half),
    ]
}

struct Hanoi {
    tree: Tree,
    n: u32,
    to: Peg,
}

impl Hanoi {
    fn new(n: u32, to: Peg) -> Hanoi {
        let rules = super::rules(3, n, to, None);
        let tree = Tree::new(
            rules,
            carry(n, Peg::A, to),
            Step::ones(n),
            |_, task, call| halves(2, task, &call.moves),
        );
        Hanoi { tree, n, to }
    }
}

impl Puzzle for Hanoi {
    fn rules(&self) -> &Rules {
        &self.tree.rules
    }

    fn root(&self) -> &Call {
        &self.tree.root
    }

    fn split(&self, call: &Call) -> Vec<Part> {
        self.tree.split(call)
    }

    fn state_at(&self, step: &Step) -> Option<State> {
        (step <= self.total()).then(|| {
            let mut towers = Towers::stacked(3, self.n, Peg::A);
            let mut words = step.words();
            words.resize(self.n as usize / 32 + 1, 0);
            let (mut from, mut to) = (Peg::A.0, self.to.0);
            for index in (0..self.n as usize).rev() {
                let has_moved = words[index / 32] >> (index % 32) & 1 == 1;
                let spare = 3 - from - to;
                towers.places[index] = Peg(if has_moved { to } else { from });
                (from, to) = if has_moved {
                    (spare, to)
                } else {
                    (from, spare)
                };
            }
            State::Towers(towers)
        })
    }

    fn move_at(&self, number: &Step) -> Option<Move> {
        let disk = number.trailing_zeros().filter(|_| self.has_move(number))? + 1;
        // Each disk goes round the pegs one way, and the next larger disk the other way.
        let stride = if (self.n - disk).is_multiple_of(2) {
            self.to.0
        } else {
            3 - self.to.0
        };
        let from = number.shifted_down(disk).remainder(3) as u8 * stride % 3;
        Some(Move::Disk {
            disk,
            from: Peg(from),
            to: Peg((from + stride) % 3),
        })
    }

    fn calls_at(&self, number: &Step, skip: u32, limit: u32) -> Stack {
        let Some(disk) = self.move_at(number).and_then(Move::disk) else {
            return Stack::default();
        };
        let depth = self.n - disk + 1;
        let call = |level| {
            let size = self.n - level;
            // A call is named by the move of its largest disk.
            let mut start = number.clone();
            (0..size).for_each(|index| start.set_bit(index, index == size - 1));
            let (from, to) = match self.move_at(&start) {
                Some(Move::Disk { from, to, .. }) => (from, to),
                _ => (Peg::A, self.to),
            };
            start.set_bit(size - 1, false);
            Call {
                task: carry(size, from, to),
                start,
                moves: Step::ones(size),
                twin_moves: Step::ZERO,
            }
        };
        Stack {
            depth,
            calls: (skip..depth.min(skip.saturating_add(limit)))
                .map(call)
                .collect(),
        }
    }

    fn step_of(&self, state: &State) -> Option<Step> {
        let towers = state
            .towers()
            .filter(|towers| towers.pegs() == 3 && towers.disks() == self.n)?;
        let (mut step, mut from, mut to) = (Step::ZERO, Peg::A, self.to);
        for (index, &peg) in towers.places().iter().enumerate().rev() {
            if peg == from {
                to = from.third(to);
            } else if peg == to {
                step.set_bit(index as u32, true);
                from = from.third(to);
            } else {
                return None;
            }
        }
        Some(step)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reading_bits_agrees_with_descending_the_tree() {
        let mut random = fastrand::Rng::with_seed(2);
        for (n, to) in [
            (1, Peg::B),
            (31, Peg::C),
            (64, Peg::B),
            (65, Peg::C),
            (300, Peg::C),
        ] {
            let fast = Hanoi::new(n, to);
            for _ in 0..50 {
                let mut step = Step::ZERO;
                (random.u32(..n)..n).for_each(|bit| step.set_bit(bit, random.bool()));
                let state = fast.tree.state_at(&step).unwrap();
                assert_eq!(fast.state_at(&step).as_ref(), Some(&state));
                assert_eq!(fast.step_of(&state), fast.tree.step_of(&state));
                assert_eq!(fast.move_at(&step), fast.tree.move_at(&step));
                assert_eq!(
                    fast.calls_at(&step, 3, 200),
                    fast.tree.calls_at(&step, 3, 200)
                );
            }
        }
    }
}
