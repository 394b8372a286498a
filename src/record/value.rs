//! The entries of a frontier, kept as the bytes that a shim wrote and read only when asked for.
//!
//! The encoding is version 2 of Python's `marshal`, which Python writes at the speed of C and
//! the other shims in a few lines: a tag, then little-endian counts and contents. Two tags are
//! our own: `O` for an object, and `?` for a value that was left out.

use std::fmt::{self, Display, Formatter, Write};

/// Values that are nested deeper than this are left out.
const DEEPEST: usize = 32;

/// All the entries of a record.
#[derive(Default)]
pub(crate) struct Entries(Vec<u8>);

/// Ids grow in the order of the pushes, but not one by one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct EntryId(u32);

/// A view of a value. It prints much as the program would write it: `(3, 1)`, `Node(x=3, y=1)`.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Value<'a> {
    Null,
    Bool(bool),
    Int(i64),
    /// An integer that does not fit in 64 bits.
    Huge(Huge<'a>),
    Float(f64),
    /// Also a character, and Python's bytes. It is the user's text: show it with `printable`.
    Text(&'a str),
    /// A pair or a tuple. Also a complex number, and an item of a map.
    Tuple(Items<'a>),
    /// A list or an array.
    List(Items<'a>),
    /// A set, or the items of a map.
    Set(Items<'a>),
    Object(Object<'a>),
    /// Not recorded: too large, too deep, or of a type that cannot be read.
    Unknown,
}

#[derive(Clone, Copy, Debug, Hash)]
pub(crate) struct Huge<'a> {
    is_negative: bool,
    /// 15 bits in each two bytes, the least first.
    digits: &'a [u8],
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Items<'a> {
    count: u32,
    bytes: &'a [u8],
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Object<'a> {
    pub class: &'a str,
    /// The same for one object as long as it lives, or 0 for a value such as a C++ struct.
    pub identity: u64,
    /// Names and values in turn. A link to another object of an enclosing class has none.
    fields: Items<'a>,
}

impl EntryId {
    pub(super) const FIRST: Self = Self(0);
    pub const NONE: Self = Self(u32::MAX);
}

impl Entries {
    pub fn get(&self, id: EntryId) -> Value<'_> {
        let mut bytes = self.0.get(id.0 as usize..).unwrap_or_default();
        open(&mut bytes).unwrap_or(Value::Unknown)
    }

    /// Equal values of one program have equal bytes, sets aside, so these serve as a key.
    pub fn bytes(&self, id: EntryId) -> &[u8] {
        let bytes = self.0.get(id.0 as usize..).unwrap_or_default();
        &bytes[..length(bytes).unwrap_or(0)]
    }

    pub(super) fn starts_with(&self, id: EntryId, encoded: &[u8]) -> bool {
        self.0[id.0 as usize..].starts_with(encoded)
    }

    pub(super) fn add(&mut self, encoded: &[u8]) -> EntryId {
        let id = EntryId(self.0.len() as u32);
        self.0.extend_from_slice(encoded);
        id
    }
}

impl<'a> Object<'a> {
    /// A field whose name is not known has an empty one.
    pub fn fields(&self) -> impl Iterator<Item = (&'a str, Value<'a>)> + use<'a> {
        let mut items = self.fields;
        std::iter::from_fn(move || match (items.next()?, items.next()?) {
            (Value::Text(name), value) => Some((name, value)),
            _ => None,
        })
    }
}

impl<'a> Iterator for Items<'a> {
    type Item = Value<'a>;

    fn next(&mut self) -> Option<Value<'a>> {
        self.count = self.count.checked_sub(1)?;
        let value = open(&mut self.bytes)?;
        self.bytes = self.bytes.get(length_of(self.bytes, value.inner_count())?..)?;
        Some(value)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.count as usize, Some(self.count as usize))
    }
}

impl ExactSizeIterator for Items<'_> {}

impl<'a> Value<'a> {
    pub(super) fn of(mut encoded: &'a [u8]) -> Self {
        open(&mut encoded).unwrap_or(Self::Unknown)
    }

    fn inner_count(&self) -> u32 {
        match self {
            Self::Tuple(items) | Self::List(items) | Self::Set(items) => items.count,
            Self::Object(object) => object.fields.count,
            _ => 0,
        }
    }
}

pub(super) fn encoded_text(text: &str) -> Vec<u8> {
    [b"u", &(text.len() as u32).to_le_bytes()[..], text.as_bytes()].concat()
}

/// How many bytes the first value takes, if all of it is there.
pub(super) fn length(bytes: &[u8]) -> Option<usize> {
    length_of(bytes, 1)
}

fn length_of(bytes: &[u8], count: u32) -> Option<usize> {
    let (mut rest, mut left) = (bytes, u64::from(count));
    while left > 0 {
        left = left - 1 + u64::from(open(&mut rest)?.inner_count());
    }
    Some(bytes.len() - rest.len())
}

