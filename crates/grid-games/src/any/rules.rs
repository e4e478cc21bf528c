//! Rules from names and options, in one way for every game.

use crate::catalogue::{self, GameInfo};
use crate::error::{Fault, printable};
use crate::games::{Kind, Ruled, Wrap};
use crate::{AnyRules, Game, Generator, Refusal, Request, Size, Snapshot, from_json};
use alloc::string::{String, ToString};
use alloc::{collections::BTreeMap, format, vec::Vec};
use grid_core::text::{self, ParseError};
use serde_json::{Value, json};

impl AnyRules {
    /// A game under its default preset: `reversi`, `gomoku`, `planes`, `sea-battle`, `planes-solo`
    /// or `sea-battle-solo`.
    ///
    /// # Errors
    /// When this build has no such game.
    pub fn new(game: &str) -> Result<Self, Refusal> {
        let games: Vec<_> = Self::defaults().map(|rules| (rules.name(), rules)).collect();
        Ok(text::lookup(game, "a game", &games).map_err(Fault::UnknownGame)?)
    }

    /// A game under one of the presets in the [catalogue].
    ///
    /// # Errors
    /// When there is no such game or preset.
    pub fn preset(game: &str, preset: &str) -> Result<Self, Refusal> {
        let rules = each!(Self::new(game)?, Self(_): G => preset.parse().map(G::any_rules));
        Ok(rules.map_err(Fault::UnknownPreset)?)
    }

    /// Changes some of the options in the [catalogue], all at once.
    ///
    /// # Errors
    /// When an option is unknown, or the game refuses its value.
    pub fn with_options<N: AsRef<str>, V: AsRef<str>>(
        self,
        options: impl IntoIterator<Item = (N, V)>,
    ) -> Result<Self, Refusal> {
        let options: Vec<(N, V)> = options.into_iter().collect();
        let options: Vec<_> =
            options.iter().map(|(name, value)| (name.as_ref(), value.as_ref())).collect();
        self.changed(&options).map_err(|fault| {
            // The reader does not say which field it refused. Without that one it says something else.
            let Fault::BadOption { cause, .. } = fault else { return fault.into() };
            let is_to_blame = |index: &usize| {
                let others = self.changed(&[&options[..*index], &options[index + 1..]].concat());
                !matches!(others, Err(Fault::BadOption { cause: same, .. }) if same == cause)
            };
            let option =
                (0..options.len().min(32)).find(is_to_blame).map_or("", |index| options[index].0);
            Fault::BadOption { option: printable(option), cause }.into()
        })
    }

    /// The options are the fields of the game's stored rules, whose reader checks them.
    fn changed(self, options: &[(&str, &str)]) -> Result<Self, Fault> {
        let mut fields = self.fields();
        for &(name, value) in options {
            let Some(field) = fields.get_mut(&text::normalize(name).replace('-', "_")) else {
                let names: Vec<&str> =
                    self.info().options.iter().map(|option| option.name).collect();
                let expected = format!("an option of {} ({})", self.name(), names.join(", "));
                return Err(Fault::UnknownOption(ParseError::new(name, expected)));
            };
            *field = match text::normalize(value).as_str() {
                _ if field.is_string() => value.into(),
                "none" => Value::Null,
                plain => plain.parse().unwrap_or_else(|_| value.into()),
            };
        }
        let fields = Value::Object(fields);
        each!(self, Self(_): G => from_json(&fields).map(G::any_rules))
            .map_err(|cause| Fault::BadOption { option: String::new(), cause: printable(cause) })
    }

    /// Reads `null` as the default preset, a string as a preset's name, and an object as options,
    /// with the preset under `preset` if it is not the default.
    ///
    /// ```
    /// use grid_games::{AnyRules, serde_json::json};
    ///
    /// let rules = AnyRules::from_json("sea-battle", &json!({"preset": "american", "turns": "salvo"}))?;
    /// assert_eq!(rules.preset_name(), Some("salvo"));
    /// # Ok::<(), grid_games::Refusal>(())
    /// ```
    ///
    /// # Errors
    /// As [`preset`](Self::preset) and [`with_options`](Self::with_options), or for any other value.
    pub fn from_json(game: &str, rules: &Value) -> Result<Self, Refusal> {
        match rules {
            Value::Null => Self::new(game),
            Value::String(preset) => Self::preset(game, preset),
            Value::Object(fields) => {
                let options = fields.iter().filter(|(name, _)| *name != "preset");
                let preset = match &rules["preset"] {
                    Value::Null => Self::new(game),
                    preset => Self::preset(game, &as_text(preset)),
                };
                preset?.with_options(options.map(|(name, value)| (name, as_text(value))))
            }
            _ => Err(Refusal::malformed("rules are a preset's name, or an object of options")),
        }
    }

    /// The game's name, as in records.
    pub fn name(&self) -> &'static str {
        each!(self, Self(_): G => G::NAME)
    }

    /// The game's entry in the catalogue.
    pub fn info(&self) -> &'static GameInfo {
        each!(self, Self(rules) => rules.info())
    }

    /// Whether one player shoots at a layout that nobody plays.
    pub fn is_solo(&self) -> bool {
        self.info().solo == Some(self.name())
    }

    /// The size of a board.
    pub fn size(&self) -> Size {
        each!(self, Self(rules) => rules.size())
    }

    /// The preset that has just these options, if any does.
    pub fn preset_name(&self) -> Option<&'static str> {
        let mut names = self.info().presets.iter().map(|preset: &catalogue::Choice| preset.name);
        names.find(|name| Self::preset(self.name(), name).as_ref() == Ok(self))
    }

    /// Every option with its value, as [`with_options`](Self::with_options) takes them.
    pub fn options(&self) -> BTreeMap<String, String> {
        // `collect` would add a sort and a bulk loader to a WebAssembly module.
        let mut options = BTreeMap::new();
        options.extend(self.fields().into_iter().map(|(name, value)| (name, as_text(&value))));
        options
    }

    /// These very rules in a few English sentences, for a first-time player.
    ///
    /// ```
    /// let lines = grid_games::AnyRules::preset("reversi", "anti")?.explain();
    /// assert!(lines.iter().any(|line| line.contains("fewer discs")));
    /// # Ok::<(), grid_games::Refusal>(())
    /// ```
    pub fn explain(&self) -> Vec<String> {
        each!(self, Self(rules) => rules.explain(self.is_solo()))
    }

    /// A layout that keeps some pieces and has the rest drawn uniformly, for a host that keeps its own
    /// generator. A board game's has no pieces.
    ///
    /// # Errors
    /// When no layout has those pieces, or none is found within the default budget.
    pub fn random_layout(
        &self,
        placed: &[String],
        generator: &mut Generator,
    ) -> Result<Vec<String>, Refusal> {
        each!(self, Self(rules): G => G::arrange(rules, placed, &Request::Fill {}, generator))
    }

    /// Adds to a snapshot all that depends on the rules alone.
    pub(crate) fn frame(&self, snapshot: &mut Snapshot) {
        snapshot.rules = self.options();
        each!(self, Self(rules) => rules.frame(snapshot));
    }

    fn fields(&self) -> serde_json::Map<String, Value> {
        match each!(self, Self(rules) => json!(rules)) {
            Value::Object(fields) => fields,
            _ => Default::default(),
        }
    }
}

fn as_text(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Null => "none".into(),
        other => other.to_string(),
    }
}
