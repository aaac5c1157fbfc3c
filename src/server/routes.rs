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
use super::{Shared, connection, files};
use crate::rooms::protocol::{MAX_MESSAGE_BYTES, VERSION};
use crate::rooms::{Code, PublicRoom};

const READ_BUFFER_BYTES: usize = 4096;

type SharedState = State<Arc<Shared>>;
type GameAndCode = Path<(String, String)>;

pub fn router(shared: Arc<Shared>) -> Router {
    let site =
        async |State(shared): SharedState, request: Request| files::serve(&shared.config, request).await;
    Router::new()
        .route("/ws", get(socket))
        .route("/rooms", get(rooms))
        .route("/healthz", get(health))
        .route("/room/{code}", get(async |Path(code): Path<String>| invitation("..", &code)))
        .route("/%23/room/{code}", get(async |Path(code): Path<String>| invitation("../..", &code)))
        .route("/{game}/room/{code}", get(async |Path((_, code)): GameAndCode| invitation("../..", &code)))
        .route(
            "/{game}/%23/room/{code}",
            get(async |Path((_, code)): GameAndCode| invitation("../../..", &code)),
        )
        .fallback(site)
        .with_state(shared)
}

/// For a link whose `#` was dropped or escaped on its way.
fn invitation(root: &str, code: &str) -> Redirect {
    let code = Code::typed(code.trim_end_matches(|letter: char| !letter.is_alphanumeric()));
    Redirect::to(&code.map_or(format!("{root}/#/rooms"), |code| format!("{root}/#/room/{code}")))
}

async fn socket(
    State(shared): SharedState,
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

async fn rooms(State(shared): SharedState, headers: HeaderMap) -> Response {
    let reports = shared.directory.reports().into_iter();
    let mut rooms: Vec<_> =
        reports.filter_map(|(code, report)| PublicRoom::of(code, report.summary)).collect();
    rooms.sort_by(|a, b| a.code.cmp(&b.code));
    let admitted = headers.get(ORIGIN).filter(|it| it.to_str().is_ok_and(|it| shared.config.admits(it)));
    let cors = admitted.map(|origin| [(ACCESS_CONTROL_ALLOW_ORIGIN, origin.clone())]);
    let body = json!({ "rooms": rooms });
    (cors, [(CACHE_CONTROL, "no-store"), (VARY, "Origin")], Json(body)).into_response()
}

#[derive(Deserialize)]
struct HealthQuery {
    origin: Option<String>,
}

/// Any site may ask, since a browser never says why it was refused a WebSocket.
async fn health(State(shared): SharedState, Query(HealthQuery { origin }): Query<HealthQuery>) -> Response {
    let reports = shared.directory.reports();
    let tick_stats = &shared.directory.tick_stats;
    let admits = origin.map(|origin| shared.config.admits(&origin));
    // A page that hears this tries no socket.
    if admits == Some(false) {
        shared.refusals.note(Limit::Origins);
    }
    let body = json!({
        "version": env!("CARGO_PKG_VERSION"),
        "protocol": VERSION,
        "rooms": reports.len(),
        "players": reports.iter().map(|(_, report)| report.summary.players).sum::<usize>(),
        "tickLagMs": reports.iter().map(|(_, report)| report.lag.as_millis() as u64).max().unwrap_or(0),
        "ticks": tick_stats.ticks.load(Ordering::Relaxed),
        "lateTicks": tick_stats.late_ticks.load(Ordering::Relaxed),
        "admits": admits,
        "publicUrl": shared.config.public_url.as_ref().filter(|_| admits == Some(true)),
    });
    let status = if *shared.stopping.borrow() { StatusCode::SERVICE_UNAVAILABLE } else { StatusCode::OK };
    (status, [(CACHE_CONTROL, "no-store"), (ACCESS_CONTROL_ALLOW_ORIGIN, "*")], Json(body)).into_response()
}
