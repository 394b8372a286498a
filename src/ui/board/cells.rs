//! A grid of labelled cells, with its row and column numbers.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::face::{Face, Faces};
use super::lettering;
use crate::app::BoardView;
use crate::search::Cell;
use crate::stepper::Landmark;
use crate::theme::Paint;
use crate::ui::canvas::{Canvas, row};

pub(super) fn draw(canvas: &mut Canvas, view: &BoardView, faces: &Faces, width: u16, height: u16) {
    let (first, last) = (view.visible.first, view.visible.last());
    let rect = |cell: Cell| {
        let (down, right) = first.move_to(cell);
        Rect::new(
            view.rect.x + right as u16 * width,
            view.rect.y + down as u16 * height,
            width,
            height,
        )
    };
    for cell in view.visible.cells() {
        draw_face(canvas, rect(cell), faces.of(cell, view.layer));
    }

    let digits = |number: i32| number.to_string().len() as u16;
    for number in first.row..=last.row {
        let cell = rect(Cell::new(number, first.col));
        let margin =
            Rect::new(cell.x - digits(last.row) - 1, cell.y + height / 2, digits(last.row), 1);
        canvas.right(margin, canvas.span(number.to_string(), Paint::Faint));
    }
    let every = if digits(last.col) < width { 1 } else { 5 };
    for number in (first.col..=last.col).filter(|number| number % every == 0) {
        let cell = rect(Cell::new(first.row, number));
        let above = Rect::new(cell.x, cell.y - 1, width.max(digits(number)), 1);
        if above.right() <= view.rect.right() {
            canvas.centred(above, canvas.span(number.to_string(), Paint::Faint));
        }
    }
}

fn draw_face(canvas: &mut Canvas, area: Rect, mut face: Face) {
    // Until the search gets there, a landmark has the whole cell. Then it moves to the corner.
    let is_bare = face.dist.is_none() && face.brackets.is_none();
    if let Some(ground) = face.landmark.take_if(|it| it.is_ground) {
        if is_bare {
            return draw_ground(canvas, area, ground);
        }
        // Where there is room, a weight or a broken wall stays in sight under the search.
        let is_telling = area.height > 1 && !matches!(&*ground.label, "." | "-" | " ");
        face.landmark = is_telling.then_some(Landmark { paint: face.paint, ..ground });
    }
    let filling = face.landmark.take_if(|it| is_bare || it.is_on_top || area.height == 1);
    let paint =
        filling.as_ref().filter(|it| is_bare || it.is_on_top).map_or(face.paint, |it| it.paint);
    canvas.fill(area, paint);

    let body = match (&filling, face.dist, face.paint) {
        (Some(landmark), ..) => canvas.span(&landmark.label, landmark.paint).bold(),
        (None, Some(dist), _) => canvas.span(dist.to_string(), paint).bold(),
        (None, None, Paint::Wall) => canvas.span("#".repeat(usize::from(area.width.min(3))), paint),
        (None, None, Paint::Wiped) => canvas.span("-", paint),
        (None, None, Paint::Ring | Paint::RingOdd) => canvas.span("~", paint),
        (None, None, _) => canvas.span("·", paint),
    };
    // The path keeps its arrows. The other board marks those cells too.
    let is_arrow = face.sign.is_some() && matches!(face.paint, Paint::Path | Paint::Jump);
    let sign = match face.differs && !is_arrow {
        true => Some(canvas.span("≠", Paint::Alarm).bold()),
        false => face.sign.map(|sign| canvas.span(sign.to_string(), paint).bold()),
    };
    let brackets = face
        .brackets
        .map(|pair| [pair.0, pair.1].map(|it| canvas.span(it.to_string(), paint).bold()));

    if area.height == 1 {
        let [open, close] = brackets.map_or([None, None], |pair| pair.map(Some));
        return draw_in_one_row(canvas, area, [sign, open, Some(body), close]);
    }
    let middle = row(area, area.height / 2);
    let big = lettering::draw(canvas, area, &body, paint);
    match (big, brackets) {
        (Some(big), Some([open, close])) => {
            let beside = |x| Rect::new(x, big.y + big.height / 2, 1, 1);
            canvas.line(beside(big.x - 2), open);
            canvas.line(beside(big.right() + 1), close);
        }
        (Some(_), None) => {}
        (None, Some([open, close])) => {
            draw_in_one_row(canvas, middle, [None, Some(open), Some(body), Some(close)])
        }
        (None, None) => drop(canvas.centred(middle, body)),
    }
    // Three dots are narrow for some letters, so a lettered landmark keeps its small label too.
    let lettered =
        filling.filter(|it| big.is_some() && matches!(it.paint, Paint::Item | Paint::Barrier));
    if let Some(landmark) = face.landmark.or(lettered) {
        let label = if area.width >= 7 { format!(" {} ", landmark.label) } else { landmark.label };
        let label = canvas.span(label, landmark.paint);
        canvas.line(area, if landmark.is_ground { label } else { label.bold() });
    }
    if let Some(sign) = sign {
        canvas.right(Rect { width: area.width - u16::from(area.width >= 7), ..area }, sign);
    }
}

/// The input's own character. Without colour, a number needs a sign to be told from a distance.
fn draw_ground(canvas: &mut Canvas, area: Rect, Landmark { label, paint, .. }: Landmark) {
    let is_number = label.parse::<i64>().is_ok() && canvas.is_colourless();
    let sign = match paint {
        Paint::Wall if is_number => "#",
        Paint::Wiped if canvas.is_colourless() && label != "-" => "-",
        _ if is_number => "·",
        _ => "",
    };
    let label = if label == "#" { label.repeat(area.width.min(3).into()) } else { label };
    canvas.fill(area, paint);
    let [sign, label] = [sign, &label].map(|text| Some(canvas.span(text, paint)));
    draw_in_one_row(canvas, row(area, area.height / 2), [sign, None, label, None]);
}

/// Writes a sign, a bracket, the body and a bracket, dropping what does not fit beside the body.
fn draw_in_one_row(canvas: &mut Canvas, area: Rect, mut parts: [Option<Span<'static>>; 4]) {
    let droppable = if parts[0].is_some() { [1, 3, 0] } else { [3, 1, 0] };
    for index in droppable {
        if parts.iter().flatten().map(|part| part.width()).sum::<usize>() > usize::from(area.width)
        {
            parts[index] = None;
        }
    }
    let line: Line = parts.into_iter().flatten().collect();
    if line.width() <= usize::from(area.width) {
        canvas.centred(area, line);
    } else {
        // Half a number would be a wrong number.
        canvas.centred(area, Span::styled("…", line.spans[0].style));
    }
}
