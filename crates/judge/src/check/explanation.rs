//! Every reason that is known for a wrong output.

use crate::formats::print::PEGS;
use crate::text::visible::picture_of;
use anystep_solver::{Lang, Peg, PegNames};
use anystep_words::{cause as words, say};

/// A reason for a wrong output. A [`Finding`](super::Finding) says how sure it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Explanation {
    /// Each answer is the one for m − 1.
    OneEarly,
    /// Each answer is the one for m + 1.
    OneLate,
    /// Each answer is the one for both m − 1 and m + 1.
    OneOff,
    /// One step late, once the largest disk has moved.
    LateInSecondHalf,
    /// No level of the descent subtracts its largest disk's own move.
    MoveNotSubtracted,
    /// The descent enters a second half with m unchanged.
    HalfNotSubtracted,
    /// The tower goes to the other one of the second and third pegs.
    PegsSwapped,
    /// The pegs are swapped for odd n only.
    PegsSwappedForOddN,
    /// The pegs are swapped for even n only.
    PegsSwappedForEvenN,
    /// The first recursive call gets its pegs in the wrong order.
    FirstCall,
    /// The second recursive call gets its pegs in the wrong order.
    SecondCall,
    /// Both calls get the pegs unchanged.
    BothCalls,
    /// A move names its target before its source.
    MovesReversed,
    /// A peg's disks are listed from the top down.
    TopFirst,
    /// An empty peg gets no `0`.
    EmptyPegsLeftOut,
    /// An integer of this many bits overflowed.
    Overflow(u32),
    /// m lost digits in a `double`.
    RoundedStep,
    /// A count lost its last digits in a `float` or a `double`.
    RoundedCount,
    /// A number is printed as a float.
    Float,
    /// The total is 2^n.
    MinusOneMissing,
    /// The total is 2^n, for an n so large that rounding, too, would lose the − 1.
    MinusOneLost,
    /// The program prints a prompt.
    Prompt,
    /// A line ends with space, which this judge refuses.
    TrailingSpace,
    /// A blank line comes first, which this judge refuses.
    LeadingBlankLine,
    /// The output is right as far as it goes.
    EndsEarly,
    /// More follows the last answer.
    GoesOn,
    /// One line, or one case's lines, are left out.
    MissingLine,
    /// This line is one too many.
    ExtraLine,
    /// The line holds the control character of this code, such as a NUL.
    ControlCharacter(u8),
    /// The output is right apart from its spacing.
    Spacing,
    /// The output is right, but its words run together.
    SpacesLeftOut,
    /// The rows are right apart from the `step` before each.
    Prefix,
    /// The rows are right, in other symbols.
    Symbols,
    /// The last row has its gap at the wrong end, as some tutorials misprint it.
    GapOnRight,
    /// The moves are legal and reach the goal, but not by a shortest way.
    NotShortest,
    /// The moves are legal, but do not reach the goal.
    Unfinished,
    /// Every answer is right. The findings after this one say how the form differs.
    OnlyForm,
    /// A word has other capitals, as `True` for `true`.
    LetterCase,
    /// The text around the values differs.
    Wording,
    /// Other words stand for `true` and `false`.
    TruthWords,
    /// Disks are numbered from 0.
    DisksFromZero,
    /// Disk 1 is the largest.
    DisksFromLargest,
    /// The pegs have these names.
    PegsCalled([char; 3]),
    /// Each move names its disk, which the format does not.
    DiskAdded,
    /// A move does not name its disk.
    DiskLeftOut,
    /// A move names its disk elsewhere in the line.
    DiskMisplaced,
    /// Each case has a label such as `Case 1:`.
    CasesNumbered,
    /// Each move has its number before it.
    MovesNumbered,
    /// There is a total, which the format does not have.
    TotalAdded,
    /// There is no total.
    TotalLeftOut,
    /// The total is at the other end.
    TotalMisplaced,
}

