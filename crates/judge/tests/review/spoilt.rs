//! Right lists with one fault, in every style. `LISTS=100000` tries that many in place of the usual few.

use crate::program::{Dice, Event, events, review, shown, styles};
use anystep_judge::review::Verdict;

const USUAL_LISTS: usize = 700;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Fault {
    Dropped,
    Doubled,
    Exchanged,
    WrongPeg,
    WrongDisk,
}

const FAULTS: [Fault; 5] = [
    Fault::Dropped,
    Fault::Doubled,
    Fault::Exchanged,
    Fault::WrongPeg,
    Fault::WrongDisk,
];

/// Returns the number of the move that it has spoilt.
fn spoil(events: &mut Vec<Event>, fault: Fault, n: usize, dice: &mut Dice) -> usize {
    let moves: Vec<usize> = (0..events.len())
        .filter(|&index| events[index].is_move())
        .collect();
    let number = dice.below(moves.len());
    let index = moves[number];
    match fault {
        Fault::Dropped => drop(events.remove(index)),
        Fault::Doubled => events.insert(index, events[index]),
        Fault::Exchanged => events.swap(index, *moves.get(number + 1).unwrap_or(&moves[0])),
        Fault::WrongPeg => {
            let peg = &mut events[index].pegs[dice.below(2)];
            *peg = (*peg + 1 + dice.below(2)) % 3;
        }
        Fault::WrongDisk => events[index].disk = (events[index].disk + dice.below(n - 1)) % n + 1,
    }
    number + 1
}

#[test]
fn no_spoilt_list_is_right_and_no_right_list_is_wrong() {
    let lists = std::env::var("LISTS").map_or(USUAL_LISTS, |count| count.parse().unwrap());
    let styles = styles();
    let mut dice = Dice(19);
    let mut false_verdicts = Vec::new();
    let mut unread = [0, 0];
    let mut tried = 0;
    while tried < lists {
        let own = &styles[tried % styles.len()];
        let pegs = *dice.pick(&["", "A,B,C", "1,2,3"]);
        let style = if pegs.is_empty() {
            own.clone()
        } else {
            own.with_pegs(pegs)
        };
        let n = 3 + dice.below(7);
        let fault = *dice.pick(&FAULTS);
        let mut events = events(n, None);
        let right = style.print(n, &events).text;
        let number = spoil(&mut events, fault, n, &mut dice);
        let spoilt = style.print(n, &events).text;
        // A style may not print what was spoilt. Right programs too repeat their last position, or number disks backwards.
        let repeats_last_position =
            !style.can_show_bugs() && fault == Fault::Doubled && number == (1 << n) - 1;
        if spoilt == right || repeats_last_position || spoilt == style.numbered_from_largest(n) {
            continue;
        }
        tried += 1;
        for (is_spoilt, text) in [(false, right), (true, spoilt)] {
            let review = review(&text);
            match review.verdict() {
                Verdict::Unreadable => unread[usize::from(is_spoilt)] += 1,
                verdict if (verdict == Verdict::Right) != is_spoilt => {}
                verdict => false_verdicts.push(format!(
                    "{verdict:?} for n = {n}, {:?} with pegs {pegs:?}: {}, read as {}",
                    is_spoilt.then_some((fault, number)),
                    style.source,
                    shown(&review)
                )),
            }
        }
    }
    println!(
        "Of {lists} each, {} right and {} spoilt lists were unreadable.",
        unread[0], unread[1]
    );
    assert!(false_verdicts.is_empty(), "{}", false_verdicts.join("\n"));
    // Calling everything unreadable would pass the test above.
    assert!(100 * unread[0] <= 2 * lists && 100 * unread[1] <= 5 * lists);
}
