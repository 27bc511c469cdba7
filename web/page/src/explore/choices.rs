//! The reader's choices of panels, speed and the like, from one puzzle to the next.

use super::changes::labels_fit;
use super::visits;
use crate::preferences;
use anystep_model::is_usual_speed;
use anystep_solver::{Family, Field, Fields, Options, Panel, Scope, Spec};

/// The options that follow the reader to another puzzle.
fn choices() -> impl Iterator<Item = Field> {
    let preferences = Field::all().filter(|field| field.scope() == Scope::Preference);
    preferences.chain([Field::Block, Field::Labels])
}

/// Blocks stay on in another puzzle. One of all but the largest disk stays that.
fn block_for(spec: &Spec, from: &Options) -> Option<u32> {
    if from.block <= 1 {
        return None;
    }
    let block = if from.block + 1 == from.puzzle.root().task.size() {
        spec.puzzle().root().task.size().saturating_sub(1)
    } else {
        from.block
    };
    (block > 1).then_some(block)
}

/// The first visit's panels are no choice of the reader's, so the stones add their steps to them.
fn panels_for(spec: &Spec, from: &Options) -> Option<Vec<Panel>> {
    let welcoming = |spec: &Spec| match spec.kind().family {
        Family::Towers => vec![Panel::Tree, Panel::Code],
        Family::Stones => vec![Panel::Tree, Panel::Code, Panel::Steps],
    };
    if from.panels == Some(welcoming(&from.spec)) {
        Some(welcoming(spec))
    } else {
        from.panels.clone()
    }
}

/// The choices that were made in one puzzle, as far as they suit another. Its parser drops the panels that it lacks.
pub fn carried(spec: &Spec, from: &Options) -> Fields {
    let mut adapted = from.clone();
    adapted.panels = panels_for(spec, from);
    adapted.block = block_for(spec, from).unwrap_or(1);
    let adapted = adapted.fields();
    let suits = |field, value: &str| match field {
        Field::Labels => labels_fit(spec, value),
        Field::Speed => is_usual_speed(&from.speed) || *spec == from.spec,
        _ => true,
    };
    let mut fields = Fields::default();
    for field in choices() {
        fields.set(
            field,
            adapted.get(field).filter(|value| suits(field, value)),
        );
    }
    fields
}

/// The choices for a puzzle that the reader changes to. What they lost only by leaving it comes back.
pub fn on_change(spec: &Spec, current: &Options) -> Fields {
    let Some(last) = last_visit(spec, current) else {
        return carried(spec, current);
    };
    let mut fields = carried(spec, &with_lacking_panels(current, &last));
    let had = carried(spec, &last);
    let now = current.fields();
    let untouched = as_carried_to(current, &last);
    for field in choices().filter(|&field| now.get(field) == untouched.get(field)) {
        fields.set(field, had.get(field));
    }
    fields
}

/// The same puzzle as the reader left it, or if they come from another kind, the last of its kind.
fn last_visit(spec: &Spec, current: &Options) -> Option<Options> {
    let view = if spec.kind() == current.spec.kind() {
        visits::view_of(spec)
    } else {
        visits::view_of(&visits::puzzles_of(spec.kind()).next()?)
    };
    Some(Options::parse_lenient(&view?).0)
}

/// What the options on show would be, had the reader changed no choice since their last visit.
fn as_carried_to(current: &Options, last: &Options) -> Fields {
    let carried = carried(&current.spec, last);
    let mut fields = current.fields();
    for field in choices() {
        fields.set(field, carried.get(field));
    }
    Options::parse_lenient(&fields).0.fields()
}

/// The options on show, with the last visit's panels that the reader has had no way to turn off.
fn with_lacking_panels(current: &Options, last: &Options) -> Options {
    let kind = current.spec.kind();
    let mut lacking = last.panels.clone().unwrap_or_default();
    lacking.retain(|panel| !kind.panels.contains(panel));
    let mut options = current.clone();
    if !lacking.is_empty() {
        let usual = preferences::surroundings().usual_panels(kind.family);
        let panels = options.panels.get_or_insert_with(|| usual.to_vec());
        panels.extend(lacking);
    }
    options
}
