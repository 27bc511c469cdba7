//! The code panel: the line that runs, and the open calls.

use crate::{open, transport};
use anystep_listing::TokenKind;
use anystep_model::view::{CodeView, FrameRow};
use anystep_model::{Action, Model, PanelAction, TransportAction};
use anystep_solver::{CATALOGUE, CodeLanguage, Direction, Lang, PegRole, Span};

/// At most one line runs.
fn running(view: &CodeView) -> Option<&'static str> {
    let mut lines = view.lines.iter().filter(|line| line.is_running);
    let first = lines.next();
    assert_eq!(lines.next(), None);
    first.map(|line| line.source.code.trim())
}

fn calls<'a>(rows: impl Iterator<Item = &'a FrameRow>) -> Vec<String> {
    rows.map(|row| row.call.to_string()).collect()
}

/// Each frame as "line call: words".
fn frames(model: &Model) -> Vec<String> {
    let describe = |row: &FrameRow| format!("{} {}: {}", row.line + 1, row.call, row.doing);
    model.code().frames.rows().map(describe).collect()
}

/// The pegs that the board calls from, to and spare.
fn pegs_by_role(model: &Model) -> String {
    let roles = model.board().unwrap().marks.roles.unwrap();
    let pegs = PegRole::ALL.map(|role| {
        roles
            .peg(role)
            .map_or("-".to_owned(), |peg| peg.to_string())
    });
    pegs.join(", ")
}

