//! What the server answers at each path.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use axum::extract::{Path, Query, Request, State, WebSocketUpgrade};
use axum::http::header::{ACCESS_CONTROL_ALLOW_ORIGIN, CACHE_CONTROL, ORIGIN, VARY};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use axum::{Extension, Json, Router};
use serde::Deserialize;
use serde_json::json;

use super::address::CallerAddress;
use super::refusals::Limit;
use super::room_task::Report;
use super::{Shared, connection, files};
use crate::games::stickster::online::Code;
use crate::games::stickster::online::wire::{MAX_MESSAGE_BYTES, VERSION};

const READ_BUFFER_BYTES: usize = 4096;

type Reached = State<Arc<Shared>>;

pub fn router(shared: Arc<Shared>) -> Router {
    let site = async |State(shared): Reached, request: Request| {
        files::serve(shared.config.site.as_deref(), request).await
    };
    Router::new()
        .route("/ws", get(socket))
        .route("/rooms", get(rooms))
        .route("/healthz", get(health))
        .route("/room/{code}", get(async |Path(code): Path<String>| invitation("..", &code)))
        .route("/%23/room/{code}", get(async |Path(code): Path<String>| invitation("../..", &code)))
        .fallback(site)
        .with_state(shared)
}

/// For a link whose `#` was dropped or escaped on its way.
fn invitation(root: &str, code: &str) -> Redirect {
    let code = Code::typed(code.trim_end_matches(|letter: char| !letter.is_alphanumeric()));
    Redirect::to(&code.map_or(format!("{root}/#/rooms"), |code| format!("{root}/#/room/{code}")))
}

async fn socket(
    State(shared): Reached,
    Extension(CallerAddress(address)): Extension<CallerAddress>,
    request: axum::http::request::Parts,
    upgrade: WebSocketUpgrade,
) -> Response {
    // Only browsers send an origin, and only they can be made to call by someone else's page.
    let origin = request.headers.get(ORIGIN).map(|origin| origin.to_str().unwrap_or_default());
    if origin.is_some_and(|origin| !shared.config.admits(origin)) {
        shared.refusals.note(Limit::Origins);
        return (StatusCode::FORBIDDEN, "This server does not admit that site: see --allow-origin.\n")
            .into_response();
    }
    // Read undecoded, as a proxy that hashes the code reads it.
    let code = request.uri.query().unwrap_or_default().split('&').find_map(|pair| pair.strip_prefix("room="));
    let code = match Code::exact(code.unwrap_or_default()) {
        Ok(code) => code,
        Err(refusal) => return (StatusCode::BAD_REQUEST, format!("{refusal}\n")).into_response(),
    };
    upgrade
        .max_message_size(MAX_MESSAGE_BYTES)
        .max_frame_size(MAX_MESSAGE_BYTES)
        .read_buffer_size(READ_BUFFER_BYTES)
        .write_buffer_size(0)
        .on_upgrade(async move |socket| connection::serve(socket, &shared, address, code).await)
}

async fn rooms(State(shared): Reached, headers: HeaderMap) -> Response {
    let mut reports = shared.directory.reports();
    reports.retain(|(_, Report { listing, .. })| listing.settings.listed && listing.empty_since.is_none());
    reports.sort_by_key(|(code, _)| code.to_string());
    let entry = |(code, Report { listing, .. }): (Code, Report)| {
        json!({
            "code": code.to_string(),
            "host": listing.host,
            "players": listing.players,
            "seats": shared.config.limits.seats,
            "spectators": listing.spectators,
            "locked": listing.settings.locked,
            "secondsLeft": listing.seconds_left,
        })
    };
    let admitted = headers.get(ORIGIN).filter(|it| it.to_str().is_ok_and(|it| shared.config.admits(it)));
    let cors = admitted.map(|origin| [(ACCESS_CONTROL_ALLOW_ORIGIN, origin.clone())]);
    let body = json!({ "rooms": reports.into_iter().map(entry).collect::<Vec<_>>() });
    (cors, [(CACHE_CONTROL, "no-store"), (VARY, "Origin")], Json(body)).into_response()
}

#[derive(Deserialize)]
struct Asking {
    origin: Option<String>,
}

/// Any site may ask, since a browser never says why it was refused a WebSocket.
async fn health(State(shared): Reached, Query(Asking { origin }): Query<Asking>) -> Response {
    let (reports, tick_stats) = (shared.directory.reports(), &shared.directory.tick_stats);
    let admits = origin.map(|origin| shared.config.admits(&origin));
    // A page that hears this tries no socket.
    if admits == Some(false) {
        shared.refusals.note(Limit::Origins);
    }
    let body = json!({
        "version": env!("CARGO_PKG_VERSION"),
        "protocol": VERSION,
        "rooms": reports.len(),
        "players": reports.iter().map(|(_, report)| report.listing.players).sum::<usize>(),
        "tickLagMs": reports.iter().map(|(_, report)| report.lag.as_millis() as u64).max().unwrap_or(0),
        "ticks": tick_stats.ticks.load(Ordering::Relaxed),
        "lateTicks": tick_stats.late_ticks.load(Ordering::Relaxed),
        "admits": admits,
        "publicUrl": shared.config.public_url.as_ref().filter(|_| admits == Some(true)),
    });
    let status = if *shared.stopping.borrow() { StatusCode::SERVICE_UNAVAILABLE } else { StatusCode::OK };
    (status, [(CACHE_CONTROL, "no-store"), (ACCESS_CONTROL_ALLOW_ORIGIN, "*")], Json(body)).into_response()
}
