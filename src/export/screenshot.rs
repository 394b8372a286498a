//! The viewer's export key: the screen as it stands, as a drawing in the current folder.

use std::io::{self, ErrorKind};
use std::path::Path;

use ratatui::layout::Size;

use super::picture::Picture;
use super::{svg, title};
use crate::app::App;
use crate::lang::{Lang, say};
use crate::theme::Depth;
use crate::{atomic, ui};

/// Saves the screen under the first name that is free, and leaves a notice of how that went.
pub(crate) fn save_screenshot(app: &mut App, size: Size) {
    // A drawing has every colour, however few the terminal has.
    let depth = std::mem::replace(&mut app.settings.theme.depth, Depth::Full);
    let drawing = svg::draw(&Picture::new(&ui::render(app, size), app.settings.theme), &title(app));
    app.settings.theme.depth = depth;

    let stem = match app.viewer().and_then(|viewer| viewer.runs.all.first()) {
        Some(run) => format!(
            "{}-step-{}",
            run.puzzle().map_or("program", |it| it.problem.name),
            run.stepper.step()
        ),
        None => "bfscope".to_owned(),
    };
    let (lang, folder) = (app.settings.lang, std::env::current_dir().unwrap_or_default());
    app.notice = (1..).find_map(|copy| {
        let name = if copy == 1 { format!("{stem}.svg") } else { format!("{stem}-{copy}.svg") };
        match atomic::create(Path::new(&name), drawing.as_bytes()) {
            Ok(()) => Some(say!(
                lang,
                "Saved {name} in {folder}",
                "{name} 파일로 저장했습니다. 폴더: {folder}",
                folder = folder.to_string_lossy()
            )),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => None,
            Err(error) => Some(not_exported(lang, &name, &error)),
        }
    });
}

pub(crate) fn not_exported(lang: Lang, name: &str, error: &io::Error) -> String {
    let cause = match error.kind() {
        ErrorKind::AlreadyExists => {
            return say!(
                lang,
                "{name} exists already; --force replaces it",
                "{name} 파일이 이미 있습니다. 덮어쓰려면 --force 옵션을 쓰세요"
            );
        }
        ErrorKind::NotFound => say!("its folder does not exist", "폴더가 없습니다"),
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => {
            say!("writing there is not permitted", "쓸 권한이 없습니다")
        }
        ErrorKind::StorageFull => say!("the disk is full", "디스크가 가득 찼습니다"),
        ErrorKind::InvalidInput => say!("it is not an ordinary file", "일반 파일이 아닙니다"),
        _ => return output_failed(lang, name, &error.to_string()),
    };
    output_failed(lang, name, lang.pick(cause))
}

fn output_failed(lang: Lang, name: &str, cause: &str) -> String {
    say!(lang, "cannot write {name}: {cause}", "{name} 파일을 쓰지 못했습니다: {cause}")
}
