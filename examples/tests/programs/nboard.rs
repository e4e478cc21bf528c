//! Tests of nboard.
