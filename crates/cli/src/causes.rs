//! The faulty programs that print a list of moves, for `review` and `check`.

use anystep_diagnosis::{Diagnosis, Mark};
use anystep_solver::{CodeLanguage, Lang, PegNames};
use anystep_words::{self as words, say};

/// A paragraph for each program, with its faulty lines and their fixes marked as in a diff.
pub fn paragraphs(diagnosis: &Diagnosis, names: &PegNames, lang: Lang) -> Vec<Vec<String>> {
    let mut paragraphs = Vec::new();
    for program in diagnosis.programs() {
        let heading = if paragraphs.is_empty() {
            words::review::CAUSE
        } else {
            words::review::OTHER_CAUSE
        };
        let mut lines = vec![heading.get(lang).to_owned()];
        for line in program.listing(CodeLanguage::Pseudo, names, lang) {
            let sign = match line.mark {
                Mark::Sound => ' ',
                Mark::Faulty => '-',
                Mark::Fix | Mark::OtherFix => '+',
            };
            let condition = line
                .signature
                .map(|signature| say!(lang, words::diagnosis::FOR_SIGNATURE, signature));
            let comment = condition
                .map(|condition| format!("   # {condition}"))
                .unwrap_or_default();
            lines.push(
                format!("  {sign} {}{comment}", line.code)
                    .trim_end()
                    .to_owned(),
            );
        }
        lines.extend(program.sentences(names, lang));
        paragraphs.push(lines);
    }
    paragraphs
}
