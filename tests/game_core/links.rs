//! Share links.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use beacon_table::game_core::{ReadError, link};

use crate::play::*;

/// Made with zlib, not with this crate. Links like it are out in the world, and must always open.
const RELEASED: &str = include_str!("../fixtures/first-light.link");

#[test]
fn a_link_opens_however_a_chat_or_a_mail_passed_it_on() {
    let clean = RELEASED.trim();
    let (head, tail) = clean.split_at(60);
    for text in [
        clean.to_owned(),
        format!("https://example.org/games/?a=1{clean}"),
        format!("(see {clean})."),
        format!("{clean}%E2%80%9D!"),
        format!("{head}\r\n  {tail}"),
        format!("{clean}?fbclid=x&utm_source=y"),
        format!(
            "https://example.org/out?to={}&id=1",
            clean.replace('#', "%2523").replace('/', "%252F")
        ),
        clean.replace('_', "\\_").replace('-', "\\-"),
        format!("> {head}\n> {tail}"),
        format!("{head}%20\u{200b}{tail}"),
    ] {
        assert_eq!(link::read(&text), Ok(level(&first_light_json())), "{text}");
    }
}

#[test]
fn a_link_cut_anywhere_says_so() {
    for length in link::PREFIX.len()..RELEASED.trim().len() {
        assert_eq!(link::read(&RELEASED[..length]), Err(ReadError::DamagedLink), "{length}");
    }
}

#[test]
fn a_later_first_digit_is_a_newer_version() {
    assert_eq!(link::read(&RELEASED.replace("#/play/1", "#/play/2")), Err(ReadError::Newer));
}

#[test]
fn inflating_stops_at_the_size_of_a_level_file() {
    let padded_to = |size: usize| {
        let json = FIRST_LIGHT.to_owned() + &" ".repeat(size - FIRST_LIGHT.len());
        let packed =
            URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec(json.as_bytes(), 6));
        link::read(&format!("#/play/1{packed}{:08x}", crc32fast::hash(json.as_bytes())))
    };
    assert!(padded_to(256 << 10).is_ok());
    assert_eq!(padded_to((256 << 10) + 1), Err(ReadError::TooLarge(256 << 10)));
}

#[test]
fn a_link_is_found_in_a_file_as_powershell_saves_it() {
    let sent = link::write(&level(&first_light_json()));
    let saved: Vec<u8> =
        format!("\u{feff}{sent}\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(link::read(&link::in_file(&saved).unwrap()), link::read(&sent));
    assert_eq!(link::in_file(format!(r#"{{"brief": "{sent}"}}"#).as_bytes()), None);
}
