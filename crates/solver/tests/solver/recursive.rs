//! The solutions against plain recursive programs that record their moves and their real stack.

use super::*;

/// A call as (size, first move, last move, pegs).
type Frame = (u32, usize, usize, Option<(Peg, Peg)>);

#[derive(Default)]
struct Trace {
    calls: Vec<Frame>,
    open: Vec<usize>,
    /// Each move as its disk and pegs, or its cell, with the calls that were open.
    moves: Vec<(String, Vec<usize>)>,
}

impl Trace {
    fn call(&mut self, size: u32, pegs: Option<(Peg, Peg)>, body: impl FnOnce(&mut Trace)) {
        let index = self.calls.len();
        self.calls.push((size, self.moves.len() + 1, 0, pegs));
        self.open.push(index);
        if size > 0 {
            body(self);
        }
        self.open.pop();
        self.calls[index].2 = self.moves.len();
    }

    fn disk(&mut self, disk: u32, from: Peg, to: Peg) {
        self.moves
            .push((format!("{disk} {from} {to}"), self.open.clone()));
    }

    fn cells(&mut self, cells: &[u32], place: &dyn Fn(u32) -> u32) {
        self.moves.extend(
            cells
                .iter()
                .map(|&cell| (place(cell).to_string(), self.open.clone())),
        );
    }

    /// `is_direct` says whether one move takes a disk from one peg to another.
    fn tower(&mut self, n: u32, from: Peg, to: Peg, is_direct: fn(Peg, Peg) -> bool) {
        let spare = Peg(3 - from.0 - to.0);
        self.call(n, Some((from, to)), |trace| {
            if is_direct(from, to) {
                trace.tower(n - 1, from, spare, is_direct);
                trace.disk(n, from, to);
                trace.tower(n - 1, spare, to, is_direct);
            } else {
                trace.tower(n - 1, from, to, is_direct);
                trace.disk(n, from, spare);
                trace.tower(n - 1, to, from, is_direct);
                trace.disk(n, spare, to);
                trace.tower(n - 1, from, to, is_direct);
            }
        });
    }

    fn stones(&mut self, n: u32) {
        self.call(n, None, |trace| {
            if n == 4 {
                return trace.cells(&[4, 8, 2, 7, 1], &|cell| cell);
            }
            trace.cells(&[n, 2 * n - 1], &|cell| cell);
            trace.stones(n - 1);
        });
    }

    fn tait(&mut self, n: u32, place: &dyn Fn(u32) -> u32) {
        self.call(n, None, |trace| match n {
            4 => trace.cells(&[2, 5, 8, 1], place),
            5 => trace.cells(&[2, 8, 5, 10, 1], place),
            6 => trace.cells(&[2, 8, 4, 9, 12, 1], place),
            7 => trace.cells(&[2, 11, 5, 10, 7, 14, 1], place),
            _ => {
                trace.cells(&[2, 2 * n - 3], place);
                trace.tait(n - 4, &|cell| place(cell + 4));
                trace.cells(&[2 * n, 1], place);
            }
        });
    }

    fn short(&mut self, n: u32) {
        self.call(n, None, |trace| {
            trace.cells(&[2 * n - 5, 2, 2 * n, 6], &|cell| cell);
            trace.tait(n - 7, &|cell| 2 * n - 7 - cell);
            trace.cells(&[3, 2 * n - 4, 2 * n - 1, 1], &|cell| cell);
        });
    }
}

fn compare(query: &str, run: impl FnOnce(&mut Trace)) {
    let (puzzle, mut trace) = (puzzle(query), Trace::default());
    run(&mut trace);
    assert_eq!(
        puzzle.total(),
        &Step::from(trace.moves.len() as u32),
        "{query}"
    );
    for (number, (played, open)) in (1u32..).map(Step::from).zip(&trace.moves) {
        let ours = match puzzle.move_at(&number).unwrap() {
            Move::Pair { from, .. } => from.to_string(),
            disk => disk.to_string(),
        };
        assert_eq!(&ours, played, "{query} {number}");
        let truth: Vec<Frame> = open.iter().map(|&index| trace.calls[index]).collect();
        let frames = |skip, limit| -> Vec<Frame> {
            let frame = |call: &Call| {
                let pegs = call.task.tower().and_then(|tower| tower.from.zip(tower.to));
                (
                    call.task.size(),
                    call.first().to_u32().unwrap() as usize,
                    call.last().to_u32().unwrap() as usize,
                    pegs,
                )
            };
            puzzle
                .calls_at(&number, skip, limit)
                .calls
                .iter()
                .map(frame)
                .collect()
        };
        assert_eq!(frames(0, u32::MAX), truth, "{query} {number}");
        assert_eq!(
            frames(1, 2),
            truth.iter().copied().skip(1).take(2).collect::<Vec<_>>()
        );
        assert_eq!(
            puzzle.calls_at(&number, u32::MAX, u32::MAX).depth as usize,
            truth.len()
        );
    }
}

#[test]
fn towers_match_the_recursive_programs() {
    for n in 0..=7 {
        for to in [Peg::B, Peg::C] {
            compare(&format!("n={n}&to={to}"), |trace| {
                trace.tower(n, Peg::A, to, |_, _| true)
            });
            compare(&format!("puzzle=hanoi-cyclic&n={n}&to={to}"), |trace| {
                trace.tower(n, Peg::A, to, |from, to| (from.0 + 1) % 3 == to.0)
            });
        }
        compare(&format!("puzzle=hanoi-adjacent&n={n}"), |trace| {
            trace.tower(n, Peg::A, Peg::C, |_, _| false)
        });
    }
}

#[test]
fn stones_match_the_recursive_programs() {
    for n in 4..=40 {
        compare(&format!("puzzle=stones&n={n}"), |trace| trace.stones(n));
        compare(&format!("puzzle=stones-tait&n={n}"), |trace| {
            trace.tait(n, &|cell| cell)
        });
        compare(&format!("puzzle=stones-shortest&n={}", n + 7), |trace| {
            trace.short(n + 7)
        });
    }
}
