//! What an author pastes into a post.

use crate::address::suffix;
use anystep_scene::export::escape;
use anystep_solver::{Field, Options};

/// The player's height in a narrow column, and what a large puzzle and each panel add; as in the element's `frame.css`.
const HEIGHT: (usize, usize, usize) = (470, 120, 270);

pub struct Snippets {
    pub link: String,
    pub element: String,
    pub iframe: String,
    pub markdown: String,
}

/// A folder's address with nothing in it that could end an attribute or a Markdown link. `None` for a script address.
pub fn safe_folder(typed: &str) -> Option<String> {
    let encode = |byte: u8| match byte {
        _ if byte.is_ascii_alphanumeric() || b"-._~:/%@+,=".contains(&byte) => {
            char::from(byte).to_string()
        }
        _ => format!("%{byte:02X}"),
    };
    let typed = typed
        .trim()
        .split(['?', '#'])
        .next()
        .unwrap_or_default()
        .trim_end_matches("index.html");
    let folder: String = typed.bytes().map(encode).collect();
    let scheme = folder
        .split_once(':')
        .map(|(scheme, _)| scheme.to_ascii_lowercase())
        .filter(|scheme| !scheme.contains('/'));
    let slash = if folder.is_empty() || folder.ends_with('/') {
        ""
    } else {
        "/"
    };
    scheme
        .is_none_or(|scheme| ["http", "https", "file"].contains(&&*scheme))
        .then(|| folder + slash)
}

/// A file name without its ending. `steps` is a step or a range.
pub fn file_name(options: &Options, steps: &str) -> String {
    let steps = steps.replace("..", "-to-");
    let steps = if steps.len() > 44 {
        format!("x{}", &steps[steps.len() - 12..])
    } else {
        steps
    };
    format!(
        "{}-{}-step-{steps}",
        options.spec.kind().name,
        options.spec.n()
    )
}

pub fn snippets(options: &Options, folder: &str, caption: &str) -> Snippets {
    let fields = options.fields();
    let attribute = |(field, value): (Field, &str)| match value {
        "" => format!(" {}", field.name()),
        _ => format!(r#" {}="{}""#, field.name(), escape(value)),
    };
    let attributes: String = fields.iter().map(attribute).collect();
    let link = format!("{folder}index.html{}", suffix(&fields));
    let height = HEIGHT.0
        + if options.spec.n() > 14 { HEIGHT.1 } else { 0 }
        + HEIGHT.2 * options.panels.iter().flatten().count();
    let (caption_markup, embed) = (
        escape(caption),
        escape(&format!("{folder}embed.html{}", suffix(&fields))),
    );
    Snippets {
        element: format!(
            "<script defer src=\"{folder}anystep.standalone.js\"></script>\n<any-step{attributes}>{caption_markup}</any-step>"
        ),
        iframe: format!(
            r#"<iframe src="{embed}" title="{caption_markup}" width="100%" height="{height}" frameborder="0" loading="lazy"></iframe>"#
        ),
        markdown: format!(
            "[![{caption}]({}.png)]({link})",
            file_name(options, &options.step.to_string())
        ),
        link,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folder_cannot_break_out_of_a_snippet() {
        assert_eq!(
            safe_folder(" https://a.example/my blog").as_deref(),
            Some("https://a.example/my%20blog/")
        );
        assert_eq!(
            safe_folder("/x\"><b>)").as_deref(),
            Some("/x%22%3E%3Cb%3E%29/")
        );
        assert_eq!(
            safe_folder("/anystep/index.html?n=3").as_deref(),
            Some("/anystep/")
        );
        assert_eq!(safe_folder("JavaScript:alert(1)//"), None);
    }
}
