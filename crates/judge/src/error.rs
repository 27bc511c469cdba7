//! What is wrong with an input.

use crate::{MAX_BYTES, MAX_CASES};
use anystep_solver::{Lang, Span, Step, text};
use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InputError {
    pub line: Option<u32>,
    pub fault: Fault,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    Empty,
    TooLarge,
    Unreadable,
    TooManyCases,
    NotANumber(String),
    CutShort {
        case: u32,
    },
    TooFewCases {
        promised: u32,
        found: u32,
    },
    /// More follows the promised number of cases.
    ExtraCases {
        promised: u32,
    },
    AfterEnd(String),
    BadSize {
        typed: String,
        valid: Span,
    },
    PastEnd {
        typed: String,
        total: Step,
    },
    MoveZero,
    NoSuchDisk {
        typed: String,
        disks: u32,
    },
    DiskTwice(u32),
    DiskMissing(u32),
    PegTooFull {
        typed: String,
        disks: u32,
    },
    OnSmaller {
        disk: u32,
        below: u32,
    },
}

impl Fault {
    fn message(&self, lang: Lang) -> String {
        let grouped = |number: u32| Step::from(number).grouped();
        match self {
            Fault::Empty => text!("The input is empty.", "输入是空的。", "輸入是空的。").fill(lang, &[]),
            Fault::TooLarge => text!(
                "The file is over the limit of {0} MiB.",
                "文件超过了 {0} MiB 的上限。",
                "檔案超過了 {0} MiB 的上限。"
            )
            .fill(lang, &[&(MAX_BYTES >> 20)]),
            Fault::Unreadable => {
                text!("The file could not be read.", "无法读取这个文件。", "無法讀取這個檔案。").fill(lang, &[])
            }
            Fault::TooManyCases => text!("The limit is {0} cases.", "最多 {0} 组数据。", "最多 {0} 組資料。")
                .fill(lang, &[&grouped(MAX_CASES)]),
            Fault::NotANumber(typed) => text!(
                "“{0}” is not a whole number from 0 in plain digits.",
                "“{0}”不是只由数字写成的非负整数。",
                "「{0}」不是只由數字寫成的非負整數。"
            )
            .fill(lang, &[typed]),
            Fault::CutShort { case } => text!(
                "The input ends in the middle of case {0}. Is a number, or the count of cases, missing?",
                "输入在第 {0} 组的中间就结束了。是不是少了一个数，或者少了组数？",
                "輸入在第 {0} 組的中間就結束了。是不是少了一個數，或者少了組數？"
            )
            .fill(lang, &[case]),
            Fault::TooFewCases { promised, found } => text!(
                "The count of cases is {0}, but the input has {1}.",
                "组数写的是 {0}，但输入只有 {1} 组。",
                "組數寫的是 {0}，但輸入只有 {1} 組。"
            )
            .fill(lang, &[promised, found]),
            Fault::ExtraCases { promised } => text!(
                "The count of cases is {0}, but more follows them.",
                "组数写的是 {0}，但后面还有数据。",
                "組數寫的是 {0}，但後面還有資料。"
            )
            .fill(lang, &[promised]),
            Fault::AfterEnd(typed) => text!(
                "“{0}” comes after the end of the input.",
                "输入已经结束，后面却还有“{0}”。",
                "輸入已經結束，後面卻還有「{0}」。"
            )
            .fill(lang, &[typed]),
            Fault::BadSize { typed, valid } => text!(
                "n = {0} is out of range. Use {1} to {2}.",
                "n = {0} 超出范围。有效范围是 {1} 到 {2}。",
                "n = {0} 超出範圍。有效範圍是 {1} 到 {2}。"
            )
            .fill(lang, &[typed, &valid.first, &grouped(valid.last)]),
            Fault::PastEnd { typed, total } => text!(
                "m = {0} is past the end: the last move is {1}.",
                "m = {0} 超过了最后一步：总共只有 {1} 步。",
                "m = {0} 超過了最後一步：總共只有 {1} 步。"
            )
            .fill(lang, &[typed, &total.brief(lang)]),
            Fault::MoveZero => text!(
                "m = 0 is not a move: moves are counted from 1.",
                "m = 0 不对应任何移动：步数从 1 开始。",
                "m = 0 不對應任何移動：步數從 1 開始。"
            )
            .fill(lang, &[]),
            Fault::NoSuchDisk { typed, disks } => {
                text!("There is no disk {0}: n is {1}.", "没有 {0} 号盘：n 是 {1}。", "沒有 {0} 號盤：n 是 {1}。")
                    .fill(lang, &[typed, disks])
            }
            Fault::DiskTwice(disk) => {
                text!("Disk {0} is listed twice.", "{0} 号盘出现了两次。", "{0} 號盤出現了兩次。").fill(lang, &[disk])
            }
            Fault::DiskMissing(disk) => {
                text!("Disk {0} is on no peg.", "{0} 号盘不在任何柱子上。", "{0} 號盤不在任何柱子上。")
                    .fill(lang, &[disk])
            }
            Fault::PegTooFull { typed, disks } => text!(
                "A peg cannot hold {0} disks: n is {1}.",
                "一根柱子上不可能有 {0} 个圆盘：n 是 {1}。",
                "一根柱子上不可能有 {0} 個圓盤：n 是 {1}。"
            )
            .fill(lang, &[typed, disks]),
            Fault::OnSmaller { disk, below } => text!(
                "Disk {0} lies on the smaller disk {1}. List each peg from the bottom up.",
                "{0} 号盘压在更小的 {1} 号盘上。每根柱子请从下往上写。",
                "{0} 號盤壓在更小的 {1} 號盤上。每根柱子請由下往上寫。"
            )
            .fill(lang, &[disk, below]),
        }
    }
}

impl InputError {
    pub fn message(&self, lang: Lang) -> String {
        let cause = self.fault.message(lang);
        match self.line {
            Some(line) => text!("Line {0}: {1}", "第 {0} 行：{1}", "第 {0} 行：{1}")
                .fill(lang, &[&line, &cause]),
            None => cause,
        }
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.message(Lang::En))
    }
}

impl std::error::Error for InputError {}
