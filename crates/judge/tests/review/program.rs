//! A learner's program: the usual recursion, perhaps with a bug, printing in some style.

use anystep_diagnosis::Part;
use anystep_judge::Document;
use anystep_judge::review::{Assignment, Piece, Remark, Review, Reviewer, Verdict};
use anystep_solver::{Field, Fields, Move, Peg, Spec};

pub fn review(output: impl AsRef<[u8]>) -> Review {
    review_for(output, Assignment::default())
}

pub fn review_for(output: impl AsRef<[u8]>, assignment: Assignment) -> Review {
    let output = Document::decode_beginning(output.as_ref().to_vec());
    Reviewer::new(&output, assignment, None).finish()
}

pub const SENTENCE: &str = "A,B,C¦¦Move disk {d} from {f} to {t}\\n¦";

/// The output of a right program in this style.
pub fn printed(style: &'static str, n: usize) -> String {
    Style::parse(style).run(n, None).text
}

pub fn task(n: Option<u32>, to: Option<Peg>) -> Assignment {
    Assignment { n, to }
}

/// The parts at fault in each program that prints the main run.
pub fn causes(review: &Review) -> Vec<Vec<&'static str>> {
    let causes = review.main_run().map(|run| run.diagnosis.causes());
    let names = |parts: &Vec<Part>| parts.iter().map(|part| part.name()).collect();
    causes.iter().flatten().map(names).collect()
}

pub fn remarks(review: &Review) -> Vec<Remark> {
    review.main_run().unwrap().remarks.clone()
}

/// How it was read, for a failure's message.
pub fn shown(review: &Review) -> String {
    let pieces = review
        .readings
        .iter()
        .take(1)
        .flat_map(|reading| reading.examples.concat());
    let shown = |piece: Piece| match piece.role {
        Some(role) => format!("<{} {}>", role.code(), piece.text),
        None => piece.text,
    };
    let remarks = review.remarks(anystep_solver::Lang::En);
    format!("{:?} {remarks:?}", pieces.map(shown).collect::<String>())
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bug {
    FirstCall,
    SecondCall,
    PegsUnchanged,
    PrintsSpare,
    PrintsFirst,
    NoSecondCall,
    BasePrintsSpare,
}

pub const BUGS: [Bug; 7] = [
    Bug::FirstCall,
    Bug::SecondCall,
    Bug::PegsUnchanged,
    Bug::PrintsSpare,
    Bug::PrintsFirst,
    Bug::NoSecondCall,
    Bug::BasePrintsSpare,
];

#[derive(Clone, Debug, Default)]
pub struct Style {
    /// Its line in styles.txt.
    pub source: &'static str,
    pegs: Vec<&'static str>,
    head: &'static str,
    each: &'static str,
    tail: &'static str,
    base: Option<&'static str>,
    call: &'static str,
    on_return: &'static str,
    between: &'static str,
}

pub fn styles() -> Vec<Style> {
    let lines = include_str!("styles.txt").lines();
    lines
        .filter(|line| !line.starts_with('#'))
        .map(Style::parse)
        .collect()
}

/// What a program printed, and the moves that it meant by that.
pub struct Printout {
    pub text: String,
    pub moves: Vec<[usize; 2]>,
}

/// What the recursion does, with its source, target and spare.
#[derive(Clone, Copy)]
pub struct Event {
    pub kind: Kind,
    pub disk: usize,
    pub pegs: [usize; 3],
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Call,
    BaseMove,
    Move,
    Return,
}

impl Event {
    pub fn is_move(&self) -> bool {
        matches!(self.kind, Kind::BaseMove | Kind::Move)
    }
}

pub fn events(n: usize, bug: Option<Bug>) -> Vec<Event> {
    let mut events = Vec::new();
    hanoi(n, [0, 2, 1], bug, &mut events);
    events
}

fn hanoi(disk: usize, pegs: [usize; 3], bug: Option<Bug>, events: &mut Vec<Event>) {
    let [from, to, spare] = pegs;
    let event = |kind, pegs| Event { kind, disk, pegs };
    let unless = |bugs: &[Bug], right, faulty| {
        if bug.is_some_and(|bug| bugs.contains(&bug)) {
            faulty
        } else {
            right
        }
    };
    events.push(event(Kind::Call, pegs));
    if disk == 1 {
        events.push(event(
            Kind::BaseMove,
            unless(&[Bug::BasePrintsSpare], pegs, [from, spare, to]),
        ));
    } else {
        let first = unless(
            &[Bug::FirstCall, Bug::PegsUnchanged],
            [from, spare, to],
            pegs,
        );
        let second = unless(&[Bug::SecondCall], [spare, to, from], [spare, from, to]);
        let own_move = event(
            Kind::Move,
            unless(&[Bug::PrintsSpare], pegs, [spare, to, from]),
        );
        events.extend((bug == Some(Bug::PrintsFirst)).then_some(own_move));
        hanoi(disk - 1, first, bug, events);
        events.extend((bug != Some(Bug::PrintsFirst)).then_some(own_move));
        if bug != Some(Bug::NoSecondCall) {
            hanoi(
                disk - 1,
                unless(&[Bug::PegsUnchanged], second, pegs),
                bug,
                events,
            );
        }
    }
    events.push(event(Kind::Return, pegs));
}

struct Machine<'a> {
    style: &'a Style,
    n: usize,
    stacks: [Vec<usize>; 3],
    printout: Printout,
}