/// The line that runs, and the calls that are open.
type Stop = (Option<&'static str>, Vec<String>);

/// Runs the Python listing by hand, and notes each place where a debugger would stop.
fn trace(
    n: u32,
    [source, target, spare]: [char; 3],
    stack: &mut Vec<String>,
    stops: &mut Vec<Stop>,
) {
    stack.push(format!("hanoi({n}, {source}, {target}, {spare})"));
    stops.push((Some("def hanoi(n, source, target, spare):"), stack.clone()));
    if n == 1 {
        stops.push((Some("move(1, source, target)"), stack.clone()));
    } else {
        trace(n - 1, [source, spare, target], stack, stops);
        stops.push((Some("hanoi(n - 1, source, spare, target)"), stack.clone()));
        stops.push((Some("move(n, source, target)"), stack.clone()));
        trace(n - 1, [spare, target, source], stack, stops);
        stops.push((Some("hanoi(n - 1, spare, target, source)"), stack.clone()));
    }
    stack.pop();
}

#[test]
fn stepping_by_call_follows_a_real_run() {
    let mut stops = Vec::new();
    trace(4, ['A', 'B', 'C'], &mut Vec::new(), &mut stops);
    stops.push((None, Vec::new()));
    let mut model = open("n=4&to=B&by=call&code=python&panels=code");
    assert_eq!(pegs_by_role(&model), "A, B, C");
    assert_eq!(running(&model.code()), None);
    for (line, stack) in stops {
        transport(&mut model, TransportAction::Nudge(Direction::Forward));
        let view = model.code();
        assert_eq!(running(&view), line);
        assert_eq!(calls(view.frames.rows()), stack);
        let innermost = stack.last().map_or("A, B, C)", String::as_str);
        assert!(innermost.ends_with(&(pegs_by_role(&model) + ")")));
    }
    assert_eq!(model.code().notice, Some("Every call has returned."));
}

#[test]
fn each_frame_says_what_it_does_at_its_line() {
    let expected = [
        "5 hanoi(3, A, C, B): waiting for 2 disks to come back on top",
        "3 hanoi(2, B, C, A): waiting for 1 disk to get out of the way",
        "2 hanoi(1, B, A, C): moves disk 1, B → A",
    ];
    assert_eq!(frames(&open("n=3&step=5")), expected);
    assert_eq!(
        frames(&open("n=3&step=3&by=call&event=2")),
        ["3 hanoi(3, A, C, B): back from hanoi(2, A, B, C)"]
    );
}

#[test]
fn other_puzzles_have_their_own_functions_and_parameters() {
    for (query, expected) in [
        (
            "puzzle=hanoi-adjacent&n=2&step=4",
            ["across(2, A, C)", "across(1, C, A)"],
        ),
        ("puzzle=hanoi-cyclic&n=2&step=4", ["far(2)", "near(1)"]),
        (
            "puzzle=hanoi-multipeg&n=3&step=3",
            ["carry(3, A, D, ABCD)", "carry(2, A, D, ACD)"],
        ),
        ("puzzle=hanoi-any&n=2&step=1", ["solve(2)", "gather(1, B)"]),
        (
            "puzzle=stones&n=5&step=3&code=java",
            ["stones(5)", "stones(4)"],
        ),
        (
            "puzzle=stones-shortest&n=11&step=5",
            ["short(11)", "tait(4)"],
        ),
    ] {
        assert_eq!(calls(open(query).code().frames.rows()), expected, "{query}");
    }
}

#[test]
fn the_stones_run_their_named_lines() {
    for (step, line) in [
        (1, "jump(n)"),
        (2, "jump(2 * n - 1)"),
        (3, "jump(cell)"),
        (7, "jump(cell)"),
    ] {
        let view = open(&format!("puzzle=stones&n=5&code=python&step={step}")).code();
        assert_eq!(running(&view), Some(line));
    }
}

#[test]
fn a_hop_runs_its_callers_line() {
    let model = open("n=64&block=63&step=2^63-1&code=cpp");
    assert_eq!(
        running(&model.code()),
        Some("hanoi(n - 1, from, spare, to);")
    );
    assert_eq!(
        frames(&model)[1],
        "1 hanoi(63, A, B, C): taken on trust: 63 disks · A → B"
    );
    let whole = open("n=3&block=3&step=7").code();
    assert_eq!(running(&whole), Some("hanoi(n, from, to, spare):"));
}

#[test]
fn a_deep_stack_keeps_both_ends_and_counts_the_rest() {
    let frames = open("n=10000&step=1").code().frames;
    let three = frames.fitted(3);
    let expected = [
        "hanoi(10000, A, C, B)",
        "hanoi(2, A, C, B)",
        "hanoi(1, A, B, C)",
    ];
    assert_eq!(calls(three.rows()), expected);
    assert_eq!(three.left_out, 9997);
    let one = frames.fitted(0);
    assert_eq!(calls(one.rows()), ["hanoi(1, A, B, C)"]);
    assert_eq!(one.left_out, 9999);
}

#[test]
fn the_calls_left_out_open_in_batches() {
    let mut model = open("n=10000&step=1");
    for (action, shown) in [
        (PanelAction::MoreFrames, 38),
        (PanelAction::MoreFrames, 68),
        (PanelAction::FewerFrames, 8),
    ] {
        model.apply(Action::Panel(action));
        let frames = model.code().frames;
        assert_eq!(frames.rows().count() as u32, shown);
        assert_eq!(frames.left_out, 10_000 - shown);
    }
}

#[test]
fn the_roles_swap_in_every_language() {
    use PegRole::{From, Spare, To};
    for language in CodeLanguage::ALL {
        for lang in Lang::ALL {
            let query = format!("n=3&step=4&code={}&lang={}", language.name(), lang.tag());
            let view = open(&query).code();
            let tokens = view.lines.iter().flat_map(|line| line.source.tokens());
            let roles = tokens.filter_map(|token| match token.kind {
                TokenKind::Role(role) => Some(role),
                _ => None,
            });
            let expected = [
                &[From, To, Spare][..],
                &[From, To],
                &[From, Spare, To],
                &[From, To],
                &[Spare, To, From],
            ];
            assert_eq!(roles.collect::<Vec<_>>(), expected.concat(), "{query}");
        }
    }
}

#[test]
fn the_pegs_have_only_the_roles_that_the_call_has() {
    for (query, pegs) in [
        ("puzzle=hanoi-adjacent&n=2&step=4", "C, A, -"),
        ("puzzle=hanoi-multipeg&n=3", "A, D, -"),
        ("puzzle=hanoi-any&n=2&step=1", "-, B, -"),
        ("n=4&block=3&step=7", "A, C, B"),
    ] {
        assert_eq!(pegs_by_role(&open(&format!("{query}&panels=code"))), pegs);
    }
    assert_eq!(open("panels=tree").board().unwrap().marks.roles, None);
}

#[test]
fn lines_stand_for_their_pieces_unless_they_never_run() {
    let pieces = |query| -> Vec<Option<Span>> {
        open(query)
            .code()
            .lines
            .iter()
            .map(|line| line.pieces)
            .collect()
    };
    let disks = |first, last| Some(Span::new(first, last));
    assert_eq!(
        pieces("n=3&step=4"),
        [disks(1, 3), None, disks(1, 2), disks(3, 3), disks(1, 2)]
    );
    assert_eq!(
        pieces("n=3&step=1"),
        [disks(1, 1), disks(1, 1), None, None, None]
    );
}

#[test]
fn a_puzzle_without_the_chosen_listing_shows_its_pseudo_code() {
    let view = open("puzzle=hanoi-cyclic&code=java").code();
    assert_eq!(view.language, CodeLanguage::Pseudo);
}

#[test]
fn one_line_runs_at_every_stop_of_every_listing() {
    const PRESSES: u32 = 150;
    for kind in CATALOGUE {
        for language in CodeLanguage::ALL {
            for lang in Lang::ALL {
                for size in ["n=4", "n=15", "n=4&block=2"] {
                    let query = format!(
                        "puzzle={}&{size}&by=call&code={}&lang={}",
                        kind.name,
                        language.name(),
                        lang.tag()
                    );
                    let mut model = open(&query);
                    for _ in 0..PRESSES {
                        transport(&mut model, TransportAction::Nudge(Direction::Forward));
                        let view = model.code();
                        let depth = model.open_calls().depth;
                        assert_eq!(running(&view).is_some(), depth > 0, "{query}");
                        assert_eq!(
                            view.frames.rows().count() as u32 + view.frames.left_out,
                            depth,
                            "{query}"
                        );
                    }
                }
            }
        }
    }
}
