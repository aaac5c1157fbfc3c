//! The wasm module for playing Crystal Garden in a room.

#[cfg(target_arch = "wasm32")]
use curio::games::garden::online;

fn main() {}

#[cfg(target_arch = "wasm32")]
curio::export_room_client! {
    client: online::DuelClient,
    describe: online::describe,
    room: online::ROOM_DESCRIPTION,
    seat_color: online::seat_color,
}
