//! A name for a picture's file: what is short enough in words, and a hash of the rest.

use crate::{Figure, Format, PictureOptions};
use anystep_scene::Shade;
use anystep_solver::{Field, Fields, Lang, Panel};

const LONGEST_NAME: usize = 100;
/// What is left once there is room for the hash and the longest ending.
const LONGEST_STEM: usize = LONGEST_NAME - "-01234567-1600px-clear-animated.svg".len();
/// Every step of 64 disks is written in full.
const LONGEST_VALUE: usize = 20;

/// The name so far, and the options that it does not yet mention.
struct NameBuilder {
    words: String,
    remaining: Fields,
}

impl Figure {
    /// A file name of at most 100 characters. Pictures that differ get different names.
    pub fn file_name(&self, format: Format) -> String {
        file_name(self, format)
    }
}

fn file_name(figure: &Figure, format: Format) -> String {
    let is_animation = matches!(format, Format::Gif | Format::AnimatedSvg);
    let spec = &figure.options.spec;
    let mut builder = NameBuilder {
        words: format!("{}-{}", spec.kind().name, spec.n()),
        remaining: options_that_show(figure, is_animation),
    };
    builder.append(Field::To, |peg| format!("to-{peg}"));
    builder.append(Field::Pegs, |pegs| format!("{pegs}-pegs"));
    builder.append(Field::Start, |pegs| format!("from-{pegs}"));
    builder.append(Field::Goal, |pegs| format!("to-{pegs}"));
    builder.append(Field::Step, |step| format!("step-{step}"));
    builder.append(Field::Event, |event| format!("event-{event}"));
    builder.append(Field::Range, |range| format!("steps-{range}"));
    builder.append(Field::By, |by| format!("by-{by}"));
    builder.append(Field::Block, |block| format!("block-{block}"));
    builder.append(Field::Panels, str::to_owned);
    builder.append(Field::Code, str::to_owned);
    builder.append(Field::Listing, |listing| format!("find-{listing}"));
    builder.append(Field::Board, |_| "no-board".to_owned());
    builder.append(Field::Theme, str::to_owned);
    builder.append(Field::Lang, str::to_owned);

    let NameBuilder {
        mut words,
        remaining,
    } = builder;
    if remaining != Fields::default() {
        words += &format!("-{:08x}", hash(&remaining.to_query()));
    }
    if figure.picture.width() != PictureOptions::default().width() {
        words += &format!("-{}px", figure.picture.width());
    }
    if figure.picture.is_transparent {
        words += "-clear";
    }
    words
        + match format {
            Format::Svg => ".svg",
            Format::Png => ".png",
            Format::Gif => ".gif",
            Format::AnimatedSvg => "-animated.svg",
        }
}

/// The options that can change the picture and are not at their defaults, besides the puzzle and its size.
fn options_that_show(figure: &Figure, is_animation: bool) -> Fields {
    let mut fields = figure.options.fields();
    let panels = figure.panels();
    let mut drop_if = |is_idle: bool, name: Field| {
        if is_idle {
            fields.set(name, None);
        }
    };
    drop_if(true, Field::Puzzle);
    drop_if(true, Field::N);
    // The controls matter only without a board, where they decide whether a step is named and lit.
    drop_if(figure.options.look.has_board, Field::Ui);
    drop_if(is_animation, Field::Step);
    drop_if(is_animation, Field::Event);
    drop_if(!is_animation, Field::Speed);
    drop_if(!is_animation && panels.is_empty(), Field::Range);
    drop_if(panels.is_empty(), Field::Panels);
    drop_if(!panels.contains(&Panel::Code), Field::Code);
    drop_if(!panels.contains(&Panel::Steps), Field::Frames);

    let theme = (figure.shade != Shade::Light).then_some(figure.shade.name());
    fields.set(Field::Theme, theme);
    fields.set(
        Field::Lang,
        (figure.lang != Lang::En).then_some(figure.lang.tag()),
    );
    fields
}

impl NameBuilder {
    /// Puts an option into words, if it is given and there is room.
    fn append(&mut self, name: Field, phrase: impl Fn(&str) -> String) {
        let Some(value) = self.remaining.get(name) else {
            return;
        };
        let mut parts: Vec<&str> = value
            .split(|letter: char| !letter.is_ascii_alphanumeric())
            .collect();
        parts.retain(|part| !part.is_empty());
        let phrase = phrase(&parts.join("-").to_ascii_lowercase());
        let is_readable = parts.iter().all(|part| part.len() <= LONGEST_VALUE);
        if is_readable && self.words.len() + 1 + phrase.len() <= LONGEST_STEM {
            self.words += "-";
            self.words += &phrase;
            self.remaining.set(name, None);
        }
    }
}

/// FNV-1a. Unlike the standard library's hash, it is the same in every release.
fn hash(text: &str) -> u32 {
    const OFFSET_BASIS: u32 = 0x811c_9dc5;
    const PRIME: u32 = 0x0100_0193;
    let mix = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(PRIME);
    text.bytes().fold(OFFSET_BASIS, mix)
}
