//! One connection, from its accept to its last request.

use std::net::IpAddr;
use std::sync::{Arc, PoisonError};
use std::time::Duration;

use axum::Router;
use axum::http::header::CONNECTION;
use axum::http::{Request, StatusCode};
use axum::response::IntoResponse;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::TcpStream;
use tower::ServiceExt;

use super::Shared;
use super::address::{CallerAddress, caller_address, network_of};
use super::socket::{PermitSlot, Socket};

/// For a request's headers, and so for a connection that sends none.
const HEADERS_WITHIN: Duration = Duration::from_secs(20);
/// The most that a connection holds of a request's headers, or of a file on its way out.
const MAX_BUFFER_BYTES: usize = 64 << 10;
const TOO_MANY: &str = "Too many connections are open from your address.\n";

/// A connection past its address's limit is closed at once, so that it holds no file handle.
pub fn accept(stream: TcpStream, peer: IpAddr, shared: &Arc<Shared>, router: &Router) {
    let permit = PermitSlot::default();
    let is_proxy = shared.config.proxies.contains(&peer.to_canonical());
    if is_proxy || count_against(network_of(peer), &permit, shared) {
        tokio::spawn(serve(stream, peer, permit, shared.clone(), router.clone()));
    }
}

/// Moves a connection to this address's count. Says whether there was room for it.
fn count_against(address: IpAddr, permit: &PermitSlot, shared: &Shared) -> bool {
    let mut permit = permit.lock().unwrap_or_else(PoisonError::into_inner);
    if permit.as_ref().is_none_or(|permit| permit.address != address) {
        *permit = shared.rate_limiter.open_socket(address);
    }
    permit.is_some()
}

async fn serve(stream: TcpStream, peer: IpAddr, permit: PermitSlot, shared: Arc<Shared>, router: Router) {
    let socket = Socket::new(stream, shared.clock.clone(), permit.clone());
    let answer = move |mut request: Request<Incoming>| {
        // A proxy may use one connection for one caller after another.
        let address = caller_address(peer, request.headers(), &shared.config.proxies);
        let has_room = count_against(address, &permit, &shared);
        request.extensions_mut().insert(CallerAddress(address));
        let router = router.clone();
        async move {
            if has_room {
                router.oneshot(request).await
            } else {
                Ok((StatusCode::TOO_MANY_REQUESTS, [(CONNECTION, "close")], TOO_MANY).into_response())
            }
        }
    };
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(HEADERS_WITHIN).max_buf_size(MAX_BUFFER_BYTES);
    // A client that goes away in mid-request is nobody's fault.
    let _ = http.serve_connection(TokioIo::new(socket), service_fn(answer)).with_upgrades().await;
}
