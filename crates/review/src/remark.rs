//! What is worth saying about a run, and does not change its verdict.

use crate::Spot;
use crate::run::spell;
use anystep_solver::Lang;
use anystep_words::{self as words, say};

/// Pegs have the program's own names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remark {
    /// The tower ends on B, and no target was chosen.
    EndsOnMiddle {
        peg: String,
    },
    /// The tower ends on a peg that is not the chosen target.
    EndsElsewhere {
        peg: String,
        target: String,
    },
    /// The tower starts on a peg whose name is not the first.
    StartsElsewhere {
        peg: String,
    },
    WrongTotal {
        line: u32,
        printed: u64,
        moves: u32,
    },
    /// Every move has the same step number.
    StuckCounter,
    /// The first move whose step number is not one more than the last.
    WrongCounter {
        spot: Spot,
    },
    /// The first move that names another disk than it takes. Both are in the program's own numbering.
    WrongDisk {
        spot: Spot,
        printed: u32,
        moved: u32,
    },
    /// Each move seems to name its target where its source belongs.
    RightIfReversed,
    /// The stones alternate, with the gap at the wrong end.
    GapOnRight,
    /// The output goes on beyond the limits.
    Cut,
}

impl Remark {
    /// A stable name for programs.
    pub fn code(&self) -> &'static str {
        match self {
            Remark::EndsOnMiddle { .. } => "ends-on-middle",
            Remark::EndsElsewhere { .. } => "ends-elsewhere",
            Remark::StartsElsewhere { .. } => "starts-elsewhere",
            Remark::WrongTotal { .. } => "wrong-total",
            Remark::StuckCounter => "stuck-counter",
            Remark::WrongCounter { .. } => "wrong-counter",
            Remark::WrongDisk { .. } => "wrong-disk",
            Remark::RightIfReversed => "right-if-reversed",
            Remark::GapOnRight => "gap-on-right",
            Remark::Cut => "cut",
        }
    }

    pub fn message(&self, lang: Lang) -> String {
        match self {
            Remark::EndsOnMiddle { peg } => say!(lang, words::review::ENDS_ON_MIDDLE, peg),
            Remark::EndsElsewhere { peg, target } => {
                say!(lang, words::review::ENDS_ELSEWHERE, peg, target)
            }
            Remark::StartsElsewhere { peg } => say!(lang, words::review::STARTS_ELSEWHERE, peg),
            Remark::WrongTotal {
                line,
                printed,
                moves,
            } => {
                let mut message = say!(
                    lang,
                    words::review::WRONG_TOTAL,
                    count = moves,
                    line,
                    printed = spell(*printed)
                );
                if let Some(power) = printed
                    .checked_add(1)
                    .filter(|power| power.is_power_of_two() && *power > 2)
                {
                    message = say!(
                        lang,
                        words::review::TOTAL_OF_OTHER_N,
                        message,
                        n = power.ilog2()
                    );
                }
                message
            }
            Remark::StuckCounter => words::review::STUCK_COUNTER.get(lang).to_owned(),
            Remark::WrongCounter { spot } => {
                say!(lang, words::review::WRONG_COUNTER, line = spot.line)
            }
            Remark::WrongDisk {
                spot,
                printed,
                moved,
            } => say!(
                lang,
                words::review::WRONG_DISK,
                line = spot.line,
                printed,
                moved
            ),
            Remark::RightIfReversed => words::review::RIGHT_IF_REVERSED.get(lang).to_owned(),
            Remark::GapOnRight => words::review::GAP_ON_RIGHT.get(lang).to_owned(),
            Remark::Cut => words::review::CUT.get(lang).to_owned(),
        }
    }
}
