//! Tests of the product as its users meet it: the real binary, and the library's public face.
//! They are one program, a module per subject, because each test program is slow to link.

mod cases;
mod commands;
mod decisions;
mod diff;
#[cfg(unix)]
mod docs;
mod editor;
mod export;
mod feeding;
mod findings;
mod graph;
mod hunt;
mod input;
mod lesson;
mod naive;
mod pty;
mod quiz;
mod record;
mod reference;
mod released;
mod repairs;
mod run;
mod screens;
mod slips;
mod solvers;
mod spec;
mod structure;
#[cfg(unix)]
mod terminal;
mod terrain;
#[cfg(unix)]
mod toolchains;
mod viewer;
mod watch;
