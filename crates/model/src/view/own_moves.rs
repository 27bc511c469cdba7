//! What is said of someone's own moves.

use crate::Model;
use anystep_solver::{Move, Puzzle, RefusedMove};
use anystep_words::{player as words, say};

#[derive(Clone, Debug, PartialEq)]
pub struct OutcomeView {
    pub text: String,
    /// The list goes on with a move that breaks a rule.
    pub has_refusal: bool,
    /// The player stands before that move, and the text says what is wrong with it.
    pub is_refusal: bool,
}

impl Model {
    /// How the list ends. `None` for a solution.
    pub fn outcome(&self) -> Option<OutcomeView> {
        let moves = self.solution.own_moves()?;
        let lang = self.lang();
        let number = moves.total().more(1).brief(lang);
        let text = match (self.refused_here(), moves.refused()) {
            (Some(RefusedMove { played, rule }), _) => {
                let rule = rule.message(self.peg_names(), lang);
                say!(
                    lang,
                    words::MOVE_REFUSED,
                    number,
                    way = self.move_label(played),
                    rule
                )
            }
            (None, Some(_)) => say!(lang, words::MOVES_BREAK_RULE, number),
            (None, None) if moves.reaches_goal() => words::MOVES_SOLVE.get(lang).to_owned(),
            (None, None) => words::MOVES_FALL_SHORT.get(lang).to_owned(),
        };
        Some(OutcomeView {
            text,
            has_refusal: moves.refused().is_some(),
            is_refusal: self.refused_here().is_some(),
        })
    }

    /// The move that would come next, once the player stands at the end of the legal ones.
    pub(super) fn refused_here(&self) -> Option<RefusedMove> {
        let moves = self.solution.own_moves()?;
        moves.refused().filter(|_| self.step() == moves.total())
    }

    fn move_label(&self, played: Move) -> String {
        match played {
            Move::Disk { from, to, .. } => {
                let names = self.peg_names();
                format!("{} → {}", names.of(from), names.of(to))
            }
            Move::Pair { from, to } => format!("{from} → {to}"),
        }
    }
}
