//! The scene's colours as a style sheet.

use anystep_scene::{Colour, Shade};

/// The palette as private custom properties that yield to `--anystep-*`, and a class for each fill and stroke.
pub fn palette_css() -> String {
    let light = properties(Shade::Light);
    let dark = properties(Shade::Dark);
    // Paper is white, so print always gets the light colours.
    let mut css = format!("[data-shade]{{{light}}}@media screen{{[data-shade=dark]{{{dark}}}}}");
    for name in Colour::all().map(Colour::name) {
        css += &format!(".fill-{name}{{fill:var(--_{name})}}");
        css += &format!(".stroke-{name}{{stroke:var(--_{name})}}");
    }
    css
}

fn properties(shade: Shade) -> String {
    let mut properties = format!("color-scheme:{};", shade.name());
    for colour in Colour::all() {
        let name = colour.name();
        properties += &format!("--_{name}:var(--anystep-{name},{});", colour.hex(shade));
    }
    properties
}
