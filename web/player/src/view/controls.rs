//! The caption, the slider and the transport.

use super::markup::{Attr, El, div, el, option, span};
use super::{ERROR_ID, On, View, icons};
use crate::browser::{copy_text, input_value, target};
use crate::model::has_step_error;
use crate::{Action, Store, words};
use anystep_model::{Command, slider};
use anystep_scene::Caption;
use anystep_solver::{Direction, Mode};
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlInputElement};

/// While the step races, a longer number than this is shortened in the field.
const MOST_RACING_BITS: u32 = 128;

/// Where the clipboard is closed, the step is selected instead, ready for the reader's own copy.
fn copy(store: &Store, event: &Event) -> Option<Action> {
    let field = target(event)?
        .closest(".field")
        .ok()??
        .query_selector("input")
        .ok()??;
    let (reply, digits) = (store.clone(), store.model().digits().to_owned());
    copy_text(&digits, move |has_copied| match has_copied {
        true => reply.dispatch(Action::Copied(true)),
        false => field.unchecked_ref::<HtmlInputElement>().select(),
    });
    None
}

fn release(_: &Store, _: &Event) -> Option<Action> {
    Some(Action::ReleaseSlider)
}

fn commit(_: &Store, _: &Event) -> Option<Action> {
    Some(Action::CommitField)
}

impl View<'_> {
    pub(super) fn controls(&self, stage: El) -> El {
        let (model, caption) = (self.model, self.model.caption());
        let sentence = caption.sentence();
        let spoken = match model.has_copied {
            true => self.say(words::COPIED),
            false if model.announces && !model.playhead.is_busy() => &sentence,
            false => "",
        };
        let status = div("unseen")
            .set(Attr::Role, "status")
            .text(spoken.to_owned());
        let transport = div("transport")
            .with(self.buttons())
            .with(self.speed())
            .with(self.step_field());
        stage
            .with(self.caption(caption, Caption::longest(model.puzzle(), self.lang)))
            .with(self.slider(sentence))
            .with(self.parts())
            .with(self.zoom())
            .with(transport.with(self.text_button(words::TRY, true, Action::SetMode(Mode::Try))))
            .with(status)
    }

    /// An unseen copy of the longest caption holds the height steady.
    pub(super) fn caption(&self, caption: Caption, longest: Caption) -> El {
        let ghost = |class, text| el("span").class(class).put(Attr::Text, text);
        div("captions")
            .with(
                el("p")
                    .set(Attr::Part, "caption")
                    .with(span("lead", caption.lead))
                    .with(span("action", caption.action)),
            )
            .with(
                el("p")
                    .class("ghost")
                    .with(ghost("lead", longest.lead))
                    .with(ghost("action", longest.action)),
            )
    }

    fn slider(&self, sentence: String) -> El {
        let (model, store, window) = (self.model, self.store, &self.model.zoomed().window);
        let input = el("input")
            .set(Attr::Part, "slider")
            .set(Attr::Type, "range")
            .set(Attr::Min, "0")
            .put(Attr::Max, slider::ticks(window).to_string())
            .set(Attr::Step, "any")
            .value(
                model
                    .grip
                    .clone()
                    .unwrap_or_else(|| slider::value(window, &model.playhead)),
            )
            .set(Attr::Label, self.say(words::SLIDER))
            .put(Attr::ValueText, sentence)
            .on(On::oninput, store, |_, event| {
                Some(Action::Slide(input_value(event)))
            })
            .on(On::onpointerdown, store, |_, _| Some(Action::GrabSlider))
            .on(On::onpointerup, store, release)
            .on(On::onpointercancel, store, release)
            .on(On::onchange, store, release)
            .on(On::onblur, store, release);
        div("slider")
            .with(span("end", window.first.brief(self.lang)))
            .with(span("end", window.last.brief(self.lang)))
            .with(input)
    }

    fn buttons(&self) -> El {
        let (playhead, range) = (&self.model.playhead, self.model.playhead.range());
        let (can_rewind, can_advance) = (
            *playhead.step() > range.first,
            *playhead.step() < range.last,
        );
        let nudge = |direction| Action::Playhead(Command::Nudge(direction));
        let (icon, label) = if playhead.is_playing() {
            (icons::PAUSE, words::PAUSE)
        } else {
            (icons::PLAY, words::PLAY)
        };
        div("buttons")
            .with(self.icon_button(
                icons::FIRST,
                words::FIRST,
                can_rewind,
                Action::Jump(range.first.clone()),
            ))
            .with(self.icon_button(icons::BACK, words::BACK, can_rewind, nudge(Direction::Back)))
            .with(
                self.icon_button(icon, label, can_rewind || can_advance, Action::Toggle)
                    .class("tool play"),
            )
            .with(self.icon_button(
                icons::FORWARD,
                words::FORWARD,
                can_advance,
                nudge(Direction::Forward),
            ))
            .with(self.icon_button(
                icons::LAST,
                words::LAST,
                can_advance,
                Action::Jump(range.last.clone()),
            ))
    }

    fn speed(&self) -> El {
        let (playhead, in_a_minute) = (&self.model.playhead, self.model.playhead.minute_speed());
        let mut menu = el("select")
            .class("speed")
            .titled(self.say(words::SPEED).into());
        for (index, speed) in (0u32..).zip(playhead.speeds()) {
            let label = match speed.thousandths().remainder(1000) {
                _ if speed == in_a_minute && index > 3 => {
                    self.say(words::WHOLE_IN_A_MINUTE).to_owned()
                }
                0 => self.fill(
                    words::PER_SECOND,
                    &[&speed.thousandths().clone().over(1000).brief(self.lang)],
                ),
                _ => self.fill(words::PER_SECOND, &[&speed]),
            };
            menu = menu.html(option(index.to_string(), label, speed == playhead.speed));
        }
        menu.on(On::onchange, self.store, |_, event| {
            Some(Action::ChooseSpeed(
                input_value(event).parse::<u32>().ok()? as usize
            ))
        })
    }

    fn step_field(&self) -> El {
        let (model, store, step) = (self.model, self.store, self.model.playhead.step());
        let value = match &model.draft {
            Some(draft) => draft.text.clone(),
            None if model.playhead.is_busy() && step.bits() > MOST_RACING_BITS => {
                step.brief(self.lang)
            }
            None => model.digits().to_owned(),
        };
        let is_wrong = has_step_error(&model.errors);
        let input = el("input")
            .set(Attr::Part, "step-input")
            .set(Attr::Type, "text")
            .value(value)
            .set(Attr::EnterKeyHint, "go")
            .set(Attr::Autocomplete, "off")
            .set(Attr::Autocapitalize, "off")
            .set(Attr::Spellcheck, "false")
            .flag(Attr::Invalid, is_wrong)
            .set_if(is_wrong, Attr::DescribedBy, ERROR_ID)
            .on(On::oninput, store, |_, event| {
                Some(Action::Type(input_value(event)))
            })
            .on(On::onfocus, store, |_, _| Some(Action::FocusField))
            .on(On::onblur, store, commit)
            .on(On::onchange, store, commit);
        let copier = self.tool(
            if model.has_copied {
                icons::DONE
            } else {
                icons::COPY
            },
            words::COPY,
        );
        div("field")
            .with(
                el("label")
                    .words(self.say(words::STEP))
                    .with(el("span").with(input)),
            )
            .with(copier.on(On::onclick, store, copy))
    }
}
