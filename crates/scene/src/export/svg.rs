//! Shapes as SVG text. It uses attributes alone: no script, no style sheet and no outside file.

use crate::{Area, Shade, Shape, length};
use anystep_solver::Lang;

/// What all shapes share. The player's style sheet gives `.drawing` the same.
const INHERITED: &str =
    r#"fill="none" text-anchor="middle" stroke-linecap="round" stroke-linejoin="round""#;
const FONTS: &str = "system-ui, 'Segoe UI', Helvetica, Arial, sans-serif";

/// Text that stays text in XML and HTML, in an attribute too.
pub fn escape(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}

pub(super) fn document(view: Area, lang: Lang, title: &str, body: &str) -> String {
    let [x, y, width, height] = [view.x, view.y, view.width, view.height].map(length);
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="{x} {y} {width} {height}" role="img" xml:lang="{}" font-family="{FONTS}" {INHERITED}>
<title>{}</title>
{body}</svg>
"#,
        lang.tag(),
        escape(title)
    )
}

/// `children` is markup to go inside it.
pub(super) fn element(shape: &Shape, shade: Shade, children: &str) -> String {
    let mut markup = format!("<{}", shape.tag());
    let mut put = |name: &str, value: &str| markup += &format!(r#" {name}="{}""#, escape(value));
    shape.geometry(&mut |name, value| put(name.text(), value));
    shape.style(&mut |name, value| put(name.text(), value));
    for (name, colour) in [
        ("fill", shape.fill),
        ("stroke", shape.stroke.map(|stroke| stroke.0)),
    ] {
        colour
            .into_iter()
            .for_each(|colour| put(name, &colour.hex(shade)));
    }
    match [&escape(shape.text().unwrap_or_default()), children]
        .concat()
        .as_str()
    {
        "" => format!("{markup}/>\n"),
        content => format!("{markup}>{content}</{}>\n", shape.tag()),
    }
}
