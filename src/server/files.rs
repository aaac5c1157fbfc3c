//! The built site's files, with the headers that they need.

use std::path::{Component, Path};

use axum::extract::Request;
use axum::http::header::{
    CACHE_CONTROL, CONTENT_SECURITY_POLICY, IF_MODIFIED_SINCE, REFERRER_POLICY, VARY, X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{HeaderValue, StatusCode};
use axum::response::{Html, IntoResponse, Redirect, Response};
use percent_encoding::percent_decode_str;
use tower::ServiceExt;
use tower_http::services::ServeFile;

use super::{Config, previews};

pub const NO_SITE: &str = "There is no site to serve, so this server only hosts rooms.\n\
    To get one, run scripts/package in a clone of Curio Arcade, which builds it in dist/.\n\
    Then start this again with --site and that folder.";

/// Any server may be connected to, because a link can name where its room is.
const POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data: blob:; \
    media-src blob:; connect-src 'self' http: https: ws: wss:; object-src 'none'; base-uri 'none'; \
    form-action 'self'; frame-ancestors 'self'";

/// A folder with this prefix is named for its contents, so its files never change.
const RELEASE: &str = "/release-";

/// What a folder's address gives.
const PAGE: &str = "index.html";

pub async fn serve(config: &Config, request: Request) -> Response {
    let Some(site) = &config.site else { return (StatusCode::NOT_FOUND, NO_SITE).into_response() };
    let path = percent_decode_str(request.uri().path()).decode_utf8_lossy().into_owned();
    let asked = path.strip_prefix('/').unwrap_or(&path);
    let name = if path.ends_with('/') { format!("{asked}{PAGE}") } else { asked.to_owned() };
    let mut response = if is_inside(site, &name).await {
        match page_with_previews(config, site, &name).await {
            Some(page) => Html(page).into_response(),
            None => file(site, &name, request).await,
        }
    } else if is_inside(site, &format!("{name}/{PAGE}")).await {
        // Relative, since a proxy may have put the site in a folder.
        let folder = request.uri().path().rsplit('/').next().unwrap_or_default();
        Redirect::to(&format!("./{folder}/")).into_response()
    } else {
        (StatusCode::NOT_FOUND, "Nothing here.\n").into_response()
    };
    let lasts = path.starts_with(RELEASE) && response.status().is_success();
    for (name, value) in [
        (CACHE_CONTROL, if lasts { "public, max-age=31536000, immutable" } else { "no-cache" }),
        (VARY, "Accept-Encoding"),
        (CONTENT_SECURITY_POLICY, POLICY),
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (REFERRER_POLICY, "no-referrer"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

async fn file(site: &Path, name: &str, mut request: Request) -> Response {
    // Dates mislead once an older release is put back.
    request.headers_mut().remove(IF_MODIFIED_SINCE);
    let mut file = ServeFile::new(site.join(name));
    if is_inside(site, &format!("{name}.br")).await {
        file = file.precompressed_br();
    }
    if is_inside(site, &format!("{name}.gz")).await {
        file = file.precompressed_gzip();
    }
    file.oneshot(request).await.into_response()
}

/// Nothing, unless the file is a page and the server knows where people reach it.
async fn page_with_previews(config: &Config, site: &Path, name: &str) -> Option<String> {
    let public_url = config.public_url.as_ref()?;
    let folder = name.strip_suffix(PAGE)?;
    let page = tokio::fs::read_to_string(site.join(name)).await.ok()?;
    previews::moved_to(public_url, folder, &page)
}

/// Whether it is a file that is not hidden, and lies in the site even once links are followed.
async fn is_inside(site: &Path, name: &str) -> bool {
    let is_plain =
        |part| matches!(part, Component::Normal(part) if !part.as_encoded_bytes().starts_with(b"."));
    if !Path::new(name).components().all(is_plain) {
        return false;
    }
    // The site is looked up each time, so that it can be a link that is switched to the next release.
    let file = site.join(name);
    let site = site.to_owned();
    let look =
        move || Some(file.is_file() && file.canonicalize().ok()?.starts_with(site.canonicalize().ok()?));
    matches!(tokio::task::spawn_blocking(look).await, Ok(Some(true)))
}
