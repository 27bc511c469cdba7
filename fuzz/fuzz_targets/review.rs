//! The first byte makes the reader's choices. The rest is what a program printed.
#![no_main]

use anystep_review::{Choices, Output, ReadingId, Reviewer};
use anystep_solver::{Lang, Peg};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&choice, printed)) = bytes.split_first() else {
        return;
    };
    let choice = usize::from(choice);
    let choices = Choices {
        n: [None, Some(1), Some(3), Some(64)][choice % 4],
        to: [None, Some(Peg::A), Some(Peg::B), Some(Peg::C)][choice / 4 % 4],
        reading: [None, Some(0), Some(1), Some(2)][choice / 16 % 4].map(ReadingId),
    };
    let review = Reviewer::new(Output::decode(printed.to_vec()), choices).finish();

    // Whatever the outcome, putting it into words and finding its lines must not panic.
    assert_eq!(review.runs().is_empty(), review.unreadable().is_some());
    if let Some(why) = review.unreadable() {
        assert!(!why.message(Lang::En).is_empty());
    }
    let text = review.output().as_str();
    for run in review.runs() {
        let remarks = run.remarks.iter().map(|remark| remark.message(Lang::En));
        assert!(
            remarks
                .chain(run.messages(Lang::En))
                .all(|said| !said.is_empty())
        );
        for number in 1..=run.move_count() {
            let place = review.place(run, number).expect("each move has a place");
            let pieces = place.pieces(text).into_iter();
            let whole: String = pieces.map(|piece| piece.text).collect();
            assert_eq!(whole, text[place.range]);
        }
    }
});
