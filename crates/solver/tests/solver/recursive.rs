//! The solutions against plain recursive programs that record their moves and their real stack.

use crate::support::{puzzle, small};
use anystep_solver::{Call, Move, Peg, Step};

/// A call, in the terms of a recursive program.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Frame {
    size: u32,
    first_move: u32,
    last_move: u32,
    from: Option<Peg>,
    to: Option<Peg>,
}

impl Frame {
    fn of(call: &Call) -> Frame {
        let tower = call.task.tower();
        Frame {
            size: call.task.size(),
            first_move: small(&call.first()),
            last_move: small(&call.last()),
            from: tower.and_then(|tower| tower.from),
            to: tower.and_then(|tower| tower.to),
        }
    }
}

struct Recorded {
    /// The move's disk and pegs, or its cell.
    text: String,
    /// The calls that were open, as indices into [`Trace::calls`].
    open: Vec<usize>,
}

#[derive(Default)]
struct Trace {
    calls: Vec<Frame>,
    open: Vec<usize>,
    moves: Vec<Recorded>,
}

impl Trace {
    fn call(
        &mut self,
        size: u32,
        from: Option<Peg>,
        to: Option<Peg>,
        body: impl FnOnce(&mut Trace),
    ) {
        let index = self.calls.len();
        let made = self.moves.len() as u32;
        self.calls.push(Frame {
            size,
            first_move: made + 1,
            last_move: made,
            from,
            to,
        });
        self.open.push(index);
        if size > 0 {
            body(self);
        }
        self.open.pop();
        self.calls[index].last_move = self.moves.len() as u32;
    }

    fn record(&mut self, text: String) {
        let open = self.open.clone();
        self.moves.push(Recorded { text, open });
    }

    fn disk(&mut self, disk: u32, from: Peg, to: Peg) {
        self.record(format!("{disk} {from} {to}"));
    }

    /// `place` says where a cell of the current call lies in the whole row.
    fn cells(&mut self, cells: &[u32], place: &dyn Fn(u32) -> u32) {
        for &cell in cells {
            self.record(place(cell).to_string());
        }
    }

    /// `is_direct` says whether one move takes a disk from one peg to another.
    fn tower(&mut self, n: u32, from: Peg, to: Peg, is_direct: fn(Peg, Peg) -> bool) {
        let spare = Peg(3 - from.0 - to.0);
        self.call(n, Some(from), Some(to), |trace| {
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
        self.call(n, None, None, |trace| {
            if n == 4 {
                return trace.cells(&[4, 8, 2, 7, 1], &|cell| cell);
            }
            trace.cells(&[n, 2 * n - 1], &|cell| cell);
            trace.stones(n - 1);
        });
    }

    fn tait(&mut self, n: u32, place: &dyn Fn(u32) -> u32) {
        self.call(n, None, None, |trace| match n {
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
        self.call(n, None, None, |trace| {
            trace.cells(&[2 * n - 5, 2, 2 * n, 6], &|cell| cell);
            trace.tait(n - 7, &|cell| 2 * n - 7 - cell);
            trace.cells(&[3, 2 * n - 4, 2 * n - 1, 1], &|cell| cell);
        });
    }
}

fn compare(query: &str, run: impl FnOnce(&mut Trace)) {
    let puzzle = puzzle(query);
    let mut trace = Trace::default();
    run(&mut trace);
    assert_eq!(small(puzzle.total()) as usize, trace.moves.len(), "{query}");
    for (number, recorded) in (1u32..).map(Step::from).zip(&trace.moves) {
        let text = match puzzle.move_at(&number).unwrap() {
            Move::Pair { from, .. } => from.to_string(),
            played @ Move::Disk { .. } => played.to_string(),
        };
        assert_eq!(text, recorded.text, "{query} {number}");

        let truth: Vec<Frame> = recorded
            .open
            .iter()
            .map(|&index| trace.calls[index])
            .collect();
        let frames = |skip, limit| -> Vec<Frame> {
            let stack = puzzle.calls_at(&number, skip, limit);
            assert_eq!(stack.depth as usize, truth.len());
            stack.calls.iter().map(Frame::of).collect()
        };
        assert_eq!(frames(0, u32::MAX), truth, "{query} {number}");
        assert_eq!(frames(1, 2), truth[1..truth.len().min(3)]);
        assert_eq!(frames(u32::MAX, u32::MAX), []);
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
