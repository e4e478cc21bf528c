//! Sea battle (Battleship) rules with uniform fleets, exact odds and a bot.
#![no_std]
#![forbid(unsafe_code)]
