//! Presets and options, in one way for every game.
//!
//! The options are the fields of the game's stored rules, whose reader checks them. `colors` alone
//! is no rule, and changes only the look.

use super::rules::OptionError;
use crate::catalogue::{COLORS, OptionInfo};
use crate::error::{Fault, printable};
use crate::{AnyRules, Refusal};
use alloc::string::{String, ToString};
use alloc::{collections::BTreeMap, format, vec::Vec};
use grid_core::text::{self, ParseError};
use serde_json::{Map, Value};

impl AnyRules {
    /// The same game under one of its presets.
    ///
    /// # Errors
    /// When it has no such preset.
    pub fn with_preset(&self, preset: &str) -> Result<Self, Refusal> {
        let own = self.own.preset(preset).map_err(Fault::UnknownPreset)?;
        let (look, name) = (self.info().look, text::normalize(preset));
        let has_colors = self.info().describe(COLORS, &name).is_some();
        Ok(Self { own, look: if has_colors { look.with_colors(&name) } else { look } })
    }

    /// Changes some of the options in the [catalogue](crate::catalogue), all at once.
    ///
    /// # Errors
    /// When an option is unknown, or the game refuses its value.
    pub fn with_options<N: AsRef<str>, V: AsRef<str>>(
        &self,
        options: impl IntoIterator<Item = (N, V)>,
    ) -> Result<Self, Refusal> {
        let mut given = Vec::new();
        for (name, value) in options {
            given.push((self.option(name.as_ref())?, value.as_ref().into()));
        }
        Ok(self.changed(&given)?)
    }

