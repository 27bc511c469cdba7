//! What a learner pastes who has no list.

use crate::program::{SENTENCE, printed, review};
use anystep_judge::Problem;
use anystep_judge::review::Verdict;
use anystep_solver::Lang;

#[test]
fn errors_of_five_languages_are_recognised() {
    let overflows = [
        "  [Previous line repeated 996 more times]\nRecursionError: maximum recursion depth exceeded",
        "Exception in thread \"main\" java.lang.StackOverflowError\n\tat Main.hanoi(Main.java:4)",
        "Uncaught RangeError: Maximum call stack size exceeded",
        "Process returned -1073741571 (0xC00000FD)",
    ];
    let crashes = [
        "Segmentation fault (core dumped)",
        "terminate called after throwing an instance of 'std::out_of_range'",
        "Exception in thread \"main\" java.util.EmptyStackException",
        "Traceback (most recent call last):\n  File \"a.py\", line 3, in f\nIndexError: pop from empty list",
        "ReferenceError: spare is not defined",
    ];
    let compile_errors = [
        "hanoi.c:5:9: error: expected ';' before 'hanoi'\n    5 |     printf(\"%c -> %c\", a, c)",
        "Main.java:7: error: cannot find symbol",
        "  File \"a.py\", line 2\n    if n = 1:\nSyntaxError: invalid syntax",
    ];
    let garbage = [
        "Move disk 1 from undefined to undefined",
        "Move disk 1 from None to None",
        "1: -858993460 -> -858993460",
    ];
    for (problem, texts) in [
        (Problem::Overflow, &overflows[..]),
        (Problem::Crash, &crashes),
        (Problem::CompileError, &compile_errors),
        (Problem::Garbage, &garbage),
    ] {
        for text in texts {
            // Even a whole right list is not right when an error follows it.
            for before in [String::new(), printed(SENTENCE, 1), printed(SENTENCE, 3)] {
                let review = review(before + text);
                assert_eq!(review.verdict(), Verdict::Unreadable, "{text}");
                assert_eq!(
                    review.symptom.map(|symptom| symptom.problem),
                    Some(problem),
                    "{text}"
                );
            }
        }
    }
    assert_eq!(review(" \r\n").symptom.unwrap().problem, Problem::Empty);
}

#[test]
fn source_code_is_told_how_to_run() {
    for (code, command) in [
        ("def h(n, a, b, c):\n    print(a, '->', c)", "python3 "),
        (
            "#include <stdio.h>\nvoid h(int n) { printf(\"A -> C\"); }",
            "gcc ",
        ),
        (
            "#include <iostream>\nint main() { std::cout << \"A -> C\"; }",
            "g++ ",
        ),
        (
            "public class Main {\n  System.out.println(\"A -> C\");\n}",
            "java ",
        ),
        ("function h(n) {\n  console.log('A -> C');\n}", "node "),
    ] {
        let symptom = review(code).symptom.unwrap();
        assert_eq!(symptom.problem, Problem::Source, "{code}");
        assert!(symptom.hint(Lang::En).contains(command), "{code}");
    }
}

#[test]
fn an_illegal_move_before_a_crash_is_still_shown() {
    let review = review("A -> C\nA -> C\nA -> B\nSegmentation fault");
    assert_eq!(review.verdict(), Verdict::Illegal);
    assert_eq!(review.symptom.unwrap().problem, Problem::Crash);
}

#[test]
fn a_warning_is_no_problem() {
    let warning = "hanoi.c:3:6: warning: unused variable 'k'\n".to_owned();
    let review = review(warning + &printed(SENTENCE, 3));
    assert_eq!((review.verdict(), review.symptom), (Verdict::Right, None));
}
