//! The first byte picks a format. The rest is an input and, after `|`, an output to check.
#![no_main]

use anystep_judge::{Answers, Checker, Document, FORMATS, Verdict};
use anystep_solver::Lang;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&choice, rest)) = bytes.split_first() else {
        return;
    };
    let format = &FORMATS[usize::from(choice) % FORMATS.len()];
    let mut texts = rest
        .splitn(2, |&byte| byte == b'|')
        .chain([&[][..]])
        .map(|text| Document::decode(text.to_vec()));
    let (Some(Ok(input)), Some(Ok(output))) = (texts.next(), texts.next()) else {
        return;
    };
    let check = |output| Checker::new(format, &input, output).and_then(Checker::finish);
    match check(&output) {
        Ok(Verdict::Wrong(mistake)) => drop(mistake.remarks(Lang::En)),
        Ok(Verdict::Right) => {}
        Err(error) => drop(error.message(Lang::En)),
    }

    let (mut answers, mut right) = (Answers::new(format, &input), Vec::new());
    while right.len() < 2000 {
        match answers.write_next(&mut right) {
            Ok(true) => {}
            Ok(false) => {
                return assert_eq!(
                    check(&Document::decode(right).unwrap_or_default()),
                    Ok(Verdict::Right)
                );
            }
            Err(_) => return,
        }
    }
});
