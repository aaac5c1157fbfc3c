//! The wasm module with which a page hosts a room, and turns a room's transcripts into records. It runs in a worker.

fn main() {}

#[cfg(target_arch = "wasm32")]
mod exports {
    use std::time::Duration;

    use curio::engine::{Refusal, Seat};
    use curio::games::HOSTED;
    use curio::rooms::access_lists::Token;
    use curio::rooms::protocol::{Bye, ToClient, encode};
    use curio::rooms::{Capacity, ConnectionId, HostedGame, Outgoing, PageRoom, Room, Seeds, transcript};
    use curio::web::{log_panics, random_bits, to_js};
    use js_sys::{Array, Uint8Array};
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(js_namespace = performance, js_name = now)]
        fn now_ms() -> f64;
    }

    fn now() -> Duration {
        Duration::from_secs_f64(now_ms() / 1000.0)
    }

    fn hosted(id: &str) -> Result<HostedGame, Refusal> {
        HOSTED
            .iter()
            .find(|game| game.id == id)
            .copied()
            .ok_or_else(|| Refusal::new("that game has no rooms"))
    }

    fn draw_token() -> Token {
        let mut token = Token([0; 16]);
        getrandom::fill(&mut token.0).expect("it gave the room its seeds");
        token
    }

    #[wasm_bindgen]
    pub struct Host(PageRoom);

    #[wasm_bindgen]
    impl Host {
        /// Resumes the room if it can read what was saved, and otherwise waits for it to be created.
        #[wasm_bindgen(constructor)]
        pub fn new(game: &str, saved: &[u8]) -> Result<Host, JsValue> {
            log_panics();
            let game = hosted(game)?;
            let seeds = Seeds { present: random_bits()?, secret: random_bits()? };
            let resumed = Room::resume(game, Capacity::DEFAULT, seeds, saved, now());
            let room = resumed.unwrap_or_else(|_| Room::new(game, Capacity::DEFAULT, seeds, now()));
            Ok(Self(PageRoom::new(room, now())))
        }

        pub fn open(&mut self, connection: u32, is_own: bool) {
            self.0.open(ConnectionId(connection.into()), is_own, now());
        }

        pub fn receive(&mut self, connection: u32, bytes: &[u8]) {
            self.0.receive(ConnectionId(connection.into()), bytes, draw_token, now());
        }

        pub fn disconnect(&mut self, connection: u32) {
            self.0.disconnect(ConnectionId(connection.into()), now());
        }

        /// For a connection on which too much is waiting to be sent.
        #[wasm_bindgen(js_name = closeAsBehind)]
        pub fn close_as_behind(&mut self, connection: u32) {
            self.0.close(ConnectionId(connection.into()), Bye::Behind, now());
        }

        #[wasm_bindgen(js_name = closeAll)]
        pub fn close_all(&mut self) {
            self.0.close_all();
        }

        /// Does whatever is due, and says in how many milliseconds more will be.
        pub fn advance(&mut self) -> Option<f64> {
            self.0.advance(now).map(|next| next.saturating_sub(now()).as_secs_f64() * 1000.0)
        }

        /// Each is a connection, a kind and a message. A view may be dropped, and "last" closes its connection.
        #[wasm_bindgen(
            js_name = takeOutgoing,
            unchecked_return_type = "[number, 'view' | 'message' | 'last', Uint8Array<ArrayBuffer>][]"
        )]
        pub fn take_outgoing(&mut self) -> Array {
            let entry = |(ConnectionId(connection), outgoing)| {
                let (kind, bytes) = match outgoing {
                    Outgoing::View(bytes) => ("view", bytes),
                    Outgoing::Message(bytes) => ("message", bytes),
                    Outgoing::Close(bye) => ("last", encode(&ToClient::Bye(bye))),
                };
                Array::of3(&(connection as u32).into(), &kind.into(), &Uint8Array::from(&bytes[..]))
            };
            self.0.take_outgoing().into_iter().map(entry).collect()
        }

        #[wasm_bindgen(unchecked_return_type = "Uint8Array<ArrayBuffer>")]
        pub fn save(&self) -> Vec<u8> {
            self.0.room.save(now())
        }

        /// It changes whenever something happens that is worth saving at once.
        pub fn broadcasts(&self) -> u32 {
            self.0.room.broadcasts
        }

        #[wasm_bindgen(js_name = isRealTime)]
        pub fn is_real_time(&self) -> bool {
            self.0.room.is_real_time()
        }

        /// All the ticks so far, and the late ones.
        #[wasm_bindgen(js_name = tickCount)]
        pub fn tick_count(&self) -> Vec<u32> {
            vec![self.0.tick_count.ticks, self.0.tick_count.late]
        }
    }

    #[wasm_bindgen(unchecked_return_type = "Core.Transcribed")]
    pub fn transcribe(game: &str, deflated: &[u8], seat: u8) -> Result<JsValue, JsValue> {
        log_panics();
        Ok(to_js(&transcript::read(&hosted(game)?, deflated, Seat(seat))?))
    }
}
