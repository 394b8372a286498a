//! Places the program's output among its pushes and pops.

use super::events::{Action, Event, Record};
use super::value::{self, EntryId};

/// Gives each print its part of the output. What was printed unseen comes at the end, and what
/// was lost in a crash is dropped.
pub(super) fn add_output(record: &mut Record, prints: &[(usize, Vec<u8>)], output: &str) {
    let (mut start, mut end) = (0, 0);
    for (event, text) in prints {
        for &byte in text {
            // Windows adds these.
            end += usize::from(byte == b'\n' && output.as_bytes()[end..].starts_with(b"\r\n"));
            if output.as_bytes().get(end) != Some(&byte) {
                break;
            }
            end += 1;
        }
        let whole = output.floor_char_boundary(end);
        if start < whole {
            record.events[*event].entry =
                record.entries.add(&value::encoded_text(&output[start..whole]));
            start = whole;
        }
    }
    record.events.retain(|event| event.action != Action::Print || event.entry != EntryId::NONE);
    if start < output.len() {
        let entry = record.entries.add(&value::encoded_text(&output[start..]));
        record.events.push(Event { action: Action::Print, file: 0, line: 0, container: 0, entry });
    }
}
