//! Testing a program.

use super::*;
use crate::render::draw::RouteLine;

/// Says of every maze that it has no route.
const PESSIMIST: &str = r#"fn main() {
    for line in std::io::stdin().lines().map(Result::unwrap) {
        if !line.contains(' ') && line != "0" && line != "END" {
            println!("{line}\n  No Solution Possible");
        }
    }
}"#;

#[test]
fn a_dropped_program_runs_only_once_agreed_to_and_lands_on_its_smallest_maze() {
    let mut user = User::with("detour.in", DETOUR);
    std::fs::write(user.path("pessimist.rs"), PESSIMIST).unwrap();
    user.does(Open::Dropped(vec![user.path("pessimist.rs")]));
    assert!(user.session.testing().trials().is_empty());
    user.answers("Test pessimist.rs?", "Run it for UVa 816");

    for _ in 0..2 {
        assert_eq!((user.names().len(), user.session.document().current(), user.session.sides()), (2, 1, 2));
        assert!(user.scene(0).routes.is_empty() && !user.maze().has_signs());
        assert!(matches!(user.scene(1).routes[..], [(_, RouteLine::Right)]));
        user.does(Test::Again);
    }
    user.does(Switch::Playback);
    user.does(Switch::Escape);
    assert!(matches!(user.session.activity(), Activity::Reviewing(_)));
}

#[test]
fn a_test_that_ends_during_a_talk_waits_to_be_looked_at() {
    let mut user = User::with("detour.in", DETOUR);
    std::fs::write(user.path("pessimist.rs"), PESSIMIST).unwrap();
    user.session.apply(Test::Run(vec![user.path("pessimist.rs")]));
    user.does(Present::Toggle);
    assert!(user.session.activity().talk().is_some() && user.session.is_saved());
    user.does(Present::Toggle);
    user.does(Switch::Review);
    assert_eq!((user.names().len(), user.session.sides()), (2, 2));
}

#[test]
fn dropped_homework_is_marked_and_leaves_the_document_alone() {
    let mut user = User::with("yard.ron", include_str!("../../../../tests/frozen/version-3.ron"));
    std::fs::write(user.path("form.csv"), include_str!("../../../../tests/frozen/homework-1.txt")).unwrap();
    user.does(Open::Dropped(vec![user.path("form.csv")]));
    let marking = user.take(|effect| if let Effect::Marks(marking) = effect { Some(marking) } else { None });
    assert_eq!(marking.rows.iter().map(|row| row.score()).collect::<Vec<_>>(), [Some(100), Some(25), Some(50)]);
    // The third code is for another exercise, so its mistake is left out.
    assert_eq!((marking.common_mistakes().len(), user.names()), (1, vec!["Yard"]));
}

#[test]
fn a_dropped_folder_of_programs_is_tested_even_if_it_holds_a_homework_code() {
    let mut user = User::with("yard.ron", include_str!("../../../../tests/frozen/version-3.ron"));
    std::fs::create_dir(user.path("class")).unwrap();
    std::fs::write(user.path("class/form.csv"), include_str!("../../../../tests/frozen/homework-1.txt")).unwrap();
    user.does(Open::Dropped(vec![user.path("class")]));
    let marking = user.take(|effect| if let Effect::Marks(marking) = effect { Some(marking) } else { None });
    assert_eq!(marking.rows.len(), 3);

    std::fs::write(user.path("class/pessimist.rs"), PESSIMIST).unwrap();
    user.does(Open::Dropped(vec![user.path("class")]));
    let question = user.take(|effect| if let Effect::Ask(question) = effect { Some(question) } else { None });
    assert!(question.title.starts_with("Test "), "{}", question.title);
}

#[test]
fn every_hand_in_of_a_class_is_listed_by_its_own_name() {
    let mut user = User::with("detour.in", DETOUR);
    std::fs::create_dir_all(user.path("class/Ada")).unwrap();
    std::fs::write(user.path("class/Bo.pdf"), "").unwrap();
    user.does(Test::Run(vec![user.path("class")]));
    let rows: Vec<_> = user.session.testing().trials().iter().map(|trial| (&*trial.name, trial.summary())).collect();
    assert_eq!(rows, [("Ada", "It holds no files."), ("Bo.pdf", "It holds no program, only Bo.pdf.")]);
}

#[test]
fn a_class_is_shown_without_names_and_each_student_gets_a_page() {
    let mut user = User::with("detour.in", DETOUR);
    std::fs::create_dir_all(user.path("class/Ada")).unwrap();
    std::fs::write(user.path("class/Bo & Co.rs"), PESSIMIST).unwrap();
    user.does(Test::Run(vec![user.path("class")]));
    assert_eq!(user.session.testing().name_of(1), "Program 2");
    assert!(user.maze().note().starts_with("From the smallest input") && !user.maze().note().contains("Bo"));
    user.does(Test::ShowNames(true));
    assert_eq!(user.session.testing().name_of(1), "Bo & Co.rs");

    let feedback = Shared::new(user.session.testing().feedback().unwrap());
    user.does(Export::To(feedback, user.path("feedback")));
    assert!(user.read("feedback/Ada.html").contains("It holds no files."));
    let page = user.read("feedback/Bo _ Co.rs.html");
    assert!(page.contains("Bo &amp; Co.rs: wrong answer") && page.contains("<svg") && !page.contains("Ada"));
}

#[test]
fn a_dropped_program_keeps_the_judge_that_it_ran_for() {
    let mut user = User::with("detour.in", DETOUR);
    std::fs::write(user.path("pessimist.rs"), PESSIMIST).unwrap();
    user.does(Test::Run(vec![user.path("pessimist.rs")]));
    user.does(Test::Judge(Judge::Poj3083));
    user.does(Test::ShowFailure(0));
    assert_eq!(user.session.targets().chosen_judge(user.session.document()), Some(Judge::Uva816));
}

#[test]
fn a_checked_answer_keeps_its_verdict_after_a_test_that_nobody_looked_at() {
    let mut user = User::with("detour.in", DETOUR);
    std::fs::create_dir_all(user.path("class/Ada")).unwrap();
    std::fs::write(user.path("class/Bo.pdf"), "").unwrap();
    user.session.apply(Test::Run(vec![user.path("class")]));
    user.does(Present::Toggle);
    user.does(Present::Toggle);
    user.does(Check::Text { output: "Detour\n  No Solution Possible\n".into(), is_for_all: true });
    assert_eq!(user.session.sides(), 2);
}
