//! The choice between vector code and its portable twin.

/// Which code does the arithmetic. Both give the same results.
///
/// ```
/// use reversi_rules::{Backend, Budget, Position};
///
/// let perft = |backend| Position::default().perft_on(backend, 6, &mut Budget::unlimited());
/// assert_eq!(perft(Backend::Fastest), perft(Backend::Portable));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Backend {
    /// AVX2 where the processor has it, and otherwise the portable code. Without the `std`
    /// feature the choice is made at compile time.
    #[default]
    Fastest,
    /// Code that any processor runs.
    Portable,
}
