//! A class can press anything, click anywhere and resize at any time.

use std::time::Duration;

use crossterm::event::{KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use tui_input::InputRequest;

use crate::app::{Action, App, Settings};
use crate::lang::Lang;
use crate::theme::Theme;
use crate::{keymap, ui};

#[derive(Clone, Debug)]
enum Input {
    /// One of the keys that mean something just now.
    Key(Index),
    Type(char),
    Mouse(MouseEventKind, u16, u16),
    Resize(u16, u16),
    Paste(Index),
}

fn input() -> impl Strategy<Value = Input> {
    use MouseEventKind::*;
    let left = MouseButton::Left;
    let kind = prop::sample::select(vec![
        Down(left),
        Down(left),
        Drag(left),
        Up(left),
        ScrollUp,
        ScrollDown,
    ]);
    prop_oneof![
        20 => any::<Index>().prop_map(Input::Key),
        2 => prop::sample::select(vec!['0', '1', '7', ',', '-', 'a', '한']).prop_map(Input::Type),
        5 => (kind, 0..90_u16, 0..30_u16).prop_map(|(kind, x, y)| Input::Mouse(kind, x, y)),
        2 => (0..130_u16, 0..42_u16).prop_map(|(width, height)| Input::Resize(width, height)),
        1 => any::<Index>().prop_map(Input::Paste),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(9328),
        failure_persistence: None,
        ..ProptestConfig::with_cases(std::env::var("PROPTEST_CASES").map_or(24, |cases| cases.parse().unwrap()))
    })]

    #[test]
    fn nothing_that_a_user_does_panics_or_draws_a_control_character(
        inputs in prop::collection::vec(input(), 100..120),
        ascii: bool,
    ) {
        let settings = Settings { lang: Lang::English, theme: Theme::default(), ascii, mouse: true };
        let (mut app, mut screen) = (App::new(settings, None), Rect::new(0, 0, 80, 24));
        for input in inputs {
            match input {
                Input::Key(index) => {
                    let contexts = app.contexts();
                    let keys: Vec<_> = keymap::rows(&contexts).flat_map(|row| row.keys).collect();
                    let name = index.get(&keys).0.split(' ').next().unwrap();
                    keymap::named_action(name, &contexts).into_iter().for_each(|action| app.update(action));
                }
                Input::Type(symbol) => app.edit(InputRequest::InsertChar(symbol)),
                Input::Mouse(kind, column, row) => {
                    let action = app.point(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE });
                    action.into_iter().for_each(|action| app.update(action));
                }
                Input::Resize(width, height) => screen = Rect::new(0, 0, width, height),
                Input::Paste(index) => app.paste(index.get(&super::samples().collect::<Vec<_>>()).text),
            }
            app.tick(Duration::from_millis(250));
            (0..4).for_each(|_| app.work());
            let mut buffer = Buffer::empty(screen);
            app.shown = ui::draw(&app, &mut buffer);
            prop_assert!(buffer.content.iter().all(|cell| !cell.symbol().contains(char::is_control)));
        }
    }
}

#[test]
fn a_graph_and_a_tree_are_drawn_in_any_room() {
    let hub: String = (0..200).map(|it| format!("허브 -> a-very-long-name-{}\n", it / 2)).collect();
    for text in ["A -> B\nB B\nB C\nC -> A\n", &hub, "S..\n.#.\n..G\n"] {
        let settings =
            Settings { lang: Lang::English, theme: Theme::default(), ascii: false, mouse: true };
        let mut app = App::new(settings, None);
        app.paste(text);
        for action in [Action::Forward, Action::Tree, Action::End, Action::Tree] {
            app.update(action);
            app.settle();
            for (width, height) in [0, 1, 2, 3, 5, 8, 13, 34]
                .into_iter()
                .flat_map(|it| (0..7).map(move |rows| (it, rows)))
            {
                let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
                let shown = ui::draw_boards(&app, &mut buffer);
                assert!(
                    shown.buttons.iter().all(|it| it.0.right() <= width && it.0.bottom() <= height)
                );
            }
        }
    }
}
