//! The usual reasons for a wrong answer. One is named only if it reproduces that answer.

use super::programs::Program;
use super::words;
use crate::Case;
use crate::case::write_stacks;
use crate::format::Asks;
use anystep_solver::{Lang, Step, text};
use std::collections::VecDeque;

/// How many lines must agree after a missing or extra one, unless the output ends first.
pub(super) const LOOKAHEAD: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    OneEarly,
    OneLate,
    /// Both of those give this answer.
    OneOff,
    /// One step late, after the largest disk's move.
    ForgotLargestMove,
    PegsSwapped,
    TopFirst,
    Overflow(u32),
    Float,
    /// m lost digits in a `double`.
    RoundedStep,
    MissingLine,
    ExtraLine,
    Spacing,
    /// On this line; the rest has not been compared.
    SpacesLeftOut,
    Prefix,
    GapOnRight,
    NotShortest,
    Unfinished,
}

impl Cause {
    pub fn message(self, lang: Lang) -> String {
        let words = match self {
            Cause::OneEarly => text!(
                "One step early: this is the answer for m − 1.",
                "早了一步：这是 m − 1 的答案。",
                "早了一步：這是 m − 1 的答案。"
            ),
            Cause::OneLate => text!(
                "One step late: this is the answer for m + 1.",
                "晚了一步：这是 m + 1 的答案。",
                "晚了一步：這是 m + 1 的答案。"
            ),
            Cause::OneOff => text!(
                "One step early or late: this is the answer for both m − 1 and m + 1.",
                "早了或晚了一步：m − 1 和 m + 1 的答案都是它。",
                "早了或晚了一步：m − 1 和 m + 1 的答案都是它。"
            ),
            Cause::SpacesLeftOut => text!(
                "This line differs only in spacing: a space is left out.",
                "这一行只是少了空格。",
                "這一行只是少了空格。"
            ),
            Cause::ForgotLargestMove => text!(
                "In the second half, subtract the first half and the largest disk’s own move: 2^(n−1) in all.",
                "进入后半段时，要减去前半段和最大圆盘自己的那一步，一共 2^(n−1)。",
                "進入後半段時，要減去前半段和最大圓盤自己的那一步，一共 2^(n−1)。"
            ),
            Cause::PegsSwapped => text!(
                "Pegs B and C are swapped: check the target peg.",
                "B 柱和 C 柱反了：请检查目标柱。",
                "B 柱和 C 柱反了：請檢查目標柱。"
            ),
            Cause::TopFirst => text!(
                "The disks are listed top first: list them from the bottom up.",
                "圆盘是从上往下写的：应当从下往上。",
                "圓盤是由上往下寫的：應當由下往上。"
            ),
            Cause::Overflow(_) => text!(
                "{0}-bit overflow gives this answer: use a wider integer, in shifts too.",
                "{0} 位整数溢出会得到这个答案：请用更宽的整数，移位时也是。",
                "{0} 位元整數溢位會得到這個答案：請用更寬的整數，位移時也是。"
            ),
            Cause::Float => text!(
                "The number is printed as a float: pow() returns one, so use an integer shift.",
                "这个数被当作浮点数输出了：pow() 返回浮点数，请改用整数移位。",
                "這個數被當作浮點數輸出了：pow() 回傳浮點數，請改用整數位移。"
            ),
            Cause::RoundedStep => text!(
                "This is the answer for m rounded to a float, which keeps only 53 bits.",
                "这是把 m 舍入成浮点数之后的答案：浮点数只有 53 位精度。",
                "這是把 m 捨入成浮點數之後的答案：浮點數只有 53 位元精度。"
            ),
            Cause::MissingLine => text!(
                "A line is missing here.",
                "这里少了一行。",
                "這裡少了一行。"
            ),
            Cause::ExtraLine => text!(
                "This is an extra line.",
                "这一行是多余的。",
                "這一行是多餘的。"
            ),
            Cause::Spacing => text!(
                "The answer is right, and differs only in spacing.",
                "答案是对的，只有空格或换行不同。",
                "答案是對的，只有空格或換行不同。"
            ),
            Cause::Prefix => text!(
                "The rows are right, and differ only in the “step” prefix.",
                "棋子都对，只有“step”前缀不同。",
                "棋子都對，只有「step」前綴不同。"
            ),
            Cause::GapOnRight => text!(
                "The last row has its gap on the right, as some tutorials misprint it. It belongs on the left.",
                "最后一行的空位在右边，这是一些教程的笔误。空位应当在左边。",
                "最後一行的空位在右邊，這是一些教學的筆誤。空位應當在左邊。"
            ),
            Cause::NotShortest => text!(
                "Your moves are legal and reach the goal, but from here on they are not the shortest way.",
                "你的移动都合规则，也到达了终点，但从这里起不是最短的走法。",
                "你的移動都合規則，也到達了終點，但從這裡起不是最短的走法。"
            ),
            Cause::Unfinished => text!(
                "Your moves are legal, but do not reach the goal.",
                "你的移动都合规则，但没有到达终点。",
                "你的移動都合規則，但沒有到達終點。"
            ),
        };
        words.fill(
            lang,
            &[&if let Cause::Overflow(bits) = self {
                bits
            } else {
                0
            }],
        )
    }
}

