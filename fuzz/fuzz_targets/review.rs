//! The first byte makes the reader's choices. The rest is what a program printed.
#![no_main]

use anystep_judge::Document;
use anystep_judge::review::{Assignment, Reviewer, Summary, Verdict, csv};
use anystep_solver::{Lang, Peg};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&choice, printed)) = bytes.split_first() else {
        return;
    };
    let choice = usize::from(choice);
    let assignment = Assignment {
        n: [None, Some(1), Some(3), Some(64)][choice % 4],
        to: [None, Some(Peg::A), Some(Peg::B), Some(Peg::C)][choice / 4 % 4],
    };
    let reading = [None, Some(0), Some(1), Some(2)][choice / 16 % 4];
    let output = Document::decode_beginning(printed.to_vec());
    let review = Reviewer::new(&output, assignment, reading).finish();

    // Whatever the outcome, putting it into words and finding its lines must not panic.
    assert!(!review.runs.is_empty() || review.doubt.is_some() || review.symptom.is_some());
    assert!(review.symptom.is_none() || review.verdict() != Verdict::Right);
    drop((review.skipped_message(Lang::En), review.cited_lines()));
    assert!(csv(&[Summary::new("file", &review)], Lang::En).is_ok());
    for run in &review.runs {
        drop((run.headline(Lang::En), run.wrong_moves(Lang::En)));
        for number in 1..=run.move_count() {
            let range = run.range_of(number).expect("each move has its bytes");
            assert!(review.document.as_str().get(range.clone()).is_some());
            drop(review.quote(range));
        }
    }
});
