//! What the numbers in a program's entries mean.

use super::log::MOST_FIELDS;
use crate::lang::{Lang, printable, say};
use crate::search::{Area, Cell, NodeId};

/// Keeps the sums of a wild coordinate and a move from overflowing.
const FARTHEST: i64 = NodeId::FARTHEST as i64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Field {
    Row,
    Col,
    /// A whole cell, as row × width + col.
    Cell,
    /// A whole cell, as col × height + row.
    CellByColumn,
    JumpsUsed,
    JumpsLeft,
    Distance,
    Fuel,
    Other,
}

/// The names that `--fields` takes.
const NAMES: [(&str, Field); 11] = [
    ("row", Field::Row),
    ("col", Field::Col),
    ("cell", Field::Cell),
    ("cell-by-column", Field::CellByColumn),
    ("jumps-used", Field::JumpsUsed),
    ("jumps", Field::JumpsUsed),
    ("jumps-left", Field::JumpsLeft),
    ("distance", Field::Distance),
    ("dist", Field::Distance),
    ("fuel", Field::Fuel),
    ("_", Field::Other),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Reading {
    pub fields: Vec<Field>,
    /// The number that the program gives to the input's first row and column.
    pub from: i32,
    /// What a packed cell multiplies by.
    pub stride: i32,
}

/// The part of a reading that the user has fixed, as in `col,row,jumps-left,from=1`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Fields {
    pub(super) fields: Vec<Field>,
    pub(super) from: Option<i32>,
}

impl Field {
    pub(super) fn transposed(self) -> Self {
        match self {
            Self::Row => Self::Col,
            Self::Col => Self::Row,
            Self::Cell => Self::CellByColumn,
            Self::CellByColumn => Self::Cell,
            other => other,
        }
    }

    pub(super) fn is_position(self) -> bool {
        matches!(self, Self::Row | Self::Col | Self::Cell | Self::CellByColumn)
    }
}

impl Reading {
    /// The cell that an entry stands for, numbered as the puzzle is shown.
    pub(super) fn cell(&self, numbers: &[i32], inside: Area) -> Cell {
        let (from, stride) = (i64::from(self.from), i64::from(self.stride));
        let unpack = |packed: i64, side: usize| {
            // Spare room in the stride is a margin, where a program may stand just off the board.
            let margin = ((stride - side as i64) / 2).clamp(0, 2);
            let packed = packed - from * (stride + 1) + margin;
            (packed.div_euclid(stride), packed.rem_euclid(stride) - margin)
        };
        let (mut row, mut col) = (0, 0);
        for (field, &number) in self.fields.iter().zip(numbers) {
            match (field, i64::from(number)) {
                (Field::Row, number) => row = number - from,
                (Field::Col, number) => col = number - from,
                (Field::Cell, packed) => (row, col) = unpack(packed, inside.width),
                (Field::CellByColumn, packed) => (col, row) = unpack(packed, inside.height),
                _ => {}
            }
        }
        let near = |offset: i64| offset.clamp(-FARTHEST, FARTHEST) as i32;
        inside.first.after((near(row), near(col)))
    }

    pub(super) fn words(&self, lang: Lang, has_ring: bool) -> String {
        let Self { from, stride, .. } = *self;
        let name = |field: &Field| match field {
            Field::Row => say!(lang, "row", "행"),
            Field::Col => say!(lang, "col", "열"),
            Field::Cell => say!(lang, "row*{stride}+col", "행*{stride}+열"),
            Field::CellByColumn => say!(lang, "col*{stride}+row", "열*{stride}+행"),
            Field::JumpsUsed => say!(lang, "jumps used", "쓴 점프"),
            Field::JumpsLeft => say!(lang, "jumps left", "남은 점프"),
            Field::Distance => say!(lang, "distance", "거리"),
            Field::Fuel => say!(lang, "fuel", "연료"),
            Field::Other => "_".into(),
        };
        let fields = self.fields.iter().map(name).collect::<Vec<_>>().join(", ");
        if has_ring && from > 0 {
            say!(
                lang,
                "({fields}), from {from}, with room for a ring",
                "({fields}), 시작 번호 {from}, 바깥 테두리 자리 있음"
            )
        } else {
            say!(lang, "({fields}), from {from}", "({fields}), 시작 번호 {from}")
        }
    }

    pub(super) fn is_packed(&self) -> bool {
        !self.fields.contains(&Field::Row)
    }
}

impl Fields {
    pub fn parse(text: &str, lang: Lang) -> Result<Self, String> {
        let (mut fields, mut from) = (Vec::new(), None);
        for word in text.trim_matches(['(', ')']).split(',') {
            let word = word.trim().to_lowercase().replace(' ', "-");
            let named = NAMES.iter().find(|(name, _)| *name == word);
            let first = word.strip_prefix("from=").and_then(|first| first.parse::<i8>().ok());
            match (named, first) {
                (Some(&(_, field)), _) => fields.push(field),
                (_, Some(first)) => from = Some(first.into()),
                _ => {
                    return Err(say!(
                        lang,
                        "--fields: \"{name}\" is no field. The fields are row, col, cell, cell-by-column, jumps-used, jumps-left, distance, fuel and _; from=1 gives the number of the first row.",
                        "--fields: 알 수 없는 이름입니다(\"{name}\"). row, col, cell, cell-by-column, jumps-used, jumps-left, distance, fuel, _ 중에서 고르고, 첫 행의 번호는 from=1처럼 적어 주세요.",
                        name = printable(&word)
                    ));
                }
            }
        }
        fields.truncate(MOST_FIELDS);
        let position: Vec<_> = fields.iter().filter(|field| field.is_position()).collect();
        match position[..] {
            [Field::Row, Field::Col] | [Field::Col, Field::Row] => Ok(Self { fields, from }),
            [Field::Cell | Field::CellByColumn] => Ok(Self { fields, from }),
            _ => Err(say!(
                lang,
                "--fields needs one row and one col, or one cell, as in --fields col,row,distance",
                "--fields에는 row와 col이 하나씩, 또는 cell 하나가 있어야 합니다. 예: --fields col,row,distance"
            )),
        }
    }
}