/// Reads a value, and moves on to the first value inside it or, if there is none, after it.
fn open<'a>(bytes: &mut &'a [u8]) -> Option<Value<'a>> {
    let items =
        |bytes: &mut &'a [u8]| Some(Items { count: u32::from_le_bytes(take(bytes)?), bytes });
    Some(match *bytes.split_off_first()? {
        b'i' => Value::Int(i32::from_le_bytes(take(bytes)?).into()),
        b'I' => Value::Int(i64::from_le_bytes(take(bytes)?)),
        b'l' => long(bytes)?,
        b'g' => Value::Float(f64::from_le_bytes(take(bytes)?)),
        b'u' | b's' => text(bytes)?.map_or(Value::Unknown, Value::Text),
        b'(' => Value::Tuple(items(bytes)?),
        b'[' => Value::List(items(bytes)?),
        b'<' | b'>' => Value::Set(items(bytes)?),
        b'O' => Value::Object(Object {
            class: text(bytes)?.unwrap_or_default(),
            identity: u64::from_le_bytes(take(bytes)?),
            fields: items(bytes)?,
        }),
        b'T' => Value::Bool(true),
        b'F' => Value::Bool(false),
        b'N' => Value::Null,
        b'?' => Value::Unknown,
        _ => return None,
    })
}

fn take<const N: usize>(bytes: &mut &[u8]) -> Option<[u8; N]> {
    bytes.split_off(..N)?.try_into().ok()
}

fn text<'a>(bytes: &mut &'a [u8]) -> Option<Option<&'a str>> {
    let length = u32::from_le_bytes(take(bytes)?) as usize;
    Some(str::from_utf8(bytes.split_off(..length)?).ok())
}

fn long<'a>(bytes: &mut &'a [u8]) -> Option<Value<'a>> {
    let count = i32::from_le_bytes(take(bytes)?);
    let digits = bytes.split_off(..2 * count.unsigned_abs() as usize)?;
    let huge = Huge { is_negative: count < 0, digits };
    let sign = i64::from(count.signum());
    let append = |sum: i64, digit| sum.checked_mul(1 << 15)?.checked_add(sign * i64::from(digit));
    Some(huge.digits().try_fold(0, append).map_or(Value::Huge(huge), Value::Int))
}

impl Huge<'_> {
    /// The greatest first.
    fn digits(&self) -> impl Iterator<Item = u16> {
        self.digits.as_chunks().0.iter().rev().map(|&digit| u16::from_le_bytes(digit))
    }
}

impl Display for Huge<'_> {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        const BASE: u64 = 100_000_000_000_000;
        let mut groups = vec![0];
        for digit in self.digits() {
            let mut carry = u64::from(digit);
            for group in &mut groups {
                carry += *group << 15;
                (*group, carry) = (carry % BASE, carry / BASE);
            }
            groups.extend((carry > 0).then_some(carry));
        }
        write!(out, "{}{}", if self.is_negative { "-" } else { "" }, groups.pop().unwrap_or(0))?;
        groups.iter().rev().try_for_each(|group| write!(out, "{group:014}"))
    }
}

impl Display for Value<'_> {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        self.write(out, 0)
    }
}

impl Value<'_> {
    fn write(&self, out: &mut Formatter, depth: usize) -> fmt::Result {
        let unnamed = |value| ("", value);
        match *self {
            _ if depth > DEEPEST => out.write_char('?'),
            Self::Unknown => out.write_char('?'),
            Self::Null => out.write_str("null"),
            Self::Bool(truth) => write!(out, "{truth}"),
            Self::Int(number) => write!(out, "{number}"),
            Self::Huge(number) => write!(out, "{number}"),
            Self::Float(number) => write!(out, "{number:?}"),
            Self::Text(text) => write!(out, "{text:?}"),
            Self::Tuple(items) => write_all(out, ['(', ')'], items.map(unnamed), depth),
            Self::List(items) => write_all(out, ['[', ']'], items.map(unnamed), depth),
            Self::Set(items) => write_all(out, ['{', '}'], items.map(unnamed), depth),
            Self::Object(object) => {
                out.write_str(object.class)?;
                write_all(out, ['(', ')'], object.fields(), depth)
            }
        }
    }
}

fn write_all<'a>(
    out: &mut Formatter,
    brackets: [char; 2],
    fields: impl Iterator<Item = (&'a str, Value<'a>)>,
    depth: usize,
) -> fmt::Result {
    out.write_char(brackets[0])?;
    for (index, (name, value)) in fields.enumerate() {
        let comma = if index > 0 { ", " } else { "" };
        write!(out, "{comma}{name}{}", if name.is_empty() { "" } else { "=" })?;
        value.write(out, depth + 1)?;
    }
    out.write_char(brackets[1])
}
