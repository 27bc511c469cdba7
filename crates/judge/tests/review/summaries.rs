//! A class's table.

use crate::samples::sample;
use anystep_judge::review::{Summary, cause_counts, csv};
use anystep_solver::Lang;

#[test]
fn causes_are_counted_with_the_commonest_first() {
    let names = [
        "sentence",
        "misjudged/overflow",
        "second-call",
        "second-call",
    ];
    let class = names.map(|name| Summary::new(name, &sample(name)));
    assert_eq!(
        cause_counts(&class, Lang::En),
        ["2 files: second call", "1 file: stack overflow"]
    );
}

#[test]
fn a_file_name_stays_text_in_a_spreadsheet() {
    let review = sample("second-call");
    let class = ["=1+1", "a, \"b\"", "@甲"].map(|name| Summary::new(name, &review));
    assert_eq!(
        String::from_utf8(csv(&class, Lang::En).unwrap()).unwrap(),
        "\u{FEFF}file,verdict,n,moves,wrong_line,causes,problem,skipped,remarks\n\
        '=1+1,illegal,3,7,3,second-call,,0,\n\
        \"a, \"\"b\"\"\",illegal,3,7,3,second-call,,0,\n\
        '@甲,illegal,3,7,3,second-call,,0,\n"
    );
}
