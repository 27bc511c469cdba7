//! The three exercises, worked as a learner would.

use crate::{act, choose, errors, open, position, reloaded, status, step, transport};
use anystep_diagnosis::function::Arguments;
use anystep_model::exercise::descent::Judgement;
use anystep_model::exercise::write::WriteSession;
use anystep_model::exercise::{Win, call_text};
use anystep_model::keys::{self, Focus, Key, KeyOutcome};
use anystep_model::{Action, AttemptAction, ExerciseAction, Model, TransportAction};
use anystep_scene::{Hit, Point, Touched};
use anystep_solver::{Direction, Function, Lang, Mode, Peg, PegNames};
use std::cmp::Ordering;

const RIGHT: &str = "base 1 from to; call n-1 from spare to; move from to; call n-1 spare to from";

/// A model in `mode=write`, with what its component keeps.
struct Writer(Model, WriteSession);

impl Writer {
    fn new(n: u32, program: &str) -> Writer {
        Writer(
            open(&format!("n={n}&mode=write&program={program}")),
            WriteSession::default(),
        )
    }

    fn press(&mut self, button: impl Fn(&mut WriteSession, &Model) -> Vec<Action>) -> String {
        for action in button(&mut self.1, &self.0) {
            self.0.apply(action);
        }
        transport(&mut self.0, TransportAction::Last);
        self.1.view(&self.0).unwrap().status.unwrap().text
    }

    fn frames(&self) -> Vec<String> {
        let frames = self.1.view(&self.0).unwrap().frames.into_iter();
        frames
            .map(|frame| {
                format!(
                    "{} {}",
                    call_text(frame.arguments, &PegNames::LETTERS),
                    frame.statement + 1
                )
            })
            .collect()
    }
}

fn win(mode: Mode, mistakes: u32, hints: u32) -> Option<Win> {
    Some(Win {
        mode,
        mistakes,
        hints,
    })
}

#[test]
fn a_run_stops_at_the_line_and_the_call_of_its_first_illegal_move() {
    let mut writer = Writer::new(3, &RIGHT.replace("from spare to", "from to spare"));
    assert_eq!(
        writer.press(WriteSession::run),
        "Line 3 of hanoi(2, A, C, B) moves disk 2 from A to C. Disk 2 cannot go on the smaller disk 1. \
         The smallest n that fails is 2."
    );
    assert_eq!(
        writer.frames(),
        ["hanoi(3, A, C, B) 2", "hanoi(2, A, C, B) 3"]
    );
    assert_eq!(
        (position(&writer.0).as_str(), writer.0.win()),
        ("CAA", None)
    );
    writer.press(WriteSession::run);
    assert_eq!(writer.0.work().mistakes, 1);

    writer.0.apply(Action::Exercise(ExerciseAction::Edit(
        Function::parse(RIGHT).unwrap(),
    )));
    assert_eq!(position(&writer.0), "AAA");
    assert!(writer.press(WriteSession::run).starts_with("Solved."));
    assert_eq!(
        (position(&writer.0).as_str(), writer.0.win()),
        ("CCC", win(Mode::Write, 1, 0))
    );
}

#[test]
fn a_function_that_suits_only_the_assigned_size_is_not_solved() {
    let mut writer = Writer::new(2, &RIGHT.replace("spare to from", "spare to to"));
    assert_eq!(
        writer.press(WriteSession::run),
        "It works for n = 2. The smallest n that fails is 3."
    );
    assert_eq!(
        (writer.1.view(&writer.0).unwrap().next_size, writer.0.win()),
        (Some(3), None)
    );
}

#[test]
fn calls_without_a_base_case_pile_up_below_zero() {
    let mut writer = Writer::new(1, "call n-1 from spare to");
    assert!(
        writer
            .press(WriteSession::run)
            .starts_with("The calls pile up")
    );
    assert_eq!(writer.frames()[2], "hanoi(-1, A, C, B) 1");
}

#[test]
fn the_solver_plays_a_right_function_for_64_disks_as_a_run_would() {
    for program in [RIGHT.to_owned(), RIGHT.replace("base 1 from to", "base 0")] {
        let [mut small, mut large] = [8, 8].map(|n| Writer::new(n, &program));
        small.press(WriteSession::run);
        large.press(|session, model| session.run_with(64, model));
        assert_eq!(step(&large.0), u64::MAX.to_string());
        for number in 1..=255 {
            for writer in [&mut small, &mut large] {
                transport(&mut writer.0, TransportAction::SeekText(number.to_string()));
            }
            assert_eq!(large.frames()[56..], small.frames());
        }
        assert_eq!(
            reloaded(&large.0).address(),
            Writer::new(8, &program).0.address()
        );
    }
}

