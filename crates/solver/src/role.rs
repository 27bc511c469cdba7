//! What each peg is to a call that carries a tower.

use crate::{Lang, Peg, Rules, TowerTask};
use anystep_words::code as words;

/// What a peg is to a call. Every listing has its parameters in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PegRole {
    /// The peg that the disks leave.
    From,
    /// The peg that they go to.
    To,
    /// The third peg, on which the smaller disks wait.
    Spare,
}

impl PegRole {
    /// Every role, in the order of the parameters.
    pub const ALL: [PegRole; 3] = [PegRole::From, PegRole::To, PegRole::Spare];

    /// Its name in style sheets and options.
    pub fn name(self) -> &'static str {
        match self {
            PegRole::From => "from",
            PegRole::To => "to",
            PegRole::Spare => "spare",
        }
    }

    /// What the board and the pseudo-code call it.
    pub fn word(self, lang: Lang) -> &'static str {
        let word = match self {
            PegRole::From => words::FROM,
            PegRole::To => words::TO,
            PegRole::Spare => words::SPARE,
        };
        word.get(lang)
    }
}

/// The peg that has each role in one call. A call may lack any of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PegRoles([Option<Peg>; 3]);

impl PegRoles {
    /// The pegs are in the order of [`PegRole::ALL`].
    pub fn new(pegs: [Peg; 3]) -> PegRoles {
        PegRoles(pegs.map(Some))
    }

    /// Only a call on three pegs that allow every move has a spare.
    pub fn of(task: TowerTask, rules: &Rules) -> PegRoles {
        let has_three_pegs = rules.start.towers().is_some_and(|start| start.pegs() == 3);
        let ends = task.from.zip(task.to);
        let ends = ends.filter(|_| has_three_pegs && rules.ways.is_none());
        PegRoles([task.from, task.to, ends.map(|(from, to)| from.third(to))])
    }

    /// The peg that has a role.
    pub fn peg(self, role: PegRole) -> Option<Peg> {
        self.0[role as usize]
    }

    /// The role that a peg has.
    pub fn role(self, peg: Peg) -> Option<PegRole> {
        PegRole::ALL
            .into_iter()
            .find(|&role| self.peg(role) == Some(peg))
    }
}
