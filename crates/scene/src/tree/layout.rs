//! Where the nodes stand: each under the thumb's place at its own move, or as near to that as its neighbours allow.

use super::TreeNode;
use super::calls::{MOST_ROWS, OUTER_ROWS, TreeRow, VisibleCall};
use super::label::{LEAST_WIDTH, Label};
use super::numbers::{MoveNumbers, Numbers};
use crate::{Area, Comparison, Sought};
use anystep_solver::{CallState, Lang, OpenCalls, PegNames, Puzzle, Range};

/// The centre of the slider's thumb stops this far from each end.
const THUMB_RADIUS: f32 = 11.0;
const NODE_HEIGHT: f32 = 29.0;
/// The root's disk stands out of its box.
const TOP_MARGIN: f32 = 3.0;
/// The distance from one row to the next.
const PITCH: f32 = 43.0;
/// Rows stand closer where there must be room for a gap as well.
const TIGHT_PITCH: f32 = 40.0;
const GAP_HEIGHT: f32 = 12.0;
/// The least room between two nodes of a row.
const SPACING: f32 = 6.0;
/// A node is given this width where its row has the room.
const ROOMY_WIDTH: f32 = 46.0;
/// A closed call with a wider label loses its numbers in a crowded row.
const LONG_LABEL: f32 = 1.5 * LEAST_WIDTH;
/// Places along the slider are found in this many parts.
const SLIDER_PARTS: u32 = 1 << 16;
/// An open call gives way this many times less than its neighbours, so that the open path stays under the thumb.
const OPEN_WEIGHT: f32 = 1000.0;

/// The height for a solution with this many levels.
pub(super) fn height(levels: u32) -> f32 {
    if levels == 0 {
        return 0.0;
    }
    let last_row = levels.min(MOST_ROWS) - 1;
    row_top(last_row, levels > MOST_ROWS) + NODE_HEIGHT
}

/// Whether a row of this width has room for this many nodes.
pub(super) fn holds(width: f32, nodes: usize) -> bool {
    nodes as f32 * (LEAST_WIDTH + SPACING) - SPACING <= width
}

fn row_top(row: u32, leaves_room_for_gap: bool) -> f32 {
    let below_root = if !leaves_room_for_gap {
        row as f32 * PITCH
    } else if row < OUTER_ROWS {
        row as f32 * TIGHT_PITCH
    } else {
        row as f32 * TIGHT_PITCH + GAP_HEIGHT
    };
    TOP_MARGIN + below_root
}

pub(super) struct TreeLayout<'a> {
    pub width: f32,
    pub window: &'a Range,
    pub leaves_room_for_gap: bool,
    pub puzzle: &'a dyn Puzzle,
    pub open: &'a OpenCalls,
    pub sought: Option<&'a Sought>,
    pub names: &'a PegNames,
    pub lang: Lang,
}

/// Neighbours that touch, and so move together.
struct Cluster {
    nodes: usize,
    /// The width includes the spacing after each node.
    width: f32,
    /// Where its nodes would have it begin, as a weighted mean.
    left: f32,
    weight: f32,
}

