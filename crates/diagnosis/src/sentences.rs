//! What is wrong with each part, in words.

use crate::Diagnosis;
use crate::program::{Argument, Base, Call, Number, Part, Program, Statement};
use anystep_solver::{Lang, Peg, PegNames, Text};
use anystep_words::{diagnosis as words, say};

impl Part {
    /// A word or two for a table.
    fn label(self, lang: Lang) -> &'static str {
        let label = match self {
            Part::Base => words::BASE,
            Part::FirstCall => words::FIRST_CALL,
            Part::Print => words::PRINT,
            Part::SecondCall => words::SECOND_CALL,
            Part::Order => words::ORDER,
            Part::Size => words::SIZE,
            Part::OuterCall => words::OUTER_CALL,
        };
        label.get(lang)
    }
}

impl Program {
    /// The label of each faulty part. Wrong statements are named more closely.
    pub fn labels(&self, lang: Lang) -> Vec<&'static str> {
        let label = |part| match part {
            Part::Order => self.order_wording().label.get(lang),
            _ => part.label(lang),
        };
        self.each_fault().map(label).collect()
    }

    /// A sentence for each of its faults.
    pub fn sentences(&self, names: &PegNames, lang: Lang) -> Vec<String> {
        let sentence = |part| self.sentence(part, names, lang);
        self.each_fault().map(sentence).collect()
    }

    fn sentence(&self, part: Part, names: &PegNames, lang: Lang) -> String {
        let text = match part {
            Part::Base => self.base_sentence(),
            Part::FirstCall => match fixed_peg(self.first_call) {
                Some(peg) => return say!(lang, words::FIRST_FIXED, peg = names.of(peg)),
                None if self.first_call.size == Number::OneLess => words::FIRST_PEGS,
                None => words::FIRST_SIZE,
            },
            Part::Print if self.print.disk == Number::N => words::PRINT_PEGS,
            Part::Print => words::PRINT_DISK,
            Part::SecondCall => match fixed_peg(self.second_call) {
                Some(peg) => return say!(lang, words::SECOND_FIXED, peg = names.of(peg)),
                None if self.second_call.size == Number::OneLess => words::SECOND_PEGS,
                None => words::SECOND_SIZE,
            },
            Part::Order => self.order_wording().sentence,
            Part::Size if self.size == Number::OneLess => words::SIZE_SHORT,
            Part::Size => words::SIZE_TALL,
            Part::OuterCall => {
                return say!(
                    lang,
                    words::OUTER_PEGS,
                    from = names.of(self.pegs[0]),
                    to = names.of(self.pegs[1]),
                    start = names.of(Peg::A),
                    target = names.of(self.target),
                );
            }
        };
        text.get(lang).to_owned()
    }

    fn base_sentence(&self) -> Text {
        match self.base {
            Base::Returns { .. } => words::BASE_SILENT,
            Base::ReturnsBelowZero => words::BASE_BELOW_ZERO,
            Base::Moves { size: 0, .. } => words::BASE_LATE,
            Base::Moves { size: 1, .. } => words::BASE_PEGS,
            Base::Moves { .. } => words::BASE_EARLY,
            Base::FallsThrough => words::BASE_GOES_ON,
        }
    }

    fn order_wording(&self) -> Wording {
        let lacks = |wanted| self.body.statements().all(|statement| statement != wanted);
        let (label, sentence) = if self.body.has_extra_print() {
            (words::ONE_PRINT_MORE, words::EXTRA_PRINT)
        } else if lacks(Statement::FirstCall) {
            (words::NO_FIRST_CALL, words::FIRST_MISSING)
        } else if lacks(Statement::Print) {
            (words::NO_PRINT, words::PRINT_MISSING)
        } else if lacks(Statement::SecondCall) {
            (words::NO_SECOND_CALL, words::SECOND_MISSING)
        } else {
            (words::WRONG_ORDER, words::REORDERED)
        };
        Wording { label, sentence }
    }
}

impl Diagnosis {
    /// Its causes in a few words, as "first call and second call, or print". `None` if it has none.
    pub fn label(&self, lang: Lang) -> Option<String> {
        let cause = |program: &Program| program.labels(lang).join(words::AND.get(lang));
        let mut causes: Vec<String> = self.programs().iter().map(cause).collect();
        causes.dedup();
        (!causes.is_empty()).then(|| causes.join(words::OR.get(lang)))
    }
}

struct Wording {
    label: Text,
    sentence: Text,
}

fn fixed_peg(call: Call) -> Option<Peg> {
    call.pegs.into_iter().find_map(|argument| match argument {
        Argument::Fixed(peg) => Some(peg),
        Argument::From | Argument::To | Argument::Spare => None,
    })
}
