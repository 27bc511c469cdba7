//! The scene's colours as a style sheet.

use anystep_scene::{Colour, Shade, Tone};
use anystep_solver::PegRole;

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
    css + &tones_css()
}

/// The class that makes a disk's colour an element's `currentColor`.
pub(crate) fn tone_class(tone: Tone) -> String {
    format!("tone-{}", tone.index())
}

/// The class that gives an element a role's colour and underline.
pub(crate) fn role_class(role: PegRole) -> &'static str {
    match role {
        PegRole::From => "role-from",
        PegRole::To => "role-to",
        PegRole::Spare => "role-spare",
    }
}

/// The browser mixes the tones, so that they follow an author's eight colours. One without `color-mix` takes the nearest.
fn tones_css() -> String {
    let mut plain = String::from(".fill-disk,.fill-disk-edge{fill:currentColor}");
    plain += ".fill-disk-edge{filter:brightness(.8)}";
    let edge = format!(
        "color-mix(in srgb,currentColor,#000 {}%)",
        Colour::EDGE_PERCENT
    );
    let mut mixed =
        format!(".fill-disk-edge{{fill:{edge};filter:none}}.stroke-disk-edge{{stroke:{edge}}}");
    for tone in Tone::all() {
        let class = tone_class(tone);
        let blend = tone.blend();
        let nearer = format!("var(--_{})", blend.nearer.name());
        plain += &format!(".{class}{{color:{nearer}}}");
        if blend.percent > 0 {
            let farther = format!("var(--_{}) {}%", blend.farther.name(), blend.percent);
            mixed += &format!(".{class}{{color:color-mix(in srgb,{nearer},{farther})}}");
        }
    }
    format!("{plain}@supports (color:color-mix(in srgb,currentColor,red)){{{mixed}}}")
}

fn properties(shade: Shade) -> String {
    let mut properties = format!("color-scheme:{};", shade.name());
    for colour in Colour::all() {
        let name = colour.name();
        properties += &format!("--_{name}:var(--anystep-{name},{});", colour.hex(shade));
    }
    properties
}
