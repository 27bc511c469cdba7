//! The forms in which the reader's attempt can be shared.

use anystep_model::{Attempt, Model};
use anystep_solver::{
    Field, Fields, MAX_TEXT, Mode, Options, Step, WrittenMove, moves_after, write_moves,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AttemptUse {
    Continue,
    Replay,
    LeaveOut,
}

/// The page's options for each use. `None` where the attempt is too long for it.
#[derive(Clone, Debug, PartialEq)]
pub struct AttemptVariants {
    pub(crate) continued: Option<Fields>,
    pub(crate) replay: Option<Fields>,
    pub leave_out: Fields,
    /// The default use, which follows what the reader is doing with the attempt.
    pub usual: AttemptUse,
}

impl AttemptVariants {
    /// `None` if the reader has made no move.
    pub fn of(model: &Model) -> Option<AttemptVariants> {
        let attempt = model
            .kept_attempt()
            .filter(|attempt| !attempt.moves_made().is_zero())?;
        let mut options = model.options();
        let transcript = options.attempt.take();
        let leave_out = options.fields();
        let continued = transcript.map(|transcript| {
            options.mode = Mode::Try;
            options.step = transcript.from.clone();
            options.event = 0;
            options.attempt = Some(transcript);
            options.fields()
        });
        let is_in_hand = model.mode() == Mode::Try && continued.is_some();
        Some(AttemptVariants {
            usual: if is_in_hand {
                AttemptUse::Continue
            } else {
                AttemptUse::LeaveOut
            },
            replay: replay(model, attempt, leave_out.clone()),
            continued,
            leave_out,
        })
    }

    /// Returns `None` if the attempt is too long for that use.
    pub fn fields(&self, wanted: AttemptUse) -> Option<&Fields> {
        match wanted {
            AttemptUse::Continue => self.continued.as_ref(),
            AttemptUse::Replay => self.replay.as_ref(),
            AttemptUse::LeaveOut => Some(&self.leave_out),
        }
    }

    /// Whether the attempt is too long for at least one use.
    pub fn is_too_long(&self) -> bool {
        self.continued.is_none() || self.replay.is_none()
    }

    /// A picture has no attempt, so this gives it the moves that lead to the same position.
    pub fn fallback_options(&self, options: &Options) -> Option<Options> {
        let mut fields = without_place(options.fields());
        fields.set(Field::Moves, self.replay.as_ref()?.get(Field::Moves));
        Options::parse(&fields.with(Field::Step, "end")).ok()
    }
}

/// The attempt as a list of moves from the start, those before the reader took over too.
fn replay(model: &Model, attempt: &Attempt, mut fields: Fields) -> Option<Fields> {
    // A block's hop is no single move of the tower.
    if attempt.block().is_some() {
        return None;
    }
    let count = |moves: &Step| {
        moves
            .to_u32()
            .map(|count| count as usize)
            .filter(|&count| count < MAX_TEXT)
    };
    let before = moves_after(model.solution().puzzle(), &Step::ZERO).take(count(attempt.origin())?);
    let made = attempt.moves().take(count(&attempt.moves_made())?);
    let moves: Vec<WrittenMove> = before.chain(made).map(Into::into).collect();
    let text = Some(write_moves(&moves)).filter(|text| text.len() <= MAX_TEXT)?;
    fields.set(Field::Moves, Some(&text));
    Some(without_place(fields))
}

fn without_place(mut fields: Fields) -> Fields {
    for name in Field::all().filter(|name| name.is_place()) {
        fields.set(name, None);
    }
    fields.without(Field::Mode)
}
