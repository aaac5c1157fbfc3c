//! The wasm module for playing Scream of the Stickster in a room.

#[cfg(target_arch = "wasm32")]
use curio::games::stickster::online;

fn main() {}

#[cfg(target_arch = "wasm32")]
curio::export_room_client! {
    client: online::HuntClient,
    describe: online::describe,
    room: online::ROOM_DESCRIPTION,
    seat_color: online::seat_color,
}
