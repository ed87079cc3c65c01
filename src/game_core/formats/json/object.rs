//! A JSON object whose keys are checked: none unknown, none repeated.

use std::fmt;

use serde::Deserializer;
use serde::de::{IgnoredAny, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::MAX_ENTRIES;
use super::node::Node;
use crate::game_core::defect::Defect;
use crate::game_core::{ReadError, name, words};

type Entries<'a> = Vec<(String, &'a RawValue)>;

pub(crate) struct Object<'a> {
    node: Node<'a>,
    entries: Entries<'a>,
}

impl<'a> Object<'a> {
    pub(super) fn parse(node: &Node<'a>) -> Result<Self, ReadError> {
        let entries = serde_json::Deserializer::from_str(node.json).deserialize_map(KeepRepeats);
        let entries = entries.map_err(|_| node.broken_escape())?;
        if entries.len() > MAX_ENTRIES {
            return Err(node.refuse(Defect::TooManyKeys));
        }
        Ok(Self { node: node.clone(), entries })
    }

    /// Checks `format`. Do this first: a later format may have keys that this one lacks.
    pub fn format(self, latest: i64) -> Result<Self, ReadError> {
        let format = self.required("format")?;
        match format.whole()? {
            number if number > latest => Err(ReadError::Newer),
            1.. => Ok(self),
            _ => Err(format.refuse(Defect::NoSuchFormat { latest })),
        }
    }

    /// Refuses any key that is not one of these, or that occurs twice.
    pub fn only(self, keys: &[&str]) -> Result<Self, ReadError> {
        for (index, (key, _)) in self.entries.iter().enumerate() {
            let defect = if !keys.contains(&key.as_str()) {
                // The cost of comparing grows with a key's length, which has no limit.
                let opening: String = key.chars().take(64).collect();
                let nearest = name::nearest(&opening, keys).unwrap_or_default();
                Defect::UnknownKey { nearest: nearest.to_owned(), key: opening }
            } else if self.entries[..index].iter().any(|(earlier, _)| earlier == key) {
                Defect::RepeatedKey(key.clone())
            } else {
                continue;
            };
            return Err(self.node.refuse(defect));
        }
        Ok(self)
    }

    pub fn required(&self, key: &str) -> Result<Node<'a>, ReadError> {
        self.get(key).ok_or_else(|| self.node.refuse(Defect::MissingKey(key.to_owned())))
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
        let mut place = self.node.place.clone();
        place.keys.push(words::excerpt(key));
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
        // One past the limit is enough to refuse it.
        let kept = std::iter::from_fn(|| map.next_entry().transpose()).take(MAX_ENTRIES + 1);
        let entries = kept.collect::<Result<Entries, _>>()?;
        if entries.len() > MAX_ENTRIES {
            while map.next_entry::<IgnoredAny, IgnoredAny>()?.is_some() {}
        }
        Ok(entries)
    }
}
