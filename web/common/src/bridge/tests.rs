use super::*;
use crate::address::View;
use crate::assignment::AssignmentForm;
use anystep_model::{Model, Surroundings};
use anystep_scene::Shade;
use anystep_solver::{CodeLanguage, Fields, Lang};

fn assert_crosses<M: Message + std::fmt::Debug>(message: M) {
    let texts = message.encode();
    let texts: Vec<&str> = texts.iter().map(String::as_str).collect();
    assert_eq!(M::decode(&texts), Some(message));
}

#[test]
fn the_checkers_messages_arrive_as_they_were_sent() {
    let assignment = AssignmentForm {
        n: " 3&to=".into(),
        to: String::new(),
    };
    for (view, lang) in View::ALL.into_iter().zip(Lang::ALL) {
        assert_crosses(CheckersEvent::Show(view));
        for &code in CodeLanguage::ALL {
            assert_crosses(CheckersEvent::SetCode(code));
            let assignment = assignment.clone();
            assert_crosses(CheckersInput {
                view,
                lang,
                shade: Shade::Dark,
                reduces_motion: true,
                code,
                assignment,
            });
        }
    }
    assert_crosses(CheckersEvent::Assign(assignment));
    assert_crosses(CheckersEvent::Open(
        Fields::from_query("n=64&step=2^63%2B1").into(),
    ));
}

#[test]
fn the_shared_player_arrives_with_its_attempt() {
    let lang = Lang::default();
    assert_crosses(ShareInput { lang, player: None });
    for query in [
        "n=3&caption=a+%26+b%2B1",
        "n=3&mode=try&attempt=AB,AC,undo1",
        "n=3&step=5&attempt=from0,AB",
        // This one begins too late to be replayed from the start.
        "n=40&step=2^39&mode=try&attempt=BC",
    ] {
        let player = SharedPlayer::of(&Model::new(
            &Fields::from_query(query),
            Surroundings::default(),
        ));
        assert_eq!(player.attempt.is_some(), query.contains("attempt"));
        assert_crosses(ShareInput {
            lang,
            player: Some(player),
        });
    }
}
