//! The wasm module for playing Scream of the Stickster in a room. The page holds the socket.

fn main() {}

#[cfg(target_arch = "wasm32")]
mod exports {
    use curio::engine::{Interactive, Seat};
    use curio::games::stickster::online::client::Client;
    use curio::games::stickster::online::{self, Code};
    use curio::web::{Easel, log_panics, read_js, to_js};
    use js_sys::Uint8Array;
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen]
    pub fn describe() -> JsValue {
        to_js(&online::describe())
    }

    #[wasm_bindgen(js_name = drawCode)]
    pub fn draw_code() -> Result<String, JsError> {
        let bits = getrandom::u64().map_err(|_| JsError::new("this browser gives no random numbers"))?;
        Ok(Code::from_random(bits).to_string())
    }

    /// A code as it is written, from one as it was typed.
    #[wasm_bindgen(js_name = readCode)]
    pub fn read_code(typed: &str) -> Result<String, JsError> {
        Ok(Code::typed(typed)?.to_string())
    }

    /// The colour of a seat's figure.
    #[wasm_bindgen]
    pub fn pen(seat: u8) -> String {
        online::pen(Seat(seat)).to_string()
    }

    #[wasm_bindgen(js_name = Client)]
    #[derive(Default)]
    pub struct Handle {
        client: Client,
        easel: Easel,
    }

    #[wasm_bindgen(js_class = Client)]
    impl Handle {
        #[wasm_bindgen(constructor)]
        pub fn new() -> Self {
            log_panics();
            Self::default()
        }

        /// A token that has been damaged in storage counts as none.
        pub fn greet(&mut self, name: &str, intent: JsValue, token: JsValue) -> Result<(), JsError> {
            Ok(self.client.greet(
                name,
                read_js(&intent, "intent")?,
                read_js(&token, "token").unwrap_or(None),
            )?)
        }

        pub fn disconnect(&mut self) {
            self.client.disconnect();
        }

        #[wasm_bindgen(js_name = takeUnconfirmed)]
        pub fn take_unconfirmed(&mut self) -> Vec<String> {
            self.client.take_unconfirmed()
        }

        pub fn receive(&mut self, message: &[u8], now_ms: u32) -> Result<JsValue, JsError> {
            Ok(to_js(&self.client.receive(message, now_ms)?))
        }

        pub fn send(&mut self, message: JsValue) -> Result<bool, JsError> {
            Ok(self.client.send(&read_js(&message, "message")?))
        }

        pub fn outgoing(&mut self) -> Vec<Uint8Array> {
            self.client.take_outgoing().iter().map(|message| message[..].into()).collect()
        }

        pub fn view(&self) -> JsValue {
            to_js(&self.client.view())
        }
    }

    impl Handle {
        fn parts(&mut self) -> (&mut dyn Interactive, &mut Easel) {
            (&mut self.client, &mut self.easel)
        }
    }

    curio::export_interactive!(Handle as Client);
}
