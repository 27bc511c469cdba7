//! What becomes of the other options when the reader changes one.

use anystep_model::is_usual_speed;
use anystep_solver::view::{OptionName, Panel, Setting, ViewOptions};
use anystep_solver::{Family, Field, Fields, Kind, Peg, Spec, Speed};

/// What the reader has chosen for themselves, whatever the puzzle.
const CARRIED: [OptionName; 6] = [
    OptionName::Field(Field::Lang),
    OptionName::Field(Field::Theme),
    OptionName::Field(Field::Panels),
    OptionName::Field(Field::Speed),
    OptionName::Setting(Setting::Code),
    OptionName::Setting(Setting::By),
];
const POSITIONS: [Field; 2] = [Field::Start, Field::Goal];

pub fn random_position(disks: u32) -> String {
    let random_peg = || Peg((js_sys::Math::random() * 3.0) as u8);
    (0..disks).map(|_| random_peg().letter()).collect()
}

/// Without its largest disks, or with more on random pegs.
pub fn resize_position(letters: &str, disks: u32) -> String {
    let padded = letters.to_owned() + &random_position(disks);
    padded.chars().take(disks as usize).collect()
}

/// Another puzzle, at the nearest size that it can have.
pub fn with_kind(spec: &Spec, kind: &Kind) -> Fields {
    let sizes = kind.family.sizes();
    let n = spec.n().clamp(sizes.first, sizes.last);
    let mut fields = Fields::default()
        .with(Field::Puzzle, kind.name)
        .with(Field::N, &n.to_string());
    for &field in kind.takes {
        if POSITIONS.contains(&field) {
            fields.set(field, Some(&random_position(n)));
        } else {
            fields.set(field, spec.fields().get(field));
        }
    }
    fields
}

/// The same puzzle at the size that the reader typed, if that is one.
pub fn with_size(spec: &Spec, typed: &str) -> Fields {
    let mut fields = spec.fields().with(Field::N, typed);
    let without_positions = fields.clone().without(Field::Start).without(Field::Goal);
    if let Ok(sized) = Spec::parse(&without_positions) {
        for field in POSITIONS {
            let resized = fields
                .get(field)
                .map(|letters| resize_position(letters, sized.n()));
            fields.set(field, resized.as_deref());
        }
    }
    fields
}

/// Blocks stay on in another puzzle. One of all but the largest disk stays that.
fn block_for(spec: &Spec, current: &ViewOptions) -> Option<u32> {
    let block = if current.block + 1 == current.base.puzzle.root().task.size() {
        spec.puzzle().root().task.size().saturating_sub(1)
    } else {
        current.block
    };
    (current.block > 1 && block > 1).then_some(block)
}

/// Whether a puzzle has no more pegs than these `labels` name.
pub fn labels_fit(spec: &Spec, labels: &str) -> bool {
    let mut fields = spec.fields();
    fields.set_text(Setting::Labels, Some(labels));
    ViewOptions::parse(&fields).is_ok()
}

/// The first visit's panels are no choice of the reader's, so the stones add their steps to them.
fn panels_for(spec: &Spec, current: &ViewOptions) -> Option<Vec<Panel>> {
    let welcoming = |spec: &Spec| match spec.kind().family {
        Family::Towers => vec![Panel::Tree, Panel::Code],
        Family::Stones => vec![Panel::Tree, Panel::Code, Panel::Steps],
    };
    if current.panels == Some(welcoming(&current.base.spec)) {
        Some(welcoming(spec))
    } else {
        current.panels.clone()
    }
}

/// The `wanted` options with the reader's own choices. `None` if they only name the puzzle that is on show.
pub fn carry_over(mut wanted: Fields, current: ViewOptions) -> Option<Fields> {
    let spec = Spec::parse(&wanted).ok()?;
    if wanted.entries().all(|(name, _)| name.shapes_puzzle()) {
        if spec == current.base.spec && current.moves.is_none() {
            return None;
        }
        let block = block_for(&spec, &current).map(|block| block.to_string());
        wanted.set_text(Setting::Block, block.as_deref());
    }
    let mut kept = current;
    kept.panels = panels_for(&spec, &kept);
    if !is_usual_speed(&kept.base.speed) {
        kept.base.speed = Speed::default();
    }
    // Panels that do not apply to the new puzzle are dropped as it is read.
    let kept = kept.fields();
    for name in CARRIED {
        if wanted.text(name).is_none() {
            wanted.set_text(name, kept.text(name));
        }
    }
    if wanted.text(Setting::Labels).is_none() {
        let labels = kept.text(Setting::Labels);
        wanted.set_text(
            Setting::Labels,
            labels.filter(|labels| labels_fit(&spec, labels)),
        );
    }
    Some(wanted)
}
