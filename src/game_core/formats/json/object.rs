//! A JSON object whose keys are checked: none unknown, none repeated.

use std::fmt;

use serde::Deserializer;
use serde::de::{MapAccess, Visitor};
use serde_json::value::RawValue;

use super::node::{Node, ROOT};
use crate::game_core::{ReadError, name, words};

type Entries<'a> = Vec<(String, &'a RawValue)>;

pub(crate) struct Object<'a> {
    node: Node<'a>,
    entries: Entries<'a>,
}

impl<'a> Object<'a> {
    pub(super) fn parse(node: &Node<'a>) -> Result<Self, ReadError> {
        let entries = serde_json::Deserializer::from_str(node.json).deserialize_map(KeepRepeats);
        Ok(Self { node: node.clone(), entries: entries.map_err(|_| node.broken_escape())? })
    }

    /// Checks `format`. Do this first: a later format may have keys that this one lacks.
    pub fn format(self, latest: i64) -> Result<Self, ReadError> {
        let format = self.required("format")?;
        match format.whole()? {
            number if number > latest => Err(ReadError::Newer),
            1.. => Ok(self),
            _ => {
                let known: Vec<_> = (1..=latest).map(|number| number.to_string()).collect();
                Err(format.refuse(format!("It must be {}.", known.join(" or "))))
            }
        }
    }

    /// Refuses any key that is not one of these, or that occurs twice.
    pub fn only(self, keys: &[&str]) -> Result<Self, ReadError> {
        for (index, (key, _)) in self.entries.iter().enumerate() {
            let fault = if !keys.contains(&key.as_str()) {
                format!(
                    "is unknown. The nearest is \"{}\".",
                    name::nearest(key, keys).unwrap_or_default()
                )
            } else if self.entries[..index].iter().any(|(earlier, _)| earlier == key) {
                "is repeated.".to_owned()
            } else {
                continue;
            };
            return Err(self.node.refuse(format!("The key {} {fault}", words::quoted(key))));
        }
        Ok(self)
    }

    pub fn required(&self, key: &str) -> Result<Node<'a>, ReadError> {
        self.get(key).ok_or_else(|| self.node.refuse(format!("The key \"{key}\" is missing.")))
    }

    pub fn optional(&self, key: &str) -> Option<Node<'a>> {
        self.get(key).filter(|node| !node.is_blank())
    }

    /// For objects whose keys are data.
    pub fn entries(&self) -> impl Iterator<Item = (&str, Node<'a>)> {
        self.entries.iter().map(|(key, raw)| (key.as_str(), self.child(key, raw)))
    }

    fn get(&self, key: &str) -> Option<Node<'a>> {
        self.entries.iter().find(|(own, _)| own == key).map(|(_, raw)| self.child(key, raw))
    }

    fn child(&self, key: &str, raw: &'a RawValue) -> Node<'a> {
        let place = match self.node.place.as_str() {
            ROOT => words::quoted(key),
            parent => format!("{parent}, {}", words::quoted(key)),
        };
        Node { json: raw.get(), place }
    }
}

/// A map would keep only the last of two equal keys, and so hide the repeat.
struct KeepRepeats;

impl<'a> Visitor<'a> for KeepRepeats {
    type Value = Entries<'a>;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("an object")
    }

    fn visit_map<Map: MapAccess<'a>>(self, mut map: Map) -> Result<Self::Value, Map::Error> {
        std::iter::from_fn(|| map.next_entry().transpose()).collect()
    }
}
