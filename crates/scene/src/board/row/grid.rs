//! How large the cells of a row are, and on how many lines. A row too long for its stones to stay readable wraps like
//! text.
//!
//! The lines form a grid of square *slots*: one for a cell, and a few for a fold. A *unit* is the side of a slot. From
//! the top down, each line has a lane for the arrow, its folds' counts, its tray, its cells' numbers, and the bracket.

use crate::Size;
use crate::stone::TRAY_MARGIN_UNITS;

pub const SLOTS_PER_FOLD: u32 = 3;
pub const COUNT_ROOM: f32 = 13.0;
pub const NUMBER_ROOM: f32 = 16.0;
pub const BRACKET_ROOM: f32 = 18.0;
/// The room for a bracket that has no label and lies against the tray.
pub const RULE_ROOM: f32 = 2.5;
const LANE: f32 = 14.0;
const NARROW_LANE: f32 = 7.0;
const LANE_SHARE_UNDER_ARROW: f32 = 0.8;
const SIDE_MARGIN: f32 = 3.0;
const WRAPPED_SIDE_MARGIN: f32 = 12.0;
const NARROW_SIDE_MARGIN: f32 = 8.0;
const TRAY_UNITS: f32 = 1.0 + 2.0 * TRAY_MARGIN_UNITS;
/// The room above the first tray, for the pair to fly in.
const HEADROOM_UNITS: f32 = 0.8;
/// The room above a folded row, where the arc must clear the counts.
const FOLDED_HEADROOM: f32 = 44.0;

const LARGEST_UNIT: f32 = 48.0;
/// However low the board, no length is negative.
const SMALLEST_UNIT: f32 = 1.0;
/// A row takes no further line for a larger unit than these.
const AMPLE_UNIT: f32 = 22.0;
const AMPLE_TOUCHED_UNIT: f32 = 30.0;
const AMPLE_FOLDED_UNIT: f32 = 36.0;
/// One line is easier to read than several, and is worth stones this many times smaller.
const WORTH_OF_ONE_LINE: f32 = 1.6;
const WORTH_OF_ONE_CRAMPED_LINE: f32 = 1.2;
const CRAMPED_UNIT: f32 = 13.0;
/// A smaller stone is hard to hit with a finger, and then one line is worth nothing.
const FINGER_UNIT: f32 = 24.0;
/// Numbers and brackets do not make up for smaller stones than this.
const LEGIBLE_UNIT: f32 = 10.0;
/// A further line must gain at least this much.
const LEAST_GAIN: f32 = 1.05;
const MOST_LINES: u32 = 16;

/// What there is room for under each line but the last, which always has room for the bracket.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Decoration {
    Full,
    Numbers,
    Bare,
}

impl Decoration {
    /// The share of the stones' size that is worth keeping it for.
    fn worth(self) -> f32 {
        match self {
            Decoration::Full => 1.0,
            Decoration::Numbers => 0.7,
            Decoration::Bare => 0.48,
        }
    }

    pub fn number_room(self) -> f32 {
        match self {
            Decoration::Full | Decoration::Numbers => NUMBER_ROOM,
            Decoration::Bare => RULE_ROOM,
        }
    }

    /// The arrow goes from one line's lane to another's through this.
    pub fn side_margin(self) -> f32 {
        match self {
            Decoration::Full | Decoration::Numbers => WRAPPED_SIDE_MARGIN,
            Decoration::Bare => NARROW_SIDE_MARGIN,
        }
    }

