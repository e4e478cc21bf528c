//! Bombing planes rules with uniform layouts, exact odds and a bot.
#![no_std]
#![forbid(unsafe_code)]
