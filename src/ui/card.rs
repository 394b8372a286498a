//! What stands in for the narration in a quiz or a lesson: a caption, a question, or its reveal.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use super::canvas::{Canvas, padded, skip, take_bottom, take_top};
use super::{Pane, answers, caption};
use crate::app::LessonProgress;
use crate::lang::{Lang, say};
use crate::quiz::{Grade, Question, Round, Tally};
use crate::theme::Paint;

/// Longer lines than this are hard to read.
const MOST_COLUMNS: u16 = 116;

type Paragraph = (String, Paint);

/// Takes the rows that the card needs off the bottom of `area`. Words go before the board.
pub(super) fn draw(canvas: &mut Canvas, area: &mut Rect, pane: Pane, screen_height: u16) {
    let (lang, viewer) = (canvas.lang, pane.viewer);
    let width = area.width.saturating_sub(2).min(MOST_COLUMNS);
    let is_roomy = screen_height >= 36;
    let lay_out = |paragraphs: Vec<Paragraph>, round: Option<&Round>| {
        let answers = round.map(|it| answers::arrange(canvas, it, width, is_roomy));
        let mut lines = Vec::new();
        for (text, paint) in paragraphs {
            let wrapped = canvas.wrapped(&text, width, paint).into_iter();
            lines
                .extend(wrapped.map(|line| if paint == Paint::Accent { bold(line) } else { line }));
            lines.extend(is_roomy.then(Line::default));
        }
        (lines, answers.unwrap_or_default())
    };
    let (mut lines, answers) = lay_out(paragraphs(lang, pane), viewer.open_round());

    // It keeps the height that its stop opened with, so that the board does not jump about.
    let opening = viewer.lesson.as_ref().map_or(0, |progress| {
        let round = progress.stop().question.clone().map(Round::new);
        let (lines, answers) = lay_out(asking(lang, pane, round.as_ref()), round.as_ref());
        lines.len() + answers.len()
    });
    let usual = match screen_height {
        36.. => 8,
        22.. => 5,
        16.. => 4,
        _ => 0,
    };
    let rows = (lines.len() + answers.len()).max(opening).clamp(usual, 1000);
    if let Some(round) = viewer.round.as_ref().filter(|round| round.is_revealed) {
        let question = (round.question.text.get(lang).to_owned(), Paint::Faint);
        let reminder = lay_out(vec![question], None).0;
        if lines.len() + reminder.len() <= rows {
            lines.splice(..0, reminder);
        }
    }

    let mut card = take_bottom(area, rows as u16 + 1 + u16::from(is_roomy));
    draw_rule(canvas, take_top(&mut card, 1), pane);
    take_top(&mut card, is_roomy.into());
    let mut card = skip(card, card.width.saturating_sub(width) / 2);
    let words = lines.len().min(usize::from(card.height).saturating_sub(answers.len()));
    canvas.lines(take_top(&mut card, words as u16), lines);
    answers::draw(canvas, card, answers);
}

