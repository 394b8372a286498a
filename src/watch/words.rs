//! What can be seen of a program, and how its run ended.

use super::{Drawn, Watched};
use crate::lang::{Lang, capitalised, paragraph};
use crate::program::broken_off;
use crate::record::Status;

impl Watched {
    /// Why the run did not come to its own end, if it did not.
    pub fn failure(&self, lang: Lang) -> Option<String> {
        broken_off(lang, self.outcome.ending, &self.options.caps).map(|why| capitalised(&why))
    }

    /// What is missing from the record, or odd in it.
    pub fn gaps(&self, lang: Lang) -> String {
        let is_unseen = self.status == Status::Whole && self.readings.is_empty();
        let status = if is_unseen { &Status::NoFrontier } else { &self.status };
        paragraph(
            status.sentence(lang, self.language()).into_iter().chain(self.traffic.stray_pop(lang)),
        )
    }
}

impl Drawn {
    /// How the entries are read, or why only the tree is shown.
    pub fn sentence(&self, lang: Lang) -> String {
        self.interpretation().map_or(String::new(), |it| it.sentence(lang))
    }
}
