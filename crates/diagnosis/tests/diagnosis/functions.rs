//! A learner's function, held against a plain interpreter of its text.

use anystep_diagnosis::function::{
    Arguments, Ending, Execution, Fault, FunctionSyntax, first_fault, smallest_failure,
    usual_function,
};
use anystep_solver::{CodeLanguage, Fields, Function, Lang, Spec, Statement, StatementKind};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

const RIGHT: &str = "base 1 from to; call n-1 from spare to; move from to; call n-1 spare to from";
/// It takes each disk by way of the spare, in 3^n − 1 moves.
const ROUNDABOUT: &str = "base 0; call n-1 from to spare; move from spare; call n-1 to from spare; move spare to; call n-1 from to spare";

fn execute(text: &str, n: u32) -> Execution {
    let spec = Spec::parse(&Fields::from_query(&format!("n={n}"))).unwrap();
    let outermost = Arguments::outermost(&spec).unwrap();
    Execution::new(
        &Function::parse(text).unwrap(),
        spec.puzzle().rules(),
        outermost,
    )
    .unwrap()
}

/// Runs the text on three stacks. It fails at an illegal move, or at a depth that no function reaches and returns.
fn interpret(
    text: &str,
    n: i32,
    pegs: [usize; 3],
    depth: u32,
    stacks: &mut [Vec<i32>; 3],
    moves: &mut u32,
) -> Option<()> {
    (depth < 40).then_some(())?;
    let peg = |word: &str| {
        pegs[["from", "to", "spare"]
            .iter()
            .position(|name| *name == word)
            .unwrap()]
    };
    for statement in text.split("; ") {
        let words: Vec<&str> = statement.split(' ').collect();
        match words[..] {
            ["base", "0"] if n == 0 => break,
            ["base", "0"] => {}
            ["base", "1", ..] if n != 1 => {}
            ["base", "1", from, to] | ["move", from, to] => {
                let (from, to) = (peg(from), peg(to));
                let fits = from != to && stacks[to].last().is_none_or(|&top| top > n);
                (fits && stacks[from].pop() == Some(n)).then_some(())?;
                stacks[to].push(n);
                *moves += 1;
                if words[0] == "base" {
                    break;
                }
            }
            ["call", size, from, to, spare] => {
                let less = ["n", "n-1", "n-2"]
                    .iter()
                    .position(|name| *name == size)
                    .unwrap() as i32;
                interpret(
                    text,
                    n - less,
                    [from, to, spare].map(peg),
                    depth + 1,
                    stacks,
                    moves,
                )?;
            }
            _ => unreachable!(),
        }
    }
    Some(())
}

fn solves(text: &str, n: i32) -> bool {
    let tower: Vec<i32> = (1..=n).rev().collect();
    let mut stacks = [tower.clone(), Vec::new(), Vec::new()];
    interpret(text, n, [0, 2, 1], 0, &mut stacks, &mut 0).is_some() && stacks[2] == tower
}

/// Mostly the usual statements, so that many functions are nearly right.
fn functions() -> impl Strategy<Value = String> {
    let peg = || select(&["from", "to", "spare"][..]);
    let any = prop_oneof![
        Just("base 0".to_owned()),
        (peg(), peg()).prop_map(|(from, to)| format!("base 1 {from} {to}")),
        (peg(), peg()).prop_map(|(from, to)| format!("move {from} {to}")),
        (select(&["n", "n-1", "n-2"][..]), peg(), peg(), peg())
            .prop_map(|(size, from, to, spare)| format!("call {size} {from} {to} {spare}")),
    ];
    let edits = prop::collection::vec((0..4, 0..6usize, any), 0..4);
    edits.prop_map(|edits| {
        let mut statements: Vec<String> = RIGHT.split("; ").map(str::to_owned).collect();
        for (edit, place, statement) in edits {
            let place = place % statements.len();
            match edit {
                0 if statements.len() < 6 => statements.insert(place, statement),
                1 if statements.len() > 1 => drop(statements.remove(place)),
                2 => statements.swap(0, place),
                _ => statements[place] = statement,
            }
        }
        statements.join("; ")
    })
}

