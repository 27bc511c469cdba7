//! The looks of a reading.

/// What speaks for or against a reading, apart from its moves.
#[derive(Clone, Copy, Debug)]
pub struct Marks {
    /// Its templates end with their lines.
    pub is_by_line: bool,
    /// It has one template, or several with the same text between the pegs.
    pub is_uniform: bool,
    pub is_single: bool,
    /// It leaves out few values among its moves.
    pub is_dense: bool,
    /// An arrow or a word points from its source to its target.
    pub is_borne_out: bool,
    /// One points the other way.
    pub is_gainsaid: bool,
    pub is_target_first: bool,
    /// It has nothing but pegs, disks and steps, and no words.
    pub is_bare: bool,
    pub has_third_peg: bool,
    /// A slot varies that is no peg of the move, no disk and no step.
    pub has_other_slot: bool,
    /// It cuts names out of words.
    pub is_glued: bool,
    /// A number above 1 stands before the pegs.
    pub has_large_number: bool,
    /// The pegs' names tell their order.
    pub is_ordered: bool,
    /// They are in capitals, which few words of a sentence are.
    pub has_capitals: bool,
    /// Its source and its target are on different lines.
    pub spans_lines: bool,
    /// No more than a short word stands between them.
    pub is_tight: bool,
    /// A number at or just before the pegs begins with a zero, and may be a disk and a peg with no space between.
    pub may_be_run_together: bool,
}

impl Marks {
    /// Whether its pegs could be the a, b and c of ordinary words.
    pub fn may_be_words(&self) -> bool {
        let is_pointed = self.is_by_line && self.is_borne_out && self.is_tight;
        self.is_glued && !(self.has_capitals || self.is_bare || is_pointed)
    }

    /// How much the reading looks like one of moves, whatever they are. At least 1.
    pub fn likelihood(&self) -> usize {
        let speak_for = [
            self.is_borne_out,
            self.is_borne_out,
            self.is_bare,
            self.is_by_line,
            self.is_dense,
            self.is_ordered,
        ];
        let speak_against = [
            self.is_target_first && !self.is_borne_out,
            self.has_third_peg && !self.is_borne_out,
            self.is_gainsaid,
            self.is_glued,
            self.spans_lines,
            !self.is_single,
        ];
        let count = |marks: &[bool]| marks.iter().filter(|&&mark| mark).count();
        (4 + 2 * count(&speak_for))
            .saturating_sub(3 * count(&speak_against))
            .max(1)
    }
}
