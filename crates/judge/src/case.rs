//! One question of an input, and its answer.

use crate::format::Asks;
use crate::quick;
use anystep_solver::{Field, Fields, Move, Peg, Puzzle, Spec, State, Step, Towers};
use std::rc::Rc;

/// Judges ask millions of questions that fit a machine word, and a [`Step`] would allocate for each.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Number {
    Word(u64),
    Big(Step),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Case {
    /// Counted from 1.
    pub number: u32,
    pub n: u32,
    pub(crate) asks: Asks,
    pub(crate) m: Number,
    /// The position asked about, or a start and a goal.
    pub(crate) positions: Vec<Towers>,
}

impl Case {
    /// The step asked for, if it asks for one.
    pub fn m(&self) -> Option<Step> {
        matches!(
            self.asks,
            Asks::Pegs | Asks::PegCounts | Asks::Disk | Asks::Move
        )
        .then(|| match &self.m {
            Number::Word(word) => (*word).into(),
            Number::Big(step) => step.clone(),
        })
    }

    pub(crate) fn target(&self) -> Peg {
        if self.asks == Asks::PegCounts && self.n % 2 == 1 {
            Peg::B
        } else {
            Peg::C
        }
    }

    fn puzzle_fields(&self) -> Fields {
        let sized = Fields::default().with(Field::N, &self.n.to_string());
        match (self.asks, &self.positions[..]) {
            (Asks::Rows(_), _) => sized.with(Field::Puzzle, "stones"),
            (_, [start, goal]) => sized
                .with(Field::Puzzle, "hanoi-any")
                .with(Field::Start, &start.letters())
                .with(Field::Goal, &goal.letters()),
            _ => sized.with(Field::To, &self.target().to_string()),
        }
    }

    /// `None` only for a case that [`Cases`](crate::Cases) would have refused.
    pub(crate) fn puzzle(&self) -> Option<Rc<dyn Puzzle>> {
        Spec::parse(&self.puzzle_fields())
            .ok()
            .map(|spec| spec.puzzle())
    }

    /// The options that show its puzzle at a step.
    pub(crate) fn fields_at(&self, step: &Step) -> Fields {
        self.puzzle_fields().with(Field::Step, &step.to_string())
    }

    /// The step that it is about. For a position off the solution, the step that agrees with it on the most large disks.
    pub(crate) fn step(&self) -> Step {
        let [position] = &self.positions[..] else {
            return self.m().unwrap_or_default();
        };
        let (mut step, mut from, mut to) = (Step::ZERO, Peg::A, Peg::C);
        for (index, &peg) in position.places().iter().enumerate().rev() {
            step.set_bit(index as u32, peg == to);
            (from, to) = if peg == to {
                (from.third(to), to)
            } else {
                (from, from.third(to))
            };
        }
        step
    }

    /// The options that open it on the board.
    pub fn fields(&self) -> Fields {
        self.fields_at(&self.step())
    }

    /// About how many bytes its answer has.
    pub fn answer_size(&self) -> Step {
        let lines = || {
            self.puzzle()
                .map(|puzzle| puzzle.total().clone())
                .unwrap_or_default()
        };
        match self.asks {
            Asks::AllMoves => lines().times(4),
            Asks::ShortestWay => lines().times(20),
            Asks::Rows(_) => lines().times(2 * self.n + 12),
            Asks::Pegs => (self.n * 5).into(),
            _ => 8u32.into(),
        }
    }

    /// Writes the answer to a case that is not a listing.
    pub(crate) fn write(&self, out: &mut Vec<u8>) {
        match (&self.m, self.asks) {
            (_, Asks::Occurs) => {
                let occurs =
                    |position: &Towers| self.puzzle()?.step_of(&State::Towers(position.clone()));
                out.extend_from_slice(
                    if self
                        .positions
                        .iter()
                        .any(|position| occurs(position).is_some())
                    {
                        b"true\n"
                    } else {
                        b"false\n"
                    },
                );
            }
            (&Number::Word(m), Asks::Disk | Asks::Move) => {
                write_move(self.asks, quick::move_at(self.n, m), out)
            }
            (&Number::Word(m), Asks::Pegs) if self.n <= 64 => quick::write_pegs(self.n, m, out),
            _ => out.extend(self.answer_at(&self.step(), false).unwrap_or_default()),
        }
    }

    /// The answer for another step, perhaps with B and C swapped. `None` if there is no such step.
    pub(crate) fn answer_at(&self, step: &Step, is_swapped: bool) -> Option<Vec<u8>> {
        let (puzzle, mut out) = (self.puzzle()?, Vec::new());
        if matches!(self.asks, Asks::Disk | Asks::Move) {
            let played = puzzle.move_at(step)?;
            write_move(
                self.asks,
                if is_swapped {
                    swap_b_and_c(played)
                } else {
                    played
                },
                &mut out,
            );
        } else {
            let mut stacks = puzzle.state_at(step)?.towers()?.stacks();
            stacks.swap(1, if is_swapped { 2 } else { 1 });
            write_stacks(self.asks, &stacks, &mut out);
        }
        Some(out)
    }
}

pub(crate) fn swap_b_and_c(played: Move) -> Move {
    let swap = |peg: Peg| {
        if peg == Peg::A {
            peg
        } else {
            Peg::A.third(peg)
        }
    };
    match played {
        Move::Disk { disk, from, to } => Move::Disk {
            disk,
            from: swap(from),
            to: swap(to),
        },
        pair => pair,
    }
}

pub(crate) fn write_number(number: u32, then: u8, out: &mut Vec<u8>) {
    fn digits(number: u32, out: &mut Vec<u8>) {
        if number >= 10 {
            digits(number / 10, out);
        }
        out.push(b'0' + (number % 10) as u8);
    }
    digits(number, out);
    out.push(then);
}

pub(crate) fn write_move(asks: Asks, played: Move, out: &mut Vec<u8>) {
    let Move::Disk { disk, from, to } = played else {
        return;
    };
    match asks {
        Asks::Disk => return write_number(disk, b'\n', out),
        Asks::ShortestWay => {
            return out.extend(format!("move {disk} from {from} to {to}\n").bytes());
        }
        Asks::Move => write_number(disk, b' ', out),
        _ => {}
    }
    out.extend_from_slice(&[b'1' + from.0, b' ', b'1' + to.0, b'\n']);
}

pub(crate) fn write_stacks(asks: Asks, stacks: &[Vec<u32>], out: &mut Vec<u8>) {
    for (index, stack) in stacks.iter().enumerate() {
        write_number(stack.len() as u32, b' ', out);
        if asks != Asks::PegCounts {
            stack.iter().for_each(|&disk| write_number(disk, b' ', out));
        }
        if asks != Asks::PegCounts || index + 1 == stacks.len() {
            out.pop();
            out.push(b'\n');
        }
    }
}
