//! Which moves and positions are refused.

use crate::support::puzzle;
use anystep_solver::{Illegal, Move, Peg, Towers};

fn refusal(query: &str, step: u32, played: Move) -> Illegal {
    let puzzle = puzzle(query);
    let mut state = puzzle.state_at(&step.into()).unwrap();
    puzzle.rules().play(&mut state, played).unwrap_err()
}

#[test]
fn towers_name_the_rule_that_a_move_breaks() {
    let attempt = |step, disk, from, to| refusal("n=3", step, Move::Disk { disk, from, to });
    assert_eq!(
        attempt(1, 2, Peg::A, Peg::C),
        Illegal::OnSmaller { disk: 2, below: 1 }
    );
    assert_eq!(
        attempt(0, 2, Peg::A, Peg::C),
        Illegal::NotOnTop {
            disk: 2,
            peg: Peg::A
        }
    );
    assert_eq!(attempt(0, 1, Peg::B, Peg::C), Illegal::EmptyPeg(Peg::B));
    assert_eq!(attempt(0, 1, Peg::A, Peg::A), Illegal::SamePeg(Peg::A));
    assert_eq!(attempt(0, 1, Peg::A, Peg(3)), Illegal::NotOnBoard);

    let from = Peg::A;
    let to = Peg::C;
    assert_eq!(
        refusal("puzzle=hanoi-cyclic", 0, Move::Disk { disk: 1, from, to }),
        Illegal::WrongWay { from, to }
    );
}

#[test]
fn stones_name_the_rule_that_a_move_breaks() {
    let attempt = |from, to| refusal("puzzle=stones", 0, Move::Pair { from, to });
    assert_eq!(attempt(9, 11), Illegal::Slide);
    assert_eq!(attempt(10, 11), Illegal::NotTwoStones);
    assert_eq!(attempt(u32::MAX, 11), Illegal::NotTwoStones);
    assert_eq!(attempt(1, 5), Illegal::NotTheGap);
}

#[test]
fn stacks_must_hold_each_disk_once_and_in_order() {
    let letters = |first: &[u32], second: &[u32]| {
        Towers::from_stacks(&[first.to_vec(), second.to_vec()]).map(|towers| towers.letters())
    };
    assert_eq!(letters(&[3, 1], &[2]).as_deref(), Some("ABA"));
    assert_eq!(letters(&[1, 3], &[2]), None);
    assert_eq!(letters(&[3, 1], &[1]), None);
    assert_eq!(letters(&[4, 1], &[2]), None);
    assert_eq!(letters(&[2, 1], &[0]), None);
}
