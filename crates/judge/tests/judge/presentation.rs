//! What stands around right answers: a judge refuses a program's own extras, and never sees a console's.

use crate::{answer, document, report, stated};
use anystep_judge::Problem;
use anystep_judge::check::{Explanation, Remark};
use anystep_judge::review::{Assignment, Reviewer, Verdict};
use anystep_solver::Lang;

/// `cses2165`'s answer for two disks.
const LIST: &str = "3\n1 2\n1 3\n2 3";

/// The lines that are passed over in a right output.
#[track_caller]
fn console_lines(output: &str) -> Vec<u32> {
    let report = report("cses2165", "2", output.replace("LIST", LIST));
    assert_eq!(report.mistake, None);
    let line_of = |remark: &Remark| match remark {
        Remark::ConsoleLine { line, .. } => *line,
        other => panic!("{other:?}"),
    };
    report.remarks.iter().map(line_of).collect()
}

#[test]
fn the_lines_of_a_console_are_passed_over_with_a_remark() {
    assert_eq!(console_lines("LIST\nPress any key to continue . . ."), [5]);
    assert_eq!(console_lines("LIST请按任意键继续. . ."), [4]);
    let of_an_ide = "LIST\n\n--------------------------------\n\
        Process exited after 0.8 seconds with return value 0\nPress any key to continue . . .";
    assert_eq!(console_lines(of_an_ide), [7, 8]);
    assert_eq!(
        console_lines("C:\\Users\\me>a.exe\n2\nLIST\n\nC:\\Users\\me>"),
        [1, 8]
    );
    assert_eq!(
        console_lines("me@box:~/oj$ ./a.out < in.txt\nLIST\nme@box:~/oj$ "),
        [1, 6]
    );
}

#[test]
fn both_checkers_accept_the_pause_of_any_windows() {
    for (encoding, pause) in [
        (encoding_rs::GBK, "请按任意键继续. . . "),
        (encoding_rs::BIG5, "請按任意鍵繼續 . . . "),
        (
            encoding_rs::SHIFT_JIS,
            "続行するには何かキーを押してください . . . ",
        ),
        (
            encoding_rs::EUC_KR,
            "계속하려면 아무 키나 누르십시오 . . . ",
        ),
        (
            encoding_rs::IBM866,
            "Для продолжения нажмите любую клавишу . . . ",
        ),
        (
            encoding_rs::WINDOWS_1252,
            "Drücken Sie eine beliebige Taste . . . ",
        ),
        (
            encoding_rs::WINDOWS_1252,
            "Appuyez sur une touche pour continuer... ",
        ),
        (
            encoding_rs::WINDOWS_1252,
            "Presione una tecla para continuar . . . ",
        ),
        (
            encoding_rs::WINDOWS_1254,
            "Devam etmek için bir tuşa basın . . . ",
        ),
    ] {
        let text = format!("{LIST}\n{pause}\n").replace('\n', "\r\n");
        for bytes in [text.as_bytes(), &encoding.encode(&text).0] {
            assert_eq!(report("cses2165", "2", bytes).mistake, None, "{pause}");
            let review = Reviewer::new(&document(bytes), Assignment::default(), None).finish();
            assert_eq!(review.verdict(), Verdict::Right, "{pause}");
        }
    }
}

#[test]
fn a_last_line_of_the_program_itself_is_wrong() {
    for line in ["Done", "完成", "Total: 3", "1 3"] {
        assert!(
            report("cses2165", "2", format!("{LIST}\n{line}"))
                .mistake
                .is_some(),
            "{line}"
        );
    }
}

#[test]
fn a_prompt_is_refused() {
    for prompt in [
        "Enter n: ",
        "Enter n: 2\n",
        "Number of disks:\n2\n",
        "请输入盘子数：",
        "Please input n\n",
    ] {
        let report = report("cses2165", "2", format!("{prompt}{LIST}"));
        assert_eq!(
            report.findings[0].explanation,
            Explanation::Prompt,
            "{prompt}"
        );
        assert!(
            report
                .headline(Lang::En)
                .starts_with("The answers are right, but a judge would refuse this")
        );
    }
    let rows = format!("Enter n: {}", answer("stones", "4"));
    assert_eq!(stated("stones", "4", rows), [Explanation::Prompt]);
}

#[test]
fn a_wrong_answer_after_a_prompt_comes_first_and_keeps_its_line() {
    let report = report("cses2165", "2", "Enter n:\n2\n3\n1 2\n1 2");
    assert_eq!(report.mistake.unwrap().line, 5);
}

#[test]
fn hdu_and_uva_refuse_stray_space() {
    for (format, input) in [
        ("hdu2511", "1 3 4"),
        ("hdu2184", "1 3 4"),
        ("uva254", "3 4 0 0"),
    ] {
        let right = answer(format, input);
        assert_eq!(
            stated(format, input, right.replace('\n', " \n")),
            [Explanation::TrailingSpace]
        );
        assert_eq!(
            stated(format, input, format!("\n{right}")),
            [Explanation::LeadingBlankLine]
        );
        assert_eq!(
            report(format, input, right.replace('\n', "\r\n")).mistake,
            None
        );
    }
}

#[test]
fn other_judges_overlook_stray_space() {
    for (output, line) in [("1\n1 3 \n", 2), ("1\t\r\n1 3\r\n", 1), ("\n1\n1 3 ", 3)] {
        let report = report("cses2165", "1", output);
        assert_eq!(report.mistake, None);
        assert_eq!(report.remarks, [Remark::TrailingSpace { line }]);
    }
    assert_eq!(report("cses2165", "1", "1\r\n1 3\r\n\r\n").remarks, []);
}

#[test]
fn a_crash_is_named_and_gets_no_other_cause() {
    for before in ["", "3\n1 2\n", "3\n1 2\n1 3\n2 3\n"] {
        let report = report("cses2165", "2", format!("{before}Segmentation fault"));
        assert_eq!(report.symptom.unwrap().problem, Problem::Crash);
        assert!(report.mistake.is_some() && report.findings.is_empty());
    }
}
