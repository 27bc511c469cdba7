//! How a call narrows the search for a move down to one of its parts, in a beginner's words.

use super::labels;
use anystep_scene::describe_move;
use anystep_solver::{
    Branch, Call, Lang, Move, Node, Part, PegNames, Puzzle, Step, Task, TowerTask,
};
use anystep_words::{explore, panel as words, say, timeline};

/// A longer number would crowd every sentence, and the caption gives it already.
const LARGEST_NAMED_MOVE: u32 = 999_999;

/// What the sentences call the move that they look for: "move 13", "this move", or at step 0 "any move".
pub(super) fn name_move(number: &Step, lang: Lang) -> String {
    match number.to_u32() {
        Some(0) => words::ANY_MOVE.get(lang).to_owned(),
        Some(1..=LARGEST_NAMED_MOVE) => labels::moves(number, number, lang),
        _ => words::THIS_MOVE.get(lang).to_owned(),
    }
}

/// The part of a call that holds a move.
pub(super) struct Reason {
    task: Task,
    parts: Vec<Part>,
    branch: Branch,
    node: Node,
}

impl Reason {
    /// `None` if the call is not open during that move.
    pub fn find(puzzle: &dyn Puzzle, call: &Call, number: &Step) -> Option<Reason> {
        let parts = puzzle.split(call);
        let branch = Branch::find(parts.clone(), &number.since(&call.start))?;
        let node = branch.part.clone().node(call.start.plus(&branch.before));
        Some(Reason {
            task: call.task,
            parts,
            branch,
            node,
        })
    }

    pub fn is_own_move(&self) -> bool {
        matches!(self.node, Node::Move(_))
    }

    /// `sought` names the move.
    pub fn sentence(&self, sought: &str, names: &PegNames, lang: Lang) -> String {
        match &self.node {
            Node::Call(inner) => self.within(inner, sought, lang),
            Node::Move(played @ Move::Disk { .. }) => {
                self.disk_move(&describe_move(*played, names, lang), sought, lang)
            }
            Node::Move(played @ Move::Pair { .. }) => {
                self.jump(&describe_move(*played, names, lang), sought, lang)
            }
        }
    }

    fn earlier_parts(&self) -> &[Part] {
        &self.parts[..self.branch.index]
    }

    /// "Skip 8 moves. The next 7 put 3 disks back on top, and move 13 is among them."
    fn within(&self, inner: &Call, sought: &str, lang: Lang) -> String {
        let purpose = self.purpose(inner.task, lang);
        let before = &self.branch.before;
        let moves = &inner.moves;
        if before.is_zero() {
            return say!(lang, words::IN_FIRST_PART, count = moves, purpose, sought);
        }
        let skipped = say!(lang, explore::MOVES, count = before);
        if moves == before || moves.brief(lang) != before.brief(lang) {
            return say!(
                lang,
                words::IN_LATER_PART,
                count = moves,
                skipped,
                purpose,
                sought
            );
        }
        // Shortened, the two counts would look the same.
        if moves > before {
            let difference = moves.since(before).brief(lang);
            say!(
                lang,
                words::IN_LONGER_PART,
                skipped,
                difference,
                purpose,
                sought
            )
        } else {
            let difference = before.since(moves).brief(lang);
            say!(
                lang,
                words::IN_SHORTER_PART,
                skipped,
                difference,
                purpose,
                sought
            )
        }
    }

    /// What an inner call does for this one.
    fn purpose(&self, inner: Task, lang: Lang) -> String {
        match inner {
            Task::Tower(tower) => self.tower_purpose(tower, lang),
            Task::Row { .. } | Task::Rounds { .. } => {
                let pairs = say!(lang, timeline::PAIRS, count = inner.size());
                say!(lang, words::TO_SOLVE_SMALLER, pairs)
            }
        }
    }

    fn tower_purpose(&self, inner: TowerTask, lang: Lang) -> String {
        let disks = say!(lang, timeline::DISKS, count = inner.disks.count());
        let is_last = self.branch.index + 1 == self.parts.len();
        let has_largest_disk = inner.disks.last == self.task.pieces().last;
        if self.branch.index == 0 {
            say!(lang, words::TO_CLEAR, disks)
        } else if inner.to.is_none() {
            say!(lang, words::TO_SPREAD, disks)
        } else if is_last {
            say!(lang, words::TO_PUT_BACK, disks)
        } else if has_largest_disk {
            say!(lang, words::TO_CARRY_REST, disks)
        } else {
            say!(lang, words::TO_CLEAR_AGAIN, disks)
        }
    }

    fn disk_move(&self, played: &str, sought: &str, lang: Lang) -> String {
        let before = &self.branch.before;
        if before.is_zero() {
            say!(lang, words::DISK_IS_FREE, sought, played)
        } else if self.earlier_parts().iter().any(is_move) {
            let skipped = say!(lang, explore::MOVES, count = before);
            say!(lang, words::DISK_AGAIN, skipped, sought, played)
        } else {
            say!(lang, words::DISK_IS_FREED, count = before, sought, played)
        }
    }

    fn jump(&self, played: &str, sought: &str, lang: Lang) -> String {
        let index = self.branch.index;
        match self.parts.iter().position(|part| !is_move(part)) {
            Some(inner_call) if index < inner_call => {
                let jumps = inner_call as u32;
                say!(lang, words::OPENING_JUMP, count = jumps, sought, played)
            }
            Some(inner_call) => {
                let jumps = self.parts[inner_call + 1..].len() as u32;
                say!(lang, words::CLOSING_JUMP, count = jumps, sought, played)
            }
            None => {
                let jumps = self.parts.len() as u32;
                let place = index + 1;
                say!(
                    lang,
                    words::LISTED_JUMP,
                    count = jumps,
                    sought,
                    place,
                    played
                )
            }
        }
    }
}

fn is_move(part: &Part) -> bool {
    part.played().is_some()
}
