//! A figure's SVG as a PNG, with the system's fonts.

use crate::failure::Failure;
use anystep_figure::PictureOptions;
use anystep_solver::Lang;
use anystep_words::command as words;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::fontdb::{Database, FaceInfo, Family, Query, Weight};
use resvg::usvg::{FontdbResolver, Group, Node, Options, Resolvers, Tree};
use std::collections::BTreeSet;

/// A figure names the usual fonts of Windows and macOS itself. These stand in for `sans-serif` and `monospace` elsewhere.
const PLAIN_FONTS: [&str; 3] = ["Noto Sans", "Liberation Sans", "DejaVu Sans"];
const CODE_FONTS: [&str; 3] = ["DejaVu Sans Mono", "Liberation Mono", "Noto Sans Mono"];
/// The forms of Chinese characters differ between the two scripts.
const SIMPLIFIED_FONTS: [&str; 4] = [
    "PingFang SC",
    "Microsoft YaHei",
    "Noto Sans CJK SC",
    "Noto Sans SC",
];
const TRADITIONAL_FONTS: [&str; 4] = [
    "PingFang TC",
    "Microsoft JhengHei",
    "Noto Sans CJK TC",
    "Noto Sans TC",
];
/// The glyph that a font gives for a character that it lacks.
const MISSING_GLYPH: u32 = 0;

pub fn encode(svg: &str, lang: Lang) -> Result<Vec<u8>, Failure> {
    let fonts = system_fonts(lang);
    // Without any font the text would be left out in silence.
    if fonts.is_empty() && svg.contains("<text") {
        return Err(Failure::Usage(words::NO_FONTS));
    }
    let font = &FontdbResolver::new(|| fonts);
    let resolvers = Resolvers {
        font,
        ..Resolvers::default()
    };
    let tree = Tree::from_str(svg, &Options::default(), &resolvers)
        .map_err(|_| Failure::Usage(words::PNG_FAILED))?;
    let mut missing = BTreeSet::new();
    find_missing_letters(tree.root(), &mut missing);
    if !missing.is_empty() {
        return Err(Failure::NoFontFor(missing.into_iter().collect()));
    }
    rasterize(&tree).ok_or(Failure::Usage(words::PNG_FAILED))
}

fn rasterize(tree: &Tree) -> Option<Vec<u8>> {
    let scale = PictureOptions::PNG_SCALE;
    let size = tree.size().to_int_size().scale_by(scale)?;
    let mut pixmap = Pixmap::new(size.width(), size.height())?;
    resvg::render(
        tree,
        Transform::from_scale(scale, scale),
        &mut pixmap.as_mut(),
    );
    pixmap.encode_png().ok()
}

fn system_fonts(lang: Lang) -> Database {
    let mut installed = Database::new();
    installed.load_system_fonts();
    // A letter that a text's own font lacks comes from the first font that has it.
    let chinese = if lang == Lang::ZhHant {
        TRADITIONAL_FONTS
    } else {
        SIMPLIFIED_FONTS
    };
    let mut faces: Vec<FaceInfo> = installed.faces().cloned().collect();
    faces.sort_by_key(|face| {
        let is_preferred = face
            .families
            .iter()
            .any(|(name, _)| chinese.contains(&name.as_str()));
        (!is_preferred, face.weight != Weight::NORMAL)
    });
    let mut fonts = Database::new();
    for face in faces {
        fonts.push_face_info(face);
    }
    if let Some(name) = installed_family(&fonts, PLAIN_FONTS) {
        fonts.set_sans_serif_family(name);
    }
    if let Some(name) = installed_family(&fonts, CODE_FONTS) {
        fonts.set_monospace_family(name);
    }
    fonts
}

/// The first of `names` that is installed, or else any family.
fn installed_family(fonts: &Database, names: [&str; 3]) -> Option<String> {
    let families = names.map(Family::Name);
    let found = fonts.query(&Query {
        families: &families,
        ..Query::default()
    });
    let face = found
        .and_then(|id| fonts.face(id))
        .or(fonts.faces().next())?;
    Some(face.families.first()?.0.clone())
}

fn find_missing_letters(group: &Group, missing: &mut BTreeSet<char>) {
    for node in group.children() {
        match node {
            Node::Group(inner) => find_missing_letters(inner, missing),
            Node::Text(text) => {
                let glyphs = text
                    .layouted()
                    .iter()
                    .flat_map(|span| &span.positioned_glyphs);
                let lacking = glyphs.filter(|glyph| glyph.id.0 == MISSING_GLYPH);
                missing.extend(lacking.flat_map(|glyph| glyph.text.chars()));
            }
            Node::Path(_) | Node::Image(_) => {}
        }
    }
}
