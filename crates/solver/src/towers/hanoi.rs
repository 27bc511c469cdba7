//! The classic tower. Its tree is the step in binary, so each query reads one bit per disk.

use super::transfer::{Route, Transfer};
use super::tree::{Method, Tree};
use crate::{
    About, Call, Family, Field, Kind, Move, Panel, Part, Peg, Puzzle, Rules, Spec, Stack, State,
    Step, TowerTask, Towers,
};
use anystep_words as words;
use std::rc::Rc;

pub(crate) static KIND: Kind = Kind {
    name: "hanoi",
    family: Family::Towers,
    about: &About {
        title: words::puzzle::HANOI_TITLE,
        rule: words::puzzle::HANOI_RULE,
    },
    code: words::puzzle::HANOI_CODE,
    takes: &[Field::To],
    panels: Panel::ALL,
    build,
};

const WORD_BITS: usize = u32::BITS as usize;

/// Where some pseudo-code has the three parts of a classic transfer.
pub(super) struct Lines {
    /// The move of a call that carries one disk.
    pub base_case: u8,
    pub first_call: u8,
    pub disk_move: u8,
    pub last_call: u8,
}

const LINES: Lines = Lines {
    base_case: 1,
    first_call: 2,
    disk_move: 3,
    last_call: 4,
};

/// The three parts of a classic transfer that takes `moves` moves.
pub(super) fn split(lines: &Lines, transfer: Transfer, moves: &Step) -> Vec<Part> {
    let inner = |digit| transfer.inner(Route::Direct, digit).into();
    let half = moves.shifted_down(1);
    let move_line = if transfer.disks == 1 {
        lines.base_case
    } else {
        lines.disk_move
    };
    vec![
        Part::call(lines.first_call, inner(0), half.clone()),
        Part::single(move_line, transfer.disk_move(Route::Direct, 1)),
        Part::call(lines.last_call, inner(1), half),
    ]
}

fn build(spec: &Spec) -> Rc<dyn Puzzle> {
    let rules = super::rules(3, spec.n, spec.to, None);
    let whole = Transfer::new(spec.n, Peg::A, spec.to);
    let tree = Tree::new(rules, whole.into(), Step::ones(spec.n), Classic);
    Rc::new(Hanoi { whole, tree })
}

struct Classic;

impl Method for Classic {
    fn split(&self, task: TowerTask, moves: &Step) -> Option<Vec<Part>> {
        Some(split(&LINES, Transfer::of(task)?, moves))
    }
}

/// Answers by formula, and leaves only the shape of the calls to its tree.
struct Hanoi {
    whole: Transfer,
    tree: Tree,
}

impl Hanoi {
    /// The call of `disks` disks that comes after `earlier` others of that size.
    fn transfer(&self, disks: u32, earlier: &Step) -> Transfer {
        // Each disk goes round the pegs one way, and the next larger disk the other way.
        let stride = if (self.whole.disks - disks).is_multiple_of(2) {
            self.whole.to.0
        } else {
            self.whole.spare().0
        };
        let from = earlier.remainder(3) as u8 * stride % 3;
        Transfer::new(disks, Peg(from), Peg((from + stride) % 3))
    }

    /// The call of `disks` disks that is open during a move.
    fn open_call(&self, disks: u32, number: &Step) -> Call {
        let earlier = number.shifted_down(disks);
        Call {
            task: self.transfer(disks, &earlier).into(),
            start: earlier.shifted_up(disks),
            moves: Step::ones(disks),
        }
    }

    /// `None` if there is no such move.
    fn disk_moved(&self, number: &Step) -> Option<u32> {
        if !self.has_move(number) {
            return None;
        }
        Some(number.trailing_zeros()? + 1)
    }
}

impl Puzzle for Hanoi {
    fn rules(&self) -> &Rules {
        self.tree.rules()
    }

    fn root(&self) -> &Call {
        self.tree.root()
    }

    fn split(&self, call: &Call) -> Vec<Part> {
        self.tree.split(call)
    }

    fn state_at(&self, step: &Step) -> Option<State> {
        if step > self.total() {
            return None;
        }
        let mut transfer = self.whole;
        let mut towers = Towers::stacked(3, transfer.disks, Peg::A);
        let mut words = step.words();
        words.resize(towers.places.len().div_ceil(WORD_BITS), 0);
        for (index, place) in towers.places.iter_mut().enumerate().rev() {
            let bit = ((words[index / WORD_BITS] >> (index % WORD_BITS)) & 1) as u8;
            *place = transfer.peg(Route::Direct, bit);
            transfer = transfer.inner(Route::Direct, bit);
        }
        Some(State::Towers(towers))
    }

    fn move_at(&self, number: &Step) -> Option<Move> {
        let disk = self.disk_moved(number)?;
        let transfer = self.transfer(disk, &number.shifted_down(disk));
        Some(transfer.disk_move(Route::Direct, 1))
    }

    fn calls_at(&self, number: &Step, skip: u32, limit: u32) -> Stack {
        let Some(disk) = self.disk_moved(number) else {
            return Stack::default();
        };
        let depth = self.whole.disks - disk + 1;
        let calls = (skip..depth)
            .take(limit as usize)
            .map(|level| self.open_call(self.whole.disks - level, number))
            .collect();
        Stack { depth, calls }
    }

    fn step_of(&self, state: &State) -> Option<Step> {
        let towers = state.towers()?;
        if towers.pegs() != 3 || towers.disks() != self.whole.disks {
            return None;
        }
        let bits = self.whole.digits_of(towers, |_| Route::Direct)?;
        Step::from_low_digits(&bits, 2)
    }
}
