//! What must hold for every puzzle in the catalogue.

use super::*;

fn check_move(puzzle: &dyn Puzzle, number: &Step, name: &str) {
    let mut state = puzzle.state_at(&number.less(1)).unwrap();
    assert_eq!(
        puzzle
            .rules()
            .play(&mut state, puzzle.move_at(number).unwrap()),
        Ok(()),
        "{name} {number}"
    );
    assert!(puzzle.state_at(number).unwrap() == state, "{name} {number}");
    assert!(
        puzzle.step_of(&state).as_ref() == Some(number),
        "{name} {number}"
    );
}

fn check_ends(puzzle: &dyn Puzzle, name: &str) {
    let (rules, past) = (puzzle.rules(), puzzle.total().more(1));
    assert!(
        puzzle.state_at(&Step::ZERO).unwrap() == rules.start,
        "{name}"
    );
    assert!(
        puzzle.state_at(puzzle.total()).unwrap() == rules.goal,
        "{name}"
    );
    assert_eq!(puzzle.step_of(&rules.start), Some(Step::ZERO), "{name}");
    assert_eq!(
        (
            puzzle.state_at(&past),
            puzzle.move_at(&past),
            puzzle.move_at(&Step::ZERO)
        ),
        (None, None, None)
    );
    assert_eq!(puzzle.calls_at(&past, 0, 9), Stack::default());
}

#[test]
fn every_step_of_small_puzzles_follows_from_the_last() {
    for query in (0..=7).flat_map(variants).chain(
        (8..=40)
            .flat_map(variants)
            .filter(|query| query.contains("stones")),
    ) {
        let puzzle = puzzle(&query);
        check_ends(&*puzzle, &query);
        (1..=puzzle.total().to_u32().unwrap())
            .for_each(|number| check_move(&*puzzle, &number.into(), &query));
    }
}

#[test]
fn huge_steps_follow_from_the_last() {
    let mut random = fastrand::Rng::with_seed(7);
    for query in [33, 54, 64, 65, 130, 599].into_iter().flat_map(variants) {
        let puzzle = puzzle(&query);
        check_ends(&*puzzle, &query);
        let mut landmarks = [32, 53, 63, 64, 128].map(Step::power_of_two).to_vec();
        // The ends of the outermost parts, which puts us on both sides of the largest disk's move.
        let mut end = Step::ZERO;
        for part in puzzle.split(puzzle.root()) {
            end = end.plus(&part.moves);
            landmarks.push(end.clone());
        }
        landmarks.extend((0..8).map(|_| {
            puzzle
                .total()
                .clone()
                .times(random.u32(..1_000_003))
                .over(1_000_003)
        }));
        for landmark in landmarks {
            let near = [landmark.less(1), landmark.more(1), landmark];
            near.iter()
                .filter(|number| puzzle.has_move(number))
                .for_each(|number| check_move(&*puzzle, number, &query));
        }
    }
}

#[test]
fn the_laws_hold_at_the_limits() {
    for query in [10_000, 100_000].into_iter().flat_map(variants) {
        let (puzzle, name) = (puzzle(&query), &query[..query.len().min(40)]);
        check_ends(&*puzzle, name);
        for number in [
            puzzle.total().clone().over(2).more(1),
            puzzle.total().clone().times(5).over(7),
        ] {
            check_move(&*puzzle, &number, name);
        }
    }
}

#[test]
fn positions_off_the_solution_have_no_step() {
    for query in (0..=5)
        .flat_map(variants)
        .filter(|query| !query.contains("pegs=8"))
    {
        let puzzle = puzzle(&query);
        let steps = 0..=puzzle.total().to_u32().unwrap();
        let visited: Vec<State> = steps
            .map(|step| puzzle.state_at(&step.into()).unwrap())
            .collect();
        for state in shortest::distances(puzzle.rules(), &puzzle.rules().start, u32::MAX).keys() {
            let truth = visited
                .iter()
                .position(|seen| seen == state)
                .map(|step| Step::from(step as u32));
            assert_eq!(puzzle.step_of(state), truth, "{query} {state:?}");
        }
        for stranger in ["n=6", "puzzle=stones&n=6"] {
            assert_eq!(
                puzzle.step_of(&super::puzzle(stranger).rules().start),
                None,
                "{query}"
            );
        }
    }
}

#[test]
fn outlines_reach_every_move_and_lines_of_code_exist() {
    fn flatten(puzzle: &dyn Puzzle, call: &Call, lines: usize, found: &mut Vec<Move>) {
        assert!(
            puzzle
                .split(call)
                .iter()
                .all(|part| usize::from(part.line) < lines)
        );
        for part in puzzle.outline(call) {
            match part.enter(Step::from(found.len() as u32)) {
                Ok(inner) => flatten(puzzle, &inner, lines, found),
                Err(played) => found.push(played),
            }
        }
        assert_eq!(call.last(), Step::from(found.len() as u32));
    }
    for query in [0, 1, 4, 6]
        .into_iter()
        .flat_map(variants)
        .chain(variants(150).into_iter().filter(|q| q.contains("stones")))
    {
        let (puzzle, mut found) = (puzzle(&query), Vec::new());
        let lines = Lang::ALL.map(|lang| spec(&query).kind().code.get(lang).lines().count());
        assert_eq!(lines, [lines[0]; 3], "{query}");
        flatten(&*puzzle, puzzle.root(), lines[0], &mut found);
        assert_eq!(found, moves(&*puzzle), "{query}");
    }
}

#[test]
fn the_rules_name_what_a_move_breaks() {
    let attempt = |query: &str, step: u32, played| {
        let puzzle = puzzle(query);
        puzzle
            .rules()
            .play(&mut puzzle.state_at(&step.into()).unwrap(), played)
            .unwrap_err()
    };
    let disk = |disk, from, to| Move::Disk {
        disk,
        from: Peg(from),
        to: Peg(to),
    };
    assert_eq!(
        attempt("n=3", 1, disk(2, 0, 2)),
        Illegal::OnSmaller { disk: 2, below: 1 }
    );
    assert_eq!(
        attempt("n=3", 0, disk(2, 0, 2)),
        Illegal::NotOnTop {
            disk: 2,
            peg: Peg::A
        }
    );
    assert_eq!(attempt("n=3", 0, disk(1, 1, 2)), Illegal::EmptyPeg(Peg::B));
    assert_eq!(attempt("n=3", 0, disk(1, 0, 0)), Illegal::SamePeg(Peg::A));
    assert_eq!(attempt("n=3", 0, disk(1, 0, 3)), Illegal::NotOnBoard);
    assert_eq!(
        attempt("puzzle=hanoi-cyclic", 0, disk(1, 0, 2)),
        Illegal::WrongWay {
            from: Peg::A,
            to: Peg::C
        }
    );
    assert_eq!(
        attempt("puzzle=stones", 0, Move::Pair { from: 9, to: 11 }),
        Illegal::Slide
    );
    assert_eq!(
        attempt("puzzle=stones", 0, Move::Pair { from: 10, to: 11 }),
        Illegal::NotTwoStones
    );
    assert_eq!(
        attempt(
            "puzzle=stones",
            0,
            Move::Pair {
                from: u32::MAX,
                to: 11
            }
        ),
        Illegal::NotTwoStones
    );
    assert_eq!(
        attempt("puzzle=stones", 0, Move::Pair { from: 1, to: 5 }),
        Illegal::NotTheGap
    );
}
