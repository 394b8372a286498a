//! Evidence is counted in bits, so that unlike kinds of it can be added up.

/// The smaller it is, the more a class is expected to have only one outcome.
const SMOOTHING: f64 = 0.3;

/// How many bits shorter the outcomes are to write down once their classes are known. It is near 0
/// when the classes have nothing to do with them, and never less.
pub(super) fn gain(mut pairs: Vec<(i64, i64)>) -> f64 {
    let mut blind: Vec<(i64, i64)> = pairs.iter().map(|pair| (0, pair.1)).collect();
    blind.sort_unstable();
    let kinds = blind.chunk_by(PartialEq::eq).count();
    (length(&mut blind, kinds) - length(&mut pairs, kinds)).max(0.0)
}

/// The bits that it takes to write each outcome, of so many kinds, while learning what is usual
/// for its class.
pub(super) fn length(pairs: &mut [(i64, i64)], kinds: usize) -> f64 {
    let rising =
        |count: usize, first: f64| (0..count).map(|it| (first + it as f64).log2()).sum::<f64>();
    let of_class = |class: &[(i64, i64)]| {
        let outcomes = class.chunk_by(PartialEq::eq).map(|same| rising(same.len(), SMOOTHING));
        rising(class.len(), SMOOTHING * kinds as f64) - outcomes.sum::<f64>()
    };
    pairs.sort_unstable();
    pairs.chunk_by(|one, other| one.0 == other.0).map(of_class).sum()
}
