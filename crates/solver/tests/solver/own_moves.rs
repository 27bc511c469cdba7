//! The `moves` option, against the solutions and a plain replay.

use anystep_solver::{
    Field, Fields, Illegal, Lang, Options, Panel, Peg, Spec, Step, WrittenMove, moves_after,
    parse_puzzle, write_moves,
};

fn view(query: &str) -> Options {
    Options::parse(&Fields::from_query(query)).unwrap()
}

fn refusal(query: &str) -> String {
    let refusal = parse_puzzle(&Fields::from_query(query)).err().unwrap();
    refusal.message(Lang::En)
}

#[test]
fn a_solution_given_as_moves_has_the_same_steps() {
    let queries = [
        "n=10",
        "puzzle=hanoi-cyclic&n=6",
        "puzzle=hanoi-multipeg&pegs=8&n=40",
        "puzzle=hanoi-any&start=CCAB&goal=AACC",
        "puzzle=stones&n=300",
    ];
    for query in queries {
        let solution = Spec::parse(&Fields::from_query(query)).unwrap().puzzle();
        let list: Vec<WrittenMove> = moves_after(solution.clone(), &Step::ZERO)
            .map(Into::into)
            .collect();
        let own = view(&format!("{query}&moves={}", write_moves(&list)));
        assert!(own.moves.unwrap().reaches_goal(), "{query}");
        let own = own.puzzle;
        assert_eq!(own.total(), solution.total());
        for step in (0..=list.len() as u64 + 1).map(Step::from) {
            assert_eq!(
                own.state_at(&step),
                solution.state_at(&step),
                "{query} {step}"
            );
            assert_eq!(
                own.move_at(&step),
                solution.move_at(&step),
                "{query} {step}"
            );
        }
        let goal = &solution.rules().goal;
        assert_eq!(own.step_of(goal).as_ref(), Some(solution.total()));
    }
}

#[test]
fn the_total_counts_the_moves_before_the_first_illegal_one() {
    let wrong_way = Illegal::WrongWay {
        from: Peg::A,
        to: Peg::C,
    };
    let cases = [
        (
            "n=3&moves=AC+AC+AB",
            1,
            Illegal::OnSmaller { disk: 2, below: 1 },
        ),
        ("n=3&moves=BC", 0, Illegal::EmptyPeg(Peg::B)),
        ("n=3&moves=AB+BB", 1, Illegal::SamePeg(Peg::B)),
        (
            "n=3&moves=1AB+3AC",
            1,
            Illegal::NotOnTop {
                disk: 3,
                peg: Peg::A,
            },
        ),
        ("puzzle=hanoi-adjacent&moves=AC", 0, wrong_way),
        ("puzzle=stones&n=4&moves=4+8+6", 2, Illegal::Slide),
        ("puzzle=stones&n=4&moves=4-8", 0, Illegal::NotTheGap),
        (
            "puzzle=stones&n=4&moves=4294967295",
            0,
            Illegal::NotTwoStones,
        ),
    ];
    for (query, total, rule) in cases {
        let view = view(&format!("{query}&step=end"));
        assert_eq!(view.step, Step::from(total as u32), "{query}");
        assert_eq!(view.moves.unwrap().refused().unwrap().rule, rule, "{query}");
    }
}

#[test]
fn moves_are_read_as_people_write_them_and_kept_whole_in_a_link() {
    let link = |query: &str| view(query).fields().to_query();
    let clean = "puzzle=hanoi&n=3&step=0&moves=AC,AB,AB,CB";
    let untidy = [
        "ac ab ab cb",
        "A->C, A->B; A→B\nC-B",
        "13 12 12 32",
        "ＡＣ、ＡＢ、ＡＢ、ＣＢ",
        "ACABABCB",
    ];
    for moves in untidy {
        assert_eq!(link(&format!("n=3&moves={moves}")), clean, "{moves}");
    }
    assert!(link("n=12&moves=1 A C\n12 A B").ends_with("moves=1AC,12AB"));
    assert!(link("puzzle=stones&n=4&moves= 4, 8→4").ends_with("moves=4,8-4"));
    assert_eq!(link("n=3&moves=+"), link("n=3"));
    assert!(view("moves=none").puzzle.total().is_zero());
}

#[test]
fn a_word_that_is_no_move_is_quoted() {
    assert!(
        refusal("moves=AC+AD+CB").starts_with("moves “AD” is not a list of moves. Give two pegs")
    );
    assert!(refusal("moves=AC+B").starts_with("moves “B”"));
    assert!(refusal("moves=A1C").starts_with("moves “A1C”"));
    assert!(refusal("puzzle=stones&moves=4+AC").contains("4 8 2"));
    assert!(refusal(&format!("moves={}", "AC".repeat(10_001))).contains("is too long"));
    let (_, refusals) = Options::parse_lenient(&Fields::from_query("n=2&moves=X&step=9&frames=8"));
    assert_eq!(refusals.len(), 1);
}

#[test]
fn what_is_about_calls_does_not_apply() {
    let view = view("n=3&moves=AC&panels=tree,pegs,code&by=call&block=2&event=1");
    assert_eq!(view.panels, Some(vec![Panel::Pegs]));
    assert_eq!(
        view.fields().without(Field::Panels).to_query(),
        "puzzle=hanoi&n=3&step=0&moves=AC"
    );
}
