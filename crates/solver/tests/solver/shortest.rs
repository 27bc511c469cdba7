//! Every claim of "shortest", against breadth-first search over the rules alone and against published counts.

use super::*;
use std::collections::{HashMap, VecDeque};

fn neighbours(rules: &Rules, state: &State) -> Vec<State> {
    let candidates: Vec<Move> = match state {
        State::Row(row) => (1..row.cells().len() as u32)
            .map(|from| Move::Pair {
                from,
                to: row.gap(),
            })
            .collect(),
        State::Towers(towers) => {
            let pegs = || (0..towers.pegs()).map(Peg);
            let ways = pegs().flat_map(|from| pegs().map(move |to| (from, to)));
            ways.filter_map(|(from, to)| {
                Some(Move::Disk {
                    disk: towers.top(from)?,
                    from,
                    to,
                })
            })
            .collect()
        }
    };
    let play = |played| {
        let mut next = state.clone();
        rules.play(&mut next, played).ok().map(|()| next)
    };
    candidates.into_iter().filter_map(play).collect()
}

pub fn distances(rules: &Rules, start: &State, most: u32) -> HashMap<State, u32> {
    let mut found = HashMap::from([(start.clone(), 0)]);
    let mut queue = VecDeque::from([(start.clone(), 0)]);
    while let Some((state, distance)) = queue.pop_front().filter(|(_, distance)| *distance < most) {
        for next in neighbours(rules, &state) {
            found.entry(next.clone()).or_insert_with(|| {
                queue.push_back((next, distance + 1));
                distance + 1
            });
        }
    }
    found
}

#[test]
fn towers_are_as_short_as_search_finds() {
    for query in (0..=6)
        .flat_map(variants)
        .filter(|query| query.contains("hanoi") && !query.contains("n=6&pegs=8"))
    {
        let puzzle = puzzle(&query);
        let rules = puzzle.rules();
        assert_eq!(
            puzzle.total(),
            &distances(rules, &rules.start, u32::MAX)[&rules.goal].into(),
            "{query}"
        );
    }
}

#[test]
fn the_short_stones_methods_are_as_short_as_search_finds() {
    for query in (4..=9)
        .flat_map(|n| ["tait", "shortest"].map(|method| format!("puzzle=stones-{method}&n={n}")))
    {
        let puzzle = puzzle(&query);
        let (rules, total) = (puzzle.rules(), puzzle.total().to_u32().unwrap());
        // A jump can be undone, so the search can come from both ends.
        let (ahead, behind) = (
            distances(rules, &rules.start, total / 2),
            distances(rules, &rules.goal, total.div_ceil(2)),
        );
        let meeting = ahead
            .iter()
            .filter_map(|(state, distance)| Some(distance + behind.get(state)?))
            .min();
        assert_eq!(meeting, Some(total), "{query}");
    }
    assert_eq!(best_known(&spec("puzzle=stones&n=20")), 21u32.into());
    assert_eq!(best_known(&spec("puzzle=hanoi-adjacent&n=3")), 26u32.into());
}

#[test]
fn every_pair_of_positions_is_joined_by_a_shortest_legal_way() {
    for n in 0..=5 {
        let plain = puzzle(&format!("n={n}")).rules().clone();
        for start in distances(&plain, &plain.start, u32::MAX).keys() {
            for (goal, distance) in distances(&plain, start, u32::MAX) {
                let way = shortest_way(
                    &Rules {
                        goal: goal.clone(),
                        ..plain.clone()
                    },
                    start,
                )
                .unwrap();
                assert_eq!(way.total(), &distance.into());
                let mut state = start.clone();
                moves(&*way)
                    .into_iter()
                    .for_each(|played| plain.play(&mut state, played).unwrap());
                assert_eq!(state, goal);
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
            best[n] = (1..n)
                .map(|parked| 2 * best[parked] + fewer_pegs[n - parked])
                .min()
                .unwrap();
            assert_eq!(
                puzzle(&format!("puzzle=hanoi-multipeg&pegs={pegs}&n={n}"))
                    .total()
                    .to_string(),
                best[n].to_string()
            );
        }
    }
}

#[test]
fn totals_match_the_published_counts() {
    // OEIS A007664.
    assert_eq!(
        puzzle("puzzle=hanoi-multipeg&n=64").total(),
        &18433u32.into()
    );
    let folder =
        std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/judges/counts");
    if !folder.is_dir() {
        return eprintln!("no published counts beside the checkout");
    }
    let sequences = [
        ("A007664", "multipeg"),
        ("A005665", "cyclic&to=B"),
        ("A005666", "cyclic"),
        ("A024023", "adjacent"),
    ];
    for (sequence, variant) in sequences {
        for line in std::fs::read_to_string(folder.join(format!("{sequence}.txt")))
            .unwrap()
            .lines()
        {
            let (n, count) = line.split_once(' ').unwrap();
            assert_eq!(
                puzzle(&format!("puzzle=hanoi-{variant}&n={n}"))
                    .total()
                    .to_string(),
                count
            );
        }
    }
}

#[test]
fn choices_among_equally_short_solutions_are_pinned() {
    let listed = |query| {
        moves(&*puzzle(query))
            .iter()
            .map(Move::to_string)
            .collect::<Vec<_>>()
            .join(", ")
    };
    // Parks as many as it may, on the first free peg.
    assert_eq!(
        listed("puzzle=hanoi-multipeg&n=4"),
        "1 A C, 2 A B, 1 C B, 3 A C, 4 A D, 3 C D, 1 B A, 2 B D, 1 A D"
    );
    assert_eq!(
        listed("puzzle=hanoi-multipeg&n=3&pegs=5"),
        "1 A B, 2 A C, 3 A E, 2 C E, 1 B E"
    );
    // Once, on a tie.
    let tie = puzzle("puzzle=hanoi-any&start=BA&goal=AB");
    let ways = detours(
        tie.rules().start.towers().unwrap(),
        tie.rules().goal.towers().unwrap(),
    )
    .unwrap();
    assert_eq!(ways.once, ways.twice);
    assert_eq!(
        listed("puzzle=hanoi-any&start=BA&goal=AB"),
        "1 B C, 2 A B, 1 C A"
    );
    assert_eq!(
        listed("puzzle=hanoi-any&start=CCA&goal=AAC"),
        "3 A B, 1 C B, 2 C A, 1 B A, 3 B C"
    );
    let cells = |n| {
        moves(&*puzzle(&format!("puzzle=stones-shortest&n={n}")))
            .into_iter()
            .map(|played| match played {
                Move::Pair { from, .. } => from.to_string(),
                Move::Disk { .. } => unreachable!(),
            })
    };
    assert_eq!(
        (4..=10)
            .map(|n| cells(n).collect::<Vec<_>>().join(" "))
            .collect::<Vec<_>>()
            .join("; "),
        "4 8 2 7 1; 3 8 11 2 7 1; 6 3 10 5 2 9 1; 7 2 12 6 3 8 11 1; 12 5 16 1 15 8 11 4 1; \
         2 11 6 15 19 16 3 12 7 1; 10 5 18 8 13 1 17 14 9 4 1"
    );
}
