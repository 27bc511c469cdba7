//! The forms in which the reader's attempt can be shared.

use super::choices::{Preset, Way};
use super::draft::Draft;
use anystep_model::{Attempt, Model};
use anystep_solver::{
    Field, Fields, Lang, MAX_TEXT, Mode, Options, Step, WrittenMove, moves_after, write_moves,
};
use anystep_words::share as words;
use yew::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AttemptUse {
    GoOn,
    Replay,
    LeaveOut,
}

/// The page's options for each use. `None` where the attempt is too long for it.
#[derive(Clone, PartialEq)]
pub struct AttemptForms {
    go_on: Option<Fields>,
    replay: Option<Fields>,
    leave_out: Fields,
    /// The default use, which follows what the reader is doing with the attempt.
    pub usual: AttemptUse,
}

impl AttemptForms {
    /// `None` if the reader has made no move.
    pub fn of(model: &Model) -> Option<AttemptForms> {
        let attempt = model
            .kept_attempt()
            .filter(|attempt| !attempt.moves_made().is_zero())?;
        let mut options = model.options();
        let transcript = options.attempt.take();
        let leave_out = options.fields();
        let go_on = transcript.map(|transcript| {
            options.mode = Mode::Try;
            options.step = transcript.from.clone();
            options.event = 0;
            options.attempt = Some(transcript);
            options.fields()
        });
        let is_in_hand = model.mode() == Mode::Try && go_on.is_some();
        Some(AttemptForms {
            usual: if is_in_hand {
                AttemptUse::GoOn
            } else {
                AttemptUse::LeaveOut
            },
            replay: replay(model, attempt, leave_out.clone()),
            go_on,
            leave_out,
        })
    }

    fn fields(&self, wanted: AttemptUse) -> Option<&Fields> {
        match wanted {
            AttemptUse::GoOn => self.go_on.as_ref(),
            AttemptUse::Replay => self.replay.as_ref(),
            AttemptUse::LeaveOut => Some(&self.leave_out),
        }
    }

    fn allows(&self, wanted: AttemptUse, draft: &Draft) -> bool {
        self.fields(wanted).is_some() && (draft.can_try() || wanted != AttemptUse::GoOn)
    }

    /// Returns the allowed use that is nearest to the author's choice. A file cannot be continued, so it replays.
    fn use_in(&self, draft: &Draft) -> AttemptUse {
        match draft.attempt_use {
            wanted if self.allows(wanted, draft) => wanted,
            AttemptUse::GoOn if self.replay.is_some() => AttemptUse::Replay,
            _ => AttemptUse::LeaveOut,
        }
    }

    /// The options that a figure starts from.
    pub fn fields_for(&self, draft: &Draft) -> Fields {
        let chosen = self.use_in(draft);
        let fields = self.fields(chosen).unwrap_or(&self.leave_out).clone();
        let is_still = draft.preset() == Preset::Still && draft.way != Way::Animation;
        if chosen == AttemptUse::Replay && is_still {
            fields.with(Field::Step, "end")
        } else {
            fields
        }
    }

    /// A picture has no attempt, so this gives it the moves that lead to the same position.
    pub fn pictured(&self, options: &Options) -> Option<Options> {
        let mut fields = without_place(options.fields());
        fields.set(Field::Moves, self.replay.as_ref()?.get(Field::Moves));
        Options::parse(&fields.with(Field::Step, "end")).ok()
    }

    pub fn chooser(&self, draft: &Draft, lang: Lang, onchoose: &Callback<AttemptUse>) -> Html {
        let chosen = self.use_in(draft);
        let uses = [
            (AttemptUse::GoOn, words::GO_ON),
            (AttemptUse::Replay, words::REPLAY),
            (AttemptUse::LeaveOut, words::LEAVE_OUT),
        ];
        html! {
            <div class="switches attempt-uses" role="radiogroup" aria-labelledby="share-attempt">
                <b id="share-attempt">{ words::YOUR_ATTEMPT.get(lang) }</b>
                for (choice, label) in uses {
                    <label>
                        <input type="radio" name="share-attempt" checked={choice == chosen}
                            disabled={!self.allows(choice, draft)} onchange={onchoose.reform(move |_| choice)} />
                        { label.get(lang) }
                    </label>
                }
                if self.go_on.is_none() || self.replay.is_none() {
                    <span class="hint">{ words::ATTEMPT_TOO_LONG.get(lang) }</span>
                }
            </div>
        }
    }
}

/// The attempt as a list of moves from the start, those before the reader took over too.
fn replay(model: &Model, attempt: &Attempt, mut fields: Fields) -> Option<Fields> {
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
