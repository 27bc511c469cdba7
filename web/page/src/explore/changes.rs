//! What becomes of the other options when the reader changes one.

use anystep_model::is_usual_speed;
use anystep_solver::{Field, Fields, Kind, Options, Peg, Spec, Speed};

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

/// The `wanted` options in the reader's language and theme, at their speed and with their panel. `None` if they only
/// name the puzzle that is on show.
pub fn carry_over(mut wanted: Fields, current: Options) -> Option<Fields> {
    let spec = Spec::parse(&wanted).ok()?;
    if spec == current.spec && wanted.iter().all(|(field, _)| field.shapes_puzzle()) {
        return None;
    }
    let mut kept = current;
    let offered = spec.kind().panels;
    kept.panels
        .take_if(|panels| panels.iter().any(|panel| !offered.contains(panel)));
    if !is_usual_speed(&kept.speed) {
        kept.speed = Speed::default();
    }
    let kept = kept.fields();
    for field in [Field::Lang, Field::Theme, Field::Panels, Field::Speed] {
        if wanted.get(field).is_none() {
            wanted.set(field, kept.get(field));
        }
    }
    Some(wanted)
}