#[test]
fn hints_say_what_then_where_and_only_then_the_answer() {
    let mut writer = Writer::new(3, &RIGHT.replace("spare to from", "to spare from"));
    assert!(
        writer
            .press(WriteSession::hint)
            .starts_with("After disk n has moved")
    );
    assert_eq!(writer.1.view(&writer.0).unwrap().hinted, None);
    assert_eq!(writer.press(WriteSession::hint), "Look at line 4.");
    for _ in 0..2 {
        assert_eq!(
            writer.press(WriteSession::hint),
            "Line 4 should read: hanoi(n − 1, spare, to, from)"
        );
    }
    assert_eq!(reloaded(&writer.0).work().hints, 3);
}

#[test]
fn a_program_is_read_as_people_type_it_or_refused_with_the_cause() {
    let typed = "BASE 1 from,to；%0A call(n − 1, from, spare, to)%0D%0Amove from to;call n-1 spare to from.";
    assert_eq!(Writer::new(3, typed).0.work().function.to_string(), RIGHT);
    for (program, message) in [
        (
            "print from to",
            "“print from to” is not a statement. Begin each statement with base, call or move.",
        ),
        ("call n-3 from to spare", "Write call, then n, n-1 or n-2"),
        ("move from", "Write move and two of"),
        ("base 0 from to", "Write base 0"),
        (
            &["move ? ?"; 7].join(";"),
            "is too long. Give one to six statements",
        ),
    ] {
        let model = Writer::new(3, program).0;
        assert!(errors(&model)[0].contains(message), "{:?}", errors(&model));
        assert_eq!(model.work().function, Function::default());
    }
    for query in [
        "puzzle=stones&mode=write",
        "puzzle=hanoi-cyclic&mode=predict",
        "moves=AC&mode=write",
    ] {
        let model = open(query);
        assert_eq!((model.mode(), errors(&model).len()), (Mode::Watch, 1));
    }
}

/// Each inner call with the step at which it begins, by plain recursion.
fn calls(n: i32, [from, to, spare]: [Peg; 3], moves: &mut u32, found: &mut Vec<(u32, Arguments)>) {
    found.push((
        *moves,
        Arguments {
            n,
            pegs: [from, to, spare],
        },
    ));
    if n > 1 {
        calls(n - 1, [from, spare, to], moves, found);
    }
    *moves += 1;
    if n > 1 {
        calls(n - 1, [spare, to, from], moves, found);
    }
}

#[test]
fn every_call_in_the_range_is_asked_in_order_and_only_its_own_arguments_pass() {
    let mut all = Vec::new();
    calls(5, [Peg::A, Peg::C, Peg::B], &mut 0, &mut all);
    for (first, last) in [(0, 31), (3, 12), (4, 5), (1, 2), (16, 31)] {
        let mut model = open(&format!(
            "n=5&mode=predict&range={first}..{last}&panels=tree"
        ));
        assert!(model.panels().is_empty());
        let expected = all[1..]
            .iter()
            .filter(|(start, _)| (first..last).contains(start));
        let mut expected = expected.map(|&(_, call)| call).zip(1u32..);
        assert_eq!(
            model.calls_in_range(),
            (expected.clone().count() as u32).into()
        );
        while model.transport().can_advance {
            if let Some(question) = model.call_question() {
                let mut copy = reloaded(&model);
                // Without an answer it reopens at the start of the range, which may come before the first call.
                while copy.work().answered == 0
                    && copy.call_question().is_none()
                    && copy.transport().can_advance
                {
                    transport(&mut copy, TransportAction::Nudge(Direction::Forward));
                }
                assert_eq!(copy.call_question().as_ref(), Some(&question));
                let (call, number) = expected.next().unwrap();
                let objects = |guess| {
                    question
                        .objection(guess, &PegNames::LETTERS, Lang::En)
                        .is_some()
                };
                let [from, to, spare] = call.pegs;
                model.apply(Action::Exercise(ExerciseAction::Answer));
                assert_eq!(question.number, number.into());
                assert!(!objects(call) && question.sizes().contains(&call.n));
                assert!(objects(Arguments {
                    n: call.n + 1,
                    ..call
                }));
                for pegs in [[to, from, spare], [from, spare, to], [from, to, to]] {
                    assert!(objects(Arguments { pegs, ..call }));
                }
            }
            transport(&mut model, TransportAction::Nudge(Direction::Forward));
        }
        assert_eq!(expected.next(), None);
    }
}

#[test]
fn a_prediction_begins_with_something_to_ask() {
    assert_eq!(step(&open("n=3&step=7&mode=predict")), "0");
    assert_eq!(step(&open("n=5&mode=predict&listing=move")), "21");
    assert!(
        open("n=0&mode=predict&listing=move")
            .level_question()
            .is_none()
    );
}

