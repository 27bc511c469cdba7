//! What the author has chosen and typed, right or wrong.

use super::choices::{ExerciseKind, Preset, ShareMethod};
use anystep_common::attempt::{AttemptUse, AttemptVariants};
use anystep_common::bridge::SharedPlayer;
use anystep_model::{Model, Surroundings};
use anystep_scene::Shade;
use anystep_solver::{
    Captioning, Field, Fields, Lang, Look, Mode, Options, Panel, Sharing, Spec, Theme,
};

/// The options that have a text field.
pub fn typed_options() -> impl Iterator<Item = Field> {
    Field::all().filter(|field| field.sharing() == Sharing::Typed)
}

/// The typed options that are about one puzzle alone.
const BOUND_TO_PUZZLE: [Field; 3] = [Field::Caption, Field::Range, Field::Frames];

/// The page's player as it was when the dialog opened.
#[derive(Clone, PartialEq)]
pub struct PlayerSnapshot {
    pub spec: Spec,
    pub fields: Fields,
    pub attempt: Option<AttemptVariants>,
    /// The exercise that the page is in.
    pub exercise: Option<ExerciseKind>,
    /// Whether the puzzle can be written and predicted.
    pub has_exercises: bool,
    pub look: Look,
    /// The open panels, whether the address names them or not.
    pub panels: Vec<Panel>,
    pub lang: Lang,
    pub theme: Theme,
    pub shade: Shade,
}

impl PlayerSnapshot {
    /// `stored_theme` applies where the address names none.
    pub fn of(
        player: &SharedPlayer,
        surroundings: Surroundings,
        stored_theme: Theme,
    ) -> PlayerSnapshot {
        let model = Model::new(&player.fields, surroundings);
        let options = model.options();
        PlayerSnapshot {
            fields: player.fields.clone(),
            attempt: player.attempt.clone(),
            exercise: ExerciseKind::of(&model),
            has_exercises: model.has_exercises(),
            panels: model.panels().to_vec(),
            lang: model.lang(),
            theme: match options.theme {
                Theme::Auto => stored_theme,
                named => named,
            },
            shade: model.shade(),
            spec: options.spec,
            look: options.look,
        }
    }

    /// Returns a copy with the reader's attempt in the form that the draft asks for.
    pub fn fitted_to(&self, draft: &Draft) -> PlayerSnapshot {
        let mut snapshot = self.clone();
        match &self.attempt {
            Some(variants) => snapshot.fields = draft.fields_with_attempt(variants),
            // Any attempt here has only moves that were undone.
            None => snapshot.fields.set(Field::Attempt, None),
        }
        snapshot
    }

    fn own_moves(&self) -> Option<&str> {
        self.fields.get(Field::Moves)
    }

    /// The panels that a figure of it can have.
    pub fn offered_panels(&self) -> Vec<Panel> {
        let mut panels = self.spec.kind().panels.to_vec();
        panels.retain(|panel| self.own_moves().is_none() || !panel.explains_solution());
        panels
    }
}

/// What a figure is made of.
#[derive(Clone, Debug, PartialEq)]
pub struct FigureParts {
    pub has_board: bool,
    pub panels: Vec<Panel>,
}

/// A setting that depends on the share method until the author chooses a value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Override<T> {
    Auto,
    Chosen(T),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    pub method: ShareMethod,
    /// The author's choice, which is kept even if the method cannot have it. [`Draft::preset`] is the one in force.
    pub wanted_preset: Preset,
    /// The author's choice, which is kept even if the puzzle lacks it. [`Draft::exercise`] is the one in force.
    pub wanted_exercise: ExerciseKind,
    usual_parts: FigureParts,
    /// The all-steps look has its own parts, so that trying it does not change those of the other looks.
    all_steps_parts: FigureParts,
    /// The quiet looks have their own parts if the open panels are only the page's defaults.
    quiet_parts: Option<FigureParts>,
    pub has_caption: bool,
    pub autoplay: bool,
    pub looping: bool,
    pub lets_reader_try: bool,
    pub attempt_use: AttemptUse,
    /// Whether readers continue the attempt, which fixes the mode and the step.
    continues_attempt: bool,
    /// The text of each option in [`typed_options`].
    pub typed: Fields,
    pub lang: Override<Option<Lang>>,
    pub theme: Override<Theme>,
    pub folder: String,
    /// A file's width, as it was typed.
    pub width: String,
    pub is_transparent: bool,
    /// Whether the further options are expanded.
    pub is_expanded: bool,
}

