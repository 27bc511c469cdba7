//! The fields and switches that fit a figure to its text.

use super::choices::{Preset, ShareMethod};
use super::draft::{Draft, Override, PlayerSnapshot};
use super::parsed::ParsedDraft;
use super::text_row::{ScrollingError, TextRow};
use anystep_common::widgets::theme_choices;
use anystep_common::widgets::{Choice, menu};
use anystep_figure::PictureOptions;
use anystep_player::panel_title;
use anystep_solver::{Field, Lang, Panel, Peg, Speed, State, Step, Text};
use anystep_words::{page, say, share as words};
use std::rc::Rc;
use yew::prelude::*;

pub struct ShareForm<'a> {
    pub lang: Lang,
    pub snapshot: &'a PlayerSnapshot,
    pub draft: &'a Rc<Draft>,
    pub parsed: &'a ParsedDraft,
    pub onedit: &'a Callback<Draft>,
}

impl ShareForm<'_> {
    /// A callback that makes one change to the draft.
    pub fn edit<T: 'static>(&self, change: impl Fn(&mut Draft, T) + 'static) -> Callback<T> {
        let draft = self.draft.clone();
        self.onedit.reform(move |value| {
            let mut draft = (*draft).clone();
            change(&mut draft, value);
            draft
        })
    }

    pub fn set_step(&self) -> Callback<Step> {
        self.edit(|draft, step: Step| draft.typed.set(Field::Step, Some(&step.to_string())))
    }

    /// The range and the speed define an animation, so for that method they stand outside the further options.
    pub fn animation_rows(&self) -> Html {
        html! { <>{ self.range_row() }{ self.speed_row() }</> }
    }

    /// The options that only a file has.
    pub fn picture_rows(&self) -> Html {
        let lang = self.lang;
        let placeholder = say!(
            lang,
            words::USUAL_WIDTH,
            width = PictureOptions::default().width()
        );
        html! {
            <>
                <TextRow id="share-width" label={words::WIDTH.get(lang)} {placeholder} value={self.draft.width.clone()}
                    problem={self.parsed.picture.err().map(|error| error.message(lang))}
                    oninput={self.edit(|draft, width| draft.width = width)} />
                if self.draft.method == ShareMethod::Picture {
                    <div class="switches">
                        { self.switch(words::TRANSPARENT, self.draft.is_transparent, |draft| draft.is_transparent ^= true) }
                    </div>
                }
            </>
        }
    }

    /// Whether one of the further options is invalid.
    pub fn hides_error(&self) -> bool {
        let is_always_shown = |name| {
            self.draft.method == ShareMethod::Animation
                && matches!(name, Field::Range | Field::Speed)
        };
        let mut errors = self.parsed.errors.iter();
        self.parsed.shows_nothing() || errors.any(|error| !error.field.is_some_and(is_always_shown))
    }

    /// The options that are hidden until the author expands them.
    pub fn further_options(&self) -> Html {
        let lang = self.lang;
        let is_animation = self.draft.method == ShareMethod::Animation;
        let is_exercise = self.draft.preset() == Preset::Exercise;
        html! {
            <>
                if let Some(refusal) = self.parsed.error_from_page() {
                    <ScrollingError id="share-page-error" text={refusal.message(lang)} />
                }
                if !is_exercise {
                    { self.parts() }
                }
                { self.row(Field::Frames, words::FRAMES, words::FRAMES_EXAMPLE.get(lang).into()) }
                { self.caption_row() }
                { self.labels_row() }
                if !is_animation {
                    { self.range_row() }
                }
                { self.step_row() }
                if !is_animation {
                    { self.speed_row() }
                }
                if self.draft.method.is_live() && !is_exercise {
                    { self.playback() }
                }
                { self.lang_and_theme() }
            </>
        }
    }

    fn row(&self, name: Field, label: Text, placeholder: String) -> Html {
        self.row_with_fix(name, label, placeholder, None)
    }

    fn row_with_fix(
        &self,
        name: Field,
        label: Text,
        placeholder: String,
        fix_button: Option<Html>,
    ) -> Html {
        let value = self.draft.typed.get(name).unwrap_or_default().to_owned();
        let problem = self
            .parsed
            .error(name)
            .map(|refusal| refusal.message_about(label.get(self.lang), self.lang));
        let oninput = self.edit(move |draft, text: String| draft.typed.set(name, Some(&text)));
        html! {
            if self.draft.uses(name) {
                <TextRow id={format!("share-{}", name.name())} label={label.get(self.lang)} {placeholder} {value}
                    {problem} {fix_button} {oninput} />
            }
        }
    }

    fn caption_row(&self) -> Html {
        // A figure of all steps has no one move to name.
        let names_move = self.draft.has_board() || self.draft.preset() != Preset::AllSteps;
        let usual = if names_move {
            words::THE_MOVE.get(self.lang)
        } else {
            ""
        };
        self.row(Field::Caption, words::OWN_CAPTION, usual.into())
    }

    fn labels_row(&self) -> Html {
        match &self.parsed.options.puzzle.rules().start {
            State::Towers(towers) => {
                let letters: Vec<String> =
                    (0..towers.pegs()).map(|peg| Peg(peg).to_string()).collect();
                self.row(Field::Labels, words::LABELS, letters.join(","))
            }
            State::Row(_) => Html::default(),
        }
    }

    fn range_row(&self) -> Html {
        self.row(Field::Range, words::RANGE, "0..end".into())
    }

    fn speed_row(&self) -> Html {
        let usual = say!(self.lang, words::USUAL_SPEED, speed = Speed::default());
        self.row(Field::Speed, words::SPEED, usual)
    }

    fn step_row(&self) -> Html {
        let fix_button = self.parsed.nearest_step.clone().map(|step| {
            let label = say!(self.lang, words::USE_STEP, step = step.brief(self.lang));
            let onclick = self.set_step().reform(move |_| step.clone());
            html! { <button type="button" {onclick}>{ label }</button> }
        });
        let first = self.parsed.options.range.first.brief(self.lang);
        self.row_with_fix(Field::Step, words::STEP, first, fix_button)
    }

    fn switch(&self, label: Text, is_on: bool, toggle: impl Fn(&mut Draft) + 'static) -> Html {
        let onchange = self.edit(move |draft, _: Event| toggle(draft));
        html! { <label><input type="checkbox" checked={is_on} {onchange} />{ label.get(self.lang) }</label> }
    }

    fn parts(&self) -> Html {
        let draft = self.draft;
        let mut panels = self.snapshot.offered_panels();
        // That look is nothing without its panel.
        panels.retain(|&panel| panel != Panel::Steps || draft.preset() != Preset::AllSteps);
        let panel_switch = |panel: Panel| {
            self.switch(
                panel_title(panel),
                draft.parts().panels.contains(&panel),
                move |draft| {
                    let parts = draft.parts_mut();
                    parts.panels = panel.toggled_among(&parts.panels);
                },
            )
        };
        html! {
            <>
                <div class="switches" role="group" aria-label={words::PARTS.get(self.lang)}>
                    if draft.method != ShareMethod::Link {
                        { self.switch(words::BOARD, draft.has_board(), |draft| draft.parts_mut().has_board ^= true) }
                    }
                    { self.switch(words::CAPTION, draft.has_caption, |draft| draft.has_caption ^= true) }
                    { for panels.into_iter().map(panel_switch) }
                </div>
                if self.parsed.shows_nothing() {
                    <ScrollingError id="share-parts-error" text={words::NOTHING_TO_SHOW.get(self.lang)} />
                }
            </>
        }
    }

    fn playback(&self) -> Html {
        let draft = self.draft;
        html! {
            <div class="switches">
                { self.switch(words::AUTOPLAY, draft.autoplay, |draft| draft.autoplay ^= true) }
                { self.switch(words::LOOP, draft.looping, |draft| draft.looping ^= true) }
                if draft.can_try() && !draft.continues_attempt() {
                    { self.switch(words::TRY, draft.lets_reader_try, |draft| draft.lets_reader_try ^= true) }
                }
            </div>
        }
    }

    fn lang_and_theme(&self) -> Html {
        let lang = self.lang;
        let mut languages = vec![Choice {
            item: None,
            value: "auto",
            label: page::AUTO.get(lang),
        }];
        languages.extend(Lang::ALL.map(|lang| Choice {
            item: Some(lang),
            value: lang.tag(),
            label: lang.name(),
        }));
        html! {
            <>
                <label class="row">
                    { page::LANGUAGE.get(lang) }
                    { menu(page::LANGUAGE.get(lang), languages, self.draft.lang(self.snapshot),
                        self.edit(|draft, lang| draft.lang = Override::Chosen(lang))) }
                </label>
                <label class="row">
                    { page::THEME.get(lang) }
                    { menu(page::THEME.get(lang), theme_choices(lang), self.draft.theme(self.snapshot),
                        self.edit(|draft, theme| draft.theme = Override::Chosen(theme))) }
                </label>
            </>
        }
    }
}
