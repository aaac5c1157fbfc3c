//! Whose request it is, for the limits and bans that go by address.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};

use axum::http::HeaderMap;

const IPV6_NETWORK_MASK: u128 = u128::MAX << 64;

/// The address that a request counts against.
#[derive(Clone, Copy)]
pub struct CallerAddress(pub IpAddr);

/// One household has a whole IPv6 /64, so that counts as one address.
pub fn network_of(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() & IPV6_NETWORK_MASK).into(),
        address => address,
    }
}

/// Some proxies add the caller's port.
fn forwarded_address(entry: &str) -> Option<IpAddr> {
    let entry = entry.trim();
    entry.parse().or_else(|_| entry.parse::<SocketAddr>().map(|socket| socket.ip())).ok()
}

/// Each proxy appends the address that it saw, and whatever stands before those is the caller's own claim.
pub fn caller_address(peer: IpAddr, headers: &HeaderMap, proxies: &[IpAddr]) -> IpAddr {
    let lines = headers.get_all("x-forwarded-for").iter().rev();
    // As bytes, or a caller could hide the proxy's entry by beginning the line with what is not text.
    let entries = lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b','));
    let mut forwarded = entries.map_while(|entry| forwarded_address(str::from_utf8(entry).ok()?));
    let mut address = peer;
    while proxies.contains(&address.to_canonical())
        && let Some(earlier) = forwarded.next()
    {
        address = earlier;
    }
    network_of(address)
}
