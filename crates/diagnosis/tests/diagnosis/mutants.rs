//! Bugs are put into Python text, which is run. The diagnosis must find them, and show only programs that print the same.

use crate::causes;
use crate::interpreter::{run, with};
use anystep_diagnosis::{Diagnosis, Mark, Part, Printed, diagnose};
use anystep_solver::{CodeLanguage, Lang, Peg, PegNames};

const FIRST: &str = "  hanoi(n - 1, source, spare, target)\n";
const PRINT: &str = "  move(n, source, target)\n";
const SECOND: &str = "  hanoi(n - 1, spare, target, source)\n";
const AT_ONE: &str = "  if n == 1:\n    move(1, source, target)\n    return\n";
const AT_ZERO: &str = "  if n == 0:\n    return\n";
const PEGS: [&str; 3] = ["source", "target", "spare"];

fn source(base: &str, target: Peg) -> String {
    let spare = Peg::A.third(target);
    format!(
        "def hanoi(n, source, target, spare):\n{base}{FIRST}{PRINT}{SECOND}\nhanoi(n, \"A\", \"{target}\", \"{spare}\")\n"
    )
}

struct Edit {
    part: Part,
    old: String,
    new: String,
}

/// The slips that learners make most.
fn edits() -> Vec<Edit> {
    let mut edits = Vec::new();
    let mut add = |part, old: &str, new: String| {
        if old != new {
            edits.push(Edit {
                part,
                old: old.to_owned(),
                new,
            });
        }
    };
    for one in PEGS {
        for two in PEGS.into_iter().filter(|&two| two != one) {
            let three = PEGS
                .into_iter()
                .find(|&peg| peg != one && peg != two)
                .unwrap();
            let call = format!("  hanoi(n - 1, {one}, {two}, {three})\n");
            add(
                Part::FirstCall,
                &format!("return\n{FIRST}"),
                format!("return\n{call}"),
            );
            add(
                Part::SecondCall,
                &format!("{SECOND}\n"),
                format!("{call}\n"),
            );
            add(Part::Print, PRINT, format!("  move(n, {one}, {two})\n"));
            add(
                Part::Base,
                "move(1, source, target)",
                format!("move(1, {one}, {two})"),
            );
        }
    }
    add(Part::Base, AT_ZERO, AT_ZERO.replace('0', "1"));
    add(Part::Base, AT_ZERO, AT_ZERO.replace("==", "<"));
    add(Part::Base, AT_ONE, AT_ONE.replace("== 1", "== 0"));
    add(
        Part::Base,
        AT_ONE,
        AT_ONE.replace("== 1", "== 0").replace("(1", "(n"),
    );
    add(
        Part::Base,
        AT_ONE,
        AT_ONE.replace("== 1", "== 2").replace("(1", "(n"),
    );
    add(
        Part::Base,
        AT_ZERO,
        format!("{AT_ZERO}  if n == 1:\n    move(1, source, target)\n"),
    );
    add(Part::Size, "\nhanoi(n,", "\nhanoi(n - 1,".to_owned());
    add(Part::Size, "\nhanoi(n,", "\nhanoi(n + 1,".to_owned());
    let bodies: [&[&str]; 10] = [
        &[PRINT, FIRST, SECOND],
        &[FIRST, SECOND, PRINT],
        &[SECOND, PRINT, FIRST],
        &[SECOND, FIRST, PRINT],
        &[PRINT, SECOND, FIRST],
        &[FIRST, PRINT],
        &[PRINT, SECOND],
        &[FIRST, SECOND],
        &[FIRST, PRINT, SECOND, PRINT],
        &[FIRST, PRINT, PRINT, SECOND],
    ];
    for body in bodies {
        add(Part::Order, &[FIRST, PRINT, SECOND].concat(), body.concat());
    }
    edits
}

fn edited(source: &str, edit: &Edit) -> Option<String> {
    source
        .contains(&edit.old)
        .then(|| source.replacen(&edit.old, &edit.new, 1))
}

fn without_disks(moves: &[Printed]) -> Vec<Printed> {
    let bare = |&printed| Printed {
        disk: None,
        ..printed
    };
    moves.iter().map(bare).collect()
}

/// Each listing must print the list, and once fixed the right one. Its trace must begin no later than the mistake.
fn diagnose_and_verify(n: u32, target: Peg, list: &[Printed]) -> Diagnosis {
    let diagnosis = diagnose(n, target, list);
    let right = run(&source(AT_ONE, target), n).unwrap();
    for program in diagnosis.programs() {
        let lines = program.listing(CodeLanguage::Python, &PegNames::LETTERS, Lang::En);
        let faulty = with(Mark::Faulty, &lines);
        let printed = run(&faulty, n).unwrap();
        assert!(
            printed == list || without_disks(&printed) == list,
            "{faulty}"
        );
        let fixed = run(&with(Mark::Fix, &lines), n).unwrap();
        assert_eq!(without_disks(&fixed), without_disks(&right), "{faulty}");

        let trace = program.trace();
        let before = trace.moves_before as usize;
        assert_eq!(printed[..before], fixed[..before], "{faulty}");
        assert_ne!(trace.done, trace.wanted, "{faulty}");
    }
    diagnosis
}

