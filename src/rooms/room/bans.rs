//! Those who were kicked out, and the addresses that they came from.

use std::net::IpAddr;
use std::time::Duration;

use crate::rooms::access_lists::{AccessLists, AddressGroup, Fingerprint, MAX_BARRED, MAX_KICKED, Token};

const MINUTE: Duration = Duration::from_secs(60);
const BARRED_MINUTES: u8 = 10;

struct AddressBan {
    group: AddressGroup,
    /// Unset for a ban from before a restart, which bars the whole group.
    address: Option<IpAddr>,
    until: Duration,
}

#[derive(Default)]
pub struct Bans {
    pub kicked: Vec<Fingerprint>,
    addresses: Vec<AddressBan>,
}

impl Bans {
    pub fn restored(lists: &AccessLists, now: Duration) -> Self {
        let ban = |&(group, minutes): &(AddressGroup, u8)| AddressBan {
            group,
            address: None,
            until: now + MINUTE * minutes.min(BARRED_MINUTES).into(),
        };
        Self { kicked: lists.kicked.clone(), addresses: lists.barred.iter().map(ban).collect() }
    }

    pub fn add(&mut self, token: Token, address: Option<IpAddr>, now: Duration) {
        self.kicked.push(Fingerprint::of(token));
        let Some(address) = address else { return };
        self.addresses.retain(|ban| now < ban.until);
        let until = now + MINUTE * BARRED_MINUTES.into();
        self.addresses.push(AddressBan { group: AddressGroup::of(address), address: Some(address), until });
    }

    pub fn bars_token(&self, token: Token) -> bool {
        self.kicked.contains(&Fingerprint::of(token))
    }

    pub fn bars_address(&self, address: IpAddr, now: Duration) -> bool {
        let group = AddressGroup::of(address);
        let covers =
            |ban: &AddressBan| ban.group == group && ban.address.is_none_or(|exact| exact == address);
        self.addresses.iter().any(|ban| now < ban.until && covers(ban))
    }

    /// A time by which the minutes that the access lists give for a barred address will have changed.
    pub fn next_minute(&self, now: Duration) -> Option<Duration> {
        self.addresses.iter().any(|ban| now < ban.until).then_some(now + MINUTE)
    }

    /// As many as the access lists hold.
    pub fn latest_kicked(&self) -> Vec<Fingerprint> {
        self.kicked[self.kicked.len().saturating_sub(MAX_KICKED)..].to_vec()
    }

    /// As many as the access lists hold, each with its minutes left.
    pub fn latest_barred(&self, now: Duration) -> Vec<(AddressGroup, u8)> {
        let minutes_left = |ban: &AddressBan| (ban.until - now).as_secs().div_ceil(MINUTE.as_secs()) as u8;
        let in_force = self.addresses.iter().rev().filter(|ban| now < ban.until);
        in_force.take(MAX_BARRED).map(|ban| (ban.group, minutes_left(ban))).collect()
    }
}