impl Draft {
    pub fn new(snapshot: &PlayerSnapshot, folder: String) -> Draft {
        let has_caption = snapshot.look.caption != Captioning::None;
        let mut typed = Fields::default();
        for name in typed_options() {
            typed.set(name, snapshot.fields.get(name));
        }
        if !has_caption {
            typed.set(Field::Caption, None);
        }
        Draft {
            method: ShareMethod::Element,
            wanted_preset: match snapshot.exercise {
                Some(_) => Preset::Exercise,
                None => Preset::with_ui(snapshot.look.ui),
            },
            wanted_exercise: snapshot.exercise.unwrap_or(ExerciseKind::Write),
            usual_parts: FigureParts {
                has_board: snapshot.look.has_board,
                panels: snapshot.panels.clone(),
            },
            all_steps_parts: FigureParts {
                has_board: false,
                panels: vec![Panel::Steps],
            },
            quiet_parts: snapshot
                .fields
                .get(Field::Panels)
                .is_none()
                .then(|| FigureParts {
                    has_board: snapshot.look.has_board,
                    panels: Vec::new(),
                }),
            has_caption,
            autoplay: snapshot.fields.get(Field::Autoplay).is_some(),
            looping: snapshot.fields.get(Field::Loop).is_some(),
            lets_reader_try: snapshot.fields.get(Field::Mode) == Some(Mode::Try.name()),
            attempt_use: snapshot
                .attempt
                .as_ref()
                .map_or(AttemptUse::LeaveOut, |variants| variants.usual),
            continues_attempt: snapshot.fields.get(Field::Attempt).is_some(),
            typed,
            lang: Override::Auto,
            theme: Override::Auto,
            folder,
            width: String::new(),
            is_transparent: false,
            is_expanded: false,
        }
    }

    /// Updates the draft as the dialog reopens. It takes the step and whatever has changed on the page.
    pub fn reopened(mut self, before: &PlayerSnapshot, now: &PlayerSnapshot) -> Draft {
        let old = Draft::new(before, String::new());
        let new = Draft::new(now, String::new());
        follow(
            &mut self.wanted_preset,
            old.wanted_preset,
            new.wanted_preset,
        );
        follow(
            &mut self.wanted_exercise,
            old.wanted_exercise,
            new.wanted_exercise,
        );
        follow(&mut self.usual_parts, old.usual_parts, new.usual_parts);
        follow(&mut self.quiet_parts, old.quiet_parts, new.quiet_parts);
        follow(&mut self.has_caption, old.has_caption, new.has_caption);
        follow(&mut self.autoplay, old.autoplay, new.autoplay);
        follow(&mut self.looping, old.looping, new.looping);
        follow(
            &mut self.lets_reader_try,
            old.lets_reader_try,
            new.lets_reader_try,
        );
        follow(&mut self.attempt_use, old.attempt_use, new.attempt_use);
        self.continues_attempt = new.continues_attempt;

        let is_other_puzzle = before.spec != now.spec || before.own_moves() != now.own_moves();
        for name in typed_options() {
            let is_outdated = name == Field::Step
                || old.typed.get(name) != new.typed.get(name)
                || (is_other_puzzle && !self.suits(name, &now.spec));
            if is_outdated {
                self.typed.set(name, new.typed.get(name));
            }
        }
        self
    }

    /// Whether what was typed for one puzzle serves for this other one.
    fn suits(&self, name: Field, spec: &Spec) -> bool {
        let mut fields = spec.fields();
        fields.set(name, self.typed.get(name));
        !BOUND_TO_PUZZLE.contains(&name) && Options::parse(&fields).is_ok()
    }

    pub fn preset(&self) -> Preset {
        self.method.nearest(self.wanted_preset)
    }

    /// `None` for any other look.
    pub fn exercise(&self, snapshot: &PlayerSnapshot) -> Option<ExerciseKind> {
        let kind = if snapshot.has_exercises {
            self.wanted_exercise
        } else {
            ExerciseKind::MovePieces
        };
        (self.preset() == Preset::Exercise).then_some(kind)
    }

