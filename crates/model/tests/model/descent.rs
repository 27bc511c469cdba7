//! The `move` and `state` listings, against those programs run by hand.

use crate::{errors, open, step, transport};
use anystep_listing::TokenKind;
use anystep_model::view::Trace;
use anystep_model::{Action, Model, PanelAction, SliderAction, TransportAction, ZoomAction};
use anystep_scene::Sought;
use anystep_solver::{CodeLanguage, Direction, Lang, ListingKind, PegRole, Span};

/// The values of n, from, to, spare, m and half at a level, and the line that it runs.
type Level = (String, &'static str);

fn find(n: u32, [source, target, spare]: [char; 3], m: u32, levels: &mut Vec<Level>) {
    let half = 1 << (n - 1);
    let values = format!("{n} {source} {target} {spare} {m} {half}");
    if m < half {
        levels.push((values, "return find(n - 1, source, spare, target, m)"));
        find(n - 1, [source, spare, target], m, levels);
    } else if m > half {
        levels.push((
            values,
            "return find(n - 1, spare, target, source, m - half)",
        ));
        find(n - 1, [spare, target, source], m - half, levels);
    } else {
        levels.push((values, "return n, source, target"));
    }
}

fn place(n: u32, [source, target, spare]: [char; 3], m: u32, levels: &mut Vec<Level>) {
    if n == 0 {
        return;
    }
    let half = 1 << (n - 1);
    let values = format!("{n} {source} {target} {spare} {m} {half}");
    if m < half {
        levels.push((values, "pegs[source].append(n)"));
        place(n - 1, [source, spare, target], m, levels);
    } else {
        levels.push((values, "pegs[target].append(n)"));
        place(n - 1, [spare, target, source], m - half, levels);
    }
}

fn trace(model: &Model) -> Trace {
    model.code().trace.unwrap()
}

/// The running level as the code shows it. The board and the tree must be at the same call.
fn running_level(model: &Model) -> Level {
    let view = model.code();
    let trace = view.trace.unwrap();
    let row = trace.levels.rows().last().unwrap();
    let values = row.values.clone().map(|value| value.text);

    let roles = model.board().unwrap().marks.roles.unwrap();
    assert_eq!(
        PegRole::ALL.map(|role| roles.peg(role).unwrap().to_string()),
        values[1..4]
    );
    let tree = model.tree();
    let drawing = tree.inputs.tree().draw(
        &tree.open,
        tree.sought.as_ref(),
        640.0,
        model.peg_names(),
        Lang::En,
    );
    let node = drawing.nodes.iter().find(|node| node.is_running).unwrap();
    assert_eq!(node.call.task.size().to_string(), values[0]);
    assert_eq!(model.step().since(&node.call.start).to_string(), values[4]);

    let line = view.lines.iter().find(|line| line.is_running).unwrap();
    (values.join(" "), line.source.code.trim())
}

fn forward(model: &mut Model) {
    transport(model, TransportAction::Nudge(Direction::Forward));
    while model.wants_ticks() {
        model.apply(Action::Tick { micros: 1_000_000 });
    }
}

#[test]
fn each_press_goes_one_level_down_and_back_again() {
    for (listing, first) in [("move", 1), ("state", 0)] {
        let mut stops = Vec::new();
        for m in first..32 {
            let mut levels = Vec::new();
            let run = if listing == "move" { find } else { place };
            run(5, ['A', 'B', 'C'], m, &mut levels);
            stops.extend(levels.into_iter().map(|level| (m.to_string(), level)));
        }
        let mut model = open(&format!(
            "n=5&to=B&step={first}&by=call&code=python&panels=code&listing={listing}"
        ));
        for stop in &stops {
            assert_eq!((step(&model), running_level(&model)), *stop);
            forward(&mut model);
        }
        assert!(!model.transport().can_advance);
        for stop in stops.iter().rev() {
            assert_eq!((step(&model), running_level(&model)), *stop);
            transport(&mut model, TransportAction::Nudge(Direction::Back));
        }
    }
}

#[test]
fn the_answer_waits_for_the_last_level() {
    let mut model = open("n=5&step=22&by=call&listing=move");
    for (finding, disks) in [
        ("22 > 16, so go right with 6", 5),
        ("6 < 8, so go left", 4),
        ("6 > 4, so go right with 2", 3),
    ] {
        assert_eq!(trace(&model).finding, finding);
        let board = model.board().unwrap();
        assert!(!board.shows_move);
        assert_eq!(board.marks.lit, Some(Span::new(1, disks)));
        assert!(
            model
                .caption()
                .unwrap()
                .sentence()
                .starts_with(&format!("Move 22 lies in: {disks} disks"))
        );
        let running = model.calls(8).rows.into_iter().find(|row| row.is_running);
        assert_eq!(running.unwrap().way, finding);
        forward(&mut model);
    }
    assert_eq!(trace(&model).finding, "2 is the middle: disk 2, C → A");
    assert!(model.board().unwrap().shows_move);
    assert_eq!(
        model.caption().unwrap().sentence(),
        "Move 22 of 31: disk 2, C → A"
    );
}

#[test]
fn a_position_is_known_from_the_largest_disk_down() {
    let model = open("n=5&step=22&by=call&listing=state&event=2");
    assert_eq!(trace(&model).finding, "6 ≥ 4, so disk 3 is on A");
    assert_eq!(model.board().unwrap().marks.lit, Some(Span::new(3, 5)));
    assert_eq!(model.tree().sought, Some(Sought::State(22u32.into())));
}

#[test]
fn by_move_and_under_the_thumb_a_descent_is_whole() {
    let levels = |model: &Model| trace(model).levels.rows().count();
    assert_eq!(levels(&open("n=5&step=22&listing=move")), 4);
    let mut model = open("n=5&by=call&listing=state");
    model.apply(Action::Slider(SliderAction::Grab));
    model.apply(Action::Slider(SliderAction::Slide("22".to_owned())));
    assert_eq!(levels(&model), 5);
}

#[test]
fn every_language_runs_the_line_with_the_same_pegs() {
    use PegRole::{From, Spare, To};
    let cases: [(&str, &[PegRole]); 6] = [
        ("move&step=3", &[From, Spare, To]),
        ("move&step=4", &[From, To]),
        ("move&step=5", &[Spare, To, From]),
        ("state&step=3", &[From]),
        ("state&step=4", &[To]),
        ("state&step=5", &[To]),
    ];
    for language in CodeLanguage::ALL {
        for lang in Lang::ALL {
            for (case, expected) in cases {
                let query = format!(
                    "n=3&by=call&code={}&lang={}&listing={case}",
                    language.name(),
                    lang.tag()
                );
                let view = open(&query).code();
                let roles = |line: usize| -> Vec<PegRole> {
                    let tokens = view.lines[line].source.tokens().into_iter();
                    let role = |kind| match kind {
                        TokenKind::Role(role) => Some(role),
                        _ => None,
                    };
                    tokens.filter_map(|token| role(token.kind)).collect()
                };
                assert_eq!(roles(0), PegRole::ALL, "{query}");
                assert_eq!(
                    roles(view.trace.as_ref().unwrap().line),
                    expected,
                    "{query}"
                );
            }
        }
    }
}

#[test]
fn a_node_and_step_out_lead_to_levels() {
    let mut model = open("n=5&step=22&by=call&listing=move");
    let place = |model: &Model| (step(model), model.options().event);
    for (number, expected) in [(22u32, ("22", 2)), (3, ("4", 2))] {
        let call = model.solution().call_at(&number.into(), 2).unwrap();
        model.apply(Action::Zoom(ZoomAction::GoToCall { call, level: 2 }));
        assert_eq!(place(&model), (expected.0.to_owned(), expected.1));
    }
    model.apply(Action::Zoom(ZoomAction::StepOut));
    assert_eq!(place(&model), ("5".to_owned(), 4));
}

#[test]
fn a_descent_needs_the_classic_tower_and_no_blocks() {
    for query in [
        "puzzle=stones",
        "puzzle=hanoi-cyclic",
        "block=2",
        "moves=AC",
    ] {
        let model = open(&format!("{query}&listing=move&step=1"));
        assert_eq!(model.listing(), ListingKind::Solve, "{query}");
        assert!(errors(&model).is_empty());
    }
    let mut model = open("block=2");
    model.apply(Action::Panel(PanelAction::SetListing(ListingKind::State)));
    assert_eq!(model.listing(), ListingKind::State);

    assert!(errors(&open("n=5&step=22&listing=move&event=4"))[0].contains("0 to 3"));
    assert!(errors(&open("listing=all"))[0].contains("solve, move"));
    for query in ["listing=move", "n=0&listing=state&by=call"] {
        assert!(open(query).code().notice.is_some());
    }
}

#[test]
fn a_deep_descent_keeps_both_ends_and_its_page_of_the_shortcut() {
    let model = open("n=10000&step=2^9999+1&by=call&listing=move&event=5000");
    let levels = trace(&model).levels;
    assert_eq!(levels.rows().count() as u32 + levels.left_out, 5001);
    let values = levels.outermost.unwrap().values.map(|value| value.text);
    assert_eq!(values, ["10000", "A", "C", "B", "2⁹⁹⁹⁹ + 1", "2⁹⁹⁹⁹"]);
    assert!(model.calls(8).rows.iter().any(|row| row.is_running));
}
