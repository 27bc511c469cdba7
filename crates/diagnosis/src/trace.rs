//! The call in which a faulty program first goes wrong, and the way down to it.

use crate::program::Program;
use crate::run::{Effect, Frame, Lengths, Run};
use anystep_solver::{Lang, PegNames};
use anystep_words::{diagnosis as words, say};

/// Where a program first parts from its fixed self in a way that shows in the output.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trace {
    /// From the outermost to the one that goes wrong. Empty if the outermost call is itself the mistake.
    pub calls: Vec<OpenCall>,
    /// What that call does next. `None` if it returns.
    pub done: Option<Effect>,
    /// What it ought to do.
    pub wanted: Option<Effect>,
    /// How many moves have been printed by then, all of them right.
    pub moves_before: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpenCall {
    pub frame: Frame,
    /// What it has finished, and got right.
    pub finished: Vec<Effect>,
}

impl Effect {
    /// As `hanoi(2, A, B, C)`, or as the pseudo-code's move.
    pub fn text(self, names: &PegNames, lang: Lang) -> String {
        match self {
            Effect::Calls(Frame { n, from, to, spare }) => {
                let pegs = [from, to, spare].map(|peg| names.of(peg));
                // Among pegs that are numbers, n needs its name.
                let is_number = |name: &&str| name.parse::<u32>().is_ok();
                let label = if pegs.iter().any(is_number) {
                    "n = "
                } else {
                    ""
                };
                format!("hanoi({label}{n}, {})", pegs.join(", "))
            }
            Effect::Prints(made) => {
                let from = names.of(made.from);
                let to = names.of(made.to);
                match made.disk {
                    Some(disk) => say!(lang, words::CODE_MOVE, disk, from, to),
                    None => say!(lang, words::CODE_BASE_MOVE, from, to),
                }
            }
        }
    }
}

impl Program {
    pub fn trace(&self) -> Trace {
        let faulty = Run {
            program: self,
            lengths: &Lengths::of(self),
        };
        let fixed = self.fixed();
        let fixed = Run {
            program: &fixed,
            lengths: &Lengths::of(&fixed),
        };
        let mut right_moves = 0;
        while let Some(made) = faulty.move_at(right_moves)
            && Some(made) == fixed.move_at(right_moves)
        {
            right_moves += 1;
        }

        let mut trace = Trace {
            calls: Vec::new(),
            done: Some(Effect::Calls(self.outermost())),
            wanted: Some(Effect::Calls(fixed.program.outermost())),
            moves_before: 0,
        };
        while let Some(Effect::Calls(frame)) = trace.done
            && trace.done == trace.wanted
        {
            let mut doing = effects_that_matter(&faulty, frame);
            let mut wanting = effects_that_matter(&fixed, frame);
            let mut finished = Vec::new();
            loop {
                trace.done = doing.next();
                trace.wanted = wanting.next();
                let Some((done, wanted)) = trace.done.zip(trace.wanted) else {
                    break;
                };
                let length = faulty.lengths.of_effect(done);
                let is_as_long = length == fixed.lengths.of_effect(wanted);
                if !is_as_long || length > right_moves - trace.moves_before {
                    break;
                }
                trace.moves_before += length;
                finished.push(done);
            }
            trace.calls.push(OpenCall { frame, finished });
        }
        trace
    }
}

/// Leaves out the calls for no disks that print nothing, which only one form of the recursion makes.
fn effects_that_matter(run: &Run, frame: Frame) -> impl Iterator<Item = Effect> {
    run.program.effects(frame).filter(|&effect| {
        !matches!(effect, Effect::Calls(Frame { n: 0, .. })) || run.lengths.of_effect(effect) > 0
    })
}
