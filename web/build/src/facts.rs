//! What scripts and style sheets need before any wasm has arrived. The build asks for it here, so it has one source.

use anystep_player::heights::{self, ByWidth, PartHeights, Strip};
use anystep_scene::Tree;
use anystep_solver::{CATALOGUE, Family, Field, Fields, Kind, Lang, Options, Panel, Spec, Syntax};
use anystep_words::player::{NOT_LOADED, TRY_AGAIN};
use wasm_bindgen::prelude::*;

/// No height changes above this size.
const LARGEST_MEASURED: u32 = 101;

/// A JavaScript module of constants.
#[wasm_bindgen(js_name = factsModule)]
pub fn facts_module() -> String {
    let shaping = Field::all().filter(|option| option.shapes_steps());
    let switches = Field::all().filter(|option| option.syntax() == Syntax::Switch);
    let (defaults, _) = Options::parse_lenient(&Fields::default());
    let mut module = [
        constant("OPTIONS", names(Field::all())),
        constant("SWITCHES", names(switches)),
        constant("PUZZLE_OPTIONS", names(shaping)),
        constant(
            "FAILURE_WORDS",
            list(Lang::ALL.into_iter().map(failure_words)),
        ),
        constant("USUAL_SIZE", defaults.spec.n().to_string()),
        constant("FAMILIES", list(Family::ALL.into_iter().map(family))),
        constant("PUZZLES", list(CATALOGUE.iter().copied().map(puzzle))),
    ]
    .concat();
    for (name, pixels) in HEIGHTS {
        module += &constant(name, pixels.to_string());
    }
    module
}

#[wasm_bindgen(js_name = paletteCss)]
pub fn palette_css() -> String {
    anystep_player::palette_css()
}

const HEIGHTS: [(&str, u32); 20] = [
    ("NARROW_WRITE", heights::NARROW_WRITE),
    ("WIDE_WRITE", heights::WIDE_WRITE),
    ("NARROW_PREDICT", heights::NARROW_PREDICT),
    ("WIDE_PREDICT", heights::WIDE_PREDICT),
    ("NARROW_STAGE", heights::NARROW_STAGE),
    ("WIDE_STAGE", heights::WIDE_STAGE),
    ("NARROW_CONTROLS", heights::NARROW_CONTROLS),
    ("WIDE_CONTROLS", heights::WIDE_CONTROLS),
    ("LEAST_STAGE", heights::LEAST_STAGE),
    ("UNPRINTED", heights::UNPRINTED),
    ("LARGEST_SHORT_PUZZLE", heights::LARGEST_SHORT_PUZZLE),
    ("TALL_EXTRA", heights::TALL_EXTRA),
    ("TREE_EXTRA", heights::TREE_EXTRA),
    ("PANEL", heights::PANEL),
    ("DESCENT_EXTRA", heights::DESCENT_EXTRA),
    ("CAPTION", heights::CAPTION),
    ("CAPTION_LINE", heights::CAPTION_LINE),
    ("ONE_ROW", heights::ONE_ROW),
    ("NOTE", heights::NOTE),
    ("ATTEMPT", heights::ATTEMPT),
];

fn constant(name: &str, value: String) -> String {
    format!("export const {name} = {value};\n")
}

fn list(items: impl Iterator<Item = String>) -> String {
    format!("[{}]", items.collect::<Vec<_>>().join(","))
}

fn names(options: impl Iterator<Item = Field>) -> String {
    list(options.map(|option| format!("{:?}", option.name())))
}

fn failure_words(lang: Lang) -> String {
    format!(
        "{{tag:{:?},message:{:?},retry:{:?}}}",
        lang.tag(),
        NOT_LOADED.get(lang),
        TRY_AGAIN.get(lang)
    )
}

/// The heights that a family's puzzles share. Each list is by n, and its last entry holds for every larger n.
fn family(family: Family) -> String {
    let parts: Vec<PartHeights> = family.kinds().take(1).flat_map(parts_by_size).collect();
    let strip = Strip::of(family);
    format!(
        "{{narrow:{},wide:{},line:{},across:{},head:{},most:{},panels:{}}}",
        trimmed(parts.iter().map(|parts| parts.board.narrow)),
        trimmed(parts.iter().map(|parts| parts.board.wide)),
        strip.line,
        strip.across,
        strip.head,
        strip.most,
        list(
            Panel::ALL
                .iter()
                .filter_map(|&panel| quiet_panel(panel, family))
        ),
    )
}

/// A panel's heights in a quiet figure. Its lists are by levels.
fn quiet_panel(panel: Panel, family: Family) -> Option<String> {
    let heights: Vec<ByWidth> = (0..=Tree::MOST_LEVELS)
        .map(|levels| heights::quiet_panel(panel, family, levels))
        .collect::<Option<_>>()?;
    Some(format!(
        "{{name:{:?},narrow:{},wide:{}}}",
        panel.name(),
        trimmed(heights.iter().map(|height| height.narrow)),
        trimmed(heights.iter().map(|height| height.wide)),
    ))
}

/// What depends on the puzzle itself, by n.
fn puzzle(kind: &Kind) -> String {
    let parts = parts_by_size(kind);
    let counts = || parts.iter().filter_map(|parts| parts.counts);
    format!(
        "{{name:{:?},family:{:?},levels:{},steps:{},counts:{{narrow:{},wide:{}}}}}",
        kind.name,
        kind.family as usize,
        trimmed(parts.iter().map(|parts| parts.levels)),
        trimmed(parts.iter().map(|parts| parts.listed_steps)),
        trimmed(counts().map(|counts| counts.narrow)),
        trimmed(counts().map(|counts| counts.wide)),
    )
}

fn parts_by_size(kind: &Kind) -> Vec<PartHeights> {
    let of_size = |n| PartHeights::of(&spec(kind, n));
    (0..=LARGEST_MEASURED).map(of_size).collect()
}

/// A size that the puzzle does not have stands for its nearest.
fn spec(kind: &Kind, n: u32) -> Spec {
    let n = n.max(kind.family.sizes().first);
    let fields = Fields::default()
        .with(Field::Puzzle, kind.name)
        .with(Field::N, &n.to_string());
    Options::parse_lenient(&fields).0.spec
}

/// A list without the repeats of its last entry.
fn trimmed(heights: impl Iterator<Item = u32>) -> String {
    let mut heights: Vec<u32> = heights.collect();
    while matches!(heights[..], [.., before, last] if before == last) {
        heights.pop();
    }
    format!("{heights:?}")
}
