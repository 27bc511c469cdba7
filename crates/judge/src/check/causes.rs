//! The usual reasons for a wrong answer. One is named only if it reproduces that answer.

use super::words;
use crate::Case;
use crate::case::write_stacks;
use crate::format::Asks;
use anystep_solver::{Lang, Step, text};

/// How many lines must agree after a missing or extra one, unless the output ends first.
pub(super) const LOOKAHEAD: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    OneEarly,
    OneLate,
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
            Cause::MissingLine => text!("A line is missing here.", "这里少了一行。", "這裡少了一行。"),
            Cause::ExtraLine => text!("This is an extra line.", "这一行是多余的。", "這一行是多餘的。"),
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
        words.fill(lang, &[&if let Cause::Overflow(bits) = self { bits } else { 0 }])
    }
}

fn low_bits(number: &Step, bits: u32) -> Step {
    let mut low = number.clone();
    (bits..number.bits()).for_each(|index| low.set_bit(index, false));
    low
}

/// The steps at which a program with integers of `bits` bits might arrive instead of `m`.
fn overflowed(n: u32, m: &Step, bits: u32) -> Vec<Step> {
    // Wrapped, or clamped as `cin` does.
    let mut steps = vec![low_bits(m, bits), low_bits(m, bits - 1)];
    steps.extend([bits, bits - 1].map(Step::ones).into_iter().filter(|limit| limit < m));
    if let Some(mut rest) = m.to_u64().map(i128::from).filter(|_| n >= bits) {
        // `1 << k` in a narrow type, whose count processors take modulo its width.
        let mut step = Step::ZERO;
        for index in (0..n).rev() {
            let half = (1i128 << (index % bits)) * if index % bits == bits - 1 { -1 } else { 1 };
            step.set_bit(index, rest >= half);
            rest -= if rest >= half { half } else { 0 };
        }
        steps.push(step);
    }
    steps
}

/// The causes that turn a case's answer into `yours`, each with the step whose answer that is.
pub(super) fn of_answer(case: &Case, yours: &[u8]) -> Vec<(Cause, Step)> {
    let Some(m) = case.m() else { return Vec::new() };
    let is_yours = |answer: Option<Vec<u8>>| answer.is_some_and(|answer| words(&answer).eq(words(yours)));
    let mut guesses = vec![(Cause::OneEarly, m.less(1)), (Cause::OneLate, m.more(1))];
    if m.bits() == case.n && case.asks == Asks::Pegs {
        guesses.push((Cause::ForgotLargestMove, m.more(1)));
    }
    for bits in [64, 32] {
        guesses.extend(overflowed(case.n, &m, bits).into_iter().map(|step| (Cause::Overflow(bits), step)));
    }
    let rounded = m.to_string().parse::<f64>().ok().and_then(|float| Step::from_digits(&format!("{float:.0}"), 10));
    guesses.extend(rounded.map(|step| (Cause::RoundedStep, step)));
    guesses.retain(|(_, step)| *step != m && is_yours(case.answer_at(step, false)));
    guesses.dedup_by_key(|(cause, _)| *cause);
    // A disk's number or three counts say so little that a far-fetched cause fits by chance when a near one does.
    if case.asks != Asks::Pegs && matches!(guesses.first(), Some((Cause::OneEarly | Cause::OneLate, _))) {
        guesses.retain(|(cause, _)| matches!(cause, Cause::OneEarly | Cause::OneLate));
    }

    if is_yours(case.answer_at(&m, true)) {
        guesses.push((Cause::PegsSwapped, m.clone()));
    }
    let top_first = || {
        let (mut stacks, mut answer) = (case.puzzle()?.state_at(&m)?.towers()?.stacks(), Vec::new());
        stacks.iter_mut().for_each(|stack| stack.reverse());
        write_stacks(Asks::Pegs, &stacks, &mut answer);
        Some(answer)
    };
    if case.asks == Asks::Pegs && is_yours(top_first()) {
        guesses.push((Cause::TopFirst, m));
    }
    guesses
}

/// Why one number was printed for another.
fn of_number(yours: &[u8], right: &[u8]) -> Option<Cause> {
    let (yours, right) = (str::from_utf8(yours).ok()?, str::from_utf8(right).ok()?);
    let (truth, exact) = (right.parse::<f64>().ok()?, Step::from_digits(right, 10)?);
    let is_close = yours.parse::<f64>().is_ok_and(|value| (value - truth).abs() <= truth * 1e-5);
    if is_close && (yours.contains(['.', 'e', 'E']) || (exact.bits() > 53 && yours == format!("{truth:.0}"))) {
        return Some(Cause::Float);
    }
    let value = yours.parse::<i128>().ok()?;
    let fits = |&bits: &u32| {
        let (low, modulus) = (low_bits(&exact, bits).to_u64().map_or(0, i128::from), 1i128 << bits);
        // The total is 2^n − 1, so a narrow `(1 << n) - 1` is a candidate too.
        let shifted = (1i128 << (exact.bits() % bits)) - 1;
        exact.bits() >= bits && [low, low - modulus, shifted, modulus / 2 - 1, -modulus / 2].contains(&value)
    };
    [32, 64].into_iter().find(fits).map(Cause::Overflow)
}

/// The one cause, if any, of every difference between two texts' words.
pub(super) fn of_numbers(yours: &[u8], right: &[u8]) -> Option<Cause> {
    let mut causes = words(yours).zip(words(right)).filter(|(a, b)| a != b).map(|(a, b)| of_number(a, b));
    let first = causes.next()??;
    (words(yours).count() == words(right).count() && causes.all(|cause| cause == Some(first))).then_some(first)
}

/// Whether two runs of lines, which differ in their first, agree once up to `most` lines of one are dropped.
pub(super) fn of_lines<T: PartialEq>(yours: &[T], right: &[T], most: usize) -> Option<Cause> {
    let agree = |shorter: &[T], longer: &[T], dropped: usize| {
        let rest = longer.get(dropped..).unwrap_or_default();
        let compared =
            if longer.len() >= LOOKAHEAD { rest.len().min(shorter.len()).max(LOOKAHEAD / 2) } else { usize::MAX };
        shorter.iter().take(compared).eq(rest.iter().take(compared))
    };
    if yours.is_empty() || [1, most].iter().any(|&dropped| agree(yours, right, dropped)) {
        Some(Cause::MissingLine)
    } else {
        (right.is_empty() || agree(right, yours, 1)).then_some(Cause::ExtraLine)
    }
}
