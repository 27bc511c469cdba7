//! Every claim of "shortest", against breadth-first search over the rules alone and against published counts.

use crate::search::{distances, distances_within};
use crate::support::{family_variants, moves, puzzle, small, spec};
use anystep_solver::{Family, Move, Rules, best_known, detours, shortest_way};
use std::path::Path;

fn total(query: &str) -> String {
    puzzle(query).total().to_string()
}

#[test]
fn towers_are_as_short_as_search_finds() {
    let queries = (0..=6).flat_map(|n| family_variants(Family::Towers, n));
    // That one has too many positions to search.
    for query in queries.filter(|query| !query.contains("n=6&pegs=8")) {
        let puzzle = puzzle(&query);
        let rules = puzzle.rules();
        let fewest = distances(rules, &rules.start)[&rules.goal];
        assert_eq!(small(puzzle.total()), fewest, "{query}");
    }
}

#[test]
fn the_short_stones_methods_are_as_short_as_search_finds() {
    for name in ["stones-tait", "stones-shortest"] {
        for n in 4..=9 {
            let puzzle = puzzle(&format!("puzzle={name}&n={n}"));
            let rules = puzzle.rules();
            let total = small(puzzle.total());
            // A jump can be undone, so the search can come from both ends.
            let ahead = distances_within(rules, &rules.start, total / 2);
            let behind = distances_within(rules, &rules.goal, total.div_ceil(2));
            let fewest = ahead
                .iter()
                .filter_map(|(state, distance)| Some(distance + behind.get(state)?))
                .min();
            assert_eq!(fewest, Some(total), "{name} {n}");
        }
    }
}

#[test]
fn the_best_known_method_has_the_same_rules() {
    assert_eq!(best_known(&spec("puzzle=stones&n=20")), 21u32.into());
    assert_eq!(best_known(&spec("puzzle=hanoi-adjacent&n=3")), 26u32.into());
}

#[test]
fn every_pair_of_positions_is_joined_by_a_shortest_legal_way() {
    for n in 0..=5 {
        let plain = puzzle(&format!("n={n}")).rules().clone();
        for start in distances(&plain, &plain.start).keys() {
            for (goal, distance) in distances(&plain, start) {
                let rules = Rules {
                    goal,
                    ..plain.clone()
                };
                let way = shortest_way(&rules, start).unwrap();
                assert_eq!(small(way.total()), distance);
                let mut state = start.clone();
                for (number, played) in (1u32..).zip(moves(&*way)) {
                    rules.play(&mut state, played).unwrap();
                    assert_eq!(way.state_at(&number.into()).as_ref(), Some(&state));
                }
                assert_eq!(state, rules.goal);
            }
        }
    }
}

#[test]
fn frame_stewart_matches_its_recurrence() {
    let mut best: Vec<u128> = (0..=100).map(|n| (1 << n) - 1).collect();
    for pegs in 4..=8 {
        let fewer_pegs = best.clone();
        for n in 2..=100 {
            let ways = (1..n).map(|parked| 2 * best[parked] + fewer_pegs[n - parked]);
            best[n] = ways.min().unwrap();
            let query = format!("puzzle=hanoi-multipeg&pegs={pegs}&n={n}");
            assert_eq!(total(&query), best[n].to_string());
        }
    }
    // OEIS A007664.
    assert_eq!(total("puzzle=hanoi-multipeg&n=64"), "18433");
}

#[test]
#[ignore = "needs the published cases in ../shared/judges"]
fn totals_match_the_published_counts() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/judges/counts");
    let sequences = [
        ("A007664.txt", "puzzle=hanoi-multipeg"),
        ("A005665.txt", "puzzle=hanoi-cyclic&to=B"),
        ("A005666.txt", "puzzle=hanoi-cyclic"),
        ("A024023.txt", "puzzle=hanoi-adjacent"),
    ];
    for (file, query) in sequences {
        let counts = std::fs::read_to_string(folder.join(file)).unwrap();
        assert!(!counts.is_empty(), "{file}");
        for line in counts.lines() {
            let (n, count) = line.split_once(' ').unwrap();
            assert_eq!(total(&format!("{query}&n={n}")), count, "{file} {n}");
        }
    }
}

/// Each move as its disk and pegs, or its cell.
fn listed(query: &str) -> String {
    let describe = |played| match played {
        Move::Disk { .. } => played.to_string(),
        Move::Pair { from, .. } => from.to_string(),
    };
    let moves: Vec<String> = moves(&*puzzle(query)).into_iter().map(describe).collect();
    moves.join(", ")
}

#[test]
fn frame_stewart_parks_as_many_as_it_may_on_the_first_free_peg() {
    assert_eq!(
        listed("puzzle=hanoi-multipeg&n=4"),
        "1 A C, 2 A B, 1 C B, 3 A C, 4 A D, 3 C D, 1 B A, 2 B D, 1 A D"
    );
    assert_eq!(
        listed("puzzle=hanoi-multipeg&n=3&pegs=5"),
        "1 A B, 2 A C, 3 A E, 2 C E, 1 B E"
    );
}

#[test]
fn the_largest_disk_moves_twice_only_if_that_is_shorter() {
    let tie = "puzzle=hanoi-any&start=BA&goal=AB";
    let rules = puzzle(tie).rules().clone();
    let ways = detours(rules.start.towers().unwrap(), rules.goal.towers().unwrap()).unwrap();
    assert_eq!(ways.once, ways.twice);
    assert_eq!(listed(tie), "1 B C, 2 A B, 1 C A");
    assert_eq!(
        listed("puzzle=hanoi-any&start=CCA&goal=AAC"),
        "3 A B, 1 C B, 2 C A, 1 B A, 3 B C"
    );
}

#[test]
fn the_shortest_stones_keep_their_base_cases() {
    let solutions = [
        "4, 8, 2, 7, 1",
        "3, 8, 11, 2, 7, 1",
        "6, 3, 10, 5, 2, 9, 1",
        "7, 2, 12, 6, 3, 8, 11, 1",
        "12, 5, 16, 1, 15, 8, 11, 4, 1",
        "2, 11, 6, 15, 19, 16, 3, 12, 7, 1",
        "10, 5, 18, 8, 13, 1, 17, 14, 9, 4, 1",
    ];
    for (n, cells) in (4..).zip(solutions) {
        assert_eq!(listed(&format!("puzzle=stones-shortest&n={n}")), cells);
    }
}