fn bold(line: Line<'static>) -> Line<'static> {
    line.spans.into_iter().map(Stylize::bold).collect()
}

/// The lesson's caption, if there is a lesson, and the question, if there is one.
fn asking(lang: Lang, pane: Pane, round: Option<&Round>) -> Vec<Paragraph> {
    let lesson = pane.viewer.lesson.as_ref();
    let caption = lesson.map(|it| (it.stop().caption.get(lang).to_owned(), Paint::Text));
    let question = round.map(|it| (it.question.text.get(lang).to_owned(), Paint::Accent));
    caption.into_iter().chain(question).collect()
}

fn paragraphs(lang: Lang, pane: Pane) -> Vec<Paragraph> {
    let viewer = pane.viewer;
    match (&viewer.round, &viewer.lesson) {
        (Some(round), _) if round.is_revealed => {
            let paint = if round.grade() == Grade::Right { Paint::Good } else { Paint::Text };
            let objection = round.objection(lang).map(|text| (text, Paint::Caution));
            objection.into_iter().chain([(round.explanation(lang), paint)]).collect()
        }
        (Some(round), _) => asking(lang, pane, Some(round)),
        (None, Some(progress)) if progress.is_over() => closing(lang, progress),
        // A mystery goes without narration, which would say what it does wrong.
        (None, Some(progress)) if progress.moment == 0 || progress.stop().is_mystery => {
            asking(lang, pane, None)
        }
        (None, Some(_)) => vec![caption::scripted(lang, viewer)],
        (None, None) => {
            let finished = viewer.quiz.as_ref().filter(|_| pane.run.is_over());
            let score = finished.map(|quiz| (quiz.tally().score(lang), Paint::Accent));
            [caption::caption(lang, viewer)].into_iter().chain(score).collect()
        }
    }
}

fn closing(lang: Lang, progress: &LessonProgress) -> Vec<Paragraph> {
    let lesson = &progress.lesson;
    let score = (lesson.questions() > 0).then(|| (progress.tally().score(lang), Paint::Accent));
    let next = match &progress.sequel {
        Some(sequel) => say!(
            lang,
            "Enter starts the next lesson: {title}.",
            "Enter 키를 누르면 다음 수업을 시작합니다: {title}",
            title = sequel.title.get(lang)
        ),
        None => {
            say!(lang, "Press m for the menu, or q to quit.", "m 키는 메뉴, q 키는 종료입니다.")
        }
    };
    let over = (
        say!(
            lang,
            "That is the end of \"{title}\".",
            "\"{title}\" 수업이 끝났습니다.",
            title = lesson.title.get(lang)
        ),
        Paint::Good,
    );
    [over].into_iter().chain(score).chain([(next, Paint::Text)]).collect()
}

/// The line above the card: where we are, and what to press. A projector has no footer to say so.
fn draw_rule(canvas: &mut Canvas, area: Rect, pane: Pane) {
    let (lang, viewer) = (canvas.lang, pane.viewer);
    canvas.line(area, canvas.span("━".repeat(area.width.into()), Paint::Border));
    let hint = match (viewer.open_round(), &viewer.lesson) {
        (Some(round), _) => Some(how_to_answer(lang, &round.question)),
        (None, Some(progress)) => {
            (!progress.is_over()).then(|| say!(lang, "space goes on", "space 계속"))
        }
        (None, None) => {
            (!pane.run.is_over()).then(|| say!(lang, "enter: next question", "enter 다음 문제"))
        }
    };
    let area = padded(area);
    let hint = hint.filter(|_| area.width >= 44).map(|hint| format!(" {hint} "));
    let used = hint.map_or(0, |hint| canvas.right(area, canvas.span(hint, Paint::Faint)).width);
    let title = match (&viewer.lesson, &viewer.quiz) {
        (Some(progress), _) => {
            let (stops, title) = (progress.lesson.stops.len(), progress.lesson.title.get(lang));
            let place = format!("{}/{stops}", (progress.index + 1).min(stops));
            let fits = place.len() + title.width() + 4 <= usize::from(area.width - used);
            if fits { format!("{place} {title}") } else { place }
        }
        (None, quiz) => quiz_title(lang, quiz.as_ref().map(|it| it.tally()).unwrap_or_default()),
    };
    canvas.line(area, canvas.span(format!(" {title} "), Paint::Accent).bold());
}

/// How to answer, in a few words.
fn how_to_answer(lang: Lang, question: &Question) -> String {
    match question.choices.len() {
        _ if question.is_numeric() => say!(lang, "type, then enter", "숫자 입력 후 enter"),
        count if question.takes_several => {
            say!(lang, "1-{count} tick, space checks", "1-{count} 선택, space 확인")
        }
        count => say!(lang, "1-{count} answer, space reveals", "1-{count} 답하기, space 정답"),
    }
}

fn quiz_title(lang: Lang, tally: Tally) -> String {
    match tally.answered {
        0 => say!(lang, "Quiz", "퀴즈"),
        answered => format!(
            "{} · {}",
            say!(lang, "Quiz", "퀴즈"),
            say!(
                lang,
                "{right} of {answered} right",
                "{answered}문제 중 {right}개 정답",
                right = tally.right
            )
        ),
    }
}
