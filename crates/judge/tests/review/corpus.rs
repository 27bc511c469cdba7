//! Every style of styles.txt, for several n, right and buggy. `--nocapture` shows the rates and each miss.

use crate::program::{BUGS, Style, review, shown, styles, true_verdict};
use anystep_judge::review::Verdict;

const SIZES: [usize; 6] = [1, 2, 3, 4, 5, 9];
const BUGGY_SIZES: [usize; 2] = [3, 4];

#[derive(Default)]
struct Tally {
    tried: usize,
    read: usize,
    /// Right lists called wrong, and wrong lists called right.
    false_verdicts: usize,
}

impl Tally {
    fn add(&mut self, style: &Style, case: String, text: &str, n: usize, truth: Verdict) {
        let review = review(text);
        let found = review.main_run().map(|run| run.n as usize);
        self.tried += 1;
        if review.verdict() == truth && found == Some(n) {
            self.read += 1;
            return;
        }
        let is_false =
            found.is_some() && (review.verdict() == Verdict::Right) != (truth == Verdict::Right);
        self.false_verdicts += usize::from(is_false);
        println!(
            "{}{case}, n = {n}: {:?} {found:?} for {truth:?}: {}, read as {}",
            if is_false { "FALSE " } else { "" },
            review.verdict(),
            style.source,
            shown(&review)
        );
    }

    fn assert_reads(&self, what: &str, least_percent: usize) {
        println!(
            "{what}: {} of {} read, {} false verdicts",
            self.read, self.tried, self.false_verdicts
        );
        assert_eq!(self.false_verdicts, 0);
        assert!(100 * self.read >= least_percent * self.tried);
    }
}

fn right_lists() -> Tally {
    let mut tally = Tally::default();
    for style in styles() {
        for n in SIZES {
            tally.add(
                &style,
                "right".to_owned(),
                &style.run(n, None).text,
                n,
                Verdict::Right,
            );
        }
        let in_turn: String = (1..=4)
            .map(|n| format!("n = {n}\n{}\n", style.run(n, None).text))
            .collect();
        tally.add(&style, "in turn".to_owned(), &in_turn, 4, Verdict::Right);
    }
    tally
}

fn buggy_lists() -> Tally {
    let mut tally = Tally::default();
    for style in styles().into_iter().filter(Style::can_show_bugs) {
        for (index, bug) in BUGS.into_iter().enumerate() {
            let n = BUGGY_SIZES[(index + tally.tried / BUGS.len()) % 2];
            let printout = style.run(n, Some(bug));
            tally.add(
                &style,
                format!("{bug:?}"),
                &printout.text,
                n,
                true_verdict(n, &printout.moves),
            );
        }
    }
    tally
}

#[test]
fn right_programs_are_read() {
    right_lists().assert_reads("right", 97);
}

#[test]
fn buggy_programs_are_read() {
    buggy_lists().assert_reads("buggy", 95);
}
