//! A page to step through. It holds the viewer's screens as drawings, and a script that turns them.

use std::collections::HashMap;
use std::hash::Hash;

use indicatif::ProgressBar;
use ratatui::layout::Size;
use serde_json::{Value, json};

use super::picture::{Picture, Rgb};
use super::renderer::Renderer;
use super::strokes::HEIGHT;
use super::{Export, svg, title};
use crate::app::{Action, App, Context};
use crate::keymap::{self, Row};
use crate::lang::say;
use crate::stepper::StepSize;
use crate::theme::Paint;
use crate::ui::help_title;

/// The screen for a phone held upright, on which a laptop's would be too small to read.
const PHONE: Size = Size::new(48, 34);

pub(super) fn draw(export: &mut Export, progress: &ProgressBar) -> String {
    let (options, lang) = (export.options, export.app.settings.lang);
    let sizes =
        [options.size].into_iter().chain((options.size.width > PHONE.width).then_some(PHONE));
    let renderers: Vec<_> = sizes.map(|size| Renderer::new(export, size)).collect();
    let speed = export.speed();
    let Export { app, storyboard, .. } = export;

    let mut table = ScreenTable::default();
    let mut shots = Vec::new();
    for shot in progress.wrap_iter(storyboard.shots.iter()) {
        shot.stage(app);
        // The caption tells of the last event or of the whole pop, as the step size has it.
        // In a thinned run, single events are too far apart to be told.
        let mut screens = |renderer| {
            let mut screen = |step_size| table.add(&shoot(renderer, app, step_size));
            let by_pop = screen(StepSize::Pop);
            [
                if storyboard.thinned_from.is_some() { by_pop } else { screen(StepSize::Event) },
                by_pop,
            ]
        };
        let screens: Vec<_> = renderers.iter().map(&mut screens).collect();
        shots.push(json!({ "step": shot.step, "ends": shot.ends, "screens": screens }));
    }

    let asked = storyboard.shots.iter().position(|shot| shot.step >= options.opening);
    let opening = asked.unwrap_or(shots.len() - 1);
    storyboard.shots[opening].stage(app);
    let stills: Vec<_> =
        renderers.iter().map(|renderer| shoot(renderer, app, options.step_size)).collect();
    let divergence = storyboard.shots.iter().position(|shot| shot.is_divergence);
    let rows = key_rows(divergence.is_some());
    let film = json!({
        "elements": table.elements.into_list(),
        "rows": table.rows.into_list(),
        "screens": table.screens.into_list(),
        "rowHeight": HEIGHT,
        "extents": stills.iter().map(svg::extent).collect::<Vec<_>>(),
        "shots": shots,
        "opening": opening,
        "divergence": divergence,
        "stride": options.step_size as usize,
        "speed": speed,
        "keys": keys(&rows),
    });

    let help = rows.iter().map(|row| {
        format!("<dt>{}</dt><dd>{}</dd>", svg::escaped(&row.label()), lang.pick(row.help))
    });
    let button = |action, label| {
        format!("<button data-command=\"{}\">{label}</button>", command(action).unwrap_or_default())
    };
    let note = storyboard.thinned_from.map(|all| {
        say!(
            lang,
            "This search is long, so the page holds {kept} of its {all} frames.",
            "탐색이 길어서 프레임 {all}개 중 {kept}개만 담았습니다.",
            kept = shots.len()
        )
    });
    let (width, height) = svg::extent(&stills[0]);
    format!(
        include_str!("page/page.html"),
        language = lang.pick(say!("en", "ko")),
        title = svg::escaped(&title(app)),
        colours = colours(app),
        style = include_str!("page/page.css"),
        width = width,
        height = height,
        manner = svg::manner(),
        still = svg::rows(&stills[0]),
        note = note.unwrap_or_default(),
        needs_script = lang.pick(say!(
            "To step through this search, open the file in a browser with JavaScript on.",
            "탐색을 한 단계씩 보려면 자바스크립트를 켠 브라우저에서 이 파일을 여세요."
        )),
        slider = lang.pick(say!("Step number", "단계 번호")),
        first = lang.pick(say!("First", "처음")),
        back = lang.pick(say!("Back", "이전")),
        play = lang.pick(say!("Play", "재생")),
        pause = lang.pick(say!("Pause", "멈춤")),
        forward = lang.pick(say!("Step", "다음")),
        last = lang.pick(say!("Last", "끝")),
        strides = StepSize::ALL.map(|it| button(Action::StepSize(it), it.words(lang))).concat(),
        divergence = divergence.map_or(String::new(), |_| button(
            Action::WhereWrong,
            lang.pick(say!("where it goes wrong", "틀리는 지점"))
        )),
        slower = lang.pick(say!("Slower", "느리게")),
        faster = lang.pick(say!("Faster", "빠르게")),
        per_second = lang.pick(say!("/s", "/초")),
        keys = help_title(lang),
        help = help.collect::<String>(),
        close = lang.pick(say!("Close", "닫기")),
        film = film.to_string().replace("</", "<\\/"),
        script = include_str!("page/page.js"),
    )
}

