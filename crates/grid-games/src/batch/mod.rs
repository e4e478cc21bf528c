//! Many games stepped at once, for learning.
