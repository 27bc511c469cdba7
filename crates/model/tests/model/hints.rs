//! Hints are exact, and goals are plain.

use crate::{act, choose, open, position, run_frames, status};
use anystep_model::view::{RulesView, Suggestion};
use anystep_model::{Advice, Attempt, AttemptAction, Model};
use anystep_solver::{Lang, Move, Peg, Rules, State};
use std::collections::HashMap;

/// Every move that could be written, of which the rules pick the legal ones.
fn successors(rules: &Rules, state: &State) -> Vec<(Move, State)> {
    let mut moves = Vec::new();
    match state {
        State::Towers(towers) => {
            for disk in 1..=towers.disks() {
                let from = towers.peg_of(disk).unwrap();
                moves.extend((0..towers.pegs()).map(|to| Move::Disk {
                    disk,
                    from,
                    to: Peg(to),
                }));
            }
        }
        State::Row(row) => {
            moves.extend((1..row.cells().len() as u32).map(|from| Move::Pair {
                from,
                to: row.gap(),
            }));
        }
    }
    let play = |played| {
        let mut after = state.clone();
        rules
            .play(&mut after, played)
            .ok()
            .map(|()| (played, after))
    };
    moves.into_iter().filter_map(play).collect()
}

/// Each position that the start leads to, with its distance from the goal by relaxing until nothing changes.
fn distances(rules: &Rules) -> HashMap<State, u32> {
    let mut next: HashMap<State, Vec<State>> = HashMap::new();
    let mut unvisited = vec![rules.start.clone()];
    while let Some(state) = unvisited.pop() {
        next.entry(state).or_insert_with_key(|state| {
            let after: Vec<State> = successors(rules, state)
                .into_iter()
                .map(|(_, after)| after)
                .collect();
            unvisited.extend(after.clone());
            after
        });
    }
    let mut found = HashMap::from([(rules.goal.clone(), 0)]);
    for distance in 1.. {
        let is_new = |(state, after): &(&State, &Vec<State>)| {
            !found.contains_key(*state) && after.iter().any(|after| found.contains_key(after))
        };
        let ring: Vec<State> = next
            .iter()
            .filter(is_new)
            .map(|(state, _)| state.clone())
            .collect();
        if ring.is_empty() {
            break;
        }
        found.extend(ring.into_iter().map(|state| (state, distance)));
    }
    found
}

const SMALL_PUZZLES: [&str; 8] = [
    "n=4",
    "puzzle=hanoi-any&start=ABCA&goal=CCAB",
    "puzzle=hanoi-adjacent&n=4",
    "puzzle=hanoi-cyclic&n=4",
    "puzzle=hanoi-multipeg&n=4",
    "puzzle=hanoi-multipeg&n=3&pegs=6",
    "puzzle=stones&n=4",
    "puzzle=stones-tait&n=5",
];

#[test]
fn the_moves_left_are_exact_in_every_position() {
    for query in SMALL_PUZZLES {
        let model = open(&format!("{query}&mode=try"));
        let truth = distances(model.solution().rules());
        assert!(truth.len() > 80, "{query}");
        for (state, distance) in truth {
            assert_eq!(
                model.attempt().unwrap().moves_left(&state),
                Some(distance.into()),
                "{query}"
            );
        }
    }
}

fn play(model: &mut Model, played: Move) {
    match played {
        Move::Disk { from, to, .. } => choose(model, &[from.0.into(), to.0.into()]),
        Move::Pair { from, to } => choose(model, &[from, to]),
    }
}

#[test]
fn wherever_a_reader_wanders_the_hint_leads_one_move_nearer() {
    for query in SMALL_PUZZLES {
        let mut model = open(&format!("{query}&mode=try"));
        let rules = model.solution().rules().clone();
        let truth = distances(&rules);
        for turn in 0..60 {
            let state = model.position().unwrap().state.clone();
            let choices = successors(&rules, &state);
            match model.attempt().and_then(Attempt::advice) {
                Some(Advice::Shortest(hint)) => {
                    let (_, after) = choices.iter().find(|(played, _)| *played == hint).unwrap();
                    assert_eq!(truth[after] + 1, truth[&state], "{query}");
                }
                other => assert_eq!((other, truth[&state]), (None, 0), "{query}"),
            }
            play(&mut model, choices[turn * turn / 3 % choices.len()].0);
        }
    }
}

#[test]
fn one_move_from_a_best_solve_the_hint_is_that_move() {
    let mut model = open("puzzle=hanoi-multipeg&n=3&mode=try&attempt=AC,AB,AD,BD");
    act(&mut model, AttemptAction::Hint);
    assert_eq!(status(&model), "A shortest way goes on with disk 1, C → D.");
}

