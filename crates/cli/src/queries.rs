//! The commands about one puzzle.

use crate::{Failure, arguments};
use anystep_scene::Shade;
use anystep_scene::export::{Animation, Figure, storyboard};
use anystep_solver::{Field, Lang, Move, Options, Peg, State, moves_after, parse_move};
use anystep_words as words;
use clap::ArgMatches;
use std::io::{self, Write};
use std::path::PathBuf;

pub fn run(
    name: &str,
    arguments: &ArgMatches,
    lang: Lang,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let fields = arguments::fields(arguments);
    let options = Options::parse(&fields)?;
    if name == "render" {
        return render(
            &options,
            fields.get(Field::Range).is_some(),
            arguments.get_one("output"),
            lang,
            out,
        );
    }
    let (puzzle, is_json) = (&options.puzzle, arguments.get_flag("json"));
    match name {
        "state" => puzzle
            .state_at(&options.step)
            .iter()
            .try_for_each(|state| write_state(state, is_json, out))?,
        "move" => {
            let number = parse_move(
                fields
                    .get(Field::Step)
                    .ok_or(Failure::Usage(words::command::WHICH_MOVE))?,
                puzzle.total(),
            )?;
            puzzle
                .move_at(&number)
                .into_iter()
                .try_for_each(|played| write_move(played, is_json, out))?;
        }
        "moves" => {
            // Nobody reads to the end of more moves than this can count.
            let count = options
                .range
                .last
                .since(&options.step)
                .to_u64()
                .unwrap_or(u64::MAX);
            let moves = (0..count).zip(moves_after(puzzle.clone(), &options.step));
            moves
                .into_iter()
                .try_for_each(|(_, played)| write_move(played, is_json, out))?;
        }
        _ if is_json => writeln!(out, "\"{}\"", puzzle.total())?,
        _ => writeln!(out, "{}", puzzle.total())?,
    }
    Ok(())
}

fn write_state(state: &State, is_json: bool, out: &mut impl Write) -> io::Result<()> {
    match state {
        State::Row(row) if is_json => writeln!(out, r#"{{"row":"{row}"}}"#),
        State::Row(row) => writeln!(out, "{row}"),
        State::Towers(towers) if is_json => {
            writeln!(
                out,
                r#"{{"pegs":{}}}"#,
                format!("{:?}", towers.stacks()).replace(' ', "")
            )
        }
        State::Towers(towers) => (0..).zip(towers.stacks()).try_for_each(|(peg, stack)| {
            writeln!(
                out,
                "{}:{}",
                Peg(peg),
                stack
                    .iter()
                    .map(|disk| format!(" {disk}"))
                    .collect::<String>()
            )
        }),
    }
}

fn write_move(played: Move, is_json: bool, out: &mut impl Write) -> io::Result<()> {
    match played {
        Move::Disk { disk, from, to } if is_json => {
            writeln!(out, r#"{{"disk":{disk},"from":"{from}","to":"{to}"}}"#)
        }
        Move::Pair { from, to } if is_json => writeln!(out, r#"{{"from":{from},"to":{to}}}"#),
        _ => writeln!(out, "{played}"),
    }
}

fn render(
    options: &Options,
    is_animated: bool,
    path: Option<&PathBuf>,
    lang: Lang,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let is_raster = |ending: &std::ffi::OsStr| {
        ["png", "gif", "jpg", "jpeg", "webp"]
            .iter()
            .any(|raster| ending.eq_ignore_ascii_case(raster))
    };
    if path
        .and_then(|path| path.extension())
        .is_some_and(is_raster)
    {
        return Err(Failure::Usage(words::command::RENDER_WRITES_SVG));
    }
    let figure = Figure::new(options, lang, Shade::Light);
    let svg = if is_animated {
        let mut animation = Animation::new(&figure);
        for shot in storyboard(&options.range, &options.speed).map_err(Failure::Export)? {
            animation.add(&shot).map_err(Failure::Export)?;
        }
        animation.finish()
    } else {
        figure.still(&figure.frame(&options.step).map_err(Failure::Export)?, 1.0)
    };
    match path.filter(|path| path.as_os_str() != "-") {
        Some(path) => std::fs::write(path, svg).map_err(|error| Failure::File(path.clone(), error)),
        None => Ok(out.write_all(svg.as_bytes())?),
    }
}