fn shoot(renderer: &Renderer, app: &mut App, step_size: StepSize) -> Picture {
    if let Some(viewer) = app.viewer_mut() {
        viewer.step_size = step_size;
    }
    renderer.shoot(app)
}

/// What the page's script calls an action, if it can do it.
fn command(action: Action) -> Option<&'static str> {
    Some(match action {
        Action::Forward => "forward",
        Action::Back => "back",
        Action::Play => "play",
        Action::Seek(0) => "first",
        Action::End => "last",
        Action::Speed(1) => "faster",
        Action::Speed(-1) => "slower",
        Action::StepSize(step_size) => step_size.name(),
        Action::WhereWrong => "divergence",
        Action::Help => "help",
        _ => return None,
    })
}

/// The rows of the viewer's key table that work on the page.
fn key_rows(has_parting: bool) -> Vec<&'static Row> {
    let mut contexts = vec![Context::Stepping, Context::General];
    contexts.extend(has_parting.then_some(Context::Versus));
    keymap::rows(&contexts)
        .filter(|row| row.keys.iter().all(|it| command(it.1).is_some()))
        .collect()
}

fn keys(rows: &[&Row]) -> Value {
    let keys = rows.iter().flat_map(|row| row.keys);
    keys.flat_map(|&(names, action)| names.split(' ').map(move |name| (name, command(action))))
        .collect()
}

/// The theme, as variables for the style sheet.
fn colours(app: &App) -> String {
    let paints = [("page", Paint::Text), ("button", Paint::Bar), ("chosen", Paint::Selected)];
    let declare = |(name, paint)| {
        let [ink, paper] = Rgb::pair(app.settings.theme, paint);
        format!("--{name}-ink: {ink}; --{name}: {paper};")
    };
    paints.map(declare).join(" ")
}

/// Screens share most of their rows, and rows most of their elements, so each is kept once.
#[derive(Default)]
struct ScreenTable {
    elements: Catalogue<String>,
    rows: Catalogue<Vec<usize>>,
    screens: Catalogue<Vec<usize>>,
}

impl ScreenTable {
    fn add(&mut self, picture: &Picture) -> usize {
        let rows = picture.rows.iter().map(|row| {
            let elements = svg::elements(row, picture.paper).into_iter();
            self.rows.number(elements.map(|element| self.elements.number(element)).collect())
        });
        self.screens.number(rows.collect())
    }
}

/// Numbers things in the order in which they first turn up.
#[derive(Default)]
struct Catalogue<T>(HashMap<T, usize>);

impl<T: Hash + Eq> Catalogue<T> {
    fn number(&mut self, item: T) -> usize {
        let next = self.0.len();
        *self.0.entry(item).or_insert(next)
    }

    fn into_list(self) -> Vec<T> {
        let mut entries: Vec<_> = self.0.into_iter().collect();
        entries.sort_by_key(|entry| entry.1);
        entries.into_iter().map(|entry| entry.0).collect()
    }
}