impl Explanation {
    /// The reason, and where it helps the cure, in a sentence.
    pub fn message(self, names: &PegNames, lang: Lang) -> String {
        let second = names.of(Peg::B);
        let third = names.of(Peg::C);
        let wording = match self {
            Explanation::PegsSwapped => return say!(lang, words::PEGS_SWAPPED, second, third),
            Explanation::PegsSwappedForOddN => {
                return say!(lang, words::PEGS_SWAPPED_ODD, second, third);
            }
            Explanation::PegsSwappedForEvenN => {
                return say!(lang, words::PEGS_SWAPPED_EVEN, second, third);
            }
            Explanation::Overflow(bits) => return say!(lang, words::OVERFLOW, bits),
            Explanation::ControlCharacter(0) => words::NUL,
            Explanation::ControlCharacter(code) => {
                let picture = picture_of(code.into()).unwrap_or(char::REPLACEMENT_CHARACTER);
                return say!(lang, words::CONTROL_CHARACTER, code, picture);
            }
            Explanation::PegsCalled(yours) => {
                let yours = yours.map(String::from).join(", ");
                let right = PEGS.map(|peg| names.of(peg)).join(", ");
                return say!(lang, words::PEGS_CALLED, yours, right);
            }
            Explanation::OneEarly => words::ONE_EARLY,
            Explanation::OneLate => words::ONE_LATE,
            Explanation::OneOff => words::ONE_OFF,
            Explanation::LateInSecondHalf => words::LATE_IN_SECOND_HALF,
            Explanation::MoveNotSubtracted => words::MOVE_NOT_SUBTRACTED,
            Explanation::HalfNotSubtracted => words::HALF_NOT_SUBTRACTED,
            Explanation::FirstCall => words::FIRST_CALL,
            Explanation::SecondCall => words::SECOND_CALL,
            Explanation::BothCalls => words::BOTH_CALLS,
            Explanation::MovesReversed => words::MOVES_REVERSED,
            Explanation::TopFirst => words::TOP_FIRST,
            Explanation::EmptyPegsLeftOut => words::EMPTY_PEGS_LEFT_OUT,
            Explanation::RoundedStep => words::ROUNDED_STEP,
            Explanation::RoundedCount => words::ROUNDED_COUNT,
            Explanation::Float => words::FLOAT,
            Explanation::MinusOneMissing => words::MINUS_ONE_MISSING,
            Explanation::MinusOneLost => words::MINUS_ONE_LOST,
            Explanation::Prompt => words::PROMPT,
            Explanation::TrailingSpace => words::TRAILING_SPACE,
            Explanation::LeadingBlankLine => words::LEADING_BLANK_LINE,
            Explanation::EndsEarly => words::ENDS_EARLY,
            Explanation::GoesOn => words::GOES_ON,
            Explanation::MissingLine => words::MISSING_LINE,
            Explanation::ExtraLine => words::EXTRA_LINE,
            Explanation::Spacing => words::SPACING,
            Explanation::SpacesLeftOut => words::SPACES_LEFT_OUT,
            Explanation::Prefix => words::PREFIX,
            Explanation::Symbols => words::SYMBOLS,
            Explanation::GapOnRight => words::GAP_ON_RIGHT,
            Explanation::NotShortest => words::NOT_SHORTEST,
            Explanation::Unfinished => words::UNFINISHED,
            Explanation::OnlyForm => words::ONLY_FORM,
            Explanation::LetterCase => words::LETTER_CASE,
            Explanation::Wording => words::WORDING,
            Explanation::TruthWords => words::TRUTH_WORDS,
            Explanation::DisksFromZero => words::DISKS_FROM_ZERO,
            Explanation::DisksFromLargest => words::DISKS_FROM_LARGEST,
            Explanation::DiskAdded => words::DISK_ADDED,
            Explanation::DiskLeftOut => words::DISK_LEFT_OUT,
            Explanation::DiskMisplaced => words::DISK_MISPLACED,
            Explanation::CasesNumbered => words::CASES_NUMBERED,
            Explanation::MovesNumbered => words::MOVES_NUMBERED,
            Explanation::TotalAdded => words::TOTAL_ADDED,
            Explanation::TotalLeftOut => words::TOTAL_LEFT_OUT,
            Explanation::TotalMisplaced => words::TOTAL_MISPLACED,
        };
        wording.get(lang).to_owned()
    }

    /// Whether it is all that is wrong with an output whose answers are right.
    pub(super) fn is_of_presentation(self) -> bool {
        matches!(
            self,
            Explanation::Prompt | Explanation::TrailingSpace | Explanation::LeadingBlankLine
        )
    }
}
