//! Bombing planes.

use crate::HiddenRules;
use crate::catalogue::{GameInfo, choice, option};
use crate::hidden;
use crate::snapshot::{Look, Surface};
use alloc::string::{String, ToString};
use alloc::{format, vec, vec::Vec};
use plane_rules::{Chart, Rank, Repeats, Rules};

const INFO: GameInfo = GameInfo {
    look: Look::on(Surface::Sky),
    hides: Some("planes"),
    solo: Some("planes-solo"),
    presets: &[choice("standard", "Three planes of ten cells on 10x10.")],
    options: &[
        hidden::SIZE,
        option("planes", "The number of planes a side, 1 to 64.", &[]),
        option(
            "shape",
            "The plane's rows, parted by /, with H for the head, x for the body and . for a gap.",
            &[],
        ),
        option(
            "reveal",
            "What a kill shows.",
            &[
                choice("nothing", "A kill shows nothing else, and the body still answers hurt."),
                choice("plane", "A kill shows the whole plane."),
            ],
        ),
        hidden::REPEATS,
        option(
            "equal_turns",
            "Whether the player who did not begin gets a last shot.",
            &[
                choice(
                    "false",
                    "The players take one bomb each, and whoever first kills every plane wins.",
                ),
                choice(
                    "true",
                    "The players take one bomb each, and whoever first kills every plane wins. Finishing in the same round draws.",
                ),
            ],
        ),
    ],
    ..GameInfo::new("planes", "Bombing planes", "Find the heads of the hidden planes.")
};

impl HiddenRules for Rules {
    const INFO: GameInfo = INFO;

    fn explain(&self, is_solo: bool) -> Vec<String> {
        let mut lines = vec![
            format!(
                "Planes hidden: {}. Each points up, right, down or left. They may touch, but not overlap.",
                self.planes()
            ),
            "A bomb is answered miss, hurt for a plane's body, or kill for its head.".into(),
        ];
        let options = [
            ("reveal", self.reveal().name(), true),
            ("repeats", self.repeats().name(), self.repeats() == Repeats::Wasted),
            ("equal_turns", &self.equal_turns().to_string(), !is_solo),
        ];
        lines.extend(INFO.sentences(&options));
        lines.extend(is_solo.then(|| "Kill every plane with as few bombs as you can.".into()));
        lines
    }

    fn rank(chart: &Chart) -> Option<String> {
        Rank::of(chart).map(|rank| rank.to_string())
    }
}
