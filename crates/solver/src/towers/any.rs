//! A shortest way between any two positions on three pegs.

use super::hanoi::halves;
use super::tree::Tree;
use super::{carry, lift};
use crate::*;
use anystep_words as words;
use std::rc::Rc;

pub(crate) static ABOUT: About = About {
    title: words::puzzle::ANY_TITLE,
    rule: words::puzzle::ANY_RULE,
};

pub(crate) static KIND: Kind = Kind {
    name: "hanoi-any",
    family: Family::Towers,
    code: words::puzzle::ANY_CODE,
    takes: &[Field::Start, Field::Goal],
    panels: &[Panel::Calls, Panel::Code, Panel::Map, Panel::Pegs],
    build: |spec| {
        let given = |towers: &Option<Towers>, peg| {
            towers
                .clone()
                .unwrap_or_else(|| Towers::stacked(3, spec.n, peg))
        };
        between(given(&spec.start, Peg::A), given(&spec.goal, Peg::C))
    },
};

/// The two ways in which the largest misplaced disk can reach its peg, and the moves that each takes in all.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Detours {
    pub disk: u32,
    pub from: Peg,
    pub to: Peg,
    pub once: Step,
    /// By way of the third peg.
    pub twice: Step,
}

/// `None` if the positions are the same, or are not the same disks on three pegs.
pub fn detours(start: &Towers, goal: &Towers) -> Option<Detours> {
    if (start.pegs(), goal.pegs(), start.disks()) != (3, 3, goal.disks()) {
        return None;
    }
    let disk = (1..=start.disks()).rfind(|&disk| start.peg_of(disk) != goal.peg_of(disk))?;
    let (from, to) = (start.peg_of(disk)?, goal.peg_of(disk)?);
    let gathered = |before, after| {
        gathering(start, disk - 1, before)
            .plus(&gathering(goal, disk - 1, after))
            .more(1)
    };
    let (once, twice) = (gathered(from.third(to), from.third(to)), gathered(to, from));
    Some(Detours {
        disk,
        from,
        to,
        once,
        twice: twice.plus(&Step::power_of_two(disk - 1)),
    })
}

/// A shortest way from `state` to the goal, where the rules are those of the plain three-peg tower.
pub fn shortest_way(rules: &Rules, state: &State) -> Option<Rc<dyn Puzzle>> {
    let (start, goal) = (state.towers()?, rules.goal.towers()?);
    let is_plain =
        rules.ways.is_none() && (start.pegs(), goal.pegs(), start.disks()) == (3, 3, goal.disks());
    is_plain.then(|| between(start.clone(), goal.clone()))
}

fn between(start: Towers, goal: Towers) -> Rc<dyn Puzzle> {
    let (disks, total) = detours(&start, &goal).map_or((0, Step::ZERO), |ways| {
        (ways.disk, ways.once.min(ways.twice))
    });
    let rules = Rules {
        start: State::Towers(start),
        goal: State::Towers(goal),
        ways: None,
    };
    Rc::new(Tree::new(
        rules,
        scattered(disks, None, None),
        total,
        |rules, task, call| split(rules, task, call).unwrap_or_default(),
    ))
}

/// The moves that gather the smallest `disks` disks of a position on one peg, or spread them from it.
fn gathering(towers: &Towers, disks: u32, mut target: Peg) -> Step {
    let mut moves = Step::ZERO;
    for (index, &peg) in towers.places()[..disks as usize].iter().enumerate().rev() {
        if peg != target {
            moves.set_bit(index as u32, true);
            target = peg.third(target);
        }
    }
    moves
}

fn scattered(disks: u32, from: Option<Peg>, to: Option<Peg>) -> Task {
    Task::Tower(TowerTask {
        disks: Span::new(1, disks),
        from,
        to,
        barred: 0,
    })
}

fn split(rules: &Rules, task: TowerTask, call: &Call) -> Option<Vec<Part>> {
    let (start, goal, disk) = (rules.start.towers()?, rules.goal.towers()?, task.disks.last);
    // The highest bit of a gathering's cost is its largest disk that has to move.
    let gather =
        |line, on, moves: Step| Part::call(line, scattered(moves.bits(), None, Some(on)), moves);
    let spread =
        |line, on, moves: Step| Part::call(line, scattered(moves.bits(), Some(on), None), moves);
    let tower = |line, from, to| Part::call(line, carry(disk - 1, from, to), Step::ones(disk - 1));
    let rest = || call.moves.since(&Step::power_of_two(disk - 1));
    let (from, to) = (
        task.from.or(start.peg_of(disk))?,
        task.to.or(goal.peg_of(disk))?,
    );
    let spare = from.third(to);
    Some(match (task.from, task.to) {
        (Some(_), Some(_)) => halves(10, task, &call.moves),
        (None, Some(_)) => vec![
            gather(6, spare, rest()),
            lift(6, disk, from, to),
            tower(6, spare, to),
        ],
        (Some(_), None) => vec![
            tower(8, from, spare),
            lift(8, disk, from, to),
            spread(8, spare, rest()),
        ],
        (None, None) => {
            let gather = |on| gather(1, on, gathering(start, disk - 1, on));
            let spread = |on| spread(4, on, gathering(goal, disk - 1, on));
            if detours(start, goal)?.once == call.moves {
                vec![gather(spare), lift(3, disk, from, to), spread(spare)]
            } else {
                vec![
                    gather(to),
                    lift(2, disk, from, spare),
                    tower(2, to, from),
                    lift(3, disk, spare, to),
                    spread(from),
                ]
            }
        }
    })
}
