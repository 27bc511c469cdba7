//! What becomes of the other options when the reader changes one.

use super::drafts::POSITIONS;
use super::{choices, visits};
use anystep_model::resized;
use anystep_solver::{Field, Fields, Kind, ListingKind, Mode, Options, Peg, Spec, Towers};

/// What a link keeps of the reader's choices. Any other could stand in the way of what the link promises.
const KEPT_BY_LINKS: [Field; 4] = [Field::Panels, Field::Lang, Field::Theme, Field::Code];

pub fn random_position(disks: u32) -> Option<Towers> {
    const PEGS: u8 = 3;

    let random_peg = |_| Peg((js_sys::Math::random() * f64::from(PEGS)) as u8);
    Towers::new(PEGS, (0..disks).map(random_peg).collect())
}

/// The size nearest to `n` that a puzzle can have.
fn nearest_size(n: u32, kind: &Kind) -> u32 {
    let sizes = kind.family.sizes();
    n.clamp(sizes.first, sizes.last)
}

/// Returns another puzzle as the reader last had it. Unless it had their own positions, it gets the nearest size.
pub fn with_kind(spec: &Spec, kind: &Kind) -> Fields {
    let last = visits::puzzles_of(kind).next();
    // Three disks become four pairs, as there are no fewer, and then three disks again.
    let n = match &last {
        Some(last) if nearest_size(last.n(), spec.kind()) == spec.n() => last.n(),
        _ => nearest_size(spec.n(), kind),
    };
    let last_had = last.map(|last| last.fields());
    if kind.takes.contains(&Field::Start) {
        return last_had.unwrap_or_else(|| {
            let fields = Fields::default().with(Field::Puzzle, kind.name);
            let fields = fields.with(Field::N, &n.to_string());
            let placed = |fields: Fields, field| match random_position(n) {
                Some(towers) => fields.with(field, &towers.letters()),
                None => fields,
            };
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
/// `left` is that puzzle as they last left it.
fn place_in(spec: &Spec, left: Option<Fields>, current: &Options) -> Option<Fields> {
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
        Mode::Try | Mode::Write => None,
        // The descent is to one move, which is kept where the other tower has it.
        Mode::Predict if current.listing != ListingKind::Solve => {
            Some(Fields::default().with(Field::Step, &current.step.to_string()))
        }
        Mode::Predict => None,
        Mode::Watch if has_other_pegs_only => {
            let mut here = current.clone();
            here.step = here.step.min(spec.puzzle().total().clone());
            here.attempt = None;
            Some(here.fields())
        }
        Mode::Watch => left,
    }
}

/// The reader's mode, or the exercise that they lost only by leaving for a puzzle without exercises.
fn mode_in(left: Option<&Fields>, current: &Options) -> Mode {
    let could_be_lost = current.mode == Mode::Watch && !current.spec.kind().is_classic();
    left.filter(|_| could_be_lost)
        .map(|left| Options::parse_lenient(left).0.mode)
        .filter(|mode| mode.is_exercise())
        .unwrap_or(current.mode)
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

/// Whether a puzzle has no more pegs than these `labels` name.
pub fn labels_fit(spec: &Spec, labels: &str) -> bool {
    let mut fields = spec.fields();
    fields.set(Field::Labels, Some(labels));
    Options::parse(&fields).is_ok()
}

/// The `wanted` options with the reader's own choices. `None` if they only name the puzzle that is on show.
pub fn carry_over(mut wanted: Fields, current: Options) -> Option<Fields> {
    let spec = Spec::parse(&wanted).ok()?;
    let is_puzzle_only = wanted.iter().all(|(name, _)| name.shapes_puzzle());
    if !is_puzzle_only {
        let carried = choices::carried(&spec, &current);
        for name in KEPT_BY_LINKS {
            if wanted.get(name).is_none() {
                wanted.set(name, carried.get(name));
            }
        }
        return Some(wanted);
    }
    if spec == current.spec && current.moves.is_none() {
        return None;
    }
    for (name, value) in choices::on_change(&spec, &current).iter() {
        wanted.set(name, Some(value));
    }
    let left = visits::view_of(&spec);
    // Whoever leaves a list of moves for the same puzzle has asked to see its solution.
    if spec != current.spec && (spec.kind().is_classic() || !current.mode.is_exercise()) {
        wanted.set(Field::Mode, Some(mode_in(left.as_ref(), &current).name()));
    }
    if let Some(place) = place_in(&spec, left, &current) {
        take_place(&mut wanted, &place);
    }
    Some(wanted)
}
