//! Random choices that come out the same on every machine.

use std::ops::RangeInclusive;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng as _, SeedableRng};

#[derive(Clone)]
pub(crate) struct Rng(Pcg32);

impl Rng {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    /// The choices for one of the many cases of a seed, so that any case can be made on its own.
    pub fn for_case(seed: u64, number: usize) -> Self {
        Self::new(Self::new(seed).0.next_u64().wrapping_add(number as u64))
    }

    pub fn roll(&mut self, range: RangeInclusive<usize>) -> usize {
        range.start() + self.0.next_u32() as usize % (range.end() - range.start() + 1)
    }

    pub fn percent(&mut self, chance: usize) -> bool {
        self.roll(0..=99) < chance
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.roll(0..=items.len() - 1)]
    }

    pub fn shuffled<T, Items: AsMut<[T]>>(&mut self, mut items: Items) -> Items {
        let slice = items.as_mut();
        for last in (1..slice.len()).rev() {
            slice.swap(last, self.roll(0..=last));
        }
        items
    }

    /// Makes things until one is wanted. After `tries` it settles for the last.
    pub fn until<T>(
        &mut self,
        tries: usize,
        make: impl Fn(&mut Self) -> T,
        is_wanted: impl Fn(&T) -> bool,
    ) -> T {
        (1..tries).map(|_| make(self)).find(is_wanted).unwrap_or_else(|| make(self))
    }
}
