//! The radio buttons for the look, the share method and the use of the attempt.

use super::choices::{ExerciseKind, Preset, ShareMethod};
use super::draft::Draft;
use anystep_common::attempt::{AttemptUse, AttemptVariants};
use anystep_solver::{Lang, Text};
use anystep_words::share as words;
use yew::prelude::*;

fn preset_label(preset: Preset, method: ShareMethod) -> Text {
    match preset {
        Preset::Still if method == ShareMethod::Animation => words::NO_CONTROLS,
        Preset::Still => words::STILL,
        Preset::Minimal => words::MINIMAL,
        Preset::Full => words::FULL,
        Preset::AllSteps => words::ALL_STEPS,
        Preset::Exercise => words::EXERCISE,
    }
}

/// A sketch of the look in thick and in thin strokes. A stroke of no length is a dot.
fn sketch(preset: Preset) -> Html {
    let (thick, thin) = match preset {
        Preset::Still => ("M21 9h6M18 14h12M15 19h18", "M8 23h32"),
        Preset::Minimal => ("M21 5h6M18 10h12M15 15h18M19 24h0", "M8 24h32"),
        Preset::Full => (
            "M21 3h6M18 8h12M15 13h18M19 20h0M12 27h0M18 27h0M24 27h0M32 27h6",
            "M8 20h32",
        ),
        Preset::AllSteps => (
            "M16 7h0M22 7h0M28 7h0M34 7h0M16 15h0M34 15h0M40 15h0M22 15h0M16 23h0M28 23h0M34 23h0M40 23h0",
            "M7 7h3M7 15h3M7 23h3",
        ),
        Preset::Exercise => (
            "M9 8h8M9 22h8",
            "M23 4h7v8h-7zM34 4h7v8h-7zM23 18h7v8h-7zM34 18h7v8h-7z",
        ),
    };
    html! {
        <svg viewBox="0 0 48 30" aria-hidden="true">
            <path d={thick} stroke-width="4" />
            <path d={thin} stroke-width="1.2" />
        </svg>
    }
}

pub fn presets(
    chosen: Preset,
    method: ShareMethod,
    lang: Lang,
    onchoose: &Callback<Preset>,
) -> Html {
    html! {
        <div class="presets" role="radiogroup" aria-label={words::LOOK.get(lang)}>
            for preset in Preset::ALL {
                <label>
                    <input type="radio" name="share-look" checked={preset == chosen}
                        disabled={method.nearest(preset) != preset} onchange={onchoose.reform(move |_| preset)} />
                    { sketch(preset) }
                    { preset_label(preset, method).get(lang) }
                </label>
            }
        </div>
    }
}

pub fn method_label(method: ShareMethod) -> Text {
    match method {
        ShareMethod::Link => words::LINK,
        ShareMethod::Element => words::ELEMENT,
        ShareMethod::Iframe => words::IFRAME,
        ShareMethod::Picture => words::PICTURE,
        ShareMethod::Animation => words::ANIMATION,
    }
}

pub fn methods(chosen: ShareMethod, lang: Lang, onchoose: &Callback<ShareMethod>) -> Html {
    html! {
        <div class="ways" role="radiogroup" aria-label={words::WAY.get(lang)}>
            for method in ShareMethod::ALL {
                <label>
                    <input type="radio" name="share-way" checked={method == chosen}
                        onchange={onchoose.reform(move |_| method)} />
                    { method_label(method).get(lang) }
                </label>
            }
        </div>
    }
}

pub fn exercises(chosen: ExerciseKind, lang: Lang, onchoose: &Callback<ExerciseKind>) -> Html {
    let label = |kind| match kind {
        ExerciseKind::MovePieces => words::MOVE_PIECES,
        ExerciseKind::Write => words::WRITE_FUNCTION,
        ExerciseKind::PredictCalls => words::PREDICT_CALLS,
        ExerciseKind::FindMove => words::FIND_MOVE,
    };
    html! {
        <div class="switches attempt-uses" role="radiogroup" aria-label={words::EXERCISE.get(lang)}>
            for kind in ExerciseKind::ALL {
                <label>
                    <input type="radio" name="share-exercise" checked={kind == chosen} onchange={onchoose.reform(move |_| kind)} />
                    { label(kind).get(lang) }
                </label>
            }
        </div>
    }
}

pub fn attempt_uses(
    variants: &AttemptVariants,
    draft: &Draft,
    lang: Lang,
    onchoose: &Callback<AttemptUse>,
) -> Html {
    let chosen = draft.nearest_use(variants);
    let uses = [
        (AttemptUse::Continue, words::GO_ON),
        (AttemptUse::Replay, words::REPLAY),
        (AttemptUse::LeaveOut, words::LEAVE_OUT),
    ];
    html! {
        <div class="switches attempt-uses" role="radiogroup" aria-labelledby="share-attempt">
            <b id="share-attempt">{ words::YOUR_ATTEMPT.get(lang) }</b>
            for (choice, label) in uses {
                <label>
                    <input type="radio" name="share-attempt" checked={choice == chosen}
                        disabled={!draft.allows_use(variants, choice)} onchange={onchoose.reform(move |_| choice)} />
                    { label.get(lang) }
                </label>
            }
            if variants.is_too_long() {
                <span class="hint">{ words::ATTEMPT_TOO_LONG.get(lang) }</span>
            }
        </div>
    }
}
