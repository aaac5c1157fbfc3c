//! The site's files.

use std::fs;

use crate::support::{TestServer, scratch};

async fn site(name: &str) -> TestServer {
    let outside = scratch(name);
    let site = outside.join("site");
    fs::create_dir_all(site.join("release-1")).unwrap();
    fs::create_dir_all(outside.join("site-backup")).unwrap();
    for (file, text) in [
        ("secret", "secret"),
        ("site-backup/secret", "secret"),
        ("site-backup/index.html", "secret"),
        ("site/.env", "secret"),
        ("site/index.html", "front"),
        ("site/release-1/main.js", "script"),
        ("site/release-1/game_bg.wasm", "plain"),
        ("site/release-1/game_bg.wasm.br", "brotli"),
        ("site/release-1/game_bg.wasm.gz", "gzip"),
    ] {
        fs::write(outside.join(file), text).unwrap();
    }
    #[cfg(unix)]
    for (link, target) in
        [("link", "../secret"), ("beside", "../site-backup"), ("index.html.br", "../secret")]
    {
        std::os::unix::fs::symlink(target, site.join(link)).unwrap();
    }
    TestServer::with(|config| config.site = Some(site)).await
}

#[tokio::test]
async fn files_come_compressed_with_their_types_lifetimes_and_policy() {
    let server = site("headers").await;
    for (accepted, encoding, body) in
        [("gzip, br", Some("br"), "brotli"), ("gzip", Some("gzip"), "gzip"), ("", None, "plain")]
    {
        let wasm = server.endpoint.with("accept-encoding", accepted).get("/release-1/game_bg.wasm").await;
        assert_eq!((wasm.header("content-encoding"), &*wasm.body), (encoding, body));
        assert_eq!(wasm.header("content-type"), Some("application/wasm"));
        assert_eq!(wasm.header("cache-control"), Some("public, max-age=31536000, immutable"));
        assert_eq!(wasm.header("vary"), Some("Accept-Encoding"));
    }
    assert_eq!(
        server.endpoint.get("/release-1/main.js").await.header("content-type"),
        Some("text/javascript")
    );

    let front = server.endpoint.get("/?from=a-friend").await;
    assert_eq!((&*front.body, front.header("content-type")), ("front", Some("text/html")));
    assert_eq!(front.header("cache-control"), Some("no-cache"));
    let policy = front.header("content-security-policy").unwrap();
    assert!(policy.starts_with("default-src 'self';") && !policy.contains("unsafe-inline"), "{policy}");

    let missing = server.endpoint.get("/release-2/main.js").await;
    assert_eq!((missing.status, missing.header("cache-control")), (404, Some("no-cache")));
}

#[tokio::test]
async fn no_path_leaves_the_site() {
    let server = site("escape").await;
    let endpoint = server.endpoint.with("accept-encoding", "br");
    let absolute = format!("/{}/curio-escape-{}/secret", std::env::temp_dir().display(), std::process::id());
    for path in [
        "/../secret",
        "/%2e%2e/secret",
        "/..%2fsecret",
        "/%252e%252e/secret",
        "/release-1/../../secret",
        "/..%5csecret",
        "/index.html%00",
        "/%ff",
        "/.env",
        "/link",
        "/beside/secret",
        "/release-1",
        "/release-1/",
        "/beside/",
        "//",
        &absolute,
    ] {
        assert_eq!(endpoint.get(path).await.status, 404, "{path}");
    }
    assert_eq!(endpoint.get("/").await.body, "front");
}

fn page_with_preview(built_for: &str, folder: &str) -> String {
    format!(
        r#"<meta property="og:url" content="{built_for}{folder}"><meta property="og:image" content="{built_for}previews/a.jpg"><a href="../">"#
    )
}

#[tokio::test]
async fn each_game_has_a_page_whose_preview_names_the_public_address() {
    let site = scratch("previews");
    for (folder, built_for) in [("", "./"), ("garden/", "../"), ("swamp/", "https://built.example/for/")] {
        fs::create_dir_all(site.join(folder)).unwrap();
        fs::write(site.join(folder).join("index.html"), page_with_preview(built_for, folder)).unwrap();
    }
    let unnamed = TestServer::with(|config| config.site = Some(site.clone())).await;
    assert_eq!(unnamed.endpoint.get("/garden/").await.body, page_with_preview("../", "garden/"));
    assert_eq!(unnamed.endpoint.get("/garden").await.header("location"), Some("./garden/"));

    let public_url = "https://games.example/arcade/";
    let named = TestServer::with(|config| {
        config.site = Some(site);
        config.public_url = Some(public_url.into());
    })
    .await;
    for (path, folder) in [("/", ""), ("/garden/", "garden/"), ("/swamp/index.html", "swamp/")] {
        let page = named.endpoint.get(path).await;
        assert_eq!(page.body, page_with_preview(public_url, folder));
        assert_eq!(page.header("content-type"), Some("text/html; charset=utf-8"));
        assert!(page.header("content-security-policy").is_some());
    }
}

#[tokio::test]
async fn an_invitation_that_has_lost_its_hash_is_sent_on() {
    let server = TestServer::start().await;
    for (path, onward) in [
        ("/room/7kq2m9xd.", "../#/room/7KQ2M9XD"),
        ("/%23/room/7KQ2M9XD", "../../#/room/7KQ2M9XD"),
        ("/stickster/room/7KQ2M9XD", "../../#/room/7KQ2M9XD"),
        ("/stickster/%23/room/7KQ2M9XD", "../../../#/room/7KQ2M9XD"),
        ("/room/%0d%0ax", "../#/rooms"),
    ] {
        assert_eq!(server.endpoint.get(path).await.header("location"), Some(onward));
    }
}
