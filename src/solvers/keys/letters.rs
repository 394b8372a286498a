//! The letters that tie keys to doors.

use crate::search::Tile;

/// 0 for a, up to 25 for z.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Letter(pub u8);

impl Letter {
    /// Takes a letter in either case.
    pub fn new(letter: char) -> Option<Self> {
        letter.is_ascii_alphabetic().then(|| Self(letter.to_ascii_lowercase() as u8 - b'a'))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..26).map(Self)
    }

    pub fn of_key(tile: Tile) -> Option<Self> {
        tile.0.is_ascii_lowercase().then(|| Self(tile.0 - b'a'))
    }

    pub fn of_door(tile: Tile) -> Option<Self> {
        tile.0.is_ascii_uppercase().then(|| Self(tile.0 - b'A'))
    }

    pub fn key(self) -> Tile {
        Tile(b'a' + self.0)
    }

    pub fn door(self) -> Tile {
        Tile(b'A' + self.0)
    }
}

/// A set of keys.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct KeyRing(u32);

impl KeyRing {
    pub fn holds(self, letter: Letter) -> bool {
        self.0 & (1 << letter.0) != 0
    }

    /// Adds a key, and tells whether it was new.
    pub fn add(&mut self, letter: Letter) -> bool {
        let is_new = !self.holds(letter);
        self.0 |= 1 << letter.0;
        is_new
    }

    pub fn letters(self) -> impl Iterator<Item = Letter> {
        Letter::all().filter(move |&letter| self.holds(letter))
    }
}

impl FromIterator<Letter> for KeyRing {
    fn from_iter<I: IntoIterator<Item = Letter>>(letters: I) -> Self {
        Self(letters.into_iter().fold(0, |ring, letter| ring | (1 << letter.0)))
    }
}

pub(super) fn spell(keys: impl IntoIterator<Item = Letter>) -> String {
    keys.into_iter().map(|letter| char::from(letter.key().0)).collect()
}
