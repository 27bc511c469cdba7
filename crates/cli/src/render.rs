//! The command that draws a figure.

use crate::failure::Failure;
use crate::save::save;
use crate::stream::Stream;
use anystep_figure::{Animation, ExportError, Figure};
use anystep_scene::Shade;
use anystep_solver::{Field, Fields, Lang, Options};
use anystep_words as words;
use std::io::{self, Write};
use std::path::Path;

const RASTER_EXTENSIONS: [&str; 5] = ["png", "gif", "jpg", "jpeg", "webp"];

pub fn render(
    fields: &Fields,
    output: &Stream,
    lang: Lang,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let options = Options::parse(fields)?;
    if let Stream::File(path) = output
        && is_raster(path)
    {
        return Err(Failure::Usage(words::command::RENDER_WRITES_SVG));
    }
    let figure = Figure::new(&options, lang, Shade::Light);
    let svg = if fields.get(Field::Range).is_some() {
        let svg = animate(&figure)?;
        if let Some(notice) = figure.speed_notice() {
            // The figure is still wanted if standard error is closed.
            let _ = writeln!(io::stderr(), "anystep: {notice}");
        }
        svg
    } else {
        figure.still()?
    };
    match output {
        Stream::Standard => Ok(out.write_all(svg.as_bytes())?),
        Stream::File(path) => {
            save(path, svg.as_bytes()).map_err(|error| Failure::File(path.clone(), error))
        }
    }
}

fn is_raster(path: &Path) -> bool {
    let Some(extension) = path.extension() else {
        return false;
    };
    RASTER_EXTENSIONS
        .iter()
        .any(|raster| extension.eq_ignore_ascii_case(raster))
}

fn animate(figure: &Figure) -> Result<String, ExportError> {
    let mut animation = Animation::new(figure);
    for frame in figure.animation_frames()? {
        animation.add(&frame)?;
    }
    Ok(animation.finish())
}
