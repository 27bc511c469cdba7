//! What becomes of the other options when the reader changes one.

use super::visits;
use anystep_model::{is_usual_speed, resized};
use anystep_solver::{Family, Field, Fields, Kind, Mode, Options, Panel, Peg, Scope, Spec, Speed};

const POSITIONS: [Field; 2] = [Field::Start, Field::Goal];

pub fn random_position(disks: u32) -> String {
    let random_peg = || Peg((js_sys::Math::random() * 3.0) as u8);
    (0..disks).map(|_| random_peg().letter()).collect()
}

/// Returns another puzzle as the reader last had it. Unless it had their own positions, it gets the nearest size.
pub fn with_kind(spec: &Spec, kind: &Kind) -> Fields {
    let sizes = kind.family.sizes();
    let n = spec.n().clamp(sizes.first, sizes.last);
    let last_had = visits::puzzles_of(kind).next().map(|last| last.fields());
    if kind.takes.contains(&Field::Start) {
        return last_had.unwrap_or_else(|| {
            let fields = Fields::default().with(Field::Puzzle, kind.name);
            let fields = fields.with(Field::N, &n.to_string());
            let placed = |fields: Fields, field| fields.with(field, &random_position(n));
            POSITIONS.into_iter().fold(fields, placed)
        });
    }
    let mut fields = Fields::default()
        .with(Field::Puzzle, kind.name)
        .with(Field::N, &n.to_string());
    for &field in kind.takes {
        let own = spec.kind().takes.contains(&field).then(|| spec.fields());
        fields.set(
            field,
            own.as_ref()
                .or(last_had.as_ref())
                .and_then(|had| had.get(field)),
        );
    }
    fields
}

/// Resizes the puzzle to what the reader typed, if that is valid. Disks that a smaller size cut off come back.
pub fn with_size(spec: &Spec, typed: &str) -> Fields {
    let own = spec.fields();
    let fields = own.clone().with(Field::N, typed);
    let Ok(sized) = Spec::parse(&fields.clone().without(Field::Start).without(Field::Goal)) else {
        return fields;
    };
    let is_cut_to_this = |earlier: &Spec| {
        let cut = resized(earlier.fields(), spec.n());
        earlier.n() > spec.n() && Spec::parse(&cut).as_ref() == Ok(spec)
    };
    let uncut = visits::puzzles_of(spec.kind()).filter(is_cut_to_this);
    let uncut = uncut
        .max_by_key(Spec::n)
        .map_or(own, |uncut| uncut.fields());
    resized(uncut, sized.n())
}

/// Where to stand in a puzzle that the reader has changed to: where they were, if that still means something.
fn place_in(spec: &Spec, current: &Options) -> Option<Fields> {
    let left = visits::view_of(spec);
    if left
        .as_ref()
        .is_some_and(|left| left.get(Field::Attempt).is_some())
    {
        return left;
    }
    let own = &current.spec;
    let has_other_pegs_only = own.kind() == spec.kind()
        && own.n() == spec.n()
        && !own.kind().takes.contains(&Field::Start)
        && current.moves.is_none();
    match current.mode {
        Mode::Try => None,
        Mode::Watch if has_other_pegs_only => {
            let mut here = current.clone();
            here.step = here.step.min(spec.puzzle().total().clone());
            here.attempt = None;
            Some(here.fields())
        }
        Mode::Watch => left,
    }
}

/// Gives `fields` whatever fits of the options that say where `place` is.
fn take_place(fields: &mut Fields, place: &Fields) {
    for (name, value) in place.iter().filter(|(name, _)| name.is_place()) {
        fields.set(name, Some(value));
    }
    // Some options are read only once those before them are right.
    while let Err(error) = Options::parse(fields)
        && let Some(field) = error.field.filter(|field| field.is_place())
    {
        fields.set(field, None);
    }
}

/// Blocks stay on in another puzzle. One of all but the largest disk stays that.
fn block_for(spec: &Spec, current: &Options) -> Option<u32> {
    let block = if current.block + 1 == current.puzzle.root().task.size() {
        spec.puzzle().root().task.size().saturating_sub(1)
    } else {
        current.block
    };
    (current.block > 1 && block > 1).then_some(block)
}

/// Whether a puzzle has no more pegs than these `labels` name.
pub fn labels_fit(spec: &Spec, labels: &str) -> bool {
    let mut fields = spec.fields();
    fields.set(Field::Labels, Some(labels));
    Options::parse(&fields).is_ok()
}

/// The first visit's panels are no choice of the reader's, so the stones add their steps to them.
fn panels_for(spec: &Spec, current: &Options) -> Option<Vec<Panel>> {
    let welcoming = |spec: &Spec| match spec.kind().family {
        Family::Towers => vec![Panel::Tree, Panel::Code],
        Family::Stones => vec![Panel::Tree, Panel::Code, Panel::Steps],
    };
    if current.panels == Some(welcoming(&current.spec)) {
        Some(welcoming(spec))
    } else {
        current.panels.clone()
    }
}

/// The `wanted` options with the reader's own choices. `None` if they only name the puzzle that is on show.
pub fn carry_over(mut wanted: Fields, current: Options) -> Option<Fields> {
    let spec = Spec::parse(&wanted).ok()?;
    if wanted.iter().all(|(name, _)| name.shapes_puzzle()) {
        if spec == current.spec && current.moves.is_none() {
            return None;
        }
        let block = block_for(&spec, &current).map(|block| block.to_string());
        wanted.set(Field::Block, block.as_deref());
        wanted.set(Field::Mode, Some(current.mode.name()));
        if let Some(place) = place_in(&spec, &current) {
            take_place(&mut wanted, &place);
        }
    }
    let mut kept = current;
    kept.panels = panels_for(&spec, &kept);
    if !is_usual_speed(&kept.speed) {
        kept.speed = Speed::default();
    }
    // Panels that do not apply to the new puzzle are dropped as it is read.
    let kept = kept.fields();
    for name in Field::all().filter(|field| field.scope() == Scope::Preference) {
        if wanted.get(name).is_none() {
            wanted.set(name, kept.get(name));
        }
    }
    if wanted.get(Field::Labels).is_none() {
        let labels = kept.get(Field::Labels);
        wanted.set(
            Field::Labels,
            labels.filter(|labels| labels_fit(&spec, labels)),
        );
    }
    Some(wanted)
}
