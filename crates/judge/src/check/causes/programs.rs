//! Faulty programs, and what each of them answers.

use super::questions::Ask;
use super::steps::Arithmetic;
use crate::check::Explanation;
use crate::formats::format::Detail;
use crate::formats::print::DiskMove;
use anystep_diagnosis::{Descent, Frame, Part};
use anystep_solver::{Peg, Step};

/// An answer, before it is put into any form.
#[derive(Clone, PartialEq)]
pub enum Reply {
    Pegs(Vec<Vec<u32>>),
    Counts(Vec<usize>),
    Disk(u32),
    Move(DiskMove),
    Truth(bool),
    Total(Step),
}

/// What a program prints when it has no step to answer for.
#[derive(Clone, Copy, PartialEq)]
pub enum WhenLost {
    Nothing,
    Anything,
}

#[derive(Clone, Copy)]
pub enum Program {
    Right,
    Miscounts(Arithmetic, WhenLost),
    /// Takes the tower to the other peg, if n leaves this remainder by two or else always.
    OtherTarget(Option<u32>),
    Recurses(Descent),
    ReversesMoves,
    ListsTopFirst,
    SkipsEmptyPegs,
}

impl Program {
    /// The programs that can go wrong only where the input gives an m.
    pub fn miscounting() -> Vec<Program> {
        let all = Arithmetic::all();
        let open = all
            .iter()
            .filter(|arithmetic| arithmetic.is_open_when_lost());
        let silent = all
            .iter()
            .map(|&arithmetic| Program::Miscounts(arithmetic, WhenLost::Nothing));
        silent
            .chain(open.map(|&arithmetic| Program::Miscounts(arithmetic, WhenLost::Anything)))
            .collect()
    }

    /// The programs that find the right step, and get its pegs wrong.
    pub fn misplacing() -> Vec<Program> {
        let mut all = [None, Some(1), Some(0)].map(Program::OtherTarget).to_vec();
        all.extend([
            Program::ListsTopFirst,
            Program::SkipsEmptyPegs,
            Program::ReversesMoves,
        ]);
        all.extend(Descent::faulty().into_iter().map(Program::Recurses));
        all
    }

    /// `None` for the right program.
    pub fn explanation(self) -> Option<Explanation> {
        Some(match self {
            Program::Right => return None,
            Program::Miscounts(arithmetic, _) => arithmetic.explanation(),
            Program::OtherTarget(None) => Explanation::PegsSwapped,
            Program::OtherTarget(Some(0)) => Explanation::PegsSwappedForEvenN,
            Program::OtherTarget(Some(_)) => Explanation::PegsSwappedForOddN,
            Program::Recurses(own) if !own.has_fault(Part::FirstCall) => Explanation::SecondCall,
            Program::Recurses(own) if !own.has_fault(Part::SecondCall) => Explanation::FirstCall,
            Program::Recurses(_) => Explanation::BothCalls,
            Program::ReversesMoves => Explanation::MovesReversed,
            Program::ListsTopFirst => Explanation::TopFirst,
            Program::SkipsEmptyPegs => Explanation::EmptyPegsLeftOut,
        })
    }

    /// `None` where it is lost.
    pub fn reply(self, ask: &Ask) -> Option<Reply> {
        let reply = match ask {
            Ask::Step { question, target } => {
                let played = || {
                    let target = self.target(question.n, *target);
                    let Frame { n, from, to, .. } =
                        self.recursion()
                            .call_of_move(question.n, target, &self.step(ask)?)?;
                    Some(DiskMove { disk: n, from, to })
                };
                match question.detail {
                    Detail::Pegs => Reply::Pegs(self.stacks(ask)?),
                    Detail::PegCounts => {
                        Reply::Counts(self.stacks(ask)?.iter().map(Vec::len).collect())
                    }
                    Detail::Disk => Reply::Disk(played()?.disk),
                    Detail::Move => Reply::Move(played()?),
                }
            }
            Ask::Occurs(position) => {
                let target = self.target(position.disks(), Peg::C);
                Reply::Truth(self.recursion().reaches(target, position))
            }
            Ask::Move(played) => Reply::Move(*played),
            Ask::Total(total) => Reply::Total(total.clone()),
        };
        Some(self.printed(reply))
    }

    /// The position that it arrives at for a question about a step.
    pub fn stacks(self, ask: &Ask) -> Option<Vec<Vec<u32>>> {
        let Ask::Step { question, target } = ask else {
            return None;
        };
        let target = self.target(question.n, *target);
        Some(
            self.recursion()
                .stacks(question.n, target, &self.step(ask)?)
                .into(),
        )
    }

    fn step(self, ask: &Ask) -> Option<Step> {
        match (self, ask) {
            (Program::Miscounts(arithmetic, _), Ask::Step { question, .. }) => {
                arithmetic.step(question)
            }
            (_, Ask::Step { question, .. }) => Some(question.m.clone()),
            (_, Ask::Occurs(_) | Ask::Move(_) | Ask::Total(_)) => None,
        }
    }

    fn target(self, n: u32, asked: Peg) -> Peg {
        match self {
            Program::OtherTarget(parity) if parity.is_none_or(|parity| n % 2 == parity) => {
                Peg::A.third(asked)
            }
            _ => asked,
        }
    }

    fn recursion(self) -> Descent {
        match self {
            Program::Recurses(recursion) => recursion,
            _ => Descent::RIGHT,
        }
    }

    fn printed(self, mut reply: Reply) -> Reply {
        match (self, &mut reply) {
            (Program::ReversesMoves, Reply::Move(played)) => {
                std::mem::swap(&mut played.from, &mut played.to)
            }
            (Program::ListsTopFirst, Reply::Pegs(stacks)) => {
                for stack in stacks {
                    stack.reverse();
                }
            }
            (Program::SkipsEmptyPegs, Reply::Pegs(stacks)) => {
                stacks.retain(|stack| !stack.is_empty())
            }
            _ => {}
        }
        reply
    }
}
