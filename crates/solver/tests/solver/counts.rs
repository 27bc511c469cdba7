//! The counts, against the moves themselves and the plain recurrence.

use crate::support::{moves, small, spec, variants};
use anystep_solver::{Counts, Panel, Step};

#[test]
fn sums_and_disks_agree_with_the_moves_that_are_played() {
    for n in 0..=12 {
        for query in variants(n) {
            let spec = spec(&query);
            let counts = Counts::of(&spec);
            assert_eq!(
                counts.is_some(),
                spec.kind().panels.contains(&Panel::Counts),
                "{query}"
            );
            let puzzle = spec.puzzle();
            let Some(counts) = counts.filter(|_| small(puzzle.total()) < 10_000) else {
                continue;
            };
            let played = moves(&*puzzle);
            let terms: u32 = counts.sum(n).terms.iter().map(small).sum();
            assert_eq!(terms as usize, played.len(), "{query}");
            for disk in 0..=n + 1 {
                let seen = played
                    .iter()
                    .filter(|each| each.disk() == Some(disk))
                    .count() as u32;
                let expected = (seen > 0).then(|| seen.into());
                assert_eq!(counts.of_disk(disk), expected, "{query}, disk {disk}");
            }
        }
    }
}

#[test]
fn each_choice_of_k_follows_the_recurrence_and_the_solution_takes_the_last_best() {
    const MOST: usize = 40;

    let mut fewer_pegs: Vec<u64> = (0..=MOST).map(|n| (1 << n) - 1).collect();
    for pegs in 4..=8 {
        let mut least = vec![0, 1];
        for n in 2..=MOST {
            let spec = spec(&format!("puzzle=hanoi-multipeg&pegs={pegs}&n={n}"));
            let counts = Counts::of(&spec).unwrap();
            let mut best = (u64::MAX, 0);
            for k in 1..n {
                let moves = 2 * least[k] + fewer_pegs[n - k];
                assert_eq!(counts.if_parked(k as u32).unwrap().moves, moves.into());
                if moves <= best.0 {
                    best = (moves, k as u32);
                }
            }
            assert_eq!(counts.parked(n as u32), Some(best.1));
            assert_eq!(counts.sum(n as u32).moves, Step::from(best.0));
            assert_eq!(
                [counts.if_parked(0), counts.if_parked(n as u32)],
                [None, None]
            );
            least.push(best.0);
        }
        fewer_pegs = least;
    }
}