    /// A still is not played with, unless the author says so again.
    pub fn choose(&mut self, preset: Preset) {
        self.wanted_preset = preset;
        self.lets_reader_try &= preset != Preset::Still;
    }

    fn wants_quiet_look(&self) -> bool {
        matches!(self.wanted_preset, Preset::Still | Preset::Minimal)
            && self.method != ShareMethod::Link
    }

    pub fn parts(&self) -> &FigureParts {
        match &self.quiet_parts {
            _ if self.preset() == Preset::AllSteps => &self.all_steps_parts,
            Some(parts) if self.wants_quiet_look() => parts,
            Some(_) | None => &self.usual_parts,
        }
    }

    pub fn parts_mut(&mut self) -> &mut FigureParts {
        let wants_quiet_look = self.wants_quiet_look();
        match (self.preset(), &mut self.quiet_parts) {
            (Preset::AllSteps, _) => &mut self.all_steps_parts,
            (_, Some(parts)) if wants_quiet_look => parts,
            (_, Some(_) | None) => &mut self.usual_parts,
        }
    }

    /// A link opens the page, which always has its board.
    pub fn has_board(&self) -> bool {
        self.parts().has_board || self.method == ShareMethod::Link
    }

    pub fn can_try(&self) -> bool {
        self.method.is_live() && self.has_board()
    }

    pub fn allows_use(&self, variants: &AttemptVariants, wanted: AttemptUse) -> bool {
        variants.fields(wanted).is_some() && (self.can_try() || wanted != AttemptUse::Continue)
    }

    /// Returns the allowed use that is nearest to the author's choice. A file cannot be continued, so it replays.
    pub fn nearest_use(&self, variants: &AttemptVariants) -> AttemptUse {
        match self.attempt_use {
            wanted if self.allows_use(variants, wanted) => wanted,
            AttemptUse::Continue if self.allows_use(variants, AttemptUse::Replay) => {
                AttemptUse::Replay
            }
            _ => AttemptUse::LeaveOut,
        }
    }

    /// The options that a figure of an attempt starts from.
    fn fields_with_attempt(&self, variants: &AttemptVariants) -> Fields {
        let chosen = self.nearest_use(variants);
        let fields = variants
            .fields(chosen)
            .unwrap_or(&variants.leave_out)
            .clone();
        let is_still = self.preset() == Preset::Still && self.method != ShareMethod::Animation;
        if chosen == AttemptUse::Replay && is_still {
            fields.with(Field::Step, "end")
        } else {
            fields
        }
    }

    pub fn continues_attempt(&self) -> bool {
        self.continues_attempt
    }

    /// Whether an option of [`typed_options`] matters now. One that does not is neither shown nor read, and keeps its text.
    pub fn uses(&self, name: Field) -> bool {
        match name {
            Field::Caption => self.has_caption,
            Field::Frames if self.preset() == Preset::Exercise => false,
            Field::Frames => self.parts().panels.contains(&Panel::Steps),
            Field::Step | Field::Range if self.continues_attempt => false,
            Field::Step => self.method != ShareMethod::Animation,
            Field::Speed => self.method != ShareMethod::Picture,
            _ => true,
        }
    }

    /// An element follows its post, but an iframe cannot see that, so it takes the page's language.
    pub fn lang(&self, snapshot: &PlayerSnapshot) -> Option<Lang> {
        match self.lang {
            Override::Chosen(lang) => lang,
            Override::Auto => (self.method == ShareMethod::Iframe).then_some(snapshot.lang),
        }
    }

    /// An element follows its post's theme, but an iframe cannot see that, so it takes the page's.
    pub fn theme(&self, snapshot: &PlayerSnapshot) -> Theme {
        match self.theme {
            Override::Chosen(theme) => theme,
            Override::Auto if self.method == ShareMethod::Iframe => snapshot.theme,
            Override::Auto => Theme::Auto,
        }
    }
}

/// Takes the page's value if that has changed.
fn follow<T: PartialEq>(own: &mut T, before: T, now: T) {
    if before != now {
        *own = now;
    }
}
