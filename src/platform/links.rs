//! Share links, packed with the browser's own DEFLATE to keep a copy out of the download.

use js_sys::{Array, Promise, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{ReadableStreamDefaultReader, TransformStream};

use crate::address::Address;
use crate::game_core::link::{self, Parcel};
use crate::game_core::{Level, ReadError};

const FORMAT: &str = "deflate-raw";
/// A stream inflates each piece whole, and a piece can grow a thousandfold.
const PIECE_BYTES: usize = 1024;

// web-sys keeps these behind an unstable flag.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(extends = TransformStream)]
    type CompressionStream;
    #[wasm_bindgen(constructor)]
    fn new(format: &str) -> CompressionStream;

    #[wasm_bindgen(extends = TransformStream)]
    type DecompressionStream;
    #[wasm_bindgen(constructor)]
    fn new(format: &str) -> DecompressionStream;
}

pub async fn write(level: &Level) -> Address {
    let json = level.to_json();
    let deflated = pump(&CompressionStream::new(FORMAT), json.as_bytes(), usize::MAX).await;
    Address::Shared(link::assemble(&json, &deflated))
}

pub async fn read(link: &str) -> Result<Level, ReadError> {
    let parcel = Parcel::from_link(link)?;
    parcel.open(&pump(&DecompressionStream::new(FORMAT), &parcel.deflated, Level::MAX_BYTES).await)
}

/// What comes out of a stream until it ends, fails or passes the limit. A link's checksum tells
/// whether that was everything.
async fn pump(stream: &TransformStream, input: &[u8], limit: usize) -> Vec<u8> {
    let mut output = Vec::new();
    let Ok(writer) = stream.writable().get_writer() else { return output };
    let writes = Array::new();
    for piece in input.chunks(PIECE_BYTES) {
        writes.push(&writer.write_with_chunk(&Uint8Array::from(piece)));
    }
    writes.push(&writer.close());
    // A failure also shows in the reading, and must not be logged as unhandled here.
    let _ = Promise::all_settled(&writes);

    let reader: ReadableStreamDefaultReader = stream.readable().get_reader().unchecked_into();
    while output.len() <= limit
        && let Ok(next) = JsFuture::from(reader.read()).await
        && let Ok(piece) = Reflect::get(&next, &"value".into())
        && !piece.is_undefined()
    {
        output.extend(piece.unchecked_into::<Uint8Array>().to_vec());
    }
    output
}
