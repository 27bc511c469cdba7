//! The command that draws a figure.

use crate::arguments::RenderRequest;
use crate::failure::Failure;
use crate::png;
use crate::stream::Stream;
use anystep_figure::{Animation, ExportError, Figure, PictureOptions};
use anystep_scene::Shade;
use anystep_solver::{Field, Lang, Options};
use anystep_words as words;
use atomic_write_file::AtomicWriteFile;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

/// A file of such a name must not get SVG.
const UNWRITTEN_EXTENSIONS: [&str; 4] = ["gif", "jpg", "jpeg", "webp"];

pub fn render(request: &RenderRequest, lang: Lang, out: &mut impl Write) -> Result<(), Failure> {
    let RenderRequest { flags, output, .. } = request;
    let options = Options::parse(&flags.fields)?;
    let mut figure = Figure::new(&options, lang, Shade::Light);
    figure.picture = picture_options(request)?;
    if UNWRITTEN_EXTENSIONS
        .iter()
        .any(|extension| has_extension(output, extension))
    {
        return Err(Failure::Usage(words::command::RENDER_WRITES_SVG));
    }
    let is_animation = flags.fields.get(Field::Range).is_some();
    let bytes = match (has_extension(output, "png"), is_animation) {
        (true, true) => return Err(Failure::Usage(words::command::PNG_IS_STILL)),
        (true, false) => png::encode(&figure.still()?, figure.lang)?,
        (false, false) => figure.still()?.into_bytes(),
        (false, true) => {
            let svg = animate(&figure)?;
            if let Some(notice) = figure.speed_notice() {
                // The figure is still wanted if standard error is closed.
                let _ = writeln!(io::stderr(), "anystep: {notice}");
            }
            svg.into_bytes()
        }
    };
    match output {
        Stream::Standard => Ok(out.write_all(&bytes)?),
        Stream::File(path) => {
            save(path, &bytes).map_err(|error| Failure::File(path.clone(), error))
        }
    }
}

fn picture_options(request: &RenderRequest) -> Result<PictureOptions, Failure> {
    let is_transparent = match request
        .background
        .as_deref()
        .map(str::to_lowercase)
        .as_deref()
    {
        None => false,
        Some("none" | "transparent") => true,
        Some(_) => return Err(Failure::Usage(words::command::BAD_BACKGROUND)),
    };
    PictureOptions::parse(request.width.as_deref().unwrap_or_default(), is_transparent)
        .map_err(Failure::Width)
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

fn has_extension(output: &Stream, wanted: &str) -> bool {
    match output {
        Stream::File(path) => path
            .extension()
            .is_some_and(|extension| extension.eq_ignore_ascii_case(wanted)),
        Stream::Standard => false,
    }
}

fn animate(figure: &Figure) -> Result<String, ExportError> {
    let mut animation = Animation::new(figure);
    for frame in figure.animation_frames()? {
        animation.add(&frame)?;
    }
    Ok(animation.finish())
}
