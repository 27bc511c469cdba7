//! One list of moves, and how it was judged.

use super::Remark;
use super::read::list::{Action, Move};
use super::stacks::shortest_length;
use anystep_diagnosis::Diagnosis;
use anystep_solver::{Illegal, Lang, Peg, PegNames, Step};
use anystep_words::{review as words, say};
use std::ops::Range;
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The shortest way, and nothing in the output disagrees.
    Right,
    /// The moves are right, but a disk number, the counter, the total or the announced n is not.
    Flawed,
    /// Legal and at the goal, but not by the shortest way.
    Longer,
    /// Legal, but not at the goal.
    Unfinished,
    Illegal,
    Unreadable,
}

impl Verdict {
    pub const ALL: [Verdict; 6] = [
        Verdict::Right,
        Verdict::Flawed,
        Verdict::Longer,
        Verdict::Unfinished,
        Verdict::Illegal,
        Verdict::Unreadable,
    ];

    /// A stable name for programs.
    pub fn code(self) -> &'static str {
        match self {
            Verdict::Right => "right",
            Verdict::Flawed => "flawed",
            Verdict::Longer => "longer",
            Verdict::Unfinished => "unfinished",
            Verdict::Illegal => "illegal",
            Verdict::Unreadable => "unreadable",
        }
    }

    /// A word for a table.
    pub fn name(self, lang: Lang) -> &'static str {
        let name = match self {
            Verdict::Right => words::RIGHT,
            Verdict::Flawed => words::FLAWED,
            Verdict::Longer => words::LONGER,
            Verdict::Unfinished => words::UNFINISHED,
            Verdict::Illegal => words::ILLEGAL,
            Verdict::Unreadable => words::UNREADABLE,
        };
        name.get(lang)
    }
}

/// What a program printed for one n.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    /// The disks, or the stones of each colour, of the task that it is held to.
    pub n: u32,
    /// The n that the output itself is for. It differs only from an assigned one.
    pub own_n: u32,
    pub puzzle: Puzzle,
    /// Never [`Verdict::Unreadable`].
    pub verdict: Verdict,
    /// The first move that leaves the shortest way, or for stones the usual ways.
    pub first_wrong: Option<Spot>,
    pub illegal: Option<IllegalMove>,
    pub remarks: Vec<Remark>,
    /// The faulty recursions that print it. There are none for a right run, or for stones.
    pub diagnosis: Diagnosis,
    pub(super) all_moves: Rc<Vec<Move>>,
    pub(super) range: Range<usize>,
    /// The peg that each of the list's names stands for.
    pub(super) order: [Peg; 3],
}

/// The puzzle that a run plays.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Puzzle {
    /// `hanoi`, from A.
    Towers {
        /// B or C.
        target: Peg,
        /// What the program calls A, B and C.
        names: [String; 3],
    },
    Stones {
        /// The puzzle whose goal it has: `stones` or `stones-tait`.
        name: &'static str,
    },
}

/// A move's number and its line's, both from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub number: u32,
    pub line: u32,
}

/// The first move of a run that cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct IllegalMove {
    pub spot: Spot,
    /// `None` for an [`Action::Jump`].
    pub rule: Option<Illegal>,
}

impl Run {
    /// How many moves it prints, those after an illegal one too.
    pub fn move_count(&self) -> u32 {
        self.range.len() as u32
    }

    /// Every move, in order, with the pegs of its [`Puzzle`].
    pub fn moves(&self) -> impl Iterator<Item = Action> {
        self.all_moves[self.range.clone()]
            .iter()
            .map(|each| match each.action {
                Action::Disk { from, to, number } => Action::Disk {
                    from: self.order[from.index()],
                    to: self.order[to.index()],
                    number,
                },
                other => other,
            })
    }

    /// The bytes in which move `number`, from 1, is printed.
    pub fn range_of(&self, number: u32) -> Option<Range<usize>> {
        let moves = &self.all_moves[self.range.clone()];
        Some(moves.get(number.checked_sub(1)? as usize)?.range())
    }

    /// The first wrong move, or else the first with a wrong disk or step number.
    pub fn first_fault(&self) -> Option<Spot> {
        self.first_wrong
            .or(self.remarks.iter().find_map(Remark::spot))
    }

    /// The program's own names for the pegs, or letters where the player cannot show those.
    pub fn peg_names(&self) -> PegNames {
        match &self.puzzle {
            Puzzle::Towers { names, .. } => {
                PegNames::parse(&names.join(","), 3).unwrap_or_default()
            }
            Puzzle::Stones { .. } => PegNames::LETTERS,
        }
    }

    /// The verdict in a sentence.
    pub fn headline(&self, lang: Lang) -> String {
        let count = self.move_count();
        let n = self.n;
        let is_for_other_task =
            |remark: &Remark| matches!(remark, Remark::StonesForTower | Remark::OtherStones { .. });
        match (self.verdict, &self.puzzle) {
            (Verdict::Illegal | Verdict::Unreadable, _) => say!(lang, words::IS_ILLEGAL, n),
            (Verdict::Flawed, _) => say!(lang, words::IS_FLAWED, n),
            (Verdict::Right, Puzzle::Stones { .. }) => {
                say!(lang, words::STONES_RIGHT, count = count, n)
            }
            _ if self.remarks.iter().any(is_for_other_task) => {
                words::IS_OTHER_TASK.get(lang).to_owned()
            }
            (_, Puzzle::Stones { .. }) => say!(lang, words::STONES_UNFINISHED, n),
            (verdict, Puzzle::Towers { target, names }) => {
                let source = &names[0];
                let target = &names[target.index()];
                match verdict {
                    Verdict::Right => say!(lang, words::IS_RIGHT, count = count, n, source, target),
                    Verdict::Longer => say!(
                        lang,
                        words::IS_LONGER,
                        count = count,
                        n,
                        shortest = Step::from(shortest_length(n)).grouped()
                    ),
                    _ => say!(lang, words::IS_UNFINISHED, count = count, n, target),
                }
            }
        }
    }

    /// A sentence each for the first wrong move and the first illegal one.
    pub fn wrong_moves(&self, lang: Lang) -> Vec<String> {
        let mut sentences = Vec::new();
        let illegal_spot = self.illegal.map(|illegal| illegal.spot);
        if let Some(Spot { number, line }) =
            self.first_wrong.filter(|&spot| Some(spot) != illegal_spot)
        {
            let number = Step::from(number).grouped();
            sentences.push(match self.puzzle {
                Puzzle::Towers { .. } => say!(lang, words::FIRST_WRONG, number, line),
                Puzzle::Stones { .. } => say!(lang, words::FIRST_UNUSUAL, number, line),
            });
        }
        if let Some(IllegalMove { spot, rule }) = self.illegal {
            let rule = match rule {
                Some(rule) => rule.message(&self.peg_names(), lang),
                None => words::JUMP.get(lang).to_owned(),
            };
            let number = Step::from(spot.number).grouped();
            sentences.push(say!(
                lang,
                words::FIRST_ILLEGAL,
                number,
                line = spot.line,
                rule
            ));
        }
        sentences
    }
}