    fn lane(self) -> f32 {
        match self {
            Decoration::Full | Decoration::Numbers => LANE,
            Decoration::Bare => NARROW_LANE,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Watching,
    /// The reader moves the stones.
    Touching,
    /// One line, with neither a bracket nor an arrow.
    Thumbnail,
}

/// What a grid must hold, and in what.
#[derive(Clone, Copy)]
pub struct Requirements {
    pub slots: u32,
    pub is_folded: bool,
    pub purpose: Purpose,
    pub board: Size,
}

#[derive(Clone, Copy)]
pub struct CellGrid {
    pub lines: u32,
    pub columns: u32,
    pub unit: f32,
    pub decoration: Decoration,
    /// The top of the first line's cells.
    pub top: f32,
    /// The distance from one line to the next.
    pub pitch: f32,
    /// The distance from a tray up to the arrow, where the row is wrapped.
    pub lane_height: f32,
}

impl CellGrid {
    pub fn fitting(needs: Requirements) -> CellGrid {
        let mut best = CellGrid::new(needs, 1, Decoration::Full);
        if needs.purpose == Purpose::Thumbnail {
            return best;
        }
        let is_touched = needs.purpose == Purpose::Touching;
        let ample = if needs.is_folded {
            AMPLE_FOLDED_UNIT
        } else if is_touched {
            AMPLE_TOUCHED_UNIT
        } else {
            AMPLE_UNIT
        };
        let mut best_worth = if is_touched && best.unit < FINGER_UNIT {
            best.unit * Decoration::Numbers.worth()
        } else if best.unit < CRAMPED_UNIT {
            best.unit * WORTH_OF_ONE_CRAMPED_LINE
        } else {
            best.unit * WORTH_OF_ONE_LINE
        };
        for lines in 2..=MOST_LINES {
            for decoration in [Decoration::Full, Decoration::Numbers, Decoration::Bare] {
                let grid = CellGrid::new(needs, lines, decoration);
                let counted = if grid.unit < LEGIBLE_UNIT {
                    Decoration::Bare
                } else {
                    decoration
                };
                let worth = grid.unit.min(ample) * counted.worth();
                if worth > best_worth * LEAST_GAIN {
                    best = grid;
                    best_worth = worth;
                }
            }
        }
        best
    }

    fn new(needs: Requirements, lines: u32, decoration: Decoration) -> CellGrid {
        let is_wrapped = lines > 1;
        let mut columns = needs.slots.div_ceil(lines);
        let mut side_margin = SIDE_MARGIN;
        if is_wrapped {
            side_margin = decoration.side_margin();
            columns = if needs.is_folded {
                // What does not fit at the end of a line leaves its slots empty.
                columns + SLOTS_PER_FOLD - 1
            } else {
                // This keeps alternating colours in their columns.
                columns.next_multiple_of(2)
            };
        }
        let by_width =
            (needs.board.width - 2.0 * side_margin) / (columns as f32 + TRAY_UNITS - 1.0);

        let count_room = if needs.is_folded { COUNT_ROOM } else { 0.0 };
        let over_tray = decoration.lane() + count_room;
        let bracket_room = |is_kept: bool| if is_kept { BRACKET_ROOM } else { 0.0 };
        let between =
            decoration.number_room() + bracket_room(decoration == Decoration::Full) + over_tray;
        let is_thumbnail = needs.purpose == Purpose::Thumbnail;
        let footer = decoration.number_room() + bracket_room(!is_thumbnail);
        let least_headroom = if is_thumbnail {
            count_room
        } else if needs.is_folded && !is_wrapped {
            FOLDED_HEADROOM
        } else {
            over_tray
        };

        let breaks = (lines - 1) as f32;
        let room = needs.board.height - footer - breaks * between;
        let trays = lines as f32 * TRAY_UNITS;
        let by_height = (room / (trays + HEADROOM_UNITS)).min((room - least_headroom) / trays);
        let unit = by_width.min(by_height).clamp(SMALLEST_UNIT, LARGEST_UNIT);
        let headroom = least_headroom.max(unit * HEADROOM_UNITS);
        let spare = room - headroom - trays * unit;
        CellGrid {
            lines,
            columns,
            unit,
            decoration,
            top: headroom + spare / 2.0 + unit * TRAY_MARGIN_UNITS,
            pitch: unit * TRAY_UNITS + between,
            lane_height: count_room + decoration.lane() * LANE_SHARE_UNDER_ARROW,
        }
    }
}
