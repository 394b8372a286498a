//! What the fields of a program's entries mean.

use std::str::FromStr;

use super::shape::{MOST_FIELDS, Numbers};
use crate::lang::{Lang, Wording, printable, say};
use crate::search::{Area, Cell, NodeId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Field {
    Row,
    Col,
    /// A whole cell, as row × width + col.
    Cell,
    /// A whole cell, as col × height + row.
    CellByColumn,
    Floor,
    Vertex,
    /// A vertex, as its number minus 1.
    VertexLessOne,
    /// A place on a number line.
    Number,
    /// What else tells two states on one cell apart, such as the keys held.
    Layer,
    Cost,
    JumpsUsed,
    JumpsLeft,
    Distance,
    Fuel,
    Other,
}

/// The names that `--fields` takes.
const NAMES: [(&str, Field); 17] = [
    ("row", Field::Row),
    ("col", Field::Col),
    ("cell", Field::Cell),
    ("cell-by-column", Field::CellByColumn),
    ("floor", Field::Floor),
    ("vertex", Field::Vertex),
    ("vertex-1", Field::VertexLessOne),
    ("number", Field::Number),
    ("layer", Field::Layer),
    ("cost", Field::Cost),
    ("jumps-used", Field::JumpsUsed),
    ("jumps", Field::JumpsUsed),
    ("jumps-left", Field::JumpsLeft),
    ("distance", Field::Distance),
    ("dist", Field::Distance),
    ("fuel", Field::Fuel),
    ("_", Field::Other),
];

/// What a packed cell multiplies by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stride {
    /// So much more than the side of each case's board.
    Side(i64),
    Fixed(i64),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Reading {
    pub(super) fields: Vec<Field>,
    /// The number that the program gives to the input's first row and column.
    pub(super) from: i32,
    pub(super) stride: Stride,
    /// Whether its first row is the input's last.
    pub(super) is_upside_down: bool,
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

    pub(super) fn is_on_grid(self) -> bool {
        matches!(self, Self::Row | Self::Col | Self::Cell | Self::CellByColumn | Self::Floor)
    }

    pub(super) fn is_position(self) -> bool {
        self.is_on_grid() || matches!(self, Self::Vertex | Self::VertexLessOne | Self::Number)
    }
}

impl Reading {
    /// So many fields, of which these have a meaning.
    pub(super) fn new(count: usize, named: &[(usize, Field)]) -> Self {
        let mut fields = vec![Field::Other; count];
        named.iter().for_each(|&(index, field)| fields[index] = field);
        Self { fields, from: 0, stride: Stride::Side(0), is_upside_down: false }
    }

    pub(super) fn place_of(&self, wanted: Field) -> Option<usize> {
        self.fields.iter().position(|&field| field == wanted)
    }

    pub(super) fn is_packed(&self) -> bool {
        self.place_of(Field::Cell).or(self.place_of(Field::CellByColumn)).is_some()
    }

    /// The cell that an entry stands for, counting from 0, with its floor as the layer.
    pub(super) fn spot(&self, numbers: &Numbers, area: Area) -> NodeId {
        let from = i64::from(self.from);
        let unpack = |packed: i64, side: usize| {
            let stride = self.stride_for(side);
            // Spare room in the stride is a margin, where a program may stand just off the board.
            let margin = ((stride - side as i64) / 2).clamp(0, 2);
            let packed = packed.saturating_sub(from * (stride + 1) - margin);
            (packed.div_euclid(stride), packed.rem_euclid(stride) - margin)
        };
        let (mut row, mut col, mut floor) = (0, 0, 0);
        for (field, &number) in self.fields.iter().zip(numbers) {
            match field {
                Field::Row => row = number.saturating_sub(from),
                Field::Col => col = number.saturating_sub(from),
                Field::Floor => floor = number.saturating_sub(from),
                Field::Cell => (row, col) = unpack(number, area.width),
                Field::CellByColumn => (col, row) = unpack(number, area.height),
                _ => {}
            }
        }
        let farthest = i64::from(NodeId::FARTHEST / 2);
        let near = |offset: i64| offset.clamp(-farthest, farthest) as i32;
        let row = if self.is_upside_down { area.height as i32 - 1 - near(row) } else { near(row) };
        // A floor below the first is as far off the board as one above the last.
        NodeId::at(Cell::new(row, near(col)), u16::try_from(floor).unwrap_or(u16::MAX).into())
    }

    fn stride_for(&self, side: usize) -> i64 {
        match self.stride {
            Stride::Side(more) => side as i64 + more,
            Stride::Fixed(stride) => stride,
        }
    }

    /// The vertex or the number that an entry stands for.
    pub(super) fn key(&self, numbers: &Numbers) -> i64 {
        let mut fields = self.fields.iter().zip(numbers);
        let key = fields.find(|it| it.0.is_position());
        key.map_or(0, |(&field, number)| {
            number.saturating_add((field == Field::VertexLessOne).into())
        })
    }

    /// As in `(col, row, distance), from 1`. `names` are the program's own, where it has any.
    pub(super) fn words(&self, lang: Lang, names: &[String], area: Option<Area>) -> String {
        let side = |side: fn(Area) -> usize| self.stride_for(area.map_or(0, side));
        let word = |(index, field): (usize, &Field)| {
            let name = names.get(index).map_or(String::new(), |name| printable(name));
            let meaning = match field {
                Field::Row => say!(lang, "row", "행"),
                Field::Col => say!(lang, "col", "열"),
                Field::Cell => say!(lang, "row*{n}+col", "행*{n}+열", n = side(|it| it.width)),
                Field::CellByColumn => {
                    say!(lang, "col*{n}+row", "열*{n}+행", n = side(|it| it.height))
                }
                Field::Floor => say!(lang, "floor", "층"),
                Field::Vertex => say!(lang, "vertex", "정점"),
                Field::VertexLessOne => say!(lang, "vertex-1", "정점-1"),
                Field::Number => say!(lang, "number", "수"),
                Field::Layer => say!(lang, "layer", "상태"),
                Field::Cost => say!(lang, "cost", "비용"),
                Field::JumpsUsed => say!(lang, "jumps used", "쓴 점프"),
                Field::JumpsLeft => say!(lang, "jumps left", "남은 점프"),
                Field::Distance => say!(lang, "distance", "거리"),
                Field::Fuel => say!(lang, "fuel", "연료"),
                Field::Other if name.is_empty() => "_".into(),
                Field::Other => return name,
            };
            if name.is_empty() || name == meaning { meaning } else { format!("{name}={meaning}") }
        };
        let fields = self.fields.iter().enumerate().map(word).collect::<Vec<_>>().join(", ");
        let from = self.from;
        match (self.fields.iter().any(|field| field.is_on_grid()), self.is_upside_down) {
            (false, _) => format!("({fields})"),
            (_, false) => say!(lang, "({fields}), from {from}", "({fields}), 시작 번호 {from}"),
            (_, true) => say!(
                lang,
                "({fields}), from {from}, with the last row first",
                "({fields}), 시작 번호 {from}, 마지막 행부터"
            ),
        }
    }
}

impl Fields {
    pub(super) fn reading(&self) -> Reading {
        Reading { fields: self.fields.clone(), ..Reading::new(0, &[]) }
    }

    pub fn is_on_grid(&self) -> bool {
        self.fields.iter().any(|field| field.is_on_grid())
    }
}

impl FromStr for Fields {
    type Err = Wording;

    fn from_str(text: &str) -> Result<Self, Wording> {
        let (mut fields, mut from) = (Vec::new(), None);
        for word in text.trim_matches(['(', ')']).split(',') {
            let word = word.trim().to_lowercase().replace(' ', "-");
            let named = NAMES.iter().find(|(name, _)| *name == word);
            let first = word.strip_prefix("from=").and_then(|first| first.parse::<i8>().ok());
            match (named, first) {
                (Some(&(_, field)), _) => fields.push(field),
                (_, Some(first)) => from = Some(first.into()),
                _ => return Err(Wording::of(|lang| unknown_field(lang, &printable(&word)))),
            }
        }
        fields.truncate(MOST_FIELDS);
        let count = |wanted: &[Field]| fields.iter().filter(|it| wanted.contains(it)).count();
        let whole =
            [Field::Cell, Field::CellByColumn, Field::Vertex, Field::VertexLessOne, Field::Number];
        match [&[Field::Row], &[Field::Col], &[Field::Floor], &whole[..]].map(count) {
            [1, 1, 0 | 1, 0] | [0, 0, 0, 1] => Ok(Self { fields, from }),
            _ => Err(say!(
                "--fields needs one row and one col, or one cell, vertex or number, as in --fields col,row,distance",
                "--fields에는 row와 col이 하나씩, 또는 cell, vertex, number 중 하나가 있어야 합니다. 예: --fields col,row,distance"
            )
            .into()),
        }
    }
}

fn unknown_field(lang: Lang, name: &str) -> String {
    say!(
        lang,
        "--fields: \"{name}\" is no field. The fields are {all}; from=1 gives the number of the first row.",
        "--fields: 알 수 없는 이름입니다(\"{name}\"). {all} 중에서 고르고, 첫 행의 번호는 from=1처럼 적어 주세요.",
        all = NAMES.map(|it| it.0).join(", "),
    )
}