    fn option(&self, name: &str) -> Result<&'static OptionInfo, Fault> {
        let (options, plain) = (self.info().options, text::normalize(name).replace('-', "_"));
        options.iter().find(|option| option.name == plain).ok_or_else(|| {
            let names: Vec<&str> = options.iter().map(|option| option.name).collect();
            let expected = format!("an option of {} ({})", self.name(), names.join(", "));
            Fault::UnknownOption(ParseError::new(name, expected))
        })
    }

    fn changed(&self, given: &[(&OptionInfo, String)]) -> Result<Self, Fault> {
        let (mut fields, mut look, mut changed) = (self.fields(), self.look, Vec::new());
        for (option, typed) in given {
            if option.name == COLORS {
                let names: Vec<_> =
                    option.values.iter().map(|value| (value.name, value.name)).collect();
                let colors = text::lookup(typed, "a pair of colours", &names);
                look = look.with_colors(colors.map_err(|cause| bad(option, typed, cause))?);
                continue;
            }
            let old = fields.get(option.name);
            let value = match text::normalize(typed).as_str() {
                _ if old.is_some_and(Value::is_string) => typed.as_str().into(),
                "none" | "" => Value::Null,
                plain => plain.parse().unwrap_or_else(|_| typed.as_str().into()),
            };
            changed.extend((old != Some(&value)).then_some((*option, typed.as_str())));
            fields.insert(option.name.into(), value);
        }
        let own = self.own.with_fields(&fields.into()).map_err(|error| blame(&error, &changed))?;
        Ok(Self { own, look })
    }

    /// Reads `null` as these rules, a string as a preset's name, and an object as options, with
    /// any preset to start from under `preset`.
    ///
    /// ```
    /// use grid_games::{AnyRules, serde_json::json};
    ///
    /// let rules = AnyRules::new("sea-battle")?.with_json(&json!({"preset": "american", "turns": "salvo"}))?;
    /// assert_eq!(rules.preset_name(), Some("salvo"));
    /// # Ok::<(), grid_games::Refusal>(())
    /// ```
    ///
    /// # Errors
    /// As [`with_preset`](Self::with_preset) and [`with_options`](Self::with_options), or for any
    /// other value.
    pub fn with_json(&self, rules: &Value) -> Result<Self, Refusal> {
        match rules {
            Value::Null => Ok(self.clone()),
            Value::String(preset) => self.with_preset(preset),
            Value::Object(fields) => {
                let options = fields.iter().filter(|(name, _)| *name != "preset");
                let preset = match &rules["preset"] {
                    Value::Null => self.clone(),
                    preset => self.with_preset(&as_text(preset))?,
                };
                preset.with_options(options.map(|(name, value)| (name, as_text(value))))
            }
            _ => Err(Refusal::malformed("rules are a preset's name, or an object of options")),
        }
    }

    /// The preset that has just these options, if any does.
    pub fn preset_name(&self) -> Option<&'static str> {
        self.presets().find(|(_, preset)| preset == self).map(|(name, _)| name)
    }

    fn presets(&self) -> impl Iterator<Item = (&'static str, Self)> {
        let names = self.info().presets.iter().map(|preset| preset.name);
        names.filter_map(|name| Some((name, self.with_preset(name).ok()?)))
    }

    /// Every option with its value, as [`with_options`](Self::with_options) takes them.
    pub fn options(&self) -> BTreeMap<String, String> {
        let fields = self.fields();
        let value = |option: &OptionInfo| match option.name {
            COLORS => Some(self.look.colors()),
            name => fields.get(name).map(as_text).or(option.unless_stored.map(Into::into)),
        };
        let options = self.info().options.iter();
        options.filter_map(|option| Some((option.name.into(), value(option)?))).collect()
    }

    /// The options as a match or a batch stores them: the fields of the rules, and the colours unless
    /// those fields tell them.
    pub(crate) fn stored(&self) -> BTreeMap<String, String> {
        let fields = self.fields().into_iter().map(|(name, value)| (name, as_text(&value)));
        let colors = (self.look != self.usual().look).then(|| (COLORS.into(), self.look.colors()));
        fields.chain(colors).collect()
    }

    /// This game under [stored](Self::stored) options.
    pub(crate) fn with_stored(&self, options: &BTreeMap<String, String>) -> Result<Self, Refusal> {
        if let Some(name) = self.fields().keys().find(|&name| !options.contains_key(name)) {
            return Err(Refusal::malformed(format_args!("the rules lack the option `{name}`")));
        }
        let rules = self.with_options(options)?;
        Ok(if options.contains_key(COLORS) { rules } else { rules.usual() })
    }

    /// The same rules in the colours of the preset that has them, or else in the game's own.
    pub(crate) fn usual(&self) -> Self {
        let preset = self.presets().find(|(_, preset)| preset.own.equals(&*self.own));
        Self { look: preset.map_or(self.info().look, |(_, preset)| preset.look), ..self.clone() }
    }

    fn fields(&self) -> Map<String, Value> {
        match self.own.to_json() {
            Value::Object(fields) => fields,
            _ => Map::new(),
        }
    }
}

fn bad(option: &OptionInfo, typed: &str, cause: impl ToString) -> Fault {
    Fault::BadOption { option: option.name.into(), text: printable(typed), cause: printable(cause) }
}

/// An error with no path is about the rules as a whole, and so about all that was changed.
fn blame(error: &OptionError, changed: &[(&OptionInfo, &str)]) -> Fault {
    let path = error.path().to_string();
    let named = changed.iter().find(|(option, _)| option.name == path);
    match (named, changed) {
        (Some((option, typed)), _) | (None, [(option, typed)]) => {
            // Serde's own words for a value of the wrong type are not for players.
            match error.inner().to_string() {
                cause if !cause.starts_with("invalid ") => bad(option, typed, cause),
                _ => bad(
                    option,
                    typed,
                    format!("`{}` is not one of its values", text::excerpt(typed)),
                ),
            }
        }
        _ => {
            let names: Vec<_> = changed.iter().map(|(option, _)| option.name).collect();
            let (option, cause) = (names.join(", "), printable(error.inner()));
            Fault::BadOption { option, text: String::new(), cause }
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