impl Style {
    pub fn parse(source: &'static str) -> Style {
        let fields: Vec<&str> = source.split('¦').collect();
        let extra = |key| fields[4..].iter().find_map(|field| field.strip_prefix(key));
        Style {
            source,
            pegs: fields[0].split(',').collect(),
            head: fields[1],
            each: fields[2],
            tail: fields[3],
            base: extra("base="),
            call: extra("call=").unwrap_or_default(),
            on_return: extra("return=").unwrap_or_default(),
            between: extra("between=").unwrap_or_default(),
        }
    }

    /// A faulty program that keeps stacks would crash, or print something else than its moves.
    pub fn can_show_bugs(&self) -> bool {
        self.each.contains("{f}")
    }

    pub fn with_pegs(&self, pegs: &'static str) -> Style {
        Style {
            pegs: pegs.split(',').collect(),
            ..self.clone()
        }
    }

    /// The right output of a program whose disk 1 is the largest.
    pub fn numbered_from_largest(&self, n: usize) -> String {
        let renumbered = |event: Event| Event {
            disk: n + 1 - event.disk,
            ..event
        };
        self.print(
            n,
            &Vec::from_iter(events(n, None).into_iter().map(renumbered)),
        )
        .text
    }

    pub fn run(&self, n: usize, bug: Option<Bug>) -> Printout {
        self.print(n, &events(n, bug))
    }

    pub fn print(&self, n: usize, events: &[Event]) -> Printout {
        let printout = Printout {
            text: String::new(),
            moves: Vec::new(),
        };
        let stacks = [(1..=n).rev().collect(), Vec::new(), Vec::new()];
        let mut machine = Machine {
            style: self,
            n,
            stacks,
            printout,
        };
        machine.print(self.head, n, [0, 2, 1]);
        for &Event { kind, disk, pegs } in events {
            match kind {
                Kind::Call => machine.print(self.call, disk, pegs),
                Kind::BaseMove => machine.make_move(self.base.unwrap_or(self.each), disk, pegs),
                Kind::Move => machine.make_move(self.each, disk, pegs),
                Kind::Return => machine.print(self.on_return, disk, pegs),
            }
        }
        machine.print(self.tail, n, [0, 2, 1]);
        machine.printout
    }
}

