//! Tests that drive the app by its keys and look at its screens, with no terminal.

mod lesson;
mod quiz;
mod random_input;

use crate::solvers::{PROBLEMS, Sample};

fn samples() -> impl Iterator<Item = &'static Sample> {
    PROBLEMS.iter().flat_map(|problem| problem.all_samples())
}
