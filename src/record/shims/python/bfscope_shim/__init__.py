"""Records a Python program's frontiers. The format is described in `src/record/log.rs`."""
