//! Judging a run of a tower's moves.

use super::RunText;
use super::flaws::DiskNumbers;
use super::task::{Evidence, IN_ORDER, Replayed, Task, announced_size, size_by_disk_numbers};
use crate::review::read::names::{Meaning, Names};
use crate::review::stacks::{Stacks, shortest_length};
use crate::review::{Assignment, IllegalMove, Puzzle, Remark, Run, Verdict};
use anystep_diagnosis::Diagnosis;
use anystep_solver::{Illegal, Peg};

pub fn judge(text: &RunText, names: &Names, assignment: Assignment) -> (Run, Task) {
    let evidence = Evidence {
        moves: text.moves,
        meaning: names.meaning,
        start: text.start,
        claims: &text.claims,
        assignment,
    };
    let task = evidence.task();
    let Played {
        stacks,
        illegal,
        disk_numbers,
    } = play(text, task);
    let is_at_goal = stacks.has_tower(task.n, task.target);
    let verdict = match illegal {
        Some(_) => Verdict::Illegal,
        None if !is_at_goal => Verdict::Unfinished,
        None if text.moves.len() as u64 == shortest_length(task.n) => Verdict::Right,
        None => Verdict::Longer,
    };
    let right_moves = task.right_at_start(text.moves);
    let first_wrong = (right_moves < text.moves.len()).then(|| text.spot(right_moves));

    let mut own_names = names.names.clone();
    for (name, peg) in names.names.iter().zip(task.order) {
        own_names[peg.index()].clone_from(name);
    }
    let mut remarks = remarks_on_pegs(text, task, &own_names, names.meaning, assignment);
    if matches!(verdict, Verdict::Right | Verdict::Longer) {
        remarks.extend(disk_numbers.flaw(task.n, text));
    }
    let run = Run {
        own_n: if assignment.n.is_some() {
            evidence.own_size()
        } else {
            task.n
        },
        first_wrong: first_wrong.or(illegal.map(|illegal| illegal.spot)),
        illegal,
        remarks,
        order: task.order,
        ..text.run(
            task.n,
            Puzzle::Towers {
                target: task.target,
                names: own_names,
            },
            verdict,
        )
    };
    (run, task)
}

/// The faulty programs behind a run that is not right.
pub fn diagnosis(text: &RunText, run: &Run, task: Task) -> Diagnosis {
    if run.verdict != Verdict::Flawed {
        return task.diagnose(text.moves);
    }
    // Right moves for another n than was meant come from a wrong base case or a wrong outermost call.
    let has = |test: fn(&Remark) -> bool| run.remarks.iter().any(test);
    let has_wrong_disk = has(|remark| matches!(remark, Remark::WrongDisk { .. }));
    let announced = announced_size(&text.claims)
        .filter(|_| has(|remark| matches!(remark, Remark::OtherSize { .. })));
    let numbered = [size_by_disk_numbers(text.moves), Some(task.n)]
        .into_iter()
        .flatten();
    let sizes = announced
        .into_iter()
        .chain(numbered.filter(|_| has_wrong_disk));
    let mut found = sizes.map(|n| Task { n, ..task }.diagnose(text.moves));
    found
        .find(|diagnosis| diagnosis.fault_count().is_some())
        .unwrap_or_default()
}

struct Played {
    stacks: Stacks,
    illegal: Option<IllegalMove>,
    disk_numbers: DiskNumbers,
}

/// Plays up to the first illegal move. A printed move takes the top disk of its source, whatever number it names.
fn play(text: &RunText, task: Task) -> Played {
    let mut played = Played {
        stacks: Stacks::tower(task.n, Peg::A),
        illegal: None,
        disk_numbers: DiskNumbers::default(),
    };
    for (index, each) in text.moves.iter().enumerate() {
        let illegal = |rule| {
            Some(IllegalMove {
                spot: text.spot(index),
                rule,
            })
        };
        let Some([from, to]) = task.pegs_of(each) else {
            played.illegal = illegal(None);
            break;
        };
        let number = each.action.disk_number();
        // Positions show which disk has moved.
        let shown = number.map(u32::from).filter(|_| text.start.is_some());
        let outcome = match shown.zip(played.stacks.top(from)) {
            Some((disk, top)) if disk != top => Err(Illegal::NotOnTop { disk, peg: from }),
            _ => played.stacks.play(from, to),
        };
        match (outcome, number) {
            (Ok(disk), Some(number)) => played.disk_numbers.add(index, disk, number),
            (Ok(_), None) => {}
            (Err(rule), _) => {
                played.illegal = illegal(Some(rule));
                break;
            }
        }
    }
    played
}

fn remarks_on_pegs(
    text: &RunText,
    task: Task,
    names: &[String; 3],
    meaning: Meaning,
    assignment: Assignment,
) -> Vec<Remark> {
    let name = |peg: Peg| names[peg.index()].clone();
    let mut remarks = Vec::new();
    let reveals_target =
        meaning == Meaning::Places || (meaning == Meaning::Roles && assignment.to == Some(Peg::C));
    if assignment.to.is_some() && !reveals_target {
        remarks.push(Remark::TargetUnchecked);
    }
    if meaning == Meaning::Places && task.order != IN_ORDER {
        remarks.push(Remark::StartsElsewhere { peg: name(Peg::A) });
    }
    let solved = Replayed::of(text.moves).shortest_solution();
    match solved.map(|ends| ends.map(|name| task.order[name.index()])) {
        Some([Peg::A, Peg::B]) if task.target == Peg::B && assignment.to.is_none() => {
            remarks.push(Remark::EndsOnMiddle { peg: name(Peg::B) });
        }
        Some([from, to]) if [from, to] != [Peg::A, task.target] => {
            remarks.push(Remark::OtherPegs {
                own: [from, to].map(name),
                task: [Peg::A, task.target].map(name),
            })
        }
        Some(_) => {}
        None if Replayed::of_reversed(text.moves)
            .shortest_solution()
            .is_some() =>
        {
            remarks.push(Remark::RightIfReversed)
        }
        None => {}
    }
    remarks
}
