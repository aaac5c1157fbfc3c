//! The exports of a module that plays one game in a room. `Rooms` is www/types/rooms.d.ts.

/// Makes a binary the wasm module that www/shell/rooms plays a game with. The page holds the socket.
///
/// `client` is a [`GameClient`](crate::rooms::GameClient) that is also `Default` and
/// [`Interactive`](crate::engine::Interactive), and has a `view` for programs to read.
#[macro_export]
macro_rules! export_room_client {
    (client: $client:ty, describe: $describe:path, room: $room:path, seat_color: $seat_color:path $(,)?) => {
        mod room_exports {
            use js_sys::Uint8Array;
            use wasm_bindgen::prelude::*;
            use $crate::engine::{Interactive, Seat};
            use $crate::rooms::{Code, GameClient};
            use $crate::web::{Renderer, log_panics, random_bits, read_js, to_js};

            use super::*;

            #[wasm_bindgen(unchecked_return_type = "Core.Description")]
            pub fn describe() -> JsValue {
                to_js(&$describe())
            }

            #[wasm_bindgen(js_name = describeRoom, unchecked_return_type = "Rooms.RoomDescription")]
            pub fn describe_room() -> JsValue {
                to_js(&$room)
            }

            #[wasm_bindgen(js_name = seatColor)]
            pub fn seat_color(seat: u8) -> String {
                $seat_color(Seat(seat)).to_string()
            }

            #[wasm_bindgen(js_name = drawCode)]
            pub fn draw_code() -> Result<String, JsValue> {
                Ok(Code::from_random(random_bits()?).to_string())
            }

            /// A code as it is written, from one as it was typed.
            #[wasm_bindgen(js_name = readCode)]
            pub fn read_code(typed: &str) -> Result<String, JsValue> {
                Ok(Code::typed(typed)?.to_string())
            }

            #[wasm_bindgen]
            #[derive(Default)]
            pub struct Client {
                game: $client,
                renderer: Renderer,
            }

            #[wasm_bindgen]
            impl Client {
                #[wasm_bindgen(constructor)]
                pub fn new() -> Self {
                    log_panics();
                    Self::default()
                }

                /// Begins a connection. A token that has been damaged in storage counts as none.
                pub fn greet(
                    &mut self,
                    name: &str,
                    #[wasm_bindgen(unchecked_param_type = "Rooms.Intent")] intent: JsValue,
                    #[wasm_bindgen(unchecked_param_type = "Rooms.Token | undefined")] token: JsValue,
                ) -> Result<(), JsValue> {
                    let intent = read_js(&intent, "intent")?;
                    let token = read_js(&token, "token").unwrap_or(None);
                    Ok(self.game.greet(name, intent, token)?)
                }

                pub fn disconnect(&mut self) {
                    self.game.room().disconnect();
                }

                #[wasm_bindgen(unchecked_return_type = "Rooms.News | null")]
                pub fn receive(&mut self, message: &[u8], now_ms: u32) -> Result<JsValue, JsValue> {
                    Ok(to_js(&self.game.receive(message, now_ms)?))
                }

                /// Says whether there is a connection to send it on.
                pub fn send(
                    &mut self,
                    #[wasm_bindgen(unchecked_param_type = "Rooms.ToServer")] message: JsValue,
                ) -> Result<bool, JsValue> {
                    Ok(self.game.room().send(&read_js(&message, "message")?))
                }

                #[wasm_bindgen(js_name = takeOutgoing, unchecked_return_type = "Uint8Array<ArrayBuffer>[]")]
                pub fn take_outgoing(&mut self) -> Vec<Uint8Array> {
                    self.game.room().take_outgoing().iter().map(|message| message[..].into()).collect()
                }

                #[wasm_bindgen(js_name = takeTranscript)]
                pub fn take_transcript(&mut self) -> Vec<u8> {
                    self.game.room().take_transcript()
                }

                /// The lines of chat that the room has not answered.
                #[wasm_bindgen(js_name = takeUnconfirmed)]
                pub fn take_unconfirmed(&mut self) -> Vec<String> {
                    self.game.room().take_unconfirmed()
                }

                #[wasm_bindgen(unchecked_return_type = "unknown")]
                pub fn view(&self) -> JsValue {
                    to_js(&self.game.view())
                }
            }

            impl Client {
                fn parts(&mut self) -> (&mut dyn Interactive, &mut Renderer) {
                    (&mut self.game, &mut self.renderer)
                }
            }

            $crate::export_interactive!(Client as Client);
        }
    };
}