/// The causes that turn a case's answer into `yours`, each with the step whose answer that is. `earlier` are cases that
/// were answered rightly, which tell one faulty program from another.
pub(super) fn of_answer(case: &Case, yours: &[u8], earlier: &VecDeque<Case>) -> Vec<(Cause, Step)> {
    let Some(m) = case.m() else { return Vec::new() };
    let is_yours =
        |answer: Option<Vec<u8>>| answer.is_some_and(|answer| words(&answer).eq(words(yours)));
    let attempts = Program::all()
        .into_iter()
        .filter_map(|program| Some((program, program.step(case)?)));
    let fitting = attempts.filter(|(_, step)| *step != m && is_yours(case.answer_at(step, false)));
    let passes = |program: Program, case: &Case| {
        let answer = |step: Option<Step>| case.answer_at(&step?, false);
        // A step past the end has no answer, and so proves nothing.
        program.step(case) == case.m()
            || answer(program.step(case)).is_none_or(|given| Some(given) == answer(case.m()))
    };
    let (consistent, doubtful): (Vec<_>, _) =
        fitting.partition(|&(program, _)| earlier.iter().all(|case| passes(program, case)));
    let mut guesses: Vec<(Cause, Step)> = Vec::new();
    for (program, step) in if consistent.is_empty() {
        doubtful
    } else {
        consistent
    } {
        for cause in program.causes() {
            // A disk's number or three counts say so little that an overflow fits by chance when a plainer cause does.
            let is_plainer = |known: Cause| {
                matches!(cause, Cause::Overflow(_)) && !matches!(known, Cause::Overflow(_))
            };
            if guesses
                .iter()
                .all(|&(known, _)| known != cause && !is_plainer(known))
            {
                guesses.push((cause, step.clone()));
            }
        }
    }
    if let [(Cause::OneEarly, _), (Cause::OneLate, _), ..] = guesses[..] {
        guesses.remove(0);
        guesses[0].0 = Cause::OneOff;
    }

    if is_yours(case.answer_at(&m, true)) {
        guesses.push((Cause::PegsSwapped, m.clone()));
    }
    let top_first = || {
        let (mut stacks, mut answer) =
            (case.puzzle()?.state_at(&m)?.towers()?.stacks(), Vec::new());
        stacks.iter_mut().for_each(|stack| stack.reverse());
        write_stacks(Asks::Pegs, &stacks, &mut answer);
        Some(answer)
    };
    if case.asks == Asks::Pegs && is_yours(top_first()) {
        guesses.push((Cause::TopFirst, m));
    }
    guesses
}

/// Why one number may have been printed for another.
fn of_number(yours: &[u8], right: &[u8]) -> Option<Vec<Cause>> {
    let (yours, right) = (str::from_utf8(yours).ok()?, str::from_utf8(right).ok()?);
    let (truth, exact) = (right.parse::<f64>().ok()?, Step::from_digits(right, 10)?);
    let is_close = yours
        .parse::<f64>()
        .is_ok_and(|value| (value - truth).abs() <= truth * 1e-5);
    if is_close
        && (yours.contains(['.', 'e', 'E'])
            || (exact.bits() > 53 && yours == format!("{truth:.0}")))
    {
        return Some(vec![Cause::Float]);
    }
    let value = yours.parse::<i128>().ok()?;
    let fits = |&bits: &u32| {
        // Only a total is this large. It is 2^n − 1, so it wraps to all ones, or comes of a narrow `(1 << n) - 1`.
        let (modulus, shifted) = (1i128 << bits, (1i128 << (exact.bits() % bits)) - 1);
        exact.bits() >= bits
            && [modulus - 1, -1, shifted, modulus / 2 - 1, -modulus / 2].contains(&value)
    };
    Some(
        [32, 64]
            .into_iter()
            .filter(fits)
            .map(Cause::Overflow)
            .collect(),
    )
}

/// The causes that account for every difference between the words of two texts.
pub(super) fn of_words(yours: &[u8], right: &[u8]) -> Vec<Cause> {
    let (your_count, right_count) = (words(yours).count(), words(right).count());
    if your_count < right_count && words(yours).flatten().eq(words(right).flatten()) {
        return vec![Cause::SpacesLeftOut];
    }
    let mut causes = words(yours)
        .zip(words(right))
        .filter(|(a, b)| a != b)
        .map(|(a, b)| of_number(a, b));
    let first = causes.next().flatten();
    first
        .clone()
        .filter(|_| your_count == right_count && causes.all(|causes| causes == first))
        .unwrap_or_default()
}

/// Whether two runs of lines, which differ in their first, agree once up to `most` lines of one are dropped.
pub(super) fn of_lines<T: PartialEq>(yours: &[T], right: &[T], most: usize) -> Option<Cause> {
    let agree = |shorter: &[T], longer: &[T], dropped: usize| {
        let rest = longer.get(dropped..).unwrap_or_default();
        let compared = if longer.len() >= LOOKAHEAD {
            rest.len().min(shorter.len()).max(LOOKAHEAD / 2)
        } else {
            usize::MAX
        };
        shorter.iter().take(compared).eq(rest.iter().take(compared))
    };
    if yours.is_empty()
        || [1, most]
            .iter()
            .any(|&dropped| agree(yours, right, dropped))
    {
        Some(Cause::MissingLine)
    } else {
        (right.is_empty() || agree(right, yours, 1)).then_some(Cause::ExtraLine)
    }
}
