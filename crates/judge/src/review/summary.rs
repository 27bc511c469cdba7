//! A class's reviews, as a table.

use super::read::most_frequent;
use super::{Remark, Review, Spot, Verdict};
use crate::{Problem, printable};
use anystep_diagnosis::Diagnosis;
use anystep_solver::Lang;
use anystep_words::{review as words, say};

const CSV_COLUMNS: [&str; 9] = [
    "file",
    "verdict",
    "n",
    "moves",
    "wrong_line",
    "causes",
    "problem",
    "skipped",
    "remarks",
];

/// What a table keeps of one file's review. A class's texts need not fit in memory together.
#[derive(Clone, Debug, PartialEq)]
pub struct Summary {
    pub file: String,
    pub verdict: Verdict,
    /// The n of the output itself, whatever was assigned.
    pub n: Option<u32>,
    pub moves: Option<u32>,
    pub first_fault: Option<Spot>,
    pub skipped: Option<u32>,
    problem: Option<Problem>,
    diagnosis: Diagnosis,
    flaw: Option<Remark>,
    /// For each language, in the order of [`Lang::ALL`].
    remarks: Vec<String>,
}

impl Summary {
    pub fn new(file: &str, review: &Review) -> Summary {
        let run = review.main_run();
        Summary {
            file: printable(file),
            verdict: review.verdict(),
            n: run.map(|run| run.own_n),
            moves: run.map(|run| run.move_count()),
            first_fault: run.and_then(|run| run.first_fault()),
            skipped: Some(review.skipped_count()),
            problem: review.symptom.as_ref().map(|symptom| symptom.problem),
            diagnosis: run.map(|run| run.diagnosis.clone()).unwrap_or_default(),
            flaw: run.and_then(|run| run.remarks.iter().find(|remark| remark.is_flaw()).cloned()),
            remarks: Lang::ALL.map(|lang| review.remarks(lang).join(" ")).into(),
        }
    }

    /// The row of a file that could not be opened. `reason` says why, in any language.
    pub fn of_unopened(file: &str, reason: impl Fn(Lang) -> String) -> Summary {
        Summary {
            file: printable(file),
            verdict: Verdict::Unreadable,
            n: None,
            moves: None,
            first_fault: None,
            skipped: None,
            problem: None,
            diagnosis: Diagnosis::default(),
            flaw: None,
            remarks: Lang::ALL.map(reason).into(),
        }
    }

    /// What is at fault, in a few words: "second call", "stack overflow" or "wrong total".
    pub fn cause(&self, lang: Lang) -> Option<String> {
        let of_problem = self.problem.map(|problem| problem.label(lang).to_owned());
        let of_flaw = || {
            let label = match self
                .flaw
                .as_ref()
                .filter(|_| self.verdict == Verdict::Flawed)?
            {
                Remark::WrongDisk { .. } => words::WRONG_DISK_LABEL,
                Remark::OtherTarget { .. } => words::OTHER_TARGET_LABEL,
                Remark::WrongTotal { .. } | Remark::UnsetTotal { .. } => words::WRONG_TOTAL_LABEL,
                Remark::OtherSize { .. } => words::OTHER_SIZE_LABEL,
                Remark::WrongPosition { .. } => words::WRONG_POSITION_LABEL,
                _ => words::WRONG_COUNTER_LABEL,
            };
            Some(label.get(lang).to_owned())
        };
        of_problem
            .or_else(|| self.diagnosis.label(lang))
            .or_else(of_flaw)
    }

    /// The review's remarks as one text, which may be empty.
    pub fn remarks(&self, lang: Lang) -> &str {
        let index = Lang::ALL.iter().position(|&each| each == lang);
        index.map_or("", |index| &self.remarks[index])
    }
}

/// A line for each cause, the commonest first, as "2 files: second call".
pub fn cause_counts(summaries: &[Summary], lang: Lang) -> Vec<String> {
    let counted = most_frequent(summaries.iter().filter_map(|summary| summary.cause(lang)));
    let line = |(cause, files): (String, usize)| {
        say!(lang, words::CAUSE_COUNT, count = files as u32, cause)
    };
    counted.into_iter().map(line).collect()
}

/// The table for a spreadsheet. Its columns and verdicts have the same names in every language.
///
/// # Errors
/// None that can occur in memory, but the writer cannot promise that.
pub fn csv(summaries: &[Summary], lang: Lang) -> std::io::Result<Vec<u8>> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(CSV_COLUMNS)?;
    for summary in summaries {
        let number = |value: Option<u32>| value.map(|value| value.to_string()).unwrap_or_default();
        let names = |parts: Vec<anystep_diagnosis::Part>| {
            parts
                .iter()
                .map(|part| part.name())
                .collect::<Vec<_>>()
                .join(" + ")
        };
        let causes: Vec<String> = summary.diagnosis.causes().into_iter().map(names).collect();
        writer.write_record([
            as_text(&summary.file),
            summary.verdict.code().to_owned(),
            number(summary.n),
            number(summary.moves),
            number(summary.first_fault.map(|spot| spot.line)),
            causes.join(" or "),
            summary.problem.map_or("", Problem::code).to_owned(),
            number(summary.skipped),
            as_text(&printable(summary.remarks(lang))),
        ])?;
    }
    let table = writer.into_inner().map_err(|error| error.into_error())?;
    // Without a byte order mark, Excel reads a name in Chinese as some other encoding.
    let mark = if table.is_ascii() { "" } else { "\u{FEFF}" };
    Ok([mark.as_bytes(), &table].concat())
}

/// A spreadsheet runs a cell that begins like a formula, unless an apostrophe comes first.
fn as_text(cell: &str) -> String {
    let is_formula = cell
        .trim_start()
        .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if is_formula {
        format!("'{cell}")
    } else {
        cell.to_owned()
    }
}
