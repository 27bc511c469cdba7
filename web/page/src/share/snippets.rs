//! What an author pastes into a post.

use crate::address::suffix;
use anystep_player::heights;
use anystep_scene::svg::escape;
use anystep_solver::view::ViewOptions;
use anystep_solver::{Fields, Options};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

/// All but what an address needs, and so everything that could end an attribute or a Markdown link.
const ENCODED_IN_FOLDER: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b'-')
    .remove(b'.')
    .remove(b'_')
    .remove(b'~')
    .remove(b':')
    .remove(b'/')
    .remove(b'%')
    .remove(b'@')
    .remove(b'+')
    .remove(b',')
    .remove(b'=');
const SAFE_SCHEMES: [&str; 3] = ["http", "https", "file"];
/// A file name has room for a range of two 64-bit steps. Of anything longer it keeps the end.
const LONGEST_STEPS_IN_NAME: usize = 44;
const KEPT_DIGITS: usize = 12;

pub struct Snippets {
    pub link: String,
    pub element: String,
    pub iframe: String,
    pub markdown: String,
}

/// A folder's address, safe to put into any snippet. `None` if its scheme could run a script.
pub fn safe_folder(typed: &str) -> Option<String> {
    let typed = typed.trim();
    let path = typed.split_once(['?', '#']).map_or(typed, |(path, _)| path);
    let mut folder =
        utf8_percent_encode(path.trim_end_matches("index.html"), ENCODED_IN_FOLDER).to_string();
    if let Some((scheme, _)) = folder.split_once(':')
        && !scheme.contains('/')
        && !SAFE_SCHEMES.contains(&scheme.to_ascii_lowercase().as_str())
    {
        return None;
    }
    if !folder.is_empty() && !folder.ends_with('/') {
        folder.push('/');
    }
    Some(folder)
}

/// A file name without its ending. `steps` is a step or a range.
pub fn file_name(options: &Options, steps: &str) -> String {
    let mut steps = steps.replace("..", "-to-");
    if steps.len() > LONGEST_STEPS_IN_NAME {
        steps.replace_range(..steps.len() - KEPT_DIGITS, "x");
    }
    format!(
        "{}-{}-step-{steps}",
        options.spec.kind().name,
        options.spec.n()
    )
}

fn attributes(fields: &Fields) -> String {
    let mut attributes = String::new();
    for (option, value) in fields.entries() {
        attributes += &match value {
            "" => format!(" {}", option.name()),
            _ => format!(r#" {}="{}""#, option.name(), escape(value)),
        };
    }
    attributes
}

impl Snippets {
    /// `folder` comes from [`safe_folder`].
    pub fn new(options: &ViewOptions, folder: &str, caption: &str) -> Snippets {
        let fields = options.fields();
        let attributes = attributes(&fields);
        let link = format!("{folder}index.html{}", suffix(&fields));
        let embed = escape(&format!("{folder}embed.html{}", suffix(&fields)));
        let title = escape(caption);
        let height = heights::at_any_width(options);
        let picture = file_name(&options.base, &options.base.step.to_string());
        Snippets {
            element: format!(
                "<script defer src=\"{folder}anystep.standalone.js\"></script>\n\
                 <any-step{attributes}>{title}</any-step>"
            ),
            iframe: format!(
                "<iframe src=\"{embed}\" title=\"{title}\" width=\"100%\" height=\"{height}\" \
                 frameborder=\"0\" loading=\"lazy\" allowfullscreen></iframe>"
            ),
            markdown: format!("[![{caption}]({picture}.png)]({link})"),
            link,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folder_cannot_break_out_of_a_snippet() {
        let cases = [
            (
                " https://a.example/my blog",
                Some("https://a.example/my%20blog/"),
            ),
            ("/x\"><b>)", Some("/x%22%3E%3Cb%3E%29/")),
            ("/anystep/index.html?n=3", Some("/anystep/")),
            ("JavaScript:alert(1)//", None),
        ];
        for (typed, safe) in cases {
            assert_eq!(safe_folder(typed).as_deref(), safe);
        }
    }
}
