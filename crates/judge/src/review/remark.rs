//! What is worth saying about a run besides its first wrong move.

use super::Spot;
use anystep_solver::Lang;
use anystep_words::{group_digits, review as words, say};

/// Pegs have the program's own names, and disks its own numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remark {
    /// The tower ends on B, and no target was assigned.
    EndsOnMiddle { peg: String },
    /// The moves are the shortest way between other pegs than the task's.
    OtherPegs { own: [String; 2], task: [String; 2] },
    /// The tower starts on a peg whose name is not the first.
    StartsElsewhere { peg: String },
    /// A target was assigned, and the pegs' names do not say which peg that is.
    TargetUnchecked,
    /// The output announces another n than its moves are for.
    OtherSize { line: u32, announced: u64, n: u32 },
    WrongTotal {
        line: u32,
        printed: u64,
        moves: u32,
        /// The n for which the printed total would be right.
        its_n: Option<u32>,
    },
    /// The total is printed as `None` or the like.
    UnsetTotal { line: u32 },
    /// The output announces another target than the tower ends on.
    OtherTarget {
        line: u32,
        announced: String,
        peg: String,
    },
    /// Every move has the same step number.
    StuckCounter { spot: Spot },
    /// The first move whose step number is not one more than the last.
    WrongCounter { spot: Spot },
    /// The first move that names another disk than it takes.
    WrongDisk {
        spot: Spot,
        printed: i64,
        moved: i64,
    },
    /// A position that is printed beside the moves does not follow from the one before.
    WrongPosition { line: u32 },
    /// Each move seems to name its target where its source belongs.
    RightIfReversed,
    /// The stones alternate, with the gap at the wrong end.
    GapOnRight,
    /// The assignment is a tower, and the output is for the stones.
    StonesForTower,
    /// The stones are not as many as assigned.
    OtherStones { n: u32, assigned: u32 },
    /// The output goes on beyond a limit.
    Cut(crate::Limit),
}

impl Remark {
    /// Whether it makes right moves [`Verdict::Flawed`](super::Verdict::Flawed).
    pub fn is_flaw(&self) -> bool {
        self.spot().is_some()
            || matches!(
                self,
                Remark::OtherSize { .. }
                    | Remark::OtherTarget { .. }
                    | Remark::UnsetTotal { .. }
                    | Remark::WrongTotal { .. }
                    | Remark::WrongPosition { .. }
            )
    }

    /// The move that it finds fault with.
    pub fn spot(&self) -> Option<Spot> {
        match *self {
            Remark::StuckCounter { spot }
            | Remark::WrongCounter { spot }
            | Remark::WrongDisk { spot, .. } => Some(spot),
            _ => None,
        }
    }

    pub fn message(&self, lang: Lang) -> String {
        match self {
            Remark::EndsOnMiddle { peg } => say!(lang, words::ENDS_ON_MIDDLE, peg),
            Remark::OtherPegs {
                own: [from, to],
                task: [start, target],
            } => say!(lang, words::OTHER_PEGS, from, to, start, target),
            Remark::StartsElsewhere { peg } => say!(lang, words::STARTS_ELSEWHERE, peg),
            Remark::TargetUnchecked => words::TARGET_UNCHECKED.get(lang).to_owned(),
            Remark::OtherSize { line, announced, n } => {
                say!(lang, words::OTHER_SIZE, line, announced, n)
            }
            Remark::WrongTotal {
                line,
                printed,
                moves,
                its_n,
            } => {
                let printed = group_digits(&printed.to_string());
                let message = say!(lang, words::WRONG_TOTAL, count = moves, line, printed);
                match its_n {
                    Some(n) => say!(lang, words::TOTAL_OF_OTHER_N, message, n),
                    None => message,
                }
            }
            Remark::UnsetTotal { line } => say!(lang, words::UNSET_TOTAL, line),
            Remark::OtherTarget {
                line,
                announced,
                peg,
            } => say!(lang, words::OTHER_TARGET, line, announced, peg),
            Remark::StuckCounter { .. } => words::STUCK_COUNTER.get(lang).to_owned(),
            Remark::WrongCounter { spot } => say!(lang, words::WRONG_COUNTER, line = spot.line),
            Remark::WrongDisk {
                spot,
                printed,
                moved,
            } => say!(lang, words::WRONG_DISK, line = spot.line, printed, moved),
            Remark::WrongPosition { line } => say!(lang, words::WRONG_POSITION, line),
            Remark::RightIfReversed => words::RIGHT_IF_REVERSED.get(lang).to_owned(),
            Remark::GapOnRight => anystep_words::cause::GAP_ON_RIGHT.get(lang).to_owned(),
            Remark::StonesForTower => words::STONES_FOR_TOWER.get(lang).to_owned(),
            Remark::OtherStones { n, assigned } => say!(lang, words::OTHER_STONES, n, assigned),
            Remark::Cut(limit) => say!(
                lang,
                anystep_words::mistake::ONLY_BEGINNING,
                limit = limit.message(lang)
            ),
        }
    }
}
