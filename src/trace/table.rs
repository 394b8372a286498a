//! The hand-trace of a textbook, in Markdown: a table per search, and in it a row per pop.

use std::io::{self, Write};
use std::ops::Range;

use super::{Trace, op_line};
use crate::lang::{paragraph, say};
use crate::search::{Entry, FrontierKind, Op, Timing};
use crate::stepper::{Cursor, Scene};

/// A longer queue is shown by its ends. In full, a large case would fill a disk.
const LONGEST_QUEUE: usize = 100;
const SHOWN_AT_EACH_END: usize = 8;

struct Table<'a, W> {
    trace: &'a Trace<'a>,
    out: W,
    /// Whether it is a worksheet, with the results left to be filled in.
    is_blank: bool,
    /// The pops of the search under way.
    rows: u64,
}

pub(super) fn write(trace: &Trace, is_blank: bool, out: &mut impl Write) -> io::Result<()> {
    let mut table = Table { trace, out, is_blank, rows: 0 };
    let mut cursor = trace.variant.solver(trace.puzzle).cursor();
    while let Some(next) = cursor.peek() {
        if next.popped().is_some() && table.rows == 0 {
            table.head(&cursor.scene)?;
        }
        cursor.next();
        match next {
            Op::Pop(popped) => table.row(popped, &mut cursor)?,
            Op::NewSearch(..) => table.rows = 0,
            Op::Note(note)
                if matches!(note.kind.timing, Timing::Decision | Timing::Arrival) && !is_blank =>
            {
                writeln!(table.out, "\n{}", op_line(&cursor.scene, trace.lang, next))?;
            }
            Op::Done(ending) => table.foot(ending.answer())?,
            _ => {}
        }
    }
    Ok(())
}

impl<W: Write> Table<'_, W> {
    fn head(&mut self, scene: &Scene) -> io::Result<()> {
        let (lang, entries) = (self.trace.lang, self.frontier(scene));
        let (frontier, noun) = (scene.frontier_name(lang), scene.noun(lang));
        write!(
            self.out,
            "\n{}",
            say!(lang, "The {frontier} starts as {entries}.", "처음의 {frontier}: {entries}")
        )?;
        if scene.layers() > 1 {
            let (label, layer) = (
                scene.space.layer_label(scene.space.node(0).on_layer(1)),
                scene.ledger.layer(lang, 1),
            );
            write!(
                self.out,
                " {}",
                say!(lang, "{label} means {layer}.", "{label} 표시는 '{layer}'이라는 뜻입니다.")
            )?;
        }
        let last = match scene.frontier.kind {
            FrontierKind::Stack => say!("Stack after, top last", "그 뒤의 스택(아래에서부터)"),
            _ => say!("Queue after, front first", "그 뒤의 큐(앞에서부터)"),
        };
        let columns =
            say!(lang, "# | Popped | Distance | Pushed", "순서 | 꺼낸 {noun} | 거리 | 넣은 {noun}");
        writeln!(self.out, "\n\n| {columns} | {} |\n|--:|---|--:|---|---|", lang.pick(last))
    }

    /// Takes the moves that follow a pop, and writes what came of them.
    fn row(&mut self, popped: Entry, cursor: &mut Cursor) -> io::Result<()> {
        let (mut pushed, mut news) = (Vec::new(), Vec::new());
        while let Some(op) = cursor.peek().filter(|&op| op.is_part_of_a_pop()) {
            match op {
                Op::Push { entry, .. } => pushed.push(label(&cursor.scene, entry)),
                _ if op.is_news() => {
                    let (name, details) = cursor.scene.op_words(self.trace.lang, op, false);
                    news.push(format!("*{}*", paragraph([name.into(), details])));
                }
                _ => {}
            }
            cursor.next();
        }
        self.rows += 1;
        write!(self.out, "| {} | {} | {} |", self.rows, label(&cursor.scene, popped), popped.cost)?;
        if self.is_blank {
            return writeln!(self.out, "{:24}|{:40}|", "", "");
        }
        let pushed = if pushed.is_empty() { "-".to_owned() } else { pushed.join(" ") };
        news.insert(0, pushed);
        writeln!(self.out, " {} | {} |", news.join(", "), self.frontier(&cursor.scene))
    }

    fn foot(&mut self, answer: Option<i64>) -> io::Result<()> {
        let lang = self.trace.lang;
        let answer = match answer {
            _ if self.is_blank => "\\_\\_\\_\\_".to_owned(),
            Some(answer) => answer.to_string(),
            None => "-".to_owned(),
        };
        writeln!(self.out, "\n{}", say!(lang, "Answer: {answer}", "답: {answer}"))
    }

    fn frontier(&self, scene: &Scene) -> String {
        let list =
            |places: Range<usize>| paragraph(places.map(|it| label(scene, scene.frontier[it])));
        match scene.frontier.len() {
            0 => say!(self.trace.lang, "empty", "비어 있음"),
            length @ ..=LONGEST_QUEUE => list(0..length),
            length => {
                let gap = say!(
                    self.trace.lang,
                    "… {count} more …",
                    "… {count}개 생략 …",
                    count = length - 2 * SHOWN_AT_EACH_END
                );
                let (front, back) = (0..SHOWN_AT_EACH_END, length - SHOWN_AT_EACH_END..length);
                format!("{} {gap} {}", list(front), list(back))
            }
        }
    }
}

/// A name may hold any character, and none of them may be read as Markdown.
fn label(scene: &Scene, entry: Entry) -> String {
    let escaped = |c: char| "\\`*_[]<>|~&$!#".contains(c).then_some('\\').into_iter().chain([c]);
    scene.space.label(entry.node).chars().flat_map(escaped).collect()
}
