//! What a stone would make at each point, kept up to date move by move.
