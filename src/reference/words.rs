//! What there is to say of a pair of programs without looking into their searches.

use super::{Error, Pair, PairedCase, REFERENCE, SUSPECT};
use crate::lang::{Lang, Phrase, abridged, paragraph, say};
use crate::program::{self, broken_off, program_error};

/// An output is cut to so many characters.
const LONGEST_OUTPUT: usize = 40;

impl Error {
    pub fn is_cancelled(&self) -> bool {
        use program::Error::Cancelled;
        matches!(self, Self::Suspect(Cancelled) | Self::Reference(_, Cancelled))
    }

    pub fn words(&self, lang: Lang) -> String {
        let (name, why) = match self {
            Self::Suspect(error) => return program_error(lang, error),
            Self::Reference(name, error) => (name, program_error(lang, error)),
            Self::ReferenceFails(watched) => {
                let why = broken_off(lang, watched.outcome.ending, &watched.options.caps);
                let lines = why.into_iter().chain(watched.outcome.last_words());
                (&watched.name, lines.collect::<Vec<_>>().join("\n    "))
            }
        };
        say!(
            lang,
            "the reference {name} fails, so there is nothing to compare with: {why}",
            "정답 코드({name})가 실패해서 비교할 수 없습니다: {why}"
        )
    }
}

impl Pair {
    /// Each program's name and reading.
    pub fn readings(&self, lang: Lang) -> [String; 2] {
        let name = |side: usize| &self.drawn[side].watched.name;
        [REFERENCE, SUSPECT].map(|side| format!("{}: {}", name(side), self.reading(lang, side)))
    }

    /// How a program's entries are read, and what its record lacks.
    pub fn reading(&self, lang: Lang, side: usize) -> String {
        let moved = match side == SUSPECT && self.convention.moves_cells() {
            true => say!(
                lang,
                "Its places are drawn as the reference numbers them.",
                "위치는 정답 코드가 매기는 번호에 맞춰 그립니다."
            ),
            false => String::new(),
        };
        paragraph([self.drawn[side].sentence(lang), moved, self.drawn[side].watched.gaps(lang)])
    }
}

impl PairedCase {
    /// What a program's board is called.
    pub fn title(&self, lang: Lang, side: usize) -> String {
        let name = &self.replays[side].drawn.watched.name;
        match side {
            REFERENCE => say!(lang, "{name}, reference", "{name}(정답 코드)"),
            _ => name.clone(),
        }
    }

    /// An output on one short line.
    pub fn output(&self, side: usize) -> String {
        let tokens = self.outputs.texts[side].split_whitespace().take(LONGEST_OUTPUT);
        shortened(&tokens.collect::<Vec<_>>().join(" "))
    }

    /// What a program prints, or that it prints nothing.
    pub fn prints(&self, lang: Lang, side: usize) -> String {
        match self.output(side) {
            output if output.is_empty() => say!(lang, "prints nothing", "출력 없음"),
            output => say!(lang, "prints {output}", "출력 {output}"),
        }
    }

    /// Whether the suspect is right, and if not, what it prints.
    pub fn verdict(&self, lang: Lang) -> String {
        let failure = self.replays[SUSPECT].drawn.watched.failure(lang);
        if let Some(failure) = failure.filter(|_| self.is_broken()) {
            return failure;
        }
        let Some(mismatch) = &self.outputs.mismatch else {
            return say!(
                lang,
                "Your program's output is the same as the reference's.",
                "프로그램의 출력이 정답 코드와 같습니다."
            );
        };
        let is_lone = self.outputs.texts.iter().all(|text| !text.contains(char::is_whitespace));
        let [expected, got] = mismatch.tokens.each_ref().map(|token| match token {
            Some(token) => shortened(token),
            None if is_lone => say!(lang, "nothing", "없음"),
            None => say!(lang, "nothing more", "더 없음"),
        });
        match is_lone {
            true => say!(
                lang,
                "Your program prints {got}, and the reference {expected}.",
                "프로그램의 출력은 {got}, 정답 코드의 출력은 {expected}입니다."
            ),
            false => say!(
                lang,
                "The outputs first differ at word {number}: your program prints {got}, and the reference {expected}.",
                "출력이 {number}번째 값에서 처음 달라집니다. 프로그램은 {got}, 정답 코드는 {expected}입니다.",
                number = mismatch.index + 1
            ),
        }
    }

    /// The verdict, and whatever keeps the searches from being compared.
    pub fn summary(&self, lang: Lang) -> String {
        let obstacle = (!self.pair.is_comparable()).then(|| lang.pick(self.obstacle()).into());
        paragraph([self.verdict(lang)].into_iter().chain(obstacle))
    }

    fn obstacle(&self) -> Phrase {
        let is_seen = [REFERENCE, SUSPECT].map(|side| self.pair.is_seen(side));
        match is_seen {
            [true, true] => say!(
                "The two searches cannot be compared: no reading of their entries puts them in one space. Each is shown on its own.",
                "두 탐색의 항목을 한 공간에 놓는 해석이 없어 비교할 수 없습니다. 각각 따로 보여 줍니다."
            ),
            [true, false] => say!(
                "The searches cannot be compared: none is seen in your program.",
                "프로그램에서 탐색이 보이지 않아 비교할 수 없습니다."
            ),
            [false, true] => say!(
                "The searches cannot be compared: none is seen in the reference.",
                "정답 코드에서 탐색이 보이지 않아 비교할 수 없습니다."
            ),
            [false, false] => say!(
                "The searches cannot be compared: none is seen in either program.",
                "어느 쪽에서도 탐색이 보이지 않아 비교할 수 없습니다."
            ),
        }
    }
}

pub(super) fn shortened(text: &str) -> String {
    abridged(text, LONGEST_OUTPUT)
}
