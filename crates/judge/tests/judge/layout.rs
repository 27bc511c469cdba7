//! Mistakes in how an output is laid out: its lines, spaces and prefixes.

use crate::{Finding, answer, finding};
use anystep_judge::check::Explanation;

#[test]
fn missing_and_extra_lines_are_found_where_they_are() {
    let input = "4 5 4 5 8 5 16 5 2";
    assert_eq!(
        finding("hdu2511", input, "3 1 3\n5 1 3\n2 1 2\n"),
        Finding::in_case(2, 2, &[Explanation::MissingLine])
    );
    assert_eq!(
        finding("hdu2511", input, "3 1 3\n4 1 2\n5 1 3\n"),
        Finding::in_case(4, 4, &[Explanation::MissingLine])
    );
    assert_eq!(
        finding("hdu2511", input, "7\n3 1 3\n4 1 2\n5 1 3\n2 1 2\n"),
        Finding::in_case(1, 1, &[Explanation::ExtraLine])
    );
    assert_eq!(
        finding("hdu2511", input, "3 1 3\n4 1 2\n5 1 3\n2 1 2\nbye"),
        Finding {
            case: None,
            line: 5,
            causes: vec![Explanation::ExtraLine]
        }
    );
    assert_eq!(
        finding("hdu2184", "2 2 0 2 1", "2 2 1\n0\n1 2\n1 1\n0\n"),
        Finding::in_case(1, 3, &[Explanation::MissingLine])
    );
    assert_eq!(
        finding("cses2165", "2", "1 2\n1 3\n2 3\n"),
        Finding::in_case(1, 1, &[Explanation::OnlyForm, Explanation::TotalLeftOut])
    );
    let rows = answer("luogu-p1259", "50");
    assert_eq!(
        finding("luogu-p1259", "50", rows.split_once('\n').unwrap().1),
        Finding::in_case(1, 1, &[Explanation::MissingLine])
    );
}

#[test]
fn spacing_and_prefixes_are_named_only_when_nothing_else_is_wrong() {
    let input = "3 5 4 5 8 5 16";
    assert_eq!(
        finding("hdu2511", input, "3 1 3\n4  1 2\n5 1 3"),
        Finding::in_case(2, 2, &[Explanation::Spacing])
    );
    assert_eq!(
        finding("hdu2511", input, "3 1 3\n\n4 1 2\n5 1 3"),
        Finding::in_case(2, 2, &[Explanation::Spacing])
    );
    assert_eq!(
        finding("hdu2511", input, "3 1 3 4 1 2 5 1 3"),
        Finding::in_case(1, 1, &[Explanation::Spacing])
    );
    assert_eq!(
        finding("hdu2511", input, "3 1 3\n4  1 2\n9 1 3"),
        Finding::in_case(3, 3, &[])
    );
    assert_eq!(
        finding("hdu2511", input, "3 1 3 4 1 2 9 1 3"),
        Finding::in_case(3, 1, &[])
    );
    assert_eq!(
        finding("hdu2511", input, "3 1 3 7\n4 1 2\n5 1 3"),
        Finding::in_case(1, 1, &[])
    );
    assert_eq!(
        finding("ybt1327", "7", &answer("stones", "7")),
        Finding::in_case(1, 11, &[Explanation::Spacing])
    );
    assert_eq!(
        finding("luogu-p1259", "7", &answer("stones", "7")),
        Finding::in_case(1, 1, &[Explanation::Prefix])
    );
    assert_eq!(
        finding("stones", "7", &answer("luogu-p1259", "7")),
        Finding::in_case(1, 1, &[Explanation::Prefix])
    );
    let misprint = answer("luogu-p1259", "4").replace("--o*o*o*o*", "o*o*o*o*--");
    assert_eq!(
        finding("luogu-p1259", "4", &misprint),
        Finding::in_case(1, 6, &[Explanation::GapOnRight])
    );
}

#[test]
fn slips_in_printing_are_found_on_their_line() {
    assert_eq!(
        finding("hdu2184", "2 3 0 3 1", "3 3 2 1\n\n\n2 3 2\n\n1 1"),
        Finding::in_case(1, 2, &[Explanation::EmptyPegsLeftOut])
    );
    assert_eq!(
        finding("hdu2184", "1 3 0", "3321\n0\n0").causes,
        [Explanation::SpacesLeftOut]
    );
    assert_eq!(
        finding("luogu-p1242", "1 1 1 0 0 0 0 1 1", "move1 from A to C\n1").causes,
        [Explanation::SpacesLeftOut]
    );
    assert_eq!(
        finding("stones", "4", &answer("stones", "4").replace(':', "：")).causes,
        [Explanation::Prefix]
    );
}