fn is_sound(list: &[Printed], n: u32) -> bool {
    [Peg::B, Peg::C].into_iter().any(|target| {
        let right = run(&source(AT_ONE, target), n).unwrap();
        right == list || without_disks(&right) == list
    })
}

#[test]
fn every_single_slip_is_among_the_causes() {
    let mut checked = 0;
    for (n, target) in [(3, Peg::C), (4, Peg::C), (5, Peg::B)] {
        for base in [AT_ONE, AT_ZERO] {
            for edit in edits() {
                let Some(source) = edited(&source(base, target), &edit) else {
                    continue;
                };
                let printed = run(&source, n).unwrap();
                for list in [without_disks(&printed), printed] {
                    if !list.is_empty() && !is_sound(&list, n) {
                        let found = diagnose_and_verify(n, target, &list).causes();
                        assert!(found.contains(&vec![edit.part]), "{found:?} for\n{source}");
                        checked += 1;
                    }
                }
            }
        }
    }
    assert!(checked > 300, "{checked}");
}

#[test]
fn two_slips_are_named_unless_one_explains_as_much() {
    let n = 4;
    let edits = edits();
    let mut checked = 0;
    for base in [AT_ONE, AT_ZERO] {
        // Statements are reordered first, as the other edits change their text.
        for one in edits.iter() {
            for two in edits.iter().filter(|two| two.part < one.part) {
                let Some(source) =
                    edited(&source(base, Peg::C), one).and_then(|source| edited(&source, two))
                else {
                    continue;
                };
                let list = without_disks(&run(&source, n).unwrap());
                if list.len() < 7 || is_sound(&list, n) {
                    continue;
                }
                let diagnosis = diagnose_and_verify(n, Peg::C, &list);
                let is_named = diagnosis.causes().contains(&vec![two.part, one.part]);
                assert!(
                    is_named || diagnosis.fault_count() == Some(1),
                    "{} for\n{source}",
                    causes(&diagnosis)
                );
                checked += 1;
            }
        }
    }
    assert!(checked > 500, "{checked}");
}

#[test]
fn rarer_slips_are_named_too() {
    let at_most_one = AT_ONE.replace("==", "<=");
    for (base, old, new, expected) in [
        (AT_ONE, "move(n,", "move(n - 1,", "print"),
        (AT_ZERO, "move(n,", "move(1,", "print"),
        (AT_ZERO, "move(n,", "move(5,", "print"),
        (AT_ZERO, "n == 0", "n < 0", "base"),
        (AT_ONE, r#""A", "C", "B""#, r#""A", "B", "C""#, "outer-call"),
        (AT_ONE, r#""A", "C", "B""#, r#""C", "A", "B""#, "outer-call"),
        (
            AT_ONE,
            "move(1, source, target)",
            r#"move(1, "A", "C")"#,
            "base",
        ),
        (
            AT_ONE,
            "1, spare, target, source",
            "1, spare, target, target",
            "second-call",
        ),
        (
            AT_ONE,
            "1, source, spare, target",
            r#"1, source, "B", target"#,
            "first-call",
        ),
        (&at_most_one, "n - 1, spare", "n - 2, spare", "second-call"),
    ] {
        let list = run(&source(base, Peg::C).replace(old, new), 5).unwrap();
        assert_eq!(
            causes(&diagnose_and_verify(5, Peg::C, &list)),
            expected,
            "{new}"
        );
    }
}

#[test]
fn another_numbering_of_disks_is_no_fault_and_shows_in_the_listing() {
    for disk in ["n - 1", "5 - n", "4 - n"] {
        let right = source(AT_ZERO, Peg::C).replace("move(n,", &format!("move({disk},"));
        let faulty = right.replace("spare, target, source", "spare, source, target");
        for (source, expected) in [(right, ""), (faulty, "second-call")] {
            let diagnosis = diagnose_and_verify(4, Peg::C, &run(&source, 4).unwrap());
            assert_eq!(causes(&diagnosis), expected, "{source}");
        }
    }
}

#[test]
fn one_spoilt_move_is_blamed_on_no_recursion() {
    let mut blamed = Vec::new();
    for n in [3, 4, 5] {
        let right = without_disks(&run(&source(AT_ONE, Peg::C), n).unwrap());
        for index in 0..right.len() {
            let mut lists = vec![right.clone(), right.clone()];
            lists[0].remove(index);
            lists[1].insert(index, right[index]);
            for (from, to) in [(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)] {
                let mut list = right.clone();
                (list[index].from, list[index].to) = (Peg(from), Peg(to));
                lists.push(list);
            }
            for list in lists {
                let found = causes(&diagnose_and_verify(n, Peg::C, &list));
                blamed
                    .extend((!found.is_empty()).then(|| format!("n = {n}, move {index}: {found}")));
            }
        }
    }
    assert_eq!(blamed, [""; 0]);
}

#[test]
fn a_million_moves_are_told_from_a_million_with_a_late_one_changed() {
    let same = Printed {
        disk: None,
        from: Peg::A,
        to: Peg::C,
    };
    let mut list = vec![same; (1 << 20) - 1];
    assert_eq!(
        causes(&diagnose(20, Peg::C, &list)),
        "first-call+second-call"
    );
    list[1_000_000].to = Peg::B;
    assert_eq!(causes(&diagnose(20, Peg::C, &list)), "");
    diagnose(3, Peg::C, &crate::moves("AB CA BC BA CB AC AC"));
}