impl TreeLayout<'_> {
    pub fn place(&self, rows: &[TreeRow]) -> Vec<TreeNode> {
        let mut nodes = Vec::new();
        let mut start_of_row_above = 0;
        for (number, row) in (0..).zip(rows) {
            let top = row_top(number, self.leaves_room_for_gap);
            let start = nodes.len();
            for shown in row {
                nodes.push(self.node(shown, top, start_of_row_above));
            }
            self.choose_labels(&mut nodes[start..]);
            self.spread(&mut nodes[start..]);
            start_of_row_above = start;
        }
        nodes
    }

    /// A node of no width, exactly at its place.
    fn node(&self, shown: &VisibleCall, top: f32, start_of_row_above: usize) -> TreeNode {
        let done = shown.own_move.since(&self.window.first);
        let parts = done.share_of(&self.window.moves(), SLIDER_PARTS);
        let share = parts as f32 / SLIDER_PARTS as f32;
        let state = self.open.state_of(&shown.call, shown.level);
        let is_folded = !shown.folded.is_empty();
        let numbers = self.sought.map(|sought| self.numbers(shown, state, sought));
        TreeNode {
            call: shown.call.clone(),
            level: shown.level,
            state,
            is_running: state == CallState::Open && shown.level + 1 == self.open.depth,
            is_folded,
            parent: shown.parent.map(|place| start_of_row_above + place),
            area: Area {
                x: THUMB_RADIUS + share * (self.width - 2.0 * THUMB_RADIUS),
                y: top,
                width: 0.0,
                height: NODE_HEIGHT,
            },
            own_move: shown.own_move.clone(),
            label: match &numbers {
                Some(numbers) => Label::worded_with(numbers, &shown.call, self.names, self.lang),
                None => Label::worded(&shown.call, is_folded, self.names, self.lang),
            },
            numbers,
        }
    }

    fn numbers(&self, shown: &VisibleCall, state: CallState, sought: &Sought) -> Numbers {
        let comparison = match state {
            CallState::Open => Comparison::new(self.puzzle, &shown.call, sought),
            CallState::Done | CallState::Later => None,
        };
        Numbers {
            moves: MoveNumbers::of(&shown.call, &shown.own_moves, sought.step()),
            comparison: comparison.map(|comparison| comparison.text),
        }
    }

    fn shortest_label(&self, node: &TreeNode) -> Label {
        match &node.numbers {
            Some(numbers) => Label::short_with(numbers, node.call.task, node.is_folded, self.names),
            None => Label::short(node.call.task, self.names),
        }
    }

    /// Gives a row the fullest labels that it has room for, and its nodes their widths.
    fn choose_labels(&self, row: &mut [TreeNode]) {
        // Words are dropped before a node leaves its place, except for the stones, where a node has its row to itself.
        let is_of_stones = row.iter().all(|node| node.call.task.tower().is_none());
        // A short label with numbers lacks the call's size, which a row of one or two has the room to keep.
        let keeps_size = self.sought.is_some() && row.len() <= 2;
        let fit_in_place = keeps_size || (self.stay_inside(row) && stay_apart(row, 0.0, SPACING));
        if !is_of_stones && !fit_in_place {
            for node in row.iter_mut() {
                node.label = if node.is_folded && node.numbers.is_none() {
                    Label::counted(&node.call, self.names, self.lang)
                } else {
                    self.shortest_label(node)
                };
            }
        }
        let room = self.width - (row.len() - 1) as f32 * SPACING;
        let needed = |row: &[TreeNode]| row.iter().map(|node| node.label.width()).sum::<f32>();
        if needed(row) > room {
            for node in row.iter_mut() {
                node.label = self.shortest_label(node);
            }
        }
        // Long numbers on the closed calls are the last to go.
        if needed(row) > room {
            let is_long = |node: &&mut TreeNode| node.label.width() > LONG_LABEL;
            for node in row.iter_mut().filter(is_long) {
                if node.state != CallState::Open {
                    node.label = Label::short(node.call.task, self.names);
                }
            }
        }
        let squeeze = (room / needed(row)).clamp(0.0, 1.0);
        let is_roomy = stay_apart(row, ROOMY_WIDTH, 4.0 * SPACING);
        let least_width = if is_roomy { ROOMY_WIDTH } else { 0.0 };
        for node in row {
            let width = (node.label.width() * squeeze).max(least_width);
            node.area = Area::around(node.area.centre(), width, NODE_HEIGHT);
        }
    }

    /// Whether the nodes, each at its place and as wide as its label, keep within the tree's width.
    fn stay_inside(&self, row: &[TreeNode]) -> bool {
        row.iter().all(|node| {
            let reach = node.label.width() / 2.0;
            (reach..=self.width - reach).contains(&node.area.centre().x)
        })
    }

    /// Moves a row's nodes apart and into the box, as little as will do.
    fn spread(&self, row: &mut [TreeNode]) {
        let mut clusters: Vec<Cluster> = Vec::new();
        for node in row.iter() {
            let mut cluster = Cluster::of(node);
            while let Some(before) = clusters
                .pop_if(|before| self.left_of(before) + before.width > self.left_of(&cluster))
            {
                cluster = before.joined(&cluster);
            }
            clusters.push(cluster);
        }
        let mut nodes = row.iter_mut();
        for cluster in &clusters {
            let mut left = self.left_of(cluster);
            for node in nodes.by_ref().take(cluster.nodes) {
                node.area.x = left;
                left += node.area.width + SPACING;
            }
        }
    }

    fn left_of(&self, cluster: &Cluster) -> f32 {
        let rightmost = self.width + SPACING - cluster.width;
        cluster.left.min(rightmost).max(0.0)
    }
}

/// Whether the nodes, each at its place and at least this wide, leave `spacing` between them.
fn stay_apart(row: &[TreeNode], least_width: f32, spacing: f32) -> bool {
    let reach = |node: &TreeNode| node.label.width().max(least_width) / 2.0;
    row.windows(2).all(|pair| {
        let distance = pair[1].area.centre().x - pair[0].area.centre().x;
        distance >= reach(&pair[0]) + spacing + reach(&pair[1])
    })
}

impl Cluster {
    fn of(node: &TreeNode) -> Cluster {
        Cluster {
            nodes: 1,
            width: node.area.width + SPACING,
            left: node.area.x,
            weight: match node.state {
                CallState::Open => OPEN_WEIGHT,
                CallState::Done | CallState::Later => 1.0,
            },
        }
    }

    fn joined(&self, next: &Cluster) -> Cluster {
        let weight = self.weight + next.weight;
        Cluster {
            nodes: self.nodes + next.nodes,
            width: self.width + next.width,
            left: (self.left * self.weight + (next.left - self.width) * next.weight) / weight,
            weight,
        }
    }
}
