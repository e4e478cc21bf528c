//! What is known of the positions that were searched.

use crate::Point;
use crate::vcf::ENTRY_BYTES;
use hashbrown::HashMap;

/// The proof number of what is disproved, and the disproof number of what is proved.
pub(super) const NEVER: u32 = u32::MAX / 4;

/// How an attack stands. The two numbers estimate the work left to prove it and to disprove it.
#[derive(Clone, Copy)]
pub(super) struct Standing {
    pub(super) proof: u32,
    pub(super) disproof: u32,
    /// The attacking moves that the win takes, or else those that the search was allowed.
    pub(super) attacks: u8,
    /// The move that wins, if the attacker is to move.
    pub(super) best: Option<Point>,
}

impl Standing {
    pub(super) fn won(attacks: u8, best: Option<Point>) -> Self {
        Self { proof: 0, disproof: NEVER, attacks, best }
    }

    pub(super) fn failed(attacks: u8) -> Self {
        Self { proof: NEVER, disproof: 0, attacks, best: None }
    }

    pub(super) fn is_settled(self) -> bool {
        self.proof == 0 || self.disproof == 0
    }

    /// A win holds with more attacks to spare, and a failure with fewer.
    fn holds_for(self, attacks: u8) -> bool {
        match (self.proof, self.disproof) {
            (0, _) => self.attacks <= attacks,
            (_, 0) => self.attacks >= attacks,
            _ => self.attacks == attacks,
        }
    }
}

/// The transposition table.
#[derive(Clone, Default)]
pub(super) struct Table {
    standings: HashMap<u64, Standing>,
    capacity: usize,
}

impl Table {
    pub(super) fn limit(&mut self, bytes: usize) {
        // An entry is twice as large as the VCF solver's.
        self.capacity = bytes / (2 * ENTRY_BYTES);
        if self.standings.len() > self.capacity {
            self.standings = HashMap::new();
        }
    }

    #[inline]
    pub(super) fn get(&self, key: u64, attacks: u8) -> Option<Standing> {
        self.standings.get(&key).copied().filter(|standing| standing.holds_for(attacks))
    }

    #[inline]
    pub(super) fn insert(&mut self, key: u64, standing: Standing) {
        if self.standings.len() >= self.capacity {
            self.make_room();
        }
        self.standings.insert(key, standing);
    }

    /// Forgets the positions with the fewest attacks left, which are the cheapest to search again,
    /// until half the table is free.
    #[cold]
    fn make_room(&mut self) {
        let mut counts = [0; 256];
        self.standings.values().for_each(|standing| counts[usize::from(standing.attacks)] += 1);
        let mut kept = 0;
        let is_too_many = |&attacks: &u8| {
            kept += counts[usize::from(attacks)];
            kept > self.capacity / 2
        };
        let dropped = (0..=u8::MAX).rev().find(is_too_many);
        self.standings.retain(|_, standing| Some(standing.attacks) > dropped);
    }
}
