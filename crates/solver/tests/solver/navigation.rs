//! Jumps and listings against a scan of every move.

use crate::support::{family_variants, moves, puzzle, small, variants};
use anystep_solver::{
    Call, Direction, Family, Move, Puzzle, Step, disk_move, moves_after, step_out, step_over,
};

#[test]
fn jumps_to_a_disks_moves_match_a_scan() {
    const DISKS: u32 = 5;
    for query in family_variants(Family::Towers, DISKS) {
        let puzzle = puzzle(&query);
        let all = moves(&*puzzle);
        let total = small(puzzle.total());
        for disk in 1..=DISKS {
            let moves_disk = |number: &u32| all[*number as usize - 1].disk() == Some(disk);
            for step in 0..=total {
                let jump = |direction| disk_move(&*puzzle, disk, &step.into(), direction);
                let next = (step + 1..=total).find(moves_disk).map(Step::from);
                let previous = (1..step).rfind(moves_disk).map(Step::from);
                assert_eq!(jump(Direction::Forward), next, "{query} {step} {disk}");
                assert_eq!(jump(Direction::Back), previous, "{query} {step} {disk}");
            }
        }
    }
}

#[test]
fn step_over_and_out_follow_the_calls() {
    let puzzle = puzzle("n=3");
    let from_each_step = |jump: fn(&dyn Puzzle, &Call, &Step) -> Step| -> Vec<u32> {
        (0..7u32)
            .map(|step| small(&jump(&*puzzle, puzzle.root(), &step.into())))
            .collect()
    };
    assert_eq!(from_each_step(step_over), [3, 2, 3, 4, 7, 6, 7]);
    assert_eq!(from_each_step(step_out), [7, 3, 3, 7, 7, 7, 7]);
}

#[test]
fn listing_moves_agrees_with_asking_for_each() {
    for query in variants(0).into_iter().chain(variants(40)) {
        let puzzle = puzzle(&query);
        let total = puzzle.total();
        for start in [Step::ZERO, total.clone().over(3), total.less(5)] {
            let asked: Vec<Move> = (1..=50)
                .map_while(|offset| puzzle.move_at(&start.more(offset)))
                .collect();
            let listed: Vec<Move> = moves_after(puzzle.clone(), &start).take(50).collect();
            assert_eq!(listed, asked, "{query}");
        }
    }
}