#[test]
fn the_sizes_that_are_searched_are_those_that_the_manual_states() {
    let largest = [
        ("hanoi-cyclic", 10, "AB,BC,AB,CA,AB"),
        ("hanoi-multipeg", 8, "AB,AC,BA,CB"),
        ("hanoi-multipeg&pegs=5", 7, "AB,AC,BA,CB"),
        ("hanoi-multipeg&pegs=6", 6, "AB,AC,BA,CB"),
        ("hanoi-multipeg&pegs=7", 5, "AB,AC,BA,CB"),
        ("hanoi-multipeg&pegs=8", 5, "AB,AC,BA,CB"),
        ("stones", 7, "1"),
    ];
    for (puzzle, n, detour) in largest {
        for (n, is_exact) in [(n, true), (n + 1, false)] {
            let model = open(&format!("puzzle={puzzle}&n={n}&mode=try&attempt={detour}"));
            assert_eq!(model.errors().count(), 0, "{puzzle}");
            assert_eq!(
                model
                    .attempt()
                    .unwrap()
                    .moves_left(&model.position().unwrap().state)
                    .is_some(),
                is_exact,
                "{puzzle} {n}"
            );
        }
    }
}

#[test]
fn beyond_the_search_the_hint_leads_back_to_the_solution() {
    let mut model = open("puzzle=hanoi-multipeg&n=12&mode=try&attempt=AB,AC,BA");
    act(&mut model, AttemptAction::Hint);
    assert_eq!(
        model.attempt_view().unwrap().status.suggestions,
        [Suggestion::Return]
    );
    act(&mut model, AttemptAction::Cancel);
    act(&mut model, AttemptAction::Finish);
    assert!(status(&model).contains("no shortest way"));
    act(&mut model, AttemptAction::Return);
    assert!(
        model
            .solution()
            .step_of(&model.position().unwrap().state)
            .is_some()
    );
    assert!(status(&model).contains("goes on with"));
}

#[test]
fn beyond_the_search_a_finish_plays_the_rest_of_the_solution() {
    let mut model = open("puzzle=stones&n=8&mode=try&speed=10");
    act(&mut model, AttemptAction::Finish);
    run_frames(&mut model, 200);
    assert_eq!(
        status(&model),
        "Finished for you. Moves: 13, of which you made 0."
    );
}

/// Stored attempts name a finish only by its length, so the path that it takes must never change.
#[test]
fn a_stored_finish_takes_the_same_way() {
    let stored = [
        ("n=4&attempt=AC,finish5", "ACBA"),
        (
            "puzzle=hanoi-multipeg&n=5&attempt=AB,AC,BA,finish6",
            "CCABD",
        ),
        ("puzzle=hanoi-cyclic&n=3&attempt=AB,BC,CA,finish4", "ABA"),
        ("puzzle=stones&n=5&attempt=1,finish3", "o*oo***oo*--"),
    ];
    let reached = stored.map(|(query, _)| position(&open(&format!("{query}&mode=try"))));
    assert_eq!(reached, stored.map(|(_, position)| position));
}

#[test]
fn alternating_the_other_way_is_named_as_taits_solution() {
    let mut model = open("puzzle=stones&n=4&mode=try");
    choose(&mut model, &[2, 9, 5, 2, 8, 5, 1, 8]);
    run_frames(&mut model, 30);
    assert!(status(&model).starts_with("You have found Tait’s solution"));
    assert!(!model.board().unwrap().is_solved);
}

#[test]
fn goals_are_plain() {
    let goals = [
        ("n=3", "Goal: all disks on C."),
        ("n=3&to=B&labels=1,2,3", "Goal: all disks on 2."),
        (
            "puzzle=hanoi-any&start=AAA&goal=CCB",
            "Goal: disk 3 on B; disks 2, 1 on C.",
        ),
        (
            "puzzle=stones&n=4",
            "Goal: the gap on the left, then white and black in turn.",
        ),
        (
            "puzzle=stones-tait&n=4",
            "Goal: the gap on the left, then black and white in turn.",
        ),
    ];
    for (query, goal) in goals {
        let model = open(query);
        assert_eq!(
            RulesView::of(model.solution().rules(), model.peg_names(), Lang::En).goal,
            goal
        );
    }
}

#[test]
fn only_a_total_that_is_not_proved_is_called_best_known() {
    let totals = [
        ("n=64", "fewest possible"),
        ("puzzle=hanoi-multipeg&n=30", "fewest possible"),
        ("puzzle=hanoi-multipeg&pegs=5&n=4", "fewest possible"),
        ("puzzle=hanoi-multipeg&pegs=5&n=30", "best known"),
    ];
    for (query, name) in totals {
        let score = open(&format!("{query}&mode=try"))
            .attempt_view()
            .unwrap()
            .score;
        assert!(score.lead.contains(name), "{query}: {}", score.lead);
    }
}
