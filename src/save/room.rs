//! The one rule for room: the oldest undo histories give way, and nothing else does.

use tiny_sort::stable::sort;

use super::records::{self, Record, UndoHistory};
use super::store::path;
use super::{Backend, json};

/// Looking for room is slow, so one in this many histories goes at a time.
const BATCH: usize = 10;

/// Says whether the text is dealt with. A history that is itself the oldest gives way.
pub fn write(backend: &dyn Backend, key: &str, text: &str) -> bool {
    let own = path(key);
    if backend.set(&own, text) {
        return true;
    }
    let is_history = records::split(key).0 == UndoHistory::KIND;
    let newest = if is_history { played(text) } else { i64::MAX };

    let (mut paths, prefix) = (backend.keys(), path(UndoHistory::KIND));
    paths.retain(|path| path.starts_with(&prefix) && *path != own);
    let dated = |path: String| Some((played(&backend.get(&path)?), path));
    let mut older: Vec<_> =
        paths.into_iter().filter_map(dated).filter(|it| it.0 < newest).collect();
    sort(&mut older);

    for batch in older.chunks(older.len() / BATCH + 1) {
        batch.iter().for_each(|(_, path)| backend.remove(path));
        if backend.set(&own, text) {
            return true;
        }
    }
    if is_history {
        backend.remove(&own);
    }
    is_history
}

fn played(history: &str) -> i64 {
    json::read(history).map_or(0, |history: UndoHistory| history.played)
}
