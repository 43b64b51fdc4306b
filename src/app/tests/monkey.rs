//! Thousands of random clicks, drags and keys.

use eframe::egui::{Event, Key, Modifiers, MouseWheelUnit, PointerButton, TouchPhase, pos2, vec2};

use super::Window;
use crate::app::commands::Command;
use crate::editor::Document;
use crate::format::Format;
use crate::generate::Rng;
use crate::maze::Maze;

fn contents(window: &Window) -> Vec<Maze> {
    window.app().editor.document().mazes().iter().map(|maze| Maze::clone(maze)).collect()
}

fn act(window: &mut Window, rng: &mut Rng) {
    let shortcuts: Vec<_> =
        Command::all().flat_map(|command| command.spec().keys).map(|(shortcut, _)| shortcut).collect();
    let mut place = || pos2(rng.below(1280) as f32, rng.below(800) as f32);
    let (from, to) = (place(), place());
    let button = rng.pick(&[
        PointerButton::Primary,
        PointerButton::Primary,
        PointerButton::Primary,
        PointerButton::Secondary,
        PointerButton::Middle,
    ]);
    match rng.below(20) {
        // No random path is ever written to.
        _ if window.shows("type the file's path") || (window.app().is_held() && rng.below(4) == 0) => {
            window.harness.key_press(Key::Escape)
        }
        kind @ 0..10 => {
            window.harness.hover_at(from);
            window.button(from, button, true);
            let end = if kind < 5 { from } else { to };
            window.harness.hover_at(end);
            // Now and then a drag is left unfinished.
            if kind < 9 {
                window.button(end, button, false);
            }
        }
        10 => {
            let delta = vec2(0.0, rng.below(9) as f32 - 4.0);
            let wheel = Event::MouseWheel {
                unit: MouseWheelUnit::Line,
                delta,
                phase: TouchPhase::Move,
                source: eframe::egui::MouseWheelSource::Wheel,
                modifiers: Modifiers::NONE,
            };
            window.harness.event(wheel);
        }
        11 => {
            let paste = Event::Paste(rng.pick(&[window.clipboard().as_str(), "S.\n.E", "1 1 N"]).into());
            window.harness.event([Event::Copy, Event::Cut, Event::Text("NL".into()), paste][rng.below(4)].clone());
        }
        _ => {
            let shortcut = rng.pick(&shortcuts);
            if shortcut.logical_key != Key::Q {
                window.harness.key_press_modifiers(shortcut.modifiers, shortcut.logical_key);
            }
        }
    }
    window.step();
    while window.app().task.is_some() {
        window.step();
    }
}

#[test]
fn random_use_never_panics_or_corrupts_the_document() {
    let seeds = std::env::var("TURNWISE_MONKEYS").map_or(8, |count| count.parse().unwrap());
    for seed in 0..seeds {
        let (mut window, mut rng) = (Window::new(), Rng::new(seed));
        let first = contents(&window);
        let mut is_same_document = true;
        for _ in 0..500 {
            act(&mut window, &mut rng);
            is_same_document &= window.app().home.name == "Tour";
        }
        let last = contents(&window);
        assert_eq!(
            crate::read(crate::write(&last, Format::Ron).unwrap().bytes()).unwrap().mazes(),
            last,
            "seed {seed}"
        );
        while window.app().editor.document().undo_label().is_some() {
            window.harness.state_mut().editor.change(Document::undo);
        }
        assert!(!is_same_document || contents(&window) == first, "seed {seed}");
    }
}
