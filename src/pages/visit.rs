//! An address that the player has gone to, with whatever its page had to wait for.

use std::sync::Arc;

use crate::address::Address;
use crate::campaign::{self, Entry, FIRST_LIGHT};
use crate::components::editor::new_draft_id;
use crate::game_core::{Level, link};
use crate::platform::storage::save;
use crate::platform::{files, location};

#[derive(Clone)]
pub struct Visit {
    /// How many came before it.
    pub serial: u32,
    pub address: Address,
    /// The level of a campaign address or a link, or why there is none.
    pub level: Option<Result<Arc<Level>, String>>,
}

impl Visit {
    pub async fn to_current_address(serial: u32) -> Self {
        let address = resolve(location::current());
        let level = match &address {
            Address::Level(id) if let Some(entry) = campaign::find(id) => Some(fetch(entry).await),
            Address::Shared(link) => Some(link::read(link).map_err(|it| it.to_string())),
            _ => None,
        };
        Self { serial, address, level: level.map(|level| level.map(Arc::new)) }
    }
}

/// Turns an address that means "wherever I was" into one that stays true.
fn resolve(address: Address) -> Address {
    let resolved = match address {
        Address::Home => {
            let place = save().place().map(|place| Address::parse(&place));
            place
                .filter(|place| !matches!(place, Address::Home | Address::Editor))
                .unwrap_or_else(|| Address::Level(FIRST_LIGHT.id.to_owned()))
        }
        Address::Editor => {
            let latest = save().shelf().into_iter().next();
            Address::Draft { id: latest.map_or_else(new_draft_id, |(id, _)| id), testing: false }
        }
        address => return address,
    };
    location::replace(&resolved);
    resolved
}

async fn fetch(entry: &Entry) -> Result<Level, String> {
    if *entry == FIRST_LIGHT {
        return Ok(campaign::first_light());
    }
    match files::fetch(&format!("levels/{}.json", entry.id)).await {
        Some(file) => Level::read(&file).map_err(|error| error.to_string()),
        None => {
            Err("Its file could not be fetched. Check your connection, then reload.".to_owned())
        }
    }
}
