//! Gomoku, Renju, Caro and Omok rules with tournament openings, record formats, a VCF solver and a bot.
#![no_std]
#![forbid(unsafe_code)]
