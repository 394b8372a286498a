//! A search as a file: an animation, a drawing, or a page to step through.
//!
//! Nothing here draws a search. The viewer's panels do, and these formats copy down its screens.

mod gif;
mod html;
mod picture;
mod renderer;
mod screenshot;
mod storyboard;
mod strokes;
mod svg;

use std::path::Path;

use anyhow::Result;
use indicatif::ProgressBar;
use ratatui::layout::Size;

use crate::app::{App, Settings, Viewer};
use crate::stepper::StepSize;
use renderer::Renderer;
use storyboard::Storyboard;

pub(crate) use screenshot::{not_exported, save_screenshot};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Format {
    Gif,
    Svg,
    Html,
}

/// What to show, and how.
#[derive(Clone, Copy)]
pub(crate) struct ExportOptions {
    pub format: Format,
    pub size: Size,
    pub is_board_alone: bool,
    /// The first and last steps. Past the end of the run means its end.
    pub from: u64,
    pub to: u64,
    /// The step at which a page opens.
    pub opening: u64,
    pub step_size: StepSize,
    /// Frames a second.
    pub speed: Option<f64>,
    pub most_frames: Option<usize>,
}

/// A options, worked out for one run.
pub(crate) struct Export {
    app: App,
    options: ExportOptions,
    pub storyboard: Storyboard,
}

impl Format {
    pub fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "gif" => Some(Self::Gif),
            "svg" => Some(Self::Svg),
            "html" | "htm" => Some(Self::Html),
            _ => None,
        }
    }
}

impl ExportOptions {
    /// A file grows with its frames and with their size, so larger screens get fewer.
    fn most_frames(self) -> usize {
        let (frames, characters) =
            if self.format == Format::Html { (1500, 6_000_000) } else { (300, 2_000_000) };
        let screen = usize::from(self.size.width) * usize::from(self.size.height);
        self.most_frames.unwrap_or((characters / screen).clamp(2, frames))
    }
}

impl Export {
    /// Runs the search and picks the frames.
    pub fn new(mut viewer: Viewer, settings: Settings, options: ExportOptions) -> Self {
        (viewer.is_exported, viewer.step_size) = (true, options.step_size);
        let storyboard = Storyboard::new(&mut viewer, options);
        Self { app: App::new(settings, Some(viewer)), options, storyboard }
    }

    /// The contents of the file.
    pub fn draw(&mut self, progress: &ProgressBar) -> Result<Vec<u8>> {
        progress.set_length(self.storyboard.shots.len() as u64);
        match self.options.format {
            Format::Gif => gif::draw(self, progress),
            Format::Html => Ok(html::draw(self, progress).into()),
            Format::Svg => {
                let renderer = Renderer::new(self, self.options.size);
                self.storyboard.shots[0].stage(&mut self.app);
                Ok(svg::draw(&renderer.shoot(&mut self.app), &title(&self.app)).into())
            }
        }
    }

    /// Unless the user says, a short run is slow enough to follow, and a long one is soon over.
    fn speed(&self) -> f64 {
        let frames = self.storyboard.count(self.options.step_size);
        self.options.speed.unwrap_or((frames / 20).clamp(2, 15) as f64)
    }
}

/// What a browser's tab or a screen reader calls the picture.
fn title(app: &App) -> String {
    let Some(viewer) = app.viewer() else { return "bfscope".to_owned() };
    format!("{} · {}", viewer.subject_name(), viewer.input().short_name())
}
