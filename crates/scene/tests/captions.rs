//! Positions in words.

use anystep_scene::runs;
use anystep_solver::Lang;

#[test]
fn three_or_more_disks_in_sequence_fold_into_a_run() {
    let stack = [64, 63, 62, 61, 58, 7, 6, 5, 2, 1];
    assert_eq!(runs(&stack, Lang::En), "64–61, 58, 7–5, 2, 1");
}

#[test]
fn a_long_list_of_runs_keeps_its_ends() {
    let odd: Vec<u32> = (1..200).step_by(2).rev().collect();
    assert_eq!(
        runs(&odd, Lang::En),
        "199, 197, 195, 193, 191, 189, 187, 185, …, 15, 13, 11, 9, 7, 5, 3, 1"
    );
}
