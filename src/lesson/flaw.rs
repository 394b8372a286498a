//! What can be wrong with a lesson file.

use std::ops::Range;

use super::VERSION;
use super::place::event_names;
use crate::input::{InputText, Unreadable, error, excerpt};
use crate::lang::{Lang, Phrase, printable, say};
use crate::solvers::format::Fault;

#[derive(Debug)]
pub(crate) struct Flaw {
    /// The bytes of the file that are at fault.
    pub span: Range<usize>,
    pub reason: FlawKind,
}

#[derive(Debug)]
pub(crate) enum FlawKind {
    /// It is not TOML, in the parser's own words.
    Syntax(String),
    NewerVersion(i64),
    Missing(&'static str),
    /// A key or a name that is none of those that are known.
    Unknown {
        word: String,
        known: Vec<&'static str>,
    },
    WrongKind(ValueKind),
    Conflict(&'static str, &'static str),
    /// The first key means nothing without the second.
    Needs(&'static str, &'static str),
    NoCase,
    UnknownSample(String),
    UnreadableCase(Unreadable),
    DamagedCase(Box<Fault>),
    NoMistakeToHide,
    NotAPlace(String),
    NeverHappens(String),
    NeverPart,
    Backwards,
    TooLong(u64),
    NothingToAsk,
    ChoiceCount,
    RightCount(usize),
}

/// What a value should have been.
#[derive(Clone, Copy, Debug)]
pub(crate) enum ValueKind {
    Version,
    Text,
    Wording,
    Flag,
    List,
    Tables,
}

impl FlawKind {
    pub(super) fn at<T>(self, span: Range<usize>) -> Result<T, Flaw> {
        Err(Flaw { span, reason: self })
    }
}

impl Flaw {
    /// The cause, the place, and the line with a caret under it.
    pub fn words(&self, lang: Lang, source: &InputText) -> String {
        let mut span = self.span.clone();
        if let FlawKind::DamagedCase(fault) = &self.reason {
            span.start +=
                line_of_case(source.text.get(span.clone()).unwrap_or_default(), fault.line);
        }
        format!("{}\n{}", error(lang, &flaw_reason(lang, &self.reason)), excerpt(source, span))
    }
}

fn flaw_reason(lang: Lang, reason: &FlawKind) -> String {
    match reason {
        FlawKind::Syntax(detail) => {
            say!(lang, "this is not valid TOML: {detail}", "TOML 문법에 맞지 않습니다({detail})")
        }
        FlawKind::NewerVersion(version) => say!(
            lang,
            "this lesson has format version {version}, and this bfscope reads only up to version {VERSION}; update bfscope",
            "이 수업 파일의 형식 버전은 {version}인데, 지금 bfscope는 버전 {VERSION}까지만 읽습니다. bfscope를 업데이트하세요"
        ),
        FlawKind::Missing("version") => say!(
            lang,
            "`version` is missing; a lesson begins with the line `version = {VERSION}`",
            "`version` 항목이 없습니다. 수업 파일은 `version = {VERSION}` 줄로 시작합니다"
        ),
        FlawKind::Missing(key) => say!(lang, "`{key}` is missing", "`{key}` 항목이 없습니다"),
        FlawKind::Unknown { word, known } => {
            say!(
                lang,
                "`{word}` is unknown here; use one of: {known}",
                "여기에 쓸 수 없는 이름입니다: `{word}`. 쓸 수 있는 이름: {known}",
                word = printable(word),
                known = known.join(", ")
            )
        }
        FlawKind::WrongKind(kind) => say!(
            lang,
            "this should be {kind}",
            "값의 형식이 다릅니다. 필요한 값: {kind}",
            kind = lang.pick(kind_of_value(*kind))
        ),
        FlawKind::Conflict(one, other) => say!(
            lang,
            "a stop cannot have both `{one}` and `{other}`",
            "한 장면에 `{one}` 항목과 `{other}` 항목을 함께 쓸 수 없습니다"
        ),
        FlawKind::Needs(one, other) => say!(
            lang,
            "`{one}` needs `{other}` in the same stop",
            "`{one}` 항목을 쓰려면 같은 장면에 `{other}` 항목도 있어야 합니다"
        ),
        FlawKind::NoCase => say!(
            lang,
            "the first stop needs a `case` or a `sample`",
            "첫 장면에는 `case` 또는 `sample` 항목이 있어야 합니다"
        ),
        FlawKind::UnknownSample(name) => crate::solvers::Sample::unknown(lang, &printable(name)),
        FlawKind::UnreadableCase(why) => why.words(lang, "`case`"),
        FlawKind::DamagedCase(fault) => say!(
            lang,
            "in the case: {cause}",
            "케이스 오류: {cause}",
            cause = fault.cause.words(lang)
        ),
        FlawKind::NoMistakeToHide => say!(
            lang,
            "`mystery` hides a mistake's name, but neither `variant` nor `versus` is a mistake",
            "`mystery` 항목은 실수의 이름을 감추는데, `variant`와 `versus` 어느 쪽도 실수가 아닙니다"
        ),
        FlawKind::NotAPlace(place) => {
            say!(
                lang,
                "\"{place}\" is not a place; write start, end, parting, \"distance 3\", or an event as in \"second key\" or \"after pop (1,2)\". The events are {events}",
                "위치를 읽을 수 없습니다: \"{place}\". start, end, parting, \"distance 3\" 또는 \"second key\", \"after pop (1,2)\" 같은 이벤트로 적으세요. 이벤트: {events}",
                place = printable(place),
                events = event_names().collect::<Vec<_>>().join(", ")
            )
        }
        FlawKind::NeverHappens(place) => say!(
            lang,
            "\"{place}\" never happens in this run",
            "이 탐색에는 \"{place}\" 위치가 나오지 않습니다",
            place = printable(place)
        ),
        FlawKind::NeverPart => say!(
            lang,
            "these two runs have no parting: their answers do not differ on this case",
            "이 케이스에서는 두 탐색의 답이 다르지 않아 갈라지는 지점이 없습니다"
        ),
        FlawKind::Backwards => say!(
            lang,
            "`until` has to come later in the run than `at`",
            "`until` 위치는 `at` 위치보다 뒤여야 합니다"
        ),
        FlawKind::TooLong(steps) => say!(
            lang,
            "this run is too long for a lesson: the limit is {steps} steps",
            "수업에 쓰기에는 탐색이 너무 깁니다. 한도는 {steps}단계입니다"
        ),
        FlawKind::NothingToAsk => say!(
            lang,
            "from this place on, the run has no moment for such a question",
            "이 위치부터는 그런 문제를 낼 만한 순간이 없습니다"
        ),
        FlawKind::ChoiceCount => {
            say!(lang, "a question needs 2 to 9 choices", "보기는 2개 이상 9개 이하여야 합니다")
        }
        FlawKind::RightCount(count) => say!(
            lang,
            "exactly one choice needs `right = true`, but {count} have it",
            "`right = true`인 보기는 하나여야 하는데 {count}개입니다"
        ),
    }
}

/// Where a line of a case begins in the TOML string that holds it, if it has a line to itself.
fn line_of_case(literal: &str, line: usize) -> usize {
    // TOML drops a line break that comes straight after the opening quotes.
    let breaks = line - usize::from(line > 0 && literal.get(3..4) != Some("\n"));
    literal.match_indices('\n').take(breaks).last().map_or(0, |(at, _)| at + 1)
}

fn kind_of_value(kind: ValueKind) -> Phrase {
    match kind {
        ValueKind::Version => say!("a whole number, 1 or more", "1 이상의 정수"),
        ValueKind::Text => {
            say!("text in quotes, and not empty", "따옴표로 감싼, 비어 있지 않은 글")
        }
        ValueKind::Wording => say!(
            "text by language, such as caption.en = \"...\" or caption.ko = \"...\"",
            "언어별 글(예: caption.ko = \"...\", caption.en = \"...\")",
        ),
        ValueKind::Flag => say!("true or false", "true 또는 false"),
        ValueKind::List => say!("a list in square brackets", "대괄호로 감싼 목록"),
        ValueKind::Tables => say!(
            "one table or more, under [[stop]] or [[stop.choice]]",
            "[[stop]] 또는 [[stop.choice]] 형태의 테이블 하나 이상",
        ),
    }
}
