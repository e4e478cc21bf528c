//! The `convert` command.
