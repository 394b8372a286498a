//! Takes pictures of the app, all of one size and framed alike.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

use super::Export;
use super::picture::Picture;
use crate::app::{App, Shown, Zoom};
use crate::ui;

pub(super) struct Renderer {
    size: Size,
    is_board_alone: bool,
    /// Set if the board is shrunk to fit.
    zoom: Option<Zoom>,
    /// The part of the screen that is kept, if not all of it.
    crop: Option<Rect>,
}

impl Renderer {
    pub fn new(Export { app, options, storyboard }: &mut Export, size: Size) -> Self {
        let mut renderer =
            Self { size, is_board_alone: options.is_board_alone, zoom: None, crop: None };
        // A view that followed the search through a thinned run would only jump about.
        if options.is_board_alone || storyboard.thinned_from.is_some() {
            let (_, shown) = renderer.expose(app);
            let whole = app
                .viewer()
                .and_then(|it| it.scene())
                .and_then(|it| Some(it.space.grid()?.map.area));
            let clipped = shown.boards.iter().find(|view| Some(view.visible) != whole);
            renderer.zoom = clipped.map(|view| view.overview);
        }
        if options.is_board_alone {
            // Layers come and go during a run, so the crop has to suit every frame.
            let inked = storyboard.shots.iter().filter_map(|shot| {
                shot.stage(app);
                renderer.shoot(app).inked_area()
            });
            renderer.crop = inked.reduce(Rect::union);
        }
        renderer
    }

    pub fn shoot(&self, app: &mut App) -> Picture {
        let picture = Picture::new(&self.expose(app).0, app.settings.theme);
        match self.crop {
            Some(area) => picture.cropped(area),
            None => picture,
        }
    }

    fn expose(&self, app: &mut App) -> (Buffer, Shown) {
        if let Some(viewer) = app.viewer_mut() {
            viewer.camera.zoom = self.zoom;
        }
        let mut buffer = Buffer::empty(self.size.into());
        let draw = if self.is_board_alone { ui::draw_boards } else { ui::draw };
        let shown = draw(app, &mut buffer);
        (buffer, shown)
    }
}
