//! A call as code, such as `hanoi(2, A, B, C)`.

use anystep_solver::PegRole;
use std::fmt;

#[derive(Clone, Debug, PartialEq)]
pub struct CallText {
    pub name: &'static str,
    pub arguments: Vec<Argument>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Argument {
    pub text: String,
    /// `None` unless it is one peg.
    pub role: Option<PegRole>,
}

impl Argument {
    pub(super) fn plain(text: String) -> Argument {
        Argument { text, role: None }
    }
}

impl CallText {
    /// The whole text, in runs that each have one role or none.
    pub fn runs(&self) -> Vec<Argument> {
        let mut runs = Vec::new();
        let mut plain = format!("{}(", self.name);
        for (place, argument) in self.arguments.iter().enumerate() {
            if place > 0 {
                plain += ", ";
            }
            if argument.role.is_some() {
                runs.push(Argument::plain(std::mem::take(&mut plain)));
                runs.push(argument.clone());
            } else {
                plain += &argument.text;
            }
        }
        runs.push(Argument::plain(plain + ")"));
        runs
    }
}

impl fmt::Display for CallText {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let runs = self.runs();
        runs.iter().try_for_each(|run| out.write_str(&run.text))
    }
}
