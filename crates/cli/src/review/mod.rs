//! `anystep review`: lists of moves in any wording.

mod json;
mod report;
mod table;

use crate::arguments::ReviewRequest;
use crate::failure::Failure;
use crate::stream::Stream;
use anystep_review::{Choices, MAX_BYTES, MAX_DISKS, Output, Review, Reviewer, Verdict, printable};
use anystep_solver::{Field, Fields, Lang, Peg, Spec, narrow};
use anystep_words as words;
use std::fs::File;
use std::io::{self, Read, Write};

/// The worst of all files' verdicts, as the exit code tells them apart.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    Right,
    Wrong,
    Unreadable,
}

/// One file's review, or why it could not be opened.
struct Reviewed {
    name: String,
    review: Result<Review, String>,
}

impl Reviewed {
    fn verdict(&self) -> Verdict {
        self.review
            .as_ref()
            .map_or(Verdict::Unreadable, Review::verdict)
    }

    /// The remarks on its main run, or else why it has none.
    fn remarks(&self, lang: Lang) -> Vec<String> {
        let review = match &self.review {
            Ok(review) => review,
            Err(failure) => return vec![failure.clone()],
        };
        let remarks = review.main_run().into_iter().flat_map(|run| &run.remarks);
        let unreadable = review.unreadable().map(|why| {
            format!("{} {}", why.message(lang), why.quote)
                .trim_end()
                .to_owned()
        });
        remarks
            .map(|remark| remark.message(lang))
            .chain(unreadable)
            .collect()
    }
}

pub fn review(
    request: &ReviewRequest,
    lang: Lang,
    out: &mut impl Write,
) -> Result<Standing, Failure> {
    let choices = choices(request)?;
    if request
        .files
        .iter()
        .filter(|&file| *file == Stream::Standard)
        .count()
        > 1
    {
        return Err(Failure::Usage(words::review::ONE_STANDARD_INPUT));
    }
    let mut standing = Standing::Right;
    // Only words are kept of each file, so that a class needs no more memory than its largest output.
    let mut lines = Vec::new();
    let mut rows = Vec::new();
    for file in &request.files {
        let review = read(file).map(|output| Reviewer::new(output, choices).finish());
        let is_alone = request.files.len() == 1 && !request.json;
        let review = match review {
            Err(failure) if is_alone => return Err(failure),
            review => review.map_err(|failure| failure.message(lang)),
        };
        let reviewed = Reviewed {
            name: name(file),
            review,
        };
        standing = standing.max(match reviewed.verdict() {
            Verdict::Right => Standing::Right,
            Verdict::Longer | Verdict::Unfinished | Verdict::Illegal => Standing::Wrong,
            Verdict::Unreadable => Standing::Unreadable,
        });
        match &reviewed.review {
            _ if request.json => lines.push(json::line(&reviewed, lang)?),
            Ok(review) if is_alone => lines = report::lines(review, lang),
            _ => rows.push(table::Row::of(&reviewed, lang)),
        }
    }
    if !rows.is_empty() {
        lines = table::lines(&rows, lang);
    }
    match lines
        .iter()
        .try_for_each(|line| writeln!(out, "{}", printable(line)))
        .map_err(Failure::from)
    {
        // A reader that has seen enough does not make a wrong list right.
        Ok(()) | Err(Failure::ClosedPipe) => Ok(standing),
        Err(failure) => Err(failure),
    }
}

fn choices(request: &ReviewRequest) -> Result<Choices, Failure> {
    let size = |typed: &String| {
        let narrowed: String = typed.chars().filter_map(narrow).collect();
        let n = narrowed
            .trim()
            .parse()
            .ok()
            .filter(|n| (1..=MAX_DISKS).contains(n));
        n.ok_or(Failure::Usage(words::review::BAD_N))
    };
    Ok(Choices {
        n: request.n.as_ref().map(size).transpose()?,
        to: request.to.as_deref().map(target).transpose()?,
        reading: None,
    })
}

/// As the `to` option reads it.
fn target(typed: &str) -> Result<Peg, Failure> {
    let puzzle = Spec::parse(&Fields::default().with(Field::To, typed))?.puzzle();
    let goal = puzzle
        .rules()
        .goal
        .towers()
        .and_then(|towers| towers.peg_of(1));
    goal.ok_or(Failure::NoAnswer)
}

fn name(file: &Stream) -> String {
    match file {
        Stream::Standard => "-".to_owned(),
        Stream::File(path) => path.display().to_string(),
    }
}

fn read(file: &Stream) -> Result<Output, Failure> {
    // One byte over the limit shows that there is more.
    let most = MAX_BYTES as u64 + 1;
    let mut bytes = Vec::new();
    let read = match file {
        Stream::Standard => io::stdin().lock().take(most).read_to_end(&mut bytes),
        Stream::File(path) => File::open(path).and_then(|file| {
            let known = file.metadata().map_or(0, |metadata| metadata.len());
            bytes.reserve_exact(known.min(most) as usize + 1);
            file.take(most).read_to_end(&mut bytes)
        }),
    };
    read.map_err(|error| Failure::File(name(file).into(), error))?;
    Ok(Output::decode(bytes))
}
