//! Runs a learner's function by the rules, within limits, and records what it does.

use anystep_solver::{
    Function, Illegal, Move, Peg, PegRole, Rules, SizeTerm, Spec, State, Statement, StatementKind,
    Towers,
};

/// A function counts as right if it solves every tower up to this size.
pub const LARGEST_TESTED: u32 = 8;
/// Of the towers that are tested, a function that ends makes fewer calls, and a legal one visits fewer positions.
const MOST_CALLS: usize = 100_000;
const MOST_MOVES: usize = 7_000;
/// A function that ends never has more than n + 1 calls open. These further ones show the calls piling up.
const SHOWN_EXTRA_DEPTH: usize = 5;

/// The arguments of one call. A function that misses its base case goes on below zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arguments {
    pub n: i32,
    /// In the order of [`PegRole::ALL`].
    pub pegs: [Peg; 3],
}

impl Arguments {
    /// The outermost call of a tower's puzzle.
    pub fn outermost(spec: &Spec) -> Option<Arguments> {
        let tower = spec.puzzle().root().task.tower()?;
        Some(Arguments::between(spec.n(), tower.from?, tower.to?))
    }

    pub fn between(n: u32, from: Peg, to: Peg) -> Arguments {
        Arguments {
            n: n.try_into().unwrap_or(i32::MAX),
            pegs: [from, to, from.third(to)],
        }
    }

    pub fn peg(self, role: PegRole) -> Peg {
        self.pegs[role as usize]
    }

    /// What a statement of this call does. `None` if it has a blank.
    fn effect(self, statement: &Statement) -> Option<Effect> {
        let peg = |index: usize| Some(self.peg((*statement.pegs.get(index)?)?));
        let moved = || {
            Some(Move::Disk {
                // No disk has the number 0, so the rules refuse a move of one below that too.
                disk: self.n.try_into().unwrap_or(0),
                from: peg(0)?,
                to: peg(1)?,
            })
        };
        let call = |n| {
            Some(Effect::Calls(Arguments {
                n,
                pegs: [peg(0)?, peg(1)?, peg(2)?],
            }))
        };
        if statement.kind == StatementKind::Move {
            return moved().map(Effect::Moves);
        }
        match statement.size? {
            SizeTerm::Zero if self.n == 0 => Some(Effect::Returns),
            SizeTerm::One if self.n == 1 => moved().map(Effect::MovesAndReturns),
            SizeTerm::Zero | SizeTerm::One => Some(Effect::Nothing),
            SizeTerm::N => call(self.n),
            SizeTerm::OneLess => call(self.n - 1),
            SizeTerm::TwoLess => call(self.n - 2),
        }
    }
}

enum Effect {
    Nothing,
    Returns,
    Calls(Arguments),
    Moves(Move),
    MovesAndReturns(Move),
}

/// A statement of one call, each by its index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Site {
    pub call: usize,
    pub statement: usize,
}

/// One call that was made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invocation {
    pub arguments: Arguments,
    /// `None` for the outermost call.
    pub caller: Option<Site>,
    /// The calls that it made.
    pub callees: Vec<usize>,
    /// How many moves had been made when it began.
    pub start: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Solved,
    /// Every call has returned, but the tower is not on its target.
    Unsolved,
    Illegal {
        site: Site,
        played: Move,
        rule: Illegal,
    },
    /// The calls would pile up for ever.
    Endless(Site),
    /// It was stopped at the limit of calls or moves.
    TooLong(Site),
}

impl Ending {
    /// Where the run was stopped, if it did not return.
    pub fn site(self) -> Option<Site> {
        match self {
            Ending::Solved | Ending::Unsolved => None,
            Ending::Illegal { site, .. } | Ending::Endless(site) | Ending::TooLong(site) => {
                Some(site)
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Execution {
    /// In the order in which they began.
    pub calls: Vec<Invocation>,
    /// The legal moves.
    pub moves: Vec<(Site, Move)>,
    pub ending: Ending,
}

impl Execution {
    /// Runs a function on a tower, up to its first illegal move. `None` if it reaches a blank.
    pub fn new(function: &Function, rules: &Rules, outermost: Arguments) -> Option<Execution> {
        let mut execution = Execution {
            calls: Vec::new(),
            moves: Vec::new(),
            ending: Ending::Unsolved,
        };
        execution.enter(outermost, None);
        execution.ending = execution.run(function, rules)?;
        Some(execution)
    }

    /// The stack is a list, since 10,000 nested calls would overflow the real one.
    fn run(&mut self, function: &Function, rules: &Rules) -> Option<Ending> {
        let most_depth = self.calls[0].arguments.n as usize + 1 + SHOWN_EXTRA_DEPTH;
        let mut state = rules.start.clone();
        let mut stack = vec![Site {
            call: 0,
            statement: 0,
        }];
        while let Some(site) = stack.pop() {
            let Some(statement) = function.statements.get(site.statement) else {
                continue;
            };
            if self.calls.len() >= MOST_CALLS || self.moves.len() >= MOST_MOVES {
                return Some(Ending::TooLong(site));
            }
            let effect = self.calls[site.call].arguments.effect(statement)?;
            if !matches!(effect, Effect::Returns | Effect::MovesAndReturns(_)) {
                stack.push(Site {
                    statement: site.statement + 1,
                    ..site
                });
            }
            match effect {
                Effect::Nothing | Effect::Returns => {}
                Effect::Calls(_) if stack.len() >= most_depth => {
                    return Some(Ending::Endless(site));
                }
                Effect::Calls(arguments) => {
                    let call = self.enter(arguments, Some(site));
                    stack.push(Site { call, statement: 0 });
                }
                Effect::Moves(played) | Effect::MovesAndReturns(played) => {
                    if let Err(rule) = rules.play(&mut state, played) {
                        return Some(Ending::Illegal { site, played, rule });
                    }
                    self.moves.push((site, played));
                }
            }
        }
        Some(if state == rules.goal {
            Ending::Solved
        } else {
            Ending::Unsolved
        })
    }

    fn enter(&mut self, arguments: Arguments, caller: Option<Site>) -> usize {
        let index = self.calls.len();
        if let Some(caller) = caller {
            self.calls[caller.call].callees.push(index);
        }
        self.calls.push(Invocation {
            arguments,
            caller,
            callees: Vec::new(),
            start: self.moves.len(),
        });
        index
    }

    /// Where each open call stands while the innermost is at `site`, outermost first.
    pub fn stack(&self, site: Site) -> Vec<Site> {
        let mut stack: Vec<Site> =
            std::iter::successors(Some(site), |site| self.calls[site.call].caller).collect();
        stack.reverse();
        stack
    }
}

/// The smallest tower, up to [`LARGEST_TESTED`], that a function does not solve.
pub fn smallest_failure(function: &Function) -> Option<u32> {
    (1..=LARGEST_TESTED).find(|&n| {
        let tower = |peg| Towers::new(3, vec![peg; n as usize]).map(State::Towers);
        let rules = tower(Peg::A).zip(tower(Peg::C)).map(|(start, goal)| Rules {
            start,
            goal,
            ways: None,
        });
        let execution = rules.and_then(|rules| {
            Execution::new(function, &rules, Arguments::between(n, Peg::A, Peg::C))
        });
        execution.is_none_or(|execution| execution.ending != Ending::Solved)
    })
}