#[test]
fn another_mistake_in_the_same_line_gets_its_own_first_hint() {
    let mut writer = Writer::new(3, &RIGHT.replace("n-1 from spare to", "n from to spare"));
    for _ in 0..2 {
        writer.press(WriteSession::hint);
    }
    let edited = Function::parse(&RIGHT.replace("from spare to", "from to spare")).unwrap();
    writer
        .0
        .apply(Action::Exercise(ExerciseAction::Edit(edited)));
    assert!(
        writer
            .press(WriteSession::hint)
            .starts_with("Before disk n moves")
    );
}

#[test]
fn no_key_steps_past_a_question() {
    let model = open("n=3&mode=predict");
    for name in ["ArrowRight", "End", " ", "PageDown"] {
        let key = Key {
            name,
            is_presenting: true,
            ..Key::default()
        };
        assert!(!matches!(
            keys::outcome(&model, key, Focus::Other),
            KeyOutcome::Act(_)
        ));
    }
}

#[test]
fn the_descent_is_found_level_by_level_and_the_board_waits() {
    let mut model = open("n=5&step=22&mode=predict&listing=move");
    let level = model.level_question().unwrap();
    let is_wrong = |side, typed| matches!(level.judge(side, typed, Lang::En), Judgement::Wrong(_));
    assert!(
        is_wrong(Ordering::Less, "22")
            && is_wrong(Ordering::Greater, "7")
            && is_wrong(Ordering::Equal, "")
    );
    assert!(matches!(
        level.judge(Ordering::Greater, "six", Lang::En),
        Judgement::Unreadable(_)
    ));
    for (side, rest, start) in [
        (Ordering::Greater, "６", 0u32),
        (Ordering::Less, "6", 16),
        (Ordering::Greater, "2", 16),
        (Ordering::Equal, "", 20),
    ] {
        model = reloaded(&model);
        assert_eq!(model.descent_board().unwrap().frame.number, start.into());
        assert_eq!(
            model.level_question().unwrap().judge(side, rest, Lang::En),
            Judgement::Right
        );
        model.apply(Action::Exercise(ExerciseAction::Answer));
    }
    assert!(model.level_question().is_none());
    assert_eq!(model.descent_board().unwrap().frame.number, 22u32.into());
}

#[test]
fn with_a_block_any_tower_is_solved_in_three_moves() {
    let mut model = open("n=64&block=63&mode=try");
    let middle_of_block = Hit {
        spot: 0,
        touched: Touched::Disk(30),
    };
    act(
        &mut model,
        AttemptAction::Press(middle_of_block, Point::default()),
    );
    act(&mut model, AttemptAction::Drag(Point::new(99.0, 0.0)));
    act(&mut model, AttemptAction::Release(Some(1)));
    assert_eq!(status(&model), "Last move: 63 disks as one, A → B.");
    choose(&mut model, &[0, 1]);
    assert_eq!(status(&model), "Disk 64 cannot go on the smaller disk 1.");
    let mut model = reloaded(&model);
    assert_eq!(position(&model), "B".repeat(63) + "A");
    choose(&mut model, &[0, 2, 1, 2]);
    assert_eq!(status(&model), "Solved in 3, the fewest possible.");
    assert_eq!(model.win(), win(Mode::Try, 1, 0));
}

#[test]
fn an_attempt_that_was_stored_without_a_block_keeps_its_single_moves() {
    assert_eq!(
        position(&open("n=4&block=3&mode=try&attempt=AB,AC")),
        "BCAA"
    );
    assert_eq!(
        position(&open("n=4&step=7&mode=try&attempt=block3,AC,BC")),
        "CCCC"
    );
}

#[test]
fn with_a_block_a_first_hint_names_the_subgoal_and_a_second_the_move() {
    let mut model = open("n=4&block=3&mode=try");
    act(&mut model, AttemptAction::Hint);
    assert!(status(&model).starts_with("Disk 4 must go to C."));
    assert_eq!(model.board().unwrap().marks.proposed, None);
    act(&mut model, AttemptAction::Hint);
    assert_eq!(
        status(&model),
        "A shortest way goes on with 3 disks as one, A → B."
    );
    assert_eq!(model.work().hints, 2);
}

#[test]
fn only_the_learners_own_moves_from_the_assigned_step_win() {
    let mut model = open("n=2&mode=try&attempt=AB,finish1");
    choose(&mut model, &[1, 2]);
    assert_eq!((position(&model).as_str(), model.win()), ("CC", None));

    let mut model = open("n=2");
    transport(&mut model, TransportAction::SeekText("2".into()));
    model.apply(Action::SetMode(Mode::Try));
    choose(&mut model, &[1, 2]);
    assert_eq!((position(&model).as_str(), model.win()), ("CC", None));

    let mut model = open("n=2&step=2&mode=try");
    choose(&mut model, &[1, 2]);
    assert_eq!(model.win(), win(Mode::Try, 0, 0));
}
