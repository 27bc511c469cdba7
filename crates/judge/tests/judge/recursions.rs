//! A wrong list in a judge's format gets the faulty recursion that prints it, and a picture.

use crate::report;
use anystep_diagnosis::Part;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Bug {
    PrintsSpare,
    BaseMovesToSpare,
    SecondCall,
}

fn hanoi(n: u32, [from, to, spare]: [usize; 3], bug: Bug, moves: &mut Vec<(u32, usize, usize)>) {
    if n == 1 {
        return moves.push((
            1,
            from,
            if bug == Bug::BaseMovesToSpare {
                spare
            } else {
                to
            },
        ));
    }
    hanoi(n - 1, [from, spare, to], bug, moves);
    moves.push((n, if bug == Bug::PrintsSpare { spare } else { from }, to));
    let second = if bug == Bug::SecondCall {
        [spare, from, to]
    } else {
        [spare, to, from]
    };
    hanoi(n - 1, second, bug, moves);
}

#[test]
fn each_format_that_lists_moves_names_the_part_at_fault() {
    for (bug, part) in [
        (Bug::PrintsSpare, Part::Print),
        (Bug::BaseMovesToSpare, Part::Base),
        (Bug::SecondCall, Part::SecondCall),
    ] {
        for format in ["cses2165", "boj11729", "boj1914", "ybt1205"] {
            let is_named = format == "ybt1205";
            let mut moves = Vec::new();
            hanoi(
                4,
                if is_named { [0, 1, 2] } else { [0, 2, 1] },
                bug,
                &mut moves,
            );
            let line = |&(disk, from, to): &(u32, usize, usize)| match is_named {
                true => format!(
                    "{}->{disk}->{}\n",
                    ["x", "y", "z"][from],
                    ["x", "y", "z"][to]
                ),
                false => format!("{} {}\n", from + 1, to + 1),
            };
            let list: String = moves.iter().map(line).collect();
            let report = match is_named {
                true => report(format, "4 x y z", list),
                false => report(format, "4", format!("15\n{list}")),
            };
            assert_eq!(report.diagnosis.causes()[0], [part], "{format} {bug:?}");
            assert_eq!(report.findings, [], "{format} {bug:?}");
            let mistake = report.mistake.unwrap();
            assert!(
                mistake.your_board.is_some() || mistake.illegal.is_some(),
                "{format} {bug:?}"
            );
        }
    }
}
