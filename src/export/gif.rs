//! An animation, set in GNU Unifont. Each frame holds only the characters that changed.

use anyhow::Result;
use gif::{DisposalMethod, Encoder, Frame, Repeat};
use indicatif::ProgressBar;
use ratatui::layout::Rect;

use super::Export;
use super::picture::{Glyph, Picture, Rgb};
use super::renderer::Renderer;

/// A character's size in pixels, which is the font's.
const WIDTH: u16 = 8;
const HEIGHT: u16 = 16;
/// How much longer a frame stays that has something to be read, in hundredths of a second.
const HOLD: u16 = 400;
/// The palette's index for a pixel that stays as it was.
const UNCHANGED: u8 = 0;

pub(super) fn draw(export: &mut Export, progress: &ProgressBar) -> Result<Vec<u8>> {
    let renderer = Renderer::new(export, export.options.size);
    let delay = (100.0 / export.speed()).round() as u16;
    let Export { app, storyboard, .. } = export;
    let size = renderer.shoot(app).size;
    let mut encoder = Encoder::new(Vec::new(), size.width * WIDTH, size.height * HEIGHT, &[])?;
    encoder.set_repeat(Repeat::Infinite)?;

    let mut before = None;
    for (index, shot) in progress.wrap_iter(storyboard.shots.iter().enumerate()) {
        shot.stage(app);
        let picture = renderer.shoot(app);
        let is_held = shot.is_divergence || index + 1 == storyboard.shots.len();
        let delay = if is_held { delay + HOLD } else { delay };
        encoder.write_frame(&Frame { delay, ..difference(before.as_ref(), &picture) })?;
        before = Some(picture);
    }
    Ok(encoder.into_inner()?)
}

/// The frame that turns one picture into the next.
fn difference(before: Option<&Picture>, after: &Picture) -> Frame<'static> {
    let mut changes = Vec::new();
    for (y, row) in (0..).zip(&after.rows) {
        let old_row = before.map_or(&[][..], |before| &before.rows[usize::from(y)]);
        let gone = old_row.iter().filter(|glyph| row.binary_search(glyph).is_err());
        changes.extend(gone.map(|&glyph| (y, Glyph { symbol: ' ', paper: after.paper, ..glyph })));
        let new = row.iter().filter(|glyph| old_row.binary_search(glyph).is_err());
        changes.extend(new.map(|&glyph| (y, glyph)));
    }
    let places = changes.iter().map(|&(y, glyph)| Rect::new(glyph.column, y, glyph.width, 1));
    let mut patch = match before {
        None => Patch::new(after.size.into(), Some(after.paper)),
        // A frame cannot be empty, even if nothing has changed.
        Some(_) => Patch::new(places.reduce(Rect::union).unwrap_or(Rect::new(0, 0, 1, 1)), None),
    };
    changes.into_iter().for_each(|(y, glyph)| patch.stamp(y, glyph));
    patch.into_frame()
}

/// The pixels of an area of the screen.
struct Patch {
    area: Rect,
    /// The colours from index 1 on. A theme has far fewer than the 255 that fit.
    palette: Vec<Rgb>,
    pixels: Vec<u8>,
}

impl Patch {
    fn new(area: Rect, paper: Option<Rgb>) -> Self {
        let mut patch = Self { area, palette: Vec::new(), pixels: Vec::new() };
        let ground = paper.map_or(UNCHANGED, |paper| patch.index(paper));
        patch.pixels = vec![ground; area.area() as usize * usize::from(WIDTH * HEIGHT)];
        patch
    }

    fn index(&mut self, colour: Rgb) -> u8 {
        let known = self.palette.iter().position(|&known| known == colour);
        let position = known.unwrap_or_else(|| {
            self.palette.push(colour);
            self.palette.len() - 1
        });
        position as u8 + 1
    }

    fn stamp(&mut self, row: u16, glyph: Glyph) {
        let (ink, paper) = (self.index(glyph.ink), self.index(glyph.paper));
        let shape = unifont::get_glyph(glyph.symbol).or(unifont::get_glyph('?'));
        let (pitch, width) = (usize::from(self.area.width * WIDTH), glyph.width * WIDTH);
        let left = usize::from((glyph.column - self.area.x) * WIDTH);
        let top = usize::from((row - self.area.y) * HEIGHT);
        // Doubled strokes would clog a syllable, and spoil the joins of a line.
        let is_bold = glyph.is_bold && glyph.symbol.is_ascii();
        for y in 0..usize::from(HEIGHT) {
            let line = &mut self.pixels[(top + y) * pitch + left..][..width.into()];
            line.fill(paper);
            let Some(shape) = shape.filter(|_| glyph.symbol != ' ') else { continue };
            // The font draws a few narrow characters wide. Those are squeezed.
            let squeeze = shape.get_width().div_ceil(width.into());
            for x in (0..shape.get_width()).filter(|&x| shape.get_pixel(x, y)) {
                let stroke = line.iter_mut().skip(x / squeeze).take(1 + usize::from(is_bold));
                stroke.for_each(|pixel| *pixel = ink);
            }
        }
    }

    fn into_frame(self) -> Frame<'static> {
        let colours = self.palette.iter().flat_map(|colour| colour.0);
        Frame {
            left: self.area.x * WIDTH,
            top: self.area.y * HEIGHT,
            width: self.area.width * WIDTH,
            height: self.area.height * HEIGHT,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            palette: Some([0; 3].into_iter().chain(colours).collect()),
            buffer: self.pixels.into(),
            ..Frame::default()
        }
    }
}
