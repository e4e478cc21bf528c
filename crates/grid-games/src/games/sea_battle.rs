//! Sea battle.

use crate::HiddenRules;
use crate::catalogue::{Alphabet, GameInfo, choice, option};
use crate::hidden;
use crate::snapshot::{Look, Surface};
use alloc::{format, string::String, vec, vec::Vec};
use sea_battle_rules::{Labels, Repeats, Rules, Sinking, Turns};

const INFO: GameInfo = GameInfo {
    look: Look::on(Surface::Sea),
    alphabets: &[russian(Labels::Cyrillic), russian(Labels::Respublika)],
    hides: Some("ships"),
    solo: Some("sea-battle-solo"),
    presets: &[
        choice("russian", "Ten ships that may not touch. A hit earns another shot."),
        choice("beginner", "The Russian game with five ships."),
        choice("american", "Five ships that may touch, and one shot each."),
        choice("salvo", "The American game with a shot for each of your ships afloat."),
    ],
    options: &[
        hidden::SIZE,
        option("fleet", "The ships' lengths, such as 4,3,3,2.", &[]),
        option(
            "touching",
            "How near two ships may lie.",
            &[
                choice("forbidden", "Ships may not touch, even at a corner."),
                choice("corners", "Ships may touch at a corner, but not along a side."),
                choice("allowed", "Ships may touch."),
            ],
        ),
        option(
            "turns",
            "Who shoots next.",
            &[
                choice("alternate", "The players take one shot each."),
                choice("again-after-hit", "A hit earns another shot."),
                choice(
                    "salvo",
                    "A turn is a shot for each of your ships afloat, all called before any is answered.",
                ),
            ],
        ),
        option(
            "sinking",
            "What a sinking tells.",
            &[
                choice("length", "A sinking tells the ship's length."),
                choice("cells", "A sinking shows the ship's cells."),
            ],
        ),
        hidden::REPEATS,
    ],
    ..GameInfo::new("sea-battle", "Sea battle", "Sink the hidden fleet.")
};

const fn russian(labels: Labels) -> Alphabet {
    Alphabet { name: labels.name(), language: "ru", letters: labels.letters() }
}

impl HiddenRules for Rules {
    const INFO: GameInfo = INFO;

    fn explain(&self, is_solo: bool) -> Vec<String> {
        let options = [
            ("touching", self.touching().name(), true),
            ("turns", self.turns().name(), !is_solo || self.turns() == Turns::Salvo),
            ("sinking", self.sinking().name(), self.sinking() == Sinking::Cells),
            ("repeats", self.repeats().name(), self.repeats() == Repeats::Wasted),
        ];
        let mut lines = vec![
            format!("Ships of {} cells lie hidden, across or down.", self.fleet()),
            "A shot is answered miss, hit, or sunk with the ship's length.".into(),
        ];
        lines.extend(INFO.sentences(&options));
        let goal = match is_solo {
            true => "Sink every ship with as few shots as you can.",
            false => "Whoever first sinks every ship wins.",
        };
        lines.push(goal.into());
        lines
    }
}
