//! Which steps become frames. They are the viewer's own stops, thinned if there are too many.

use super::{ExportOptions, Format};
use crate::app::{Action, App, Shown, Viewer};
use crate::stepper::StepSize;

pub(crate) struct Storyboard {
    /// In order, and never empty.
    pub shots: Vec<Shot>,
    /// How many there would have been, if some are left out.
    pub thinned_from: Option<u64>,
}

/// A moment that becomes a frame.
#[derive(Clone, Copy)]
pub(crate) struct Shot {
    /// The step of the first run.
    pub step: u64,
    /// The step of a second run, once it has outlived the first and goes on alone.
    tail: Option<u64>,
    /// For each step size, whether one has ended since the shot before.
    pub(super) ends: [bool; 4],
    /// Whether two runs part here.
    pub(super) is_divergence: bool,
}

/// The steps to choose from.
struct Stretch {
    from: u64,
    to: u64,
    /// Where the second run is when the first ends, if it still has a way to go.
    tail: Option<u64>,
}

impl Storyboard {
    pub(super) fn new(viewer: &mut Viewer, options: ExportOptions) -> Self {
        let divergence = divergence(viewer);
        let stretch = Stretch::new(viewer, options);
        let mut counts = [0; 4];
        stretch.walk(viewer, |shot| (0..4).for_each(|it| counts[it] += u64::from(shot.ends[it])));

        let pinned: Vec<u64> = [divergence, Some(options.opening)]
            .into_iter()
            .flatten()
            .filter(|step| (stretch.from + 1..stretch.to).contains(step))
            .collect();
        let room = options.most_frames().saturating_sub(1 + pinned.len()).max(1) as u64;
        // A page can change its step size, so it holds the finest that there is room for.
        let wanted =
            if options.format == Format::Html { StepSize::Event } else { options.step_size };
        let fits =
            |&step_size: &StepSize| step_size >= wanted && counts[step_size as usize] <= room;
        let finer = StepSize::ALL.into_iter().filter(|&it| it <= options.step_size).find(fits);
        let grain = finer.unwrap_or(options.step_size) as usize;

        let mut shots = vec![Shot::at(stretch.from)];
        let (mut ends, mut stops) = ([false; 4], 0);
        stretch.walk(viewer, |shot| {
            ends = [0, 1, 2, 3].map(|it| ends[it] || shot.ends[it]);
            stops += u64::from(shot.ends[grain]);
            // This spreads the kept stops evenly, and always keeps the last.
            let is_kept = shot.ends[grain] && stops * room % counts[grain] < room;
            if is_kept || (shot.tail.is_none() && pinned.contains(&shot.step)) {
                shots.push(Shot { ends: std::mem::take(&mut ends), ..shot });
            }
        });
        // The very end is where both runs are over.
        if options.from == u64::MAX {
            shots.drain(..shots.len() - 1);
        }
        for shot in &mut shots {
            shot.is_divergence = shot.tail.is_none() && Some(shot.step) == divergence;
        }
        let all = counts[wanted as usize] + 1;
        let is_thinned = options.from < u64::MAX && all > shots.len() as u64;
        Self { shots, thinned_from: is_thinned.then_some(all) }
    }

    /// How many frames a reader sees who goes by this step size.
    pub(super) fn count(&self, step_size: StepSize) -> usize {
        self.shots.iter().filter(|shot| shot.ends[step_size as usize]).count()
    }
}

impl Shot {
    fn at(step: u64) -> Self {
        Self { step, tail: None, ends: [true; 4], is_divergence: false }
    }

    /// Brings the viewer to this moment.
    pub(super) fn stage(self, app: &mut App) {
        let Some(viewer) = app.viewer_mut() else { return };
        if self.is_divergence {
            viewer.runs.open_at(self.step);
        } else {
            viewer.runs.seek(self.step);
        }
        settle(viewer);
        if let (Some(step), [_, second]) = (self.tail, &mut viewer.runs.all[..]) {
            second.stepper.seek(step);
        }
    }
}

impl Stretch {
    fn new(viewer: &mut Viewer, options: ExportOptions) -> Self {
        viewer.runs.seek(options.to);
        let to = settle(viewer);
        let second = viewer.runs.all.get(1).filter(|second| options.to > to && !second.is_over());
        Self { from: options.from.min(to), to, tail: second.map(|second| second.stepper.step()) }
    }

    /// Visits every moment after the first.
    fn walk(&self, viewer: &Viewer, mut visit: impl FnMut(Shot)) {
        let legs = [Some((self.from, self.to)), self.tail.map(|from| (from, u64::MAX))];
        for (index, (run, leg)) in viewer.runs.all.iter().zip(legs).enumerate() {
            let Some((from, to)) = leg.filter(|(from, to)| from < to) else { continue };
            let shot = |step| match index {
                0 => Shot::at(step),
                _ => Shot { tail: Some(step), ..Shot::at(self.to) },
            };
            let mut cursor = run.stepper.cursor_at(from);
            cursor.run_until(to, |scene, next| {
                if scene.step() > from {
                    let ends =
                        StepSize::ALL.map(|step_size| scene.clock.stops_before(next, step_size));
                    visit(Shot { ends, ..shot(scene.step()) });
                }
                false
            });
            visit(shot(cursor.scene.step()));
        }
    }
}

/// The step at which a second run goes wrong, if there is one and it does.
fn divergence(viewer: &mut Viewer) -> Option<u64> {
    viewer.runs.all.get(1)?;
    viewer.update(Action::WhereWrong, &Shown::default());
    let step = settle(viewer);
    viewer.runs.divergence().map(|_| step)
}

/// Lets the viewer get to where it is going, and returns that step.
fn settle(viewer: &mut Viewer) -> u64 {
    while viewer.is_busy() {
        viewer.work();
    }
    viewer.scene().map_or(0, |scene| scene.step())
}