/// Does what the last hint about a fault says.
fn fix(function: &mut Function, fault: Fault) {
    let statements = &mut function.statements;
    match fault {
        Fault::Missing(kind) => statements.push(Statement::blank(kind)),
        Fault::Surplus(index) => drop(statements.remove(index)),
        Fault::Misplaced { index, wanted } => statements[wanted..=index].rotate_right(1),
        Fault::Differs { index, wanted } => statements[index] = wanted,
    }
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(23), cases: 600, failure_persistence: None, ..Config::default() })]

    #[test]
    fn the_smallest_failure_is_the_interpreters(text in functions()) {
        let expected = (1..=8).find(|&n| !solves(&text, n)).map(|n| n as u32);
        prop_assert_eq!(smallest_failure(&Function::parse(&text).unwrap()), expected);
    }

    #[test]
    fn a_run_makes_the_interpreters_legal_moves(text in functions(), n in 1..6) {
        let mut stacks = [(1..=n).rev().collect(), Vec::new(), Vec::new()];
        let mut moves = 0;
        interpret(&text, n, [0, 2, 1], 0, &mut stacks, &mut moves);
        let execution = execute(&text, n as u32);
        // The interpreter follows an endless recursion further down.
        if !matches!(execution.ending, Ending::Endless(_)) {
            prop_assert_eq!(execution.moves.len() as u32, moves);
        }
    }

    #[test]
    fn following_the_hints_leads_to_a_right_function(text in functions()) {
        let mut function = Function::parse(&text).unwrap();
        for _ in 0..20 {
            if let Some(fault) = first_fault(&function) {
                fix(&mut function, fault);
            }
            prop_assert!(function.statements.len() <= Function::MOST_STATEMENTS);
        }
        prop_assert_eq!(first_fault(&function), None);
        prop_assert!((1..=8).all(|n| solves(&function.to_string(), n)));
    }
}

#[test]
fn right_functions_pass_and_a_late_failure_is_found() {
    assert_eq!(usual_function().to_string(), RIGHT);
    for text in [
        RIGHT,
        &RIGHT.replace("base 1 from to", "base 0"),
        ROUNDABOUT,
    ] {
        assert_eq!(
            smallest_failure(&Function::parse(text).unwrap()),
            None,
            "{text}"
        );
    }
    assert_eq!(execute(ROUNDABOUT, 8).moves.len(), 6560);
    let wrong_spare = RIGHT.replace("spare to from", "spare to to");
    assert_eq!(
        smallest_failure(&Function::parse(&wrong_spare).unwrap()),
        Some(3)
    );
    assert_eq!(smallest_failure(&Function::default()), Some(1));
}

#[test]
fn every_run_ends_at_any_size() {
    let call = "call n-1 from to spare";
    assert!(matches!(
        execute("call n from to spare", 10_000).ending,
        Ending::Endless(_)
    ));
    assert!(matches!(
        execute("base 0; call n-2 from to spare", 3).ending,
        Ending::Endless(_)
    ));
    let many_calls = format!("base 0; {}", [call; 5].join("; "));
    assert!(matches!(
        execute(&many_calls, 10_000).ending,
        Ending::TooLong(_)
    ));
    assert!(matches!(execute(ROUNDABOUT, 64).ending, Ending::TooLong(_)));
}

#[test]
fn a_statement_has_one_gap_for_each_argument_in_every_language() {
    let mut statements = usual_function().statements;
    statements.extend(StatementKind::ALL.map(Statement::blank));
    for &language in CodeLanguage::ALL {
        for lang in Lang::ALL {
            for statement in &statements {
                let lines = FunctionSyntax::new(language, lang).lines(statement);
                let gaps: usize = lines.iter().map(|line| line.pieces.len() - 1).sum();
                assert_eq!(gaps, statement.to_string().split(' ').count() - 1);
            }
        }
    }
}
