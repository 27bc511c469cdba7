//! The ways in which each part is written, right and wrong. Each list begins with the right way.
//!
//! A wider family would explain more lists, but more of them by chance.

use crate::program::Argument::{self, Fixed, From, Spare, To};
use crate::program::Statement::{self, ExtraPrint, FirstCall, SecondCall};
use crate::program::{Base, Body, Call, Number, Print, PrintedPegs, Program};
use anystep_solver::Peg;

const PARAMETERS: [Argument; 3] = [From, To, Spare];
const ORDERS: [[usize; 3]; 6] = [
    [0, 1, 2],
    [0, 2, 1],
    [1, 0, 2],
    [1, 2, 0],
    [2, 0, 1],
    [2, 1, 0],
];

/// How far-fetched an edit is. Mixing up pegs or statements is what learners do most.
const COMMON: usize = 1;
const UNCOMMON: usize = 2;
const RARE: usize = 3;

pub(crate) const SIZES: [Number; 3] = [Number::N, Number::OneLess, Number::OneMore];
pub(crate) const CALL_SIZES: [Number; 2] = [Number::OneLess, Number::TwoLess];

fn routes() -> impl Iterator<Item = PrintedPegs> {
    let from_each = |from| [To, Spare, From].map(|to| PrintedPegs { from, to });
    PARAMETERS.into_iter().flat_map(from_each)
}

/// The base cases, in groups whose members print equally many moves.
pub(crate) fn bases(target: Peg) -> Vec<Vec<Base>> {
    let whole_way = PrintedPegs {
        from: Fixed(Peg::A),
        to: Fixed(target),
    };
    let at_one = |route| Base::Moves {
        size: 1,
        print: Print {
            route,
            ..Print::RIGHT
        },
    };
    let at_size = |size| {
        let prints = [Number::N, Number::Constant(1)].map(print_of_disk);
        prints.map(|print| Base::Moves { size, print }).to_vec()
    };
    vec![
        routes().chain([whole_way]).map(at_one).collect(),
        vec![Base::AT_ZERO],
        vec![Base::Returns { size: 1 }],
        vec![Base::ReturnsBelowZero],
        at_size(0),
        at_size(2),
        vec![Base::FallsThrough],
    ]
}

fn print_of_disk(disk: Number) -> Print {
    Print {
        disk,
        route: PrintedPegs::RIGHT,
    }
}

/// A print may name the task's `n`, from a global variable, in place of its own.
pub(crate) fn prints(n: u32) -> Vec<Print> {
    let along = |route| Print {
        disk: Number::N,
        route,
    };
    let mut disks = vec![Number::OneLess, Number::OneMore, Number::Constant(1)];
    disks.extend((n > 1).then_some(Number::Constant(n)));
    let of_wrong_disks = disks.into_iter().map(print_of_disk);
    routes().map(along).chain(of_wrong_disks).collect()
}

/// Three pegs or statements in every order, the given one first.
pub(crate) fn reordered<T: Copy>(items: [T; 3]) -> [[T; 3]; 6] {
    ORDERS.map(|order| order.map(|at| items[at]))
}

/// The versions of the call `right` that pass `size` disks. A call has a wrong size or wrong pegs, but not both.
pub(crate) fn calls(right: Call, size: Number, target: Peg) -> Vec<Call> {
    if size != right.size {
        return vec![Call { size, ..right }];
    }
    let mut versions = reordered(right.pegs).to_vec();
    let fixed_spare = Fixed(Peg::A.third(target));
    versions.push(
        right
            .pegs
            .map(|peg| if peg == Spare { fixed_spare } else { peg }),
    );
    for place in 0..right.pegs.len() {
        for repeated in PARAMETERS {
            let mut pegs = right.pegs;
            pegs[place] = repeated;
            if pegs != right.pegs {
                versions.push(pegs);
            }
        }
    }
    let with_pegs = |pegs| Call { size, pegs };
    versions.into_iter().map(with_pegs).collect()
}

/// The bodies, in groups whose members print equally many moves.
pub(crate) fn bodies() -> Vec<Vec<Body>> {
    let right = [FirstCall, Statement::Print, SecondCall];
    let in_any_order = reordered(right).map(|statements| Body::new(&statements));
    let mut groups = vec![in_any_order.to_vec()];
    for missing in 0..right.len() {
        let mut statements = right.to_vec();
        statements.remove(missing);
        groups.push(vec![Body::new(&statements)]);
    }
    let mut with_extra = Vec::new();
    for place in 0..=right.len() {
        for route in routes().filter(|route| route.from != route.to) {
            // The same print twice over is one program, whichever of the two is called the extra one.
            if route == PrintedPegs::RIGHT && right.get(place) == Some(&Statement::Print) {
                continue;
            }
            let mut statements = right.to_vec();
            statements.insert(place, ExtraPrint(route));
            with_extra.push(Body::new(&statements));
        }
    }
    groups.push(with_extra);
    groups
}

/// How far-fetched a program's edits are, taken together.
pub(crate) fn oddness(program: &Program) -> usize {
    let of_base = match program.base {
        Base::Returns { size } => COMMON * usize::from(size != 0),
        Base::ReturnsBelowZero => COMMON,
        Base::Moves { size: 1, print } => route_oddness(print.route),
        Base::Moves { print, .. } if print != Print::RIGHT => RARE,
        Base::Moves { .. } | Base::FallsThrough => UNCOMMON,
    };
    let of_print = match program.print.disk {
        Number::N => route_oddness(program.print.route),
        _ => UNCOMMON,
    };
    let of_body = match program.body {
        Body::RIGHT => 0,
        body if body.has_extra_print() => UNCOMMON,
        _ => COMMON,
    };
    let of_size = COMMON * usize::from(program.size != Number::N);
    let of_calls = call_oddness(program.first_call, Call::FIRST)
        + call_oddness(program.second_call, Call::SECOND);
    of_base + of_print + of_body + of_size + of_calls
}

fn route_oddness(route: PrintedPegs) -> usize {
    match route {
        PrintedPegs::RIGHT => 0,
        PrintedPegs { from: Fixed(_), .. } => UNCOMMON,
        PrintedPegs { from, to } if from == to => RARE,
        _ => COMMON,
    }
}

fn call_oddness(call: Call, right: Call) -> usize {
    if call == right {
        0
    } else if call.size != right.size {
        RARE
    } else if PARAMETERS.iter().all(|peg| call.pegs.contains(peg)) {
        COMMON
    } else if call.pegs.iter().any(|peg| matches!(peg, Fixed(_))) {
        UNCOMMON
    } else {
        RARE
    }
}
