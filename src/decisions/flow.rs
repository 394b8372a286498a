//! Follows a value back to the statements that made it.

use std::collections::{HashSet, VecDeque};

use super::Decisions;
use crate::program::lexer::nesting;
use crate::record::execution::{Operand, SiteKind};

/// How far a value is followed.
const MOST_SOURCES: usize = 60;

fn is_part_of_a_name(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// The names in a piece of source, without those of fields and methods. Each comes with how many
/// subscripts it stands in.
fn names(text: &str) -> impl Iterator<Item = (&str, usize)> {
    let starts = text.char_indices().filter(move |&(at, c)| {
        let before = &text[..at];
        let is_own = before.ends_with("self.") || before.ends_with("this.");
        is_part_of_a_name(c)
            && !c.is_ascii_digit()
            && !before.ends_with(|c| is_part_of_a_name(c) || matches!(c, '\'' | '"' | '%' | '\\'))
            && (is_own || !(before.ends_with('.') || before.ends_with("->")))
    });
    let name = move |(at, _): (usize, char)| {
        let depth = text[..at].matches('[').count().saturating_sub(text[..at].matches(']').count());
        (text[at..].split(|c| !is_part_of_a_name(c)).next().unwrap_or_default(), depth)
    };
    starts.map(name).filter(|it| !matches!(it.0, "self" | "this"))
}

/// Each name in a piece of source, and the same with the field or the literal subscript after it.
pub(super) fn accesses(text: &str) -> impl Iterator<Item = (&str, &str)> {
    names(text).map(move |(name, _)| {
        let start = name.as_ptr() as usize - text.as_ptr() as usize;
        let rest = &text[start + name.len()..];
        let length = match rest.as_bytes() {
            [b'[', b'0'..=b'9', b']', ..] => 3,
            [b'.', ..] => rest.find(|c| c != '.' && !is_part_of_a_name(c)).unwrap_or(rest.len()),
            _ => 0,
        };
        (name, &text[start..start + name.len() + length])
    })
}

/// The variable that an expression such as `dist[r][c]` is a part of.
pub(super) fn root(expression: &str) -> Option<&str> {
    names(expression).next().map(|it| it.0)
}

/// Whether a piece of source holds an expression, and not as a part of a longer name.
pub(crate) fn mentions(text: &str, expression: &str) -> bool {
    text.match_indices(expression).any(|(at, _)| {
        !text[..at].ends_with(is_part_of_a_name)
            && !text[at + expression.len()..].starts_with(is_part_of_a_name)
    })
}

impl Decisions {
    /// The variable that a statement assigns to, or to a part of.
    pub fn target(&self, statement: usize) -> Option<&str> {
        root(self.site(statement).operands.first()?)
            .filter(|_| self.kind(statement) == SiteKind::Assign)
    }

    /// The variable whose method a statement calls.
    pub fn receiver(&self, statement: usize) -> Option<&str> {
        root(self.site(statement).operands.first()?)
            .filter(|_| self.kind(statement) == SiteKind::Call)
    }

    /// The variable that a statement assigns to or calls a method of, unless it sets a cell.
    pub fn collection(&self, statement: usize) -> Option<&str> {
        self.target(statement)
            .filter(|_| !self.is_of_a_cell(statement))
            .or(self.receiver(statement))
    }

    /// Whether a statement assigns to an element with two subscripts or more.
    pub fn is_of_a_cell(&self, statement: usize) -> bool {
        self.kind(statement) == SiteKind::Assign && self.statement(statement).values.len() > 2
    }

    pub fn mentions(&self, statement: usize, expression: &str) -> bool {
        mentions(&self.site(statement).text, expression)
    }

    /// Whether an assignment makes its target's new value of the old one.
    pub fn is_update(&self, statement: usize) -> bool {
        let text = self.own_text(statement);
        let is_compound =
            ["++", "--", "+=", "-=", "*=", "|=", "^=", "&="].iter().any(|it| text.contains(it));
        let is_named_again = |target| names(text).filter(|it| it.0 == target).count() > 1;
        self.target(statement).is_some_and(|target| is_compound || is_named_again(target))
    }

    pub fn reads_input(&self, statement: usize) -> bool {
        const INPUTS: [&str; 9] = [
            "input(",
            "stdin",
            "cin ",
            "cin>",
            "scanf",
            "nextInt",
            "nextToken",
            "readLine",
            "readline",
        ];
        INPUTS.iter().any(|it| self.site(statement).text.contains(it))
    }

    /// All the names in a statement.
    pub fn names(&self, statement: usize) -> impl Iterator<Item = &str> {
        names(&self.site(statement).text).map(|it| it.0)
    }

    /// A statement's source, without the target of a plain assignment.
    pub fn value_text(&self, statement: usize) -> &str {
        let text = self.own_text(statement);
        let is_plain = self.kind(statement) == SiteKind::Assign && !self.is_update(statement);
        text.split_once('=').filter(|_| is_plain).map_or(text, |it| it.1)
    }

    /// A statement's source. Of a declaration such as `int x = 0, y = 1`, only its own part.
    fn own_text(&self, statement: usize) -> &str {
        let (text, mut depth) = (&*self.site(statement).text, 0);
        let parts = text.split(|c: char| {
            depth += nesting(c.encode_utf8(&mut [0; 4]));
            c == ',' && depth == 0
        });
        let parts: Vec<&str> = parts.filter(|it| it.contains('=')).collect();
        let target = self.target(statement).filter(|_| parts.len() > 1);
        let is_own = |part: &&str| {
            part.split('=').next().zip(target).is_some_and(|(left, it)| mentions(left, it))
        };
        parts.into_iter().find(is_own).unwrap_or(text)
    }

    /// The names that a statement reads, apart from its subscripts.
    pub fn reads(&self, statement: usize) -> Vec<&str> {
        let written = self.target(statement).filter(|_| !self.is_update(statement));
        let names = names(self.value_text(statement));
        let mut read: Vec<_> = names.filter(|it| it.1 == 0).map(|it| it.0).collect();
        read.retain(|&name| Some(name) != written);
        read.dedup();
        read
    }

    /// The last statement before this one that changed a variable as it sees it, or that element of
    /// the variable which it reads. For a function, that is its last `return`.
    pub fn last_write(&self, reader: usize, name: &str) -> Option<usize> {
        let result = || self.result(reader).filter(|it| it.1 == name).map(|it| it.0);
        self.last_write_before(reader, reader, name).or_else(result)
    }

    /// The last write of each variable that a statement reads.
    pub fn writes_read(&self, reader: usize) -> impl Iterator<Item = usize> {
        self.reads(reader).into_iter().filter_map(move |it| self.last_write(reader, it))
    }

    fn last_write_before(&self, before: usize, reader: usize, name: &str) -> Option<usize> {
        let writes = self.writes(name);
        let earlier = &writes[..writes.partition_point(|&it| it < before)];
        let call = |it: usize| self.statement(it).call;
        let is_local = |it: usize| self.sets(it, name) && self.site(it).is_local;
        let has_its_own = earlier.iter().any(|&it| call(it) == call(reader) && is_local(it));
        let open: Vec<u32> = self.scopes(reader).map(call).collect();
        // What a constructor sets belongs to one object of many.
        let field = format!("this.{name}");
        let is_hidden = |it: usize| match self.sets(it, &field) {
            true => !self.mentions(reader, &field),
            false => {
                let is_over = !open.contains(&call(it));
                call(it) != call(reader) && is_local(it) && (has_its_own || is_over)
            }
        };
        let subscripts = self.subscripts(reader, name);
        let is_another_element = |it: usize| {
            let written = self.statement(it).values.get(1..).unwrap_or_default();
            let differ = |(one, other): (&Operand, &Option<Operand>)| {
                // In Python a negative subscript counts from the end.
                !matches!(one, Operand::Unknown | Operand::Int(..0))
                    && other.as_ref().is_some_and(|other| one != other)
            };
            let is_element =
                self.kind(it) == SiteKind::Assign || self.site(it).text.contains(".add(");
            is_element && written.iter().zip(&subscripts).any(differ)
        };
        earlier.iter().copied().rfind(|&it| !is_hidden(it) && !is_another_element(it))
    }

    /// The statements from which one gets its values, the nearest first, each with how far back it is.
    pub fn sources(&self, statement: usize) -> Vec<(usize, usize)> {
        let (mut found, mut queue) = (Vec::new(), VecDeque::from([(statement, 0)]));
        let mut seen = HashSet::from([statement]);
        while let Some((reader, depth)) = queue.pop_front().filter(|_| found.len() < MOST_SOURCES) {
            let writes = self.arguments(reader).unwrap_or_else(|| {
                found.push((reader, depth));
                let writes = self.writes_read(reader);
                writes.chain(self.result(reader).map(|it| it.0)).collect()
            });
            queue
                .extend(writes.into_iter().filter(|&it| seen.insert(it)).map(|it| (it, depth + 1)));
        }
        found
    }

    pub fn is_a_parameter(&self, statement: usize) -> bool {
        self.arguments(statement).is_some()
    }

    /// For a parameter, the last writes of what the caller gives for it.
    fn arguments(&self, parameter: usize) -> Option<Vec<usize>> {
        let enter = self.scopes(parameter).next().filter(|&it| self.kind(it) == SiteKind::Enter)?;
        let is_one =
            |it| self.kind(it) == SiteKind::Assign && self.site(it).line == self.site(enter).line;
        let position = Some(parameter.checked_sub(enter + 1)?)
            .filter(|_| (enter + 1..=parameter).all(is_one))?;
        let call = format!("{}(", self.function(enter)?);
        // A call that is a whole statement is on record before it is made, and any other after.
        let mut callers = [enter.saturating_sub(1), self.inside(enter).end]
            .into_iter()
            .filter(|&it| it < self.count());
        let Some((caller, rest)) =
            callers.find_map(|it| Some((it, self.site(it).text.split_once(&call)?.1)))
        else {
            return Some(Vec::new());
        };
        let argument = rest.split(',').nth(position).unwrap_or(rest);
        Some(names(argument).filter_map(|it| self.last_write_before(enter, caller, it.0)).collect())
    }

    fn function(&self, enter: usize) -> Option<&str> {
        Some(names(self.site(enter).text.split('(').next()?).last()?.0)
    }

    /// The last test or condition inside a function that a test has just called.
    pub fn inner_test(&self, test: usize) -> Option<usize> {
        let call = self.statement(test).call;
        let inside = (0..test).rev().take_while(|&it| self.statement(it).call > call);
        let is_called = self.result(test).is_some_and(|it| it.0 + 1 == test);
        inside.take_while(|_| is_called).find(|&it| self.kind(it) == SiteKind::Test)
    }

    /// The `return` of the function or method that a statement has just called, and its name.
    fn result(&self, statement: usize) -> Option<(usize, &str)> {
        let last = statement.checked_sub(1)?;
        // The assignments of one statement follow each other.
        let before = (0..=last).rev().find(|&it| {
            self.site(it).line != self.site(statement).line || self.kind(it) == SiteKind::Return
        })?;
        let enter = self.scopes(before).find(|&it| self.kind(it) == SiteKind::Enter)?;
        let function = self.function(enter).filter(|it| self.mentions(statement, it))?;
        Some((before, function)).filter(|_| self.kind(before) == SiteKind::Return)
    }

    /// What a statement has in the subscripts after a name, or looks for in it, as far as is known.
    pub fn subscripts(&self, statement: usize, name: &str) -> Vec<Option<Operand>> {
        let text = &self.site(statement).text;
        let after = text
            .rmatch_indices(&format!("{name}["))
            .next()
            .map(|(at, _)| &text[at + name.len() + 1..]);
        let sought = text.strip_suffix(name).and_then(|it| it.strip_suffix(" in "));
        let parts: Vec<&str> = match (after, sought) {
            (Some(after), _) => {
                let mut parts: Vec<_> = after.split("][").collect();
                let last = parts.iter().position(|it| it.contains(']')).unwrap_or(0);
                parts.truncate(last + 1);
                parts.into_iter().filter_map(|it| it.split(']').next()).collect()
            }
            (_, Some(sought)) => vec![sought.trim_end_matches(" not")],
            _ => Vec::new(),
        };
        parts.into_iter().map(|part| self.value_of(statement, part.trim())).collect()
    }

    fn value_of(&self, statement: usize, expression: &str) -> Option<Operand> {
        let own = self.site(statement).operands.iter().position(|it| it == expression);
        let value = match own {
            Some(place) => &self.statement(statement).values[place],
            None => {
                let writes = self.writes(expression).iter().rev().filter(|&&it| it < statement);
                self.statement(writes.copied().find(|&it| self.sets(it, expression))?)
                    .values
                    .first()?
            }
        };
        Some(value.clone()).filter(|it| *it != Operand::Unknown)
    }
}
