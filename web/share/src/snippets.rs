//! What an author pastes into a post.

use super::folder::{ENCODED_IN_PATH, Folder};
use super::parsed::for_page;
use anystep_common::address::{fragment, suffix};
use anystep_player::heights;
use anystep_scene::Caption;
use anystep_scene::svg::escape;
use anystep_solver::{Captioning, Lang, Options};
use anystep_words::{say, share as words};
use percent_encoding::utf8_percent_encode;

/// Markdown and a site's templates read these even between tags, as emphasis, code, links, formulas or variables.
const MARKS: &str = r"\`*_[]{}~$|";
/// Every Markdown lets a backslash escape these marks.
const MARKS_WITH_ESCAPE: &str = r"\`*_[]{}";

/// The address that `own_page` is open at is known to keep its query. Any other takes the form that every host serves.
pub fn link(options: &Options, folder: &Folder, own_page: &str) -> String {
    let fields = for_page(options).fields();
    match own_page.strip_prefix(&folder.address) {
        Some("" | "index.html") => format!("{own_page}{}", suffix(&fields)),
        Some(_) | None => format!("{}index.html{}", folder.address, fragment(&fields)),
    }
}

/// `content` is the markup that shows until the player has loaded.
pub fn element(options: &Options, folder: &Folder, content: &str) -> String {
    let mut attributes = String::new();
    for (option, value) in options.fields().iter() {
        attributes += &match value {
            "" => format!(" {}", option.name()),
            _ => format!(r#" {}="{}""#, option.name(), escape(value)),
        };
    }
    let script = format!(
        r#"<script src="{}anystep.loader.js"></script>"#,
        folder.address
    );
    let element = without_marks(&format!("<any-step{attributes}>{content}</any-step>"));
    format!("{script}\n{element}")
}

pub fn iframe(options: &Options, folder: &Folder, title: &str) -> String {
    let address = format!(
        "{}embed.html{}",
        folder.address,
        fragment(&options.fields())
    );
    let address = escape(&address);
    let title = without_marks(&escape(title));
    let height = heights::at_any_width(options);
    format!(
        "<iframe src=\"{address}\" title=\"{title}\" width=\"100%\" height=\"{height}\" \
         frameborder=\"0\" loading=\"lazy\" allowfullscreen></iframe>"
    )
}

/// A picture that leads to the page.
pub fn markdown(file_name: &str, alt: &str, link: &str) -> String {
    let mut text = String::new();
    for letter in escape(alt).chars() {
        if MARKS_WITH_ESCAPE.contains(letter) {
            text.extend(['\\', letter]);
        } else {
            push_unmarked(&mut text, letter);
        }
    }
    let file = utf8_percent_encode(file_name, ENCODED_IN_PATH);
    format!("[![{text}]({file})]({link})")
}

/// Whether a figure shows one step or many.
#[derive(Clone, Copy)]
pub enum Extent {
    Step,
    Range,
}

/// The figure in words, for those who cannot see it.
pub fn description(options: &Options, extent: Extent, lang: Lang) -> String {
    if let Captioning::Own(text) = &options.look.caption {
        return text.clone();
    }
    let puzzle = options.spec.kind().about().title.get(lang);
    match extent {
        Extent::Step => {
            let played = options.puzzle.move_at(&options.step);
            let names = &options.look.peg_names;
            let caption = Caption::new(&options.step, options.puzzle.total(), played, names, lang);
            say!(
                lang,
                words::ABOUT_STEP,
                puzzle,
                caption = caption.sentence()
            )
        }
        Extent::Range => {
            let frames = &options.look.frames;
            let first = frames
                .iter()
                .min()
                .unwrap_or(&options.range.first)
                .brief(lang);
            let last = frames
                .iter()
                .max()
                .unwrap_or(&options.range.last)
                .brief(lang);
            say!(lang, words::ABOUT_RANGE, puzzle, first, last)
        }
    }
}

/// Replaces each of the [`MARKS`] in the HTML with a character reference.
fn without_marks(html: &str) -> String {
    let mut plain = String::new();
    for letter in html.chars() {
        push_unmarked(&mut plain, letter);
    }
    plain
}

fn push_unmarked(text: &mut String, letter: char) {
    if MARKS.contains(letter) {
        *text += &format!("&#{};", u32::from(letter));
    } else {
        text.push(letter);
    }
}
