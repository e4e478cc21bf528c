//! Nothing but tests: see this package's README.

#[cfg(doctest)]
mod manual {
    include!(concat!(env!("OUT_DIR"), "/manual.rs"));
}

#[cfg(doctest)]
#[doc = include_str!("../0.1.1/rust.md")]
#[doc = include_str!("../0.2.0/rust.md")]
mod released {}

#[cfg(test)]
#[path = "../0.1.1/names.rs"]
mod names_0_1_1;

#[cfg(test)]
#[path = "../0.2.0/names.rs"]
mod names_0_2_0;

#[cfg(test)]
mod stored;
