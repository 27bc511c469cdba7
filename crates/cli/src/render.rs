//! The command that draws a figure.

use crate::failure::Failure;
use crate::stream::Stream;
use anystep_figure::{Animation, ExportError, Figure};
use anystep_scene::Shade;
use anystep_solver::{Field, Fields, Lang, Options};
use anystep_words as words;
use atomic_write_file::AtomicWriteFile;
use std::fs::{self, File};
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

/// Replaces a file in one step, so that a failure, such as a full disk, leaves the old figure.
fn save(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let target = if path.is_file() {
        // A rename alone would replace even a read-only file.
        File::options().write(true).open(path)?;
        path.canonicalize()?
    } else if path.symlink_metadata().is_ok() {
        // A device, a pipe or a link to no file has nothing to keep, and must not be replaced.
        return fs::write(path, bytes);
    } else {
        path.to_owned()
    };
    let mut file = AtomicWriteFile::open(target)?;
    file.write_all(bytes)?;
    file.commit()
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
