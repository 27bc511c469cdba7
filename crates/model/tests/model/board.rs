//! What the board marks: blocks, the running call, the goal, and what is left of a row.

use crate::{open, run_frames, transport};
use anystep_model::TransportAction;
use anystep_scene::{Block, Marks, Size};
use anystep_solver::{Direction, Peg, Span};

const SIZE: Size = Size {
    width: 640.0,
    height: 280.0,
};

fn marks(query: &str) -> Marks {
    open(query).board().unwrap().marks
}

fn texts(query: &str) -> Vec<String> {
    let scene = open(query).board().unwrap().draw(SIZE);
    let texts = scene.shapes.iter().filter_map(|shape| shape.text());
    texts.map(str::to_owned).collect()
}

fn shows(query: &str, text: &str) -> bool {
    texts(query).iter().any(|shown| shown == text)
}

fn block_of_63(from: Option<Peg>, peg: Peg) -> Option<Block> {
    let disks = Span::new(1, 63);
    Some(Block { disks, peg, from })
}

#[test]
fn the_block_is_the_tower_that_has_just_hopped_or_else_the_next() {
    let block = |step: &str| marks(&format!("n=64&block=63&step={step}")).block;
    assert_eq!(block("0"), block_of_63(None, Peg::A));
    assert_eq!(block("2^63-1"), block_of_63(Some(Peg::A), Peg::B));
    assert_eq!(block("2^63"), block_of_63(None, Peg::B));
    assert_eq!(block("2^64-1"), block_of_63(Some(Peg::B), Peg::C));
    assert_eq!(block("12345"), None);
    assert_eq!(marks("n=64").block, None);
    assert_eq!(
        marks("n=64&block=63&mode=try").block,
        block_of_63(None, Peg::A)
    );
    assert!(shows("n=64&block=63", "63 disks"));
    assert!(shows("n=64&block=63&lang=zh-Hant", "63 個盤"));
}

#[test]
fn the_block_flies_both_ways() {
    let mut model = open("n=64&block=63");
    for direction in [Direction::Forward, Direction::Back] {
        transport(&mut model, TransportAction::Nudge(direction));
        run_frames(&mut model, 8);
        let board = model.board().unwrap();
        assert_eq!(board.marks.block, block_of_63(Some(Peg::A), Peg::B));
        assert!(0.0 < board.progress && board.progress < 1.0);
        run_frames(&mut model, 100);
    }
}

#[test]
fn any_panel_of_calls_outlines_the_running_sub_tower_while_it_is_whole() {
    let outlined = |panels: &str| marks(&format!("n=4&step=7&panels={panels}")).outlined;
    for panels in ["calls", "tree", "code"] {
        assert_eq!(outlined(panels), Some(Span::new(1, 3)), "{panels}");
    }
    assert_eq!(outlined("bits"), None);
    assert_eq!(marks("n=4&step=2&panels=calls").outlined, None);
}

#[test]
fn by_call_the_outline_follows_each_entry_and_return() {
    let mut model = open("n=3&step=0&by=call&panels=code");
    assert_eq!(model.board().unwrap().marks.outlined, None);
    // The textbook's program, with a line for each entry, move and return.
    fn trace(disks: u32, sizes: &mut Vec<u32>) {
        sizes.push(disks);
        if disks > 1 {
            trace(disks - 1, sizes);
        }
        sizes.push(disks);
        if disks > 1 {
            trace(disks - 1, sizes);
        }
        sizes.push(disks);
    }
    let mut sizes = Vec::new();
    trace(3, &mut sizes);
    for size in sizes {
        transport(&mut model, TransportAction::Nudge(Direction::Forward));
        run_frames(&mut model, 100);
        let outlined = model.board().unwrap().marks.outlined;
        assert_eq!(outlined, Some(Span::new(1, size)));
    }
}

#[test]
fn the_goal_is_marked_whether_or_not_it_is_one_tower() {
    assert!(shows("n=3", "goal"));
    assert!(shows("n=3&to=B&mode=try", "goal"));
    assert!(shows("puzzle=hanoi-multipeg&pegs=5", "goal"));
    assert!(shows("puzzle=hanoi-any&start=ABC&goal=BBB", "goal"));
    assert!(shows("puzzle=hanoi-any&start=ABC&goal=BBA", "goal: 2, 1"));
    assert!(shows("puzzle=hanoi-any&start=ABC&goal=BBA", "goal: 3"));
    assert!(!shows("n=0", "goal"));
}

#[test]
fn a_row_names_what_is_left_without_a_panel() {
    assert!(shows("puzzle=stones&n=7&panels=none", "7 pairs"));
    assert!(shows("puzzle=stones&n=7&panels=none&step=2", "6 pairs"));
    assert!(shows("puzzle=stones-tait&n=8&step=6", "finishing 8 pairs"));
    assert_eq!(marks("puzzle=stones&n=7&mode=try").remainders, None);
}
