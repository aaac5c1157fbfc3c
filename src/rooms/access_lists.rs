//! Whom a room knows and whom it bars. The server stores nothing, so the host's page keeps this, and gives it
//! back after a restart. It holds no token and no address.

use std::net::IpAddr;

use serde::{Deserialize, Serialize};
use siphasher::sip::SipHasher;
use ts_rs::TS;

/// With these, the lists fit in one `Hello`.
pub const MAX_GUESTS: usize = 128;
pub const MAX_KICKED: usize = 64;
pub const MAX_BARRED: usize = 32;
/// So few that a million IPv4 addresses share each, and a host learns nobody's address from one.
const ADDRESS_GROUPS: u64 = 4096;

/// Proves whose seat it is. It has no `Debug` of its contents, so that no log can hold one.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Token(pub [u8; 16]);

impl std::fmt::Debug for Token {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("Token")
    }
}

/// Recognises a token, which cannot be worked out from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Fingerprint([u8; 8]);

impl Fingerprint {
    pub fn of(token: Token) -> Self {
        Self(SipHasher::new_with_key(&token.0).hash(&[]).to_le_bytes())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct AddressGroup(u16);

impl AddressGroup {
    pub fn of(address: IpAddr) -> Self {
        Self((SipHasher::new().hash(address.to_string().as_bytes()) % ADDRESS_GROUPS) as u16)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct KnownGuest {
    pub fingerprint: Fingerprint,
    /// A lock keeps a spectator from taking a seat.
    pub only_watches: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct AccessLists {
    pub guests: Vec<KnownGuest>,
    pub kicked: Vec<Fingerprint>,
    /// Each with the minutes for which it is still barred.
    pub barred: Vec<(AddressGroup, u8)>,
}
