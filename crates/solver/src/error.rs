//! What is wrong with an option, in words a reader can act on.

use crate::{Field, Lang, Step, Text, text};
use std::fmt;

/// A refused option or step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    /// `None` when the option's name is itself the trouble.
    pub field: Option<Field>,
    pub problem: Problem,
    /// The start of what was given.
    pub typed: String,
    pub valid: Valid,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    Empty,
    NotANumber,
    Ambiguous,
    NotWhole,
    Negative,
    TooLong,
    TooSmall,
    TooLarge,
    PastEnd,
    OutsideRange,
    NoSuchMove,
    BadRange,
    UnknownValue,
    UnknownOption,
    UnusedOption,
    SizeMismatch,
}

/// What would have been accepted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Valid {
    Between(Step, Step),
    OneOf(String),
    Advice(Text),
}

impl Valid {
    pub fn one_of(names: &[&str]) -> Valid {
        Valid::OneOf(names.join(", "))
    }
}

/// Enough of someone's text to recognise it in a message.
pub fn excerpt(typed: &str) -> String {
    let mut letters = typed.trim().chars().map(|letter| {
        if letter.is_control() {
            '\u{FFFD}'
        } else {
            letter
        }
    });
    let mut start: String = letters.by_ref().take(32).collect();
    start.extend(letters.next().map(|_| '…'));
    start
}

impl Problem {
    /// A stable name for programs, and the words for people.
    fn describe(self) -> (&'static str, Text) {
        match self {
            Problem::Empty => ("empty", text!("is empty", "是空的", "是空的")),
            Problem::NotANumber => (
                "not-a-number",
                text!("is not a number", "不是数字", "不是數字"),
            ),
            Problem::Ambiguous => (
                "ambiguous",
                text!(
                    "is ambiguous: the separator could mark thousands or decimals",
                    "有歧义：分不清是千位分隔符还是小数点",
                    "有歧義：分不清是千位分隔符還是小數點"
                ),
            ),
            Problem::NotWhole => (
                "not-whole",
                text!("is not a whole number", "不是整数", "不是整數"),
            ),
            Problem::Negative => ("negative", text!("is negative", "是负数", "是負數")),
            Problem::TooLong => (
                "too-long",
                text!(
                    "is over 20,000 characters or 64 terms long",
                    "超过了 20,000 个字符或 64 项",
                    "超過了 20,000 個字元或 64 項"
                ),
            ),
            Problem::TooSmall => ("too-small", text!("is too small", "太小了", "太小了")),
            Problem::TooLarge => ("too-large", text!("is too large", "太大了", "太大了")),
            Problem::PastEnd => (
                "past-end",
                text!("is past the end", "超过了最后一步", "超過了最後一步"),
            ),
            Problem::OutsideRange => (
                "outside-range",
                text!("is outside the range", "不在指定范围内", "不在指定範圍內"),
            ),
            Problem::NoSuchMove => (
                "no-such-move",
                text!(
                    "is not the number of a move",
                    "不对应任何一次移动",
                    "不對應任何一次移動"
                ),
            ),
            Problem::BadRange => (
                "bad-range",
                text!(
                    "is not of the form first..last, in rising order",
                    "不是从小到大的“起点..终点”",
                    "不是由小到大的「起點..終點」"
                ),
            ),
            Problem::UnknownValue => (
                "unknown-value",
                text!("is not known", "无法识别", "無法辨識"),
            ),
            Problem::UnknownOption => (
                "unknown-option",
                text!("is not an option", "不是已知的选项", "不是已知的選項"),
            ),
            Problem::UnusedOption => (
                "unused-option",
                text!(
                    "does not apply to this puzzle",
                    "不适用于这个谜题",
                    "不適用於這個謎題"
                ),
            ),
            Problem::SizeMismatch => (
                "size-mismatch",
                text!(
                    "gives another number of disks",
                    "的圆盘数不一致",
                    "的圓盤數不一致"
                ),
            ),
        }
    }
}

impl Error {
    pub fn new(field: Field, problem: Problem, typed: &str, valid: Valid) -> Error {
        Error {
            field: Some(field),
            problem,
            typed: excerpt(typed),
            valid,
        }
    }

    /// A stable name for the cause, such as `past-end`.
    pub fn code(&self) -> &'static str {
        self.problem.describe().0
    }

    /// Names the option, the cause and what is valid.
    pub fn message(&self, lang: Lang) -> String {
        let name = match self.field {
            Some(Field::Step) => text!("Step", "步数", "步數").get(lang),
            Some(field) => field.name(),
            None => text!("The name", "名称", "名稱").get(lang),
        };
        let advice = match &self.valid {
            Valid::Between(first, last) if first == last => {
                text!("Use {0}.", "只能是 {0}。", "只能是 {0}。").fill(lang, &[&first.brief(lang)])
            }
            Valid::Between(first, last) => text!(
                "Use {0} to {1}.",
                "有效范围是 {0} 到 {1}。",
                "有效範圍是 {0} 到 {1}。"
            )
            .fill(lang, &[&first.brief(lang), &last.brief(lang)]),
            Valid::OneOf(names) => {
                text!("Use one of: {0}.", "可用的值：{0}。", "可用的值：{0}。").fill(lang, &[names])
            }
            Valid::Advice(advice) => advice.get(lang).to_owned(),
        };
        let cause = self.problem.describe().1.get(lang);
        text!(
            "{0} “{1}” {2}. {3}",
            "{0}“{1}”{2}。{3}",
            "{0}「{1}」{2}。{3}"
        )
        .fill(lang, &[&name, &self.typed, &cause, &advice])
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.message(Lang::En))
    }
}

impl std::error::Error for Error {}
