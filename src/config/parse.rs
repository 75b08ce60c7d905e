//! Parses `config.toml`, and reports any error with its line.

use std::slice;

use itertools::Itertools;
use toml::Spanned;
use toml::de::{DeString, DeTable, DeValue};

use super::Config;
use crate::humanize::excerpt;
use crate::keys::{Action, Key, KeyTaken};
use crate::screens;

const LONGEST_QUOTE: usize = 160;

type Name<'a> = Spanned<DeString<'a>>;
type Value<'a> = Spanned<DeValue<'a>>;

struct Problem {
    at: usize,
    message: String,
}

impl Problem {
    fn with<T>(part: &Spanned<T>, message: impl Into<String>) -> Self {
        Self { at: part.span().start, message: message.into() }
    }
}

impl Config {
    /// An error gives the number of the line, what is wrong, and the line itself.
    pub fn parse(text: &str) -> Result<Self, String> {
        Self::from_toml(text).map_err(|Problem { at, message }| {
            let before = text.bytes().take(at).filter(|&byte| byte == b'\n').count();
            let line = text.lines().nth(before).unwrap_or_default().trim();
            let [message, line] = [&message, line].map(|text| excerpt(text, LONGEST_QUOTE));
            format!("line {}: {message}\n  {line}", before + 1)
        })
    }

    fn from_toml(text: &str) -> Result<Self, Problem> {
        let file = DeTable::parse(text).map_err(|error| Problem {
            at: error.span().unwrap_or_default().start,
            message: error.message().into(),
        })?;
        let mut config = Self::default();
        for (name, value) in in_order(file.get_ref()) {
            match value.get_ref() {
                DeValue::Table(actions) if name.get_ref() == "keys" => {
                    in_order(actions).try_for_each(|(name, keys)| config.rebind(name, keys))?;
                }
                _ => config.set(name, value)?,
            }
        }
        Ok(config)
    }

    fn setting(&mut self, name: &Name) -> Option<&mut bool> {
        match name.get_ref().as_ref() {
            "animation" => Some(&mut self.animation),
            "mouse" => Some(&mut self.mouse),
            "ascii" => Some(&mut self.ascii),
            "plain" => Some(&mut self.plain),
            "clock" => Some(&mut self.clock),
            _ => None,
        }
    }

    fn set(&mut self, name: &Name, value: &Value) -> Result<(), Problem> {
        let is_action = Action::named(name.get_ref()).is_some();
        let message = match (self.setting(name), value.get_ref()) {
            (Some(setting), &DeValue::Boolean(is_on)) => {
                *setting = is_on;
                return Ok(());
            }
            (_, DeValue::String(_) | DeValue::Array(_)) if is_action => {
                format!("the keys for {name} belong under a line that says [keys]")
            }
            (Some(_), _) => format!("{name} takes true or false"),
            (None, _) => format!("unknown setting \"{name}\"; `hanoi config` lists the settings"),
        };
        Err(Problem::with(name, message))
    }

    fn rebind(&mut self, name: &Name, keys: &Value) -> Result<(), Problem> {
        if keys.get_ref().is_bool() && self.setting(name).is_some() {
            return Err(Problem::with(name, format!("the setting {name} belongs above [keys]")));
        }
        let unknown = format!("unknown action \"{name}\"; `hanoi config` lists the actions");
        let action = Action::named(name.get_ref()).ok_or_else(|| Problem::with(name, unknown))?;
        let values = keys.get_ref().as_array().map_or(slice::from_ref(keys), |list| list);
        let keys: Vec<Key> = values.iter().map(|value| parse_key(action, value)).try_collect()?;
        self.keymap.bind(action, &keys, &screens::modes()).map_err(|KeyTaken { index, owner }| {
            let text = values[index].get_ref().as_str().unwrap_or_default();
            let message = match keys[index] {
                Key::INTERRUPT => format!("\"{text}\" always quits, so {action} cannot have it"),
                _ => format!("the key \"{text}\" is given to both {owner} and {action}"),
            };
            Problem::with(&values[index], message)
        })
    }
}

fn parse_key(action: Action, value: &Value) -> Result<Key, Problem> {
    let Some(text) = value.get_ref().as_str() else {
        return Err(Problem::with(
            value,
            format!("a key for {action} goes in quotes, as in \"1\""),
        ));
    };
    let unknown = format!("unknown key \"{text}\" for {action}; `hanoi config` lists the keys");
    text.parse().map_err(|_| Problem::with(value, unknown))
}

/// The table's entries in file order, so that a clash is reported on the later line.
fn in_order<'a>(table: &'a DeTable<'a>) -> impl Iterator<Item = (&'a Name<'a>, &'a Value<'a>)> {
    table.iter().sorted_by_key(|(name, _)| name.span().start)
}
