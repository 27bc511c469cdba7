//! The heights that depend on the puzzle.

use anystep_scene::{Tree, steps};
use anystep_solver::{Family, MOST_FRAMES, Range, Spec};

/// A tower's base, names and arrow, each of its disks, and the most that it gets.
const BARE_TOWERS: u32 = 102;
const DISK: u32 = 16;
const TALLEST_TOWERS: u32 = 340;
/// A row's first line, and each further one.
const FIRST_LINE: u32 = 108;
const FURTHER_LINE: u32 = 62;
/// How many cells stand in one line of a narrow column, and of a wide one.
const NARROW_LINE: u32 = 18;
const WIDE_LINE: u32 = 32;
const MOST_LINES: u32 = 4;
/// Above this many pairs a row is folded into two lines.
const MOST_UNFOLDED: u32 = 100;

/// A height in a column narrower than 620 px, and in a wider one.
#[derive(Clone, Copy)]
pub struct ByWidth {
    pub narrow: u32,
    pub wide: u32,
}

/// How the steps panel lays out its steps.
#[derive(Clone, Copy)]
pub struct Strip {
    pub line: u32,
    pub across: u32,
    /// What stands over the first line.
    pub head: u32,
    /// A longer range is folded to this many.
    pub most: u32,
}

/// What each part of a quiet figure needs.
pub struct PartHeights {
    pub board: ByWidth,
    /// How deep its calls go, which says how tall its panels are.
    pub levels: u32,
    /// How many steps the solution has, counted up to the most that the steps panel can list.
    pub listed_steps: u32,
    /// `None` for a puzzle without that panel.
    pub counts: Option<ByWidth>,
}

impl PartHeights {
    pub fn of(spec: &Spec) -> PartHeights {
        let puzzle = spec.puzzle();
        let n = spec.n();
        let family = spec.kind().family;
        let whole = Range::whole(puzzle.total());
        let moves = puzzle.total().to_u32().unwrap_or(u32::MAX);
        let listed_steps = moves.saturating_add(1).min(MOST_FRAMES as u32);
        let tree = Tree::new(puzzle.clone(), 1, puzzle.root(), whole);
        PartHeights {
            board: ByWidth {
                narrow: board(family, n, NARROW_LINE),
                wide: board(family, n, WIDE_LINE),
            },
            levels: tree.levels(),
            listed_steps,
            counts: super::counts::of(spec),
        }
    }
}

fn board(family: Family, n: u32, cells_in_line: u32) -> u32 {
    match family {
        Family::Towers => (BARE_TOWERS + n * DISK).min(TALLEST_TOWERS),
        Family::Stones if n > MOST_UNFOLDED => FIRST_LINE + FURTHER_LINE,
        Family::Stones => {
            let lines = (2 * n + 2).div_ceil(cells_in_line).min(MOST_LINES);
            FIRST_LINE + (lines - 1) * FURTHER_LINE
        }
    }
}

impl Strip {
    pub fn of(family: Family) -> Strip {
        match family {
            Family::Towers => Strip {
                line: steps::TILE_HEIGHT,
                across: steps::TILES_ACROSS,
                head: 0,
                most: steps::MOST_TILES,
            },
            Family::Stones => Strip {
                line: steps::ROW_HEIGHT,
                across: 1,
                head: steps::RULER_HEIGHT,
                most: steps::MOST_ROWS,
            },
        }
    }
}
