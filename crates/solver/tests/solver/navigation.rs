use super::*;

#[test]
fn jumps_to_a_disks_moves_match_a_scan() {
    for query in variants(5)
        .into_iter()
        .filter(|query| query.contains("hanoi"))
    {
        let puzzle = puzzle(&query);
        let all = moves(&*puzzle);
        for (step, disk) in
            (0..=all.len() as u32).flat_map(|step| (1..=5).map(move |disk| (step, disk)))
        {
            let numbers = || {
                (1u32..)
                    .zip(&all)
                    .filter(|(_, played)| played.disk() == Some(disk))
                    .map(|pair| pair.0)
            };
            let jump = |direction| {
                disk_move(&*puzzle, disk, &step.into(), direction).and_then(|found| found.to_u32())
            };
            assert_eq!(
                jump(Direction::Forward),
                numbers().find(|&number| number > step),
                "{query} {step} {disk}"
            );
            assert_eq!(
                jump(Direction::Back),
                numbers().filter(|&number| number < step).last(),
                "{query} {step} {disk}"
            );
        }
    }
}

#[test]
fn step_over_and_out_follow_the_calls() {
    let puzzle = puzzle("n=3");
    let from_each = |jump: fn(&dyn Puzzle, &Call, &Step) -> Step| -> Vec<u32> {
        (0..7u32)
            .map(|step| {
                jump(&*puzzle, puzzle.root(), &step.into())
                    .to_u32()
                    .unwrap()
            })
            .collect()
    };
    assert_eq!(from_each(step_over), [3, 2, 3, 4, 7, 6, 7]);
    assert_eq!(from_each(step_out), [7, 3, 3, 7, 7, 7, 7]);
}

#[test]
fn listing_moves_agrees_with_asking_for_each() {
    for query in variants(0).into_iter().chain(variants(40)) {
        let puzzle = puzzle(&query);
        for start in [
            Step::ZERO,
            puzzle.total().clone().over(3),
            puzzle.total().less(5),
        ] {
            let asked: Vec<Move> = (1..=50)
                .map_while(|offset| puzzle.move_at(&start.more(offset)))
                .collect();
            assert_eq!(
                moves_after(puzzle.clone(), &start)
                    .take(50)
                    .collect::<Vec<_>>(),
                asked,
                "{query}"
            );
        }
    }
}
