//! What is said of a run of a learner's function.

use super::call_text;
use super::run::Run;
use crate::view::{StatusMessage, StatusTone};
use anystep_diagnosis::function::{Ending, LARGEST_TESTED};
use anystep_solver::{Lang, Move, PegNames, PegRole, Step};
use anystep_words::{say, write as words};

/// What went wrong is told once the playback `has_arrived` there.
pub(super) fn message(run: &Run, has_arrived: bool, names: &PegNames, lang: Lang) -> StatusMessage {
    let Some(smallest) = run.failure else {
        return StatusMessage::new(StatusTone::Praise, praise(run, lang));
    };
    if !has_arrived {
        return StatusMessage::new(StatusTone::Plain, words::RUNNING.get(lang));
    }
    let ending = describe_ending(run, names, lang).unwrap_or_default();
    let text = if smallest == run.spec.n() {
        ending
    } else {
        say!(lang, words::SMALLEST_FAILURE, ending, n = smallest)
    };
    StatusMessage::new(StatusTone::Refusal, text)
}

fn praise(run: &Run, lang: Lang) -> String {
    let right = say!(lang, words::RIGHT, largest = LARGEST_TESTED);
    let Some(execution) = &run.execution else {
        return right;
    };
    let moves = Step::from(execution.moves.len() as u64);
    let fewest = run.spec.puzzle().total().clone();
    if execution.ending != Ending::Solved {
        say!(lang, words::RIGHT_BUT_STOPPED, right)
    } else if moves > fewest {
        say!(
            lang,
            words::RIGHT_BUT_LONG,
            right,
            moves = moves.brief(lang),
            fewest = fewest.brief(lang)
        )
    } else {
        right
    }
}

fn describe_ending(run: &Run, names: &PegNames, lang: Lang) -> Option<String> {
    let execution = run.execution.as_ref()?;
    Some(match execution.ending {
        Ending::Solved => say!(lang, words::WORKS_HERE, n = run.spec.n()),
        Ending::Unsolved => say!(
            lang,
            words::UNSOLVED,
            peg = names.of(run.outermost.peg(PegRole::To))
        ),
        Ending::Endless(_) => words::ENDLESS.get(lang).to_owned(),
        Ending::TooLong(_) => words::TOO_LONG.get(lang).to_owned(),
        Ending::Illegal { site, played, rule } => {
            let Move::Disk { from, to, .. } = played else {
                return None;
            };
            let arguments = execution.calls[site.call].arguments;
            let disk = arguments.n;
            let rule = match disk {
                1.. => rule.message(names, lang),
                _ => say!(lang, words::NO_SUCH_DISK, disk),
            };
            say!(
                lang,
                words::ILLEGAL,
                line = site.statement + 1,
                call = call_text(arguments, names),
                disk,
                from = names.of(from),
                to = names.of(to),
                rule,
            )
        }
    })
}
