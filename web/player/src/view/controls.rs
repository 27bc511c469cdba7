//! The caption, the slider and the transport.

use super::{View, flag, icons, span};
use crate::browser::{copy_text, input_value, target};
use crate::{Action, Store, words};
use anystep_scene::{Caption, Command, slider};
use anystep_solver::{Direction, Mode, Speed, Step};
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;
use yew::prelude::*;

/// In thousandths of a move a second.
const SPEEDS: [u32; 7] = [500, 1500, 4000, 10_000, 100_000, 1_000_000, 1_000_000_000];
/// While the step races, a longer number than this is shortened in the field.
const MOST_RACING_BITS: u32 = 128;

/// Where the clipboard is closed, the step is selected instead, ready for the reader's own copy.
fn copy(store: &Store, event: MouseEvent) -> Option<Action> {
    let field = target(&event)?.closest(".field").ok()??.query_selector("input").ok()??;
    let reply = store.clone();
    let digits = store.model().digits().to_owned();
    let done = Callback::from(move |has_copied| match has_copied {
        true => reply.dispatch(Action::Copied(true)),
        false => field.unchecked_ref::<HtmlInputElement>().select(),
    });
    copy_text(&digits, done);
    None
}

impl View<'_> {
    pub(super) fn controls(&self) -> Html {
        let (model, caption) = (self.model, self.model.caption());
        let is_heard = model.announces && !model.playhead.is_busy();
        let spoken = if model.has_copied { self.say(words::COPIED).to_owned() } else { caption.sentence() };
        html! { <>
            {self.caption(&caption, Caption::longest(model.puzzle(), self.lang))}
            {self.slider(&caption)}
            {self.timeline()}
            <div class="transport">
                {self.buttons()}
                {self.speed()}
                {self.step_field()}
                {self.text_button(words::TRY, Some(Action::SetMode(Mode::Try)))}
            </div>
            <div class="unseen" role="status">{if is_heard || model.has_copied { spoken } else { String::new() }}</div>
        </> }
    }

    /// An unseen copy of the longest caption holds the height steady.
    pub(super) fn caption(&self, caption: &Caption, longest: Caption) -> Html {
        html! {
            <div class="captions">
                <p part="caption">{span("lead", caption.lead.clone())}{span("action", caption.action.clone())}</p>
                <p class="ghost" aria-hidden="true">
                    <span class="lead" data-text={longest.lead}/><span class="action" data-text={longest.action}/>
                </p>
            </div>
        }
    }

    fn slider(&self, caption: &Caption) -> Html {
        let (model, window) = (self.model, &self.model.zoomed().window);
        let value = model.grip.clone().unwrap_or_else(|| slider::value(window, &model.playhead));
        let release = Some(Action::ReleaseSlider);
        html! {
            <div class="slider">
                {span("end", window.first.brief(self.lang))}
                {span("end", window.last.brief(self.lang))}
                <input part="slider" type="range" min="0" max={slider::ticks(window).to_string()} step="any" {value}
                    aria-label={self.say(words::SLIDER)} aria-valuetext={caption.sentence()}
                    oninput={self.on(|_, event: InputEvent| Some(Action::Slide(input_value(&event))))}
                    onpointerdown={self.always(Some(Action::GrabSlider))} onpointerup={self.always(release.clone())}
                    onpointercancel={self.always(release.clone())} onchange={self.always(release.clone())}
                    onblur={self.always(release)}/>
            </div>
        }
    }

    fn buttons(&self) -> Html {
        let (playhead, range) = (&self.model.playhead, self.model.playhead.range());
        let (can_rewind, can_advance) = (*playhead.step() > range.first, *playhead.step() < range.last);
        let nudge = |direction| Action::Playhead(Command::Nudge(direction));
        let (icon, label) =
            if playhead.is_playing() { (icons::PAUSE, words::PAUSE) } else { (icons::PLAY, words::PLAY) };
        let toggle = (can_rewind || can_advance).then_some(Action::Toggle);
        html! {
            <div class="buttons">
                {self.icon_button(icons::FIRST, words::FIRST, can_rewind.then(|| Action::Jump(range.first.clone())))}
                {self.icon_button(icons::BACK, words::BACK, can_rewind.then(|| nudge(Direction::Back)))}
                {self.button("tool play", Some(self.say(label).into()), toggle, icons::icon(icon))}
                {self.icon_button(icons::FORWARD, words::FORWARD, can_advance.then(|| nudge(Direction::Forward)))}
                {self.icon_button(icons::LAST, words::LAST, can_advance.then(|| Action::Jump(range.last.clone())))}
            </div>
        }
    }

    /// The usual speeds that suit this many moves, one that plays them all in a minute, and the current one.
    fn speed(&self) -> Html {
        let playhead = &self.model.playhead;
        let in_a_minute = Speed::from_thousandths(playhead.range().moves().over(60).times(1000));
        let usual = SPEEDS.map(|thousandths| Speed::from_thousandths(thousandths.into()));
        let mut speeds: Vec<Speed> =
            (0..).zip(usual).filter(|(rank, speed)| *rank < 4 || *speed < in_a_minute).map(|pair| pair.1).collect();
        for extra in
            [Some(&in_a_minute).filter(|speed| **speed > speeds[3]), Some(&playhead.speed)].into_iter().flatten()
        {
            if let Err(place) = speeds.binary_search(extra) {
                speeds.insert(place, extra.clone());
            }
        }
        let option = |(index, speed): (usize, &Speed)| {
            let number = || match speed.thousandths().remainder(1000) {
                0 => Step::brief(&speed.thousandths().clone().over(1000), self.lang),
                _ => speed.to_string(),
            };
            let is_whole = *speed == in_a_minute && index > 3;
            let label = if is_whole {
                self.say(words::WHOLE_IN_A_MINUTE).to_owned()
            } else {
                self.fill(words::PER_SECOND, &[&number()])
            };
            super::option(index.to_string(), label, *speed == playhead.speed)
        };
        let options: Html = speeds.iter().enumerate().map(option).collect();
        let onchange = self.on(move |_, event: Event| {
            speeds.get(input_value(&event).parse::<u32>().ok()? as usize).cloned().map(Action::SetSpeed)
        });
        html! { <select class="speed" aria-label={self.say(words::SPEED)} title={self.say(words::SPEED)} {onchange}>{options}</select> }
    }

    fn step_field(&self) -> Html {
        let (model, step) = (self.model, self.model.playhead.step());
        let value = match &model.draft {
            Some(draft) => draft.text.clone(),
            None if model.playhead.is_busy() && step.bits() > MOST_RACING_BITS => step.brief(self.lang),
            None => model.digits().to_owned(),
        };
        html! {
            <div class="field">
                <label>
                    {self.say(words::STEP)}
                    <input part="step-input" type="text" {value} enterkeyhint="go" autocomplete="off" autocapitalize="off"
                        spellcheck="false" aria-invalid={flag(self.has_step_error())}
                        aria-describedby={self.has_step_error().then_some("anystep-error")}
                        oninput={self.on(|_, event: InputEvent| Some(Action::Type(input_value(&event))))}
                        onfocus={self.always(Some(Action::FocusField))} onblur={self.always(Some(Action::CommitField))}
                        onchange={self.always(Some(Action::CommitField))}/>
                </label>
                <button type="button" class="tool" aria-label={self.say(words::COPY)} title={self.say(words::COPY)}
                    onclick={self.on(copy)}>{icons::icon(if model.has_copied { icons::DONE } else { icons::COPY })}</button>
            </div>
        }
    }
}
