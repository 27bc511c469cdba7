//! All that a check finds.

use super::found::Found;
use super::{Certainty, Finding, Mistake, Remark, Stretch, marks};
use crate::formats::case::Question;
use crate::{Case, Symptom};
use anystep_diagnosis::Diagnosis;
use anystep_solver::{Lang, PegNames, Towers};
use anystep_words::{self as words, say};

/// An m of up to this many bits is quoted whole, so that it can be searched for in the input.
const MOST_QUOTED_BITS: u32 = 128;

/// A verdict, with its causes and how sure each is.
///
/// ```
/// use anystep_judge::check::{Checker, Explanation};
/// use anystep_judge::{Document, Format};
///
/// let input = Document::from_text("1".to_owned())?;
/// let output = Document::from_text("1\n1 1 3".to_owned())?;
/// let report = Checker::new(Format::named("cses2165").unwrap(), &input, &output)?.report()?;
/// let found: Vec<_> = report.findings.iter().map(|finding| finding.explanation).collect();
/// assert_eq!(found, [Explanation::OnlyForm, Explanation::DiskAdded]);
/// # Ok::<(), anystep_judge::InputError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    /// The first mistake. `None` if a judge would accept the output.
    pub mistake: Option<Mistake>,
    /// What shows that the text is not the output of a program that ran to its end.
    pub symptom: Option<Symptom>,
    /// The faulty recursions that print a wrong list of moves.
    pub diagnosis: Diagnosis,
    /// The case that the mistake is in.
    pub case: Option<Case>,
    /// Why it is wrong.
    pub findings: Vec<Finding>,
    /// What else is worth saying.
    pub remarks: Vec<Remark>,
    /// What the format calls the pegs of that case.
    pub names: PegNames,
    /// Each peg's disks as the wrong answer lists them, if it has some on smaller ones. No
    /// [`Board`](super::Board) can show that.
    pub disordered: Option<Vec<Vec<u32>>>,
}

impl Report {
    pub(super) fn right(remarks: Vec<Remark>) -> Report {
        Report {
            mistake: None,
            symptom: None,
            diagnosis: Diagnosis::default(),
            case: None,
            findings: Vec::new(),
            remarks,
            names: PegNames::LETTERS,
            disordered: None,
        }
    }

    pub(super) fn wrong(found: Found, mut remarks: Vec<Remark>) -> Report {
        let Found {
            mut mistake,
            case,
            findings,
            disordered,
            diagnosis,
            ..
        } = found;
        if let Question::Occurs(position) = &case.question {
            remarks.extend(whether_reached(position, &case, &mistake));
        } else if mistake.your_board == mistake.right_board {
            // The answers differ in something that a picture does not show.
            mistake.your_board = None;
        }
        Report {
            names: case.peg_names(),
            case: mistake.case.map(|_| case),
            mistake: Some(mistake),
            symptom: None,
            diagnosis,
            findings,
            remarks,
            disordered,
        }
    }

    /// The verdict in a line.
    pub fn headline(&self, lang: Lang) -> String {
        let Some(mistake) = &self.mistake else {
            return words::mistake::ALL_RIGHT.get(lang).to_owned();
        };
        let first = self.findings.first();
        if let Some(symptom) = &self.symptom {
            symptom.problem.headline(lang).to_owned()
        } else if first.is_some_and(|finding| finding.explanation.is_of_presentation()) {
            say!(lang, words::mistake::REFUSED, line = mistake.line)
        } else {
            mistake.heading(lang)
        }
    }

    /// What the failing case asks, as `n = 3, m = 4`.
    pub fn question(&self, lang: Lang) -> Option<String> {
        let case = self.case.as_ref()?;
        Some(match case.m() {
            Some(m) if m.bits() <= MOST_QUOTED_BITS => format!("n = {}, m = {m}", case.n),
            _ => case.label(lang),
        })
    }

    /// The two lines of [`Mistake::lines`], with the characters that differ told apart. `None` unless
    /// there are two to compare.
    pub fn marked_lines(&self) -> Option<[Vec<Stretch>; 2]> {
        let mistake = self.mistake.as_ref()?;
        let yours = mistake.yours.as_deref()?;
        let right = mistake.right.as_deref()?;
        Some([marks::against(yours, right), marks::against(right, yours)])
    }

    /// The findings, the illegal move and the remarks, a sentence or two each.
    pub fn sentences(&self, lang: Lang) -> Vec<String> {
        let names = &self.names;
        let findings = self
            .findings
            .iter()
            .map(|finding| finding.message(names, lang));
        let illegal = self
            .mistake
            .as_ref()
            .and_then(|mistake| mistake.illegal.as_ref());
        let remarks = self
            .remarks
            .iter()
            .map(|remark| remark.message(names, lang));
        let mut sentences = Vec::from_iter(self.symptom.as_ref().map(|symptom| symptom.hint(lang)));
        sentences.extend(findings);
        sentences.extend(illegal.map(|illegal| illegal.message(names, lang)));
        sentences.extend(remarks);
        if self.has_only_open_guesses() {
            sentences.push(words::cause::TRY_MORE_CASES.get(lang).to_owned());
        }
        sentences
    }

    fn has_only_open_guesses(&self) -> bool {
        let is_open = |finding: &Finding| finding.certainty == Certainty::Possible;
        !self.findings.is_empty() && self.findings.iter().all(is_open)
    }
}

/// Why the right answer about a position is what it is. `None` where the mistake has no pictures.
fn whether_reached(position: &Towers, case: &Case, mistake: &Mistake) -> Option<Remark> {
    let nearest = mistake.right_board.as_ref()?.state.towers()?;
    let mut largest_first = (1..=position.disks()).rev();
    let stray = largest_first.find(|&disk| position.peg_of(disk) != nearest.peg_of(disk));
    Some(match stray {
        Some(disk) => Remark::NeverReached {
            disk,
            peg: position.peg_of(disk)?,
            nearest: case.step(),
        },
        None => Remark::Reached { step: case.step() },
    })
}