impl Machine<'_> {
    fn make_move(&mut self, template: &str, disk: usize, pegs: [usize; 3]) {
        if !self.printout.moves.is_empty() {
            self.print(self.style.between, disk, pegs);
        }
        let lifted = self.stacks[pegs[0]].pop();
        self.stacks[pegs[1]].extend(lifted);
        self.printout.moves.push([pegs[0], pegs[1]]);
        self.print(template, disk, pegs);
    }

    fn print(&mut self, template: &str, disk: usize, pegs: [usize; 3]) {
        let template = template
            .replace("\\n", "\n")
            .replace("\\r", "\r")
            .replace("\\t", "\t")
            .replace("\\e", "\x1B");
        let mut pieces = template.split('{');
        self.printout.text.extend(pieces.next());
        for piece in pieces {
            let filled = piece
                .split_once('}')
                .and_then(|(blank, rest)| Some(self.fill(blank, disk, pegs)? + rest));
            self.printout.text += &filled.unwrap_or(format!("{{{piece}"));
        }
    }

    fn fill(&self, blank: &str, disk: usize, [from, to, spare]: [usize; 3]) -> Option<String> {
        let step = self.printout.moves.len();
        let suffix = if (11..=13).contains(&(step % 100)) {
            None
        } else {
            ["th", "st", "nd", "rd"].get(step % 10)
        };
        Some(match blank {
            "f" => self.style.pegs[from].to_owned(),
            "t" => self.style.pegs[to].to_owned(),
            "v" => self.style.pegs[spare].to_owned(),
            "d" => disk.to_string(),
            "d0" => (disk - 1).to_string(),
            "db" => (self.n + 1 - disk).to_string(),
            "word" => "tiny small medium large big huge vast giant colossal"
                .split(' ')
                .nth(disk - 1)?
                .to_string(),
            "s" => step.to_string(),
            "s0" => (step - 1).to_string(),
            "s4" => format!("{step:4}"),
            "ord" => format!("{step}{}", suffix.unwrap_or(&"th")),
            "n" => self.n.to_string(),
            "total" => ((1 << self.n) - 1).to_string(),
            "indent" => "  ".repeat(self.n - disk),
            "digits" => {
                self.drawing(|disk| disk.map_or("| ".to_owned(), |disk| format!("{disk:<2}")))
            }
            "bars" => self
                .drawing(|disk| format!("{0:>1$}|{0:<1$}", "=".repeat(disk.unwrap_or(0)), self.n)),
            _ => return self.stack(blank),
        })
    }

    /// `a` is the first peg's disks; `a_` has no commas, `ar` the top first, and `a0` zeros to fill it.
    fn stack(&self, blank: &str) -> Option<String> {
        let (peg, form) = blank.split_at_checked(1)?;
        let mut disks = self.stacks["abc".find(peg)?].clone();
        match form {
            "r" => disks.reverse(),
            "0" => disks.resize(self.n, 0),
            "" | "_" => {}
            _ => return None,
        }
        let disks: Vec<String> = disks.iter().map(usize::to_string).collect();
        Some(disks.join(if form == "_" { " " } else { ", " }))
    }

    fn drawing(&self, cell: impl Fn(Option<usize>) -> String) -> String {
        let row = |level: usize| {
            self.stacks
                .each_ref()
                .map(|stack| cell(stack.get(level).copied()))
                .join(" ")
                + "\n"
        };
        (0..self.n).rev().map(row).collect()
    }
}

/// The verdict by the solver's own rules, for a tower that may end on either peg.
pub fn true_verdict(n: usize, moves: &[[usize; 2]]) -> Verdict {
    let puzzle = Spec::parse(&Fields::default().with(Field::N, &n.to_string()))
        .unwrap()
        .puzzle();
    let mut state = puzzle.rules().start.clone();
    for ends in moves {
        let [from, to] = ends.map(|peg| Peg(peg as u8));
        let disk = state.towers().unwrap().top(from).unwrap_or(1);
        if puzzle
            .rules()
            .play(&mut state, Move::Disk { disk, from, to })
            .is_err()
        {
            return Verdict::Illegal;
        }
    }
    let places = state.towers().unwrap().places();
    match places.iter().all(|&peg| peg == places[0] && peg != Peg::A) {
        true if moves.len() == (1 << n) - 1 => Verdict::Right,
        true => Verdict::Longer,
        false => Verdict::Unfinished,
    }
}

/// A seeded source of numbers, so that a failure can be repeated.
pub struct Dice(pub u64);

impl Dice {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self
            .0
            .wrapping_mul(6364136223846793005)
            .wrapping_add(1442695040888963407);
        (self.0 >> 33) as usize % bound
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len())]
    }
}
