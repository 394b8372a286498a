//! Takes typed values out of a TOML table, and knows where in the file each one stands.
//!
//! It is done by hand, not derived, so that every error can be told in both languages.

use std::ops::Range;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::{Flaw, FlawKind, ValueKind};
use crate::lang::{Lang, Wording, printable};

pub(super) struct Fields<'a> {
    pub table: &'a DeTable<'a>,
    pub span: Range<usize>,
}

#[derive(Clone, Copy)]
pub(super) struct Field<'a>(&'a Spanned<DeValue<'a>>);

impl<'a> Fields<'a> {
    /// Refuses any other key: a misspelt one would otherwise be passed over in silence.
    pub fn allow(&self, known: &[&'static str]) -> Result<(), Flaw> {
        let strangers = self.table.keys().filter(|key| !known.contains(&key.get_ref().as_ref()));
        strangers.min_by_key(|key| key.span().start).map_or(Ok(()), |key| {
            FlawKind::Unknown { word: key.get_ref().to_string(), known: known.into() }
                .at(key.span())
        })
    }

    pub fn get(&self, key: &str) -> Option<Field<'a>> {
        self.table.get(key).map(Field)
    }

    pub fn require(&self, key: &'static str) -> Result<Field<'a>, Flaw> {
        self.get(key).map_or_else(|| FlawKind::Missing(key).at(self.span.clone()), Ok)
    }

    pub fn is_set(&self, key: &str) -> Result<bool, Flaw> {
        self.get(key)
            .map_or(Ok(false), |field| field.expect(field.value().as_bool(), ValueKind::Flag))
    }
}

impl<'a> Field<'a> {
    fn value(self) -> &'a DeValue<'a> {
        self.0.get_ref()
    }

    pub fn refuse<T>(self, reason: FlawKind) -> Result<T, Flaw> {
        reason.at(self.0.span())
    }

    fn expect<T>(self, value: Option<T>, kind: ValueKind) -> Result<T, Flaw> {
        value.map_or_else(|| self.refuse(FlawKind::WrongKind(kind)), Ok)
    }

    pub fn version(self) -> Result<i64, Flaw> {
        let integer = self.value().as_integer();
        let number = integer.and_then(|it| i64::from_str_radix(it.as_str(), it.radix()).ok());
        self.expect(number.filter(|&number| number > 0), ValueKind::Version)
    }

    pub fn text(self) -> Result<&'a str, Flaw> {
        self.expect(self.value().as_str().filter(|text| !text.trim().is_empty()), ValueKind::Text)
    }

    /// The meaning of a word that has to be one of these.
    pub fn one_of<T: Copy>(self, words: &[(&'static str, T)]) -> Result<T, Flaw> {
        let word = self.text()?;
        let known = || words.iter().map(|it| it.0).collect();
        match words.iter().find(|it| it.0 == word) {
            Some(&(_, meaning)) => Ok(meaning),
            None => self.refuse(FlawKind::Unknown { word: word.into(), known: known() }),
        }
    }

    pub fn wording(self) -> Result<Wording, Flaw> {
        let fields = self.fields(ValueKind::Wording)?;
        fields.allow(&["en", "ko"])?;
        let [english, korean] = ["en", "ko"].map(|key| fields.get(key).map(Self::text).transpose());
        let (english, korean) = (english?, korean?);
        // Where it has only one language, that one serves for both.
        let either = self.expect(english.or(korean), ValueKind::Wording)?;
        let text = |lang| if lang == Lang::English { english } else { korean }.unwrap_or(either);
        Ok(Wording::of(|lang| {
            text(lang).trim().lines().map(printable).collect::<Vec<_>>().join("\n")
        }))
    }

    pub fn list(self) -> Result<impl Iterator<Item = Self>, Flaw> {
        Ok(self.expect(self.value().as_array(), ValueKind::List)?.iter().map(Field))
    }

    /// One table or more, as `[[name]]` makes them.
    pub fn tables(self) -> Result<Vec<Fields<'a>>, Flaw> {
        let array =
            self.expect(self.value().as_array().filter(|it| !it.is_empty()), ValueKind::Tables)?;
        array.iter().map(|item| Field(item).fields(ValueKind::Tables)).collect()
    }

    fn fields(self, kind: ValueKind) -> Result<Fields<'a>, Flaw> {
        Ok(Fields { table: self.expect(self.value().as_table(), kind)?, span: self.0.span() })
    }
}
