//! `curio serve`: reads the flags, says where to go, and runs the server until it is told to stop.

use std::io::IsTerminal;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::{Path, PathBuf};

use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;
use tokio::net::TcpListener;

use crate::engine::Refusal;
use crate::games;
use crate::server::{Config, Limits, NO_SITE, Origin, Server};

const DEFAULT_SITE: &str = "dist";
/// A download holds a socket and a file, and a third is left for everyone else.
const FILES_PER_SOCKET: u64 = 3;
const WHITE_ON_BLACK: &str = "\x1b[97;40m";
const PLAIN_COLORS: &str = "\x1b[0m";

#[derive(clap::Args)]
pub struct Arguments {
    /// Where to listen
    #[arg(long, default_value = "127.0.0.1:8787")]
    addr: SocketAddr,
    /// The built site [default: dist, here or beside this program]
    #[arg(long, value_name = "FOLDER")]
    site: Option<PathBuf>,
    /// Host rooms only, for a site that is served by something else
    #[arg(long, conflicts_with = "site")]
    no_site: bool,
    /// Listen on every network that this computer is on, and print a QR code of the address
    #[arg(long)]
    lan: bool,
    /// Where other people reach the site. It is admitted, printed as a QR code, and used in invitations and link previews
    #[arg(long, value_name = "URL", value_parser = site_address)]
    public_url: Option<String>,
    /// Admit the pages of a site hosted elsewhere; may be repeated
    #[arg(long, value_name = "URL")]
    allow_origin: Vec<Origin>,
    /// Believe the X-Forwarded-For of a proxy at this address; may be repeated
    #[arg(long, value_name = "IP")]
    proxy: Vec<IpAddr>,
    /// Start every room from this seed. Anyone who knows it knows the maze
    #[arg(long)]
    seed: Option<u64>,
    #[command(flatten)]
    limits: Limits,
}

fn site_address(text: &str) -> Result<String, &'static str> {
    text.parse::<Origin>().map(|_| format!("{}/", text.trim().trim_end_matches('/')))
}

fn find_site(arguments: &Arguments) -> Result<Option<PathBuf>, Refusal> {
    let is_a_site = |folder: &Path| folder.join("index.html").is_file();
    match &arguments.site {
        Some(folder) if is_a_site(folder) => Ok(Some(folder.clone())),
        Some(folder) => Err(Refusal::new(format!(
            "{} holds no index.html. To build a site, run scripts/package in a clone of Curio Arcade.",
            folder.display()
        ))),
        None if arguments.no_site => Ok(None),
        None => {
            let beside = std::env::current_exe().ok().map(|program| program.with_file_name(DEFAULT_SITE));
            Ok([DEFAULT_SITE.into()].into_iter().chain(beside).find(|folder| is_a_site(folder)))
        }
    }
}

/// This computer's addresses, the likeliest for a home network first. Containers take 172.16/12.
fn lan_addresses() -> Vec<Ipv4Addr> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let ipv4 = |interface: &if_addrs::Interface| match interface.ip() {
        IpAddr::V4(ip) if !ip.is_loopback() && !ip.is_link_local() => Some(ip),
        _ => None,
    };
    let mut addresses: Vec<Ipv4Addr> = interfaces.iter().filter_map(ipv4).collect();
    addresses.sort_by_key(|ip| (!ip.is_private(), ip.octets()[0] != 192, ip.octets()[0] != 10));
    addresses
}

/// Light on dark whatever the terminal's colours, when there is a terminal to tell.
fn qr_code(text: &str) -> String {
    let Ok(code) = QrCode::new(text) else { return String::new() };
    let picture = code.render::<Dense1x2>().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build();
    if !std::io::stdout().is_terminal() {
        return format!("{picture}\n");
    }
    picture.lines().map(|line| format!("{WHITE_ON_BLACK}{line}{PLAIN_COLORS}\n")).collect()
}

/// Listens for the signals at once, and waits for the first.
fn told_to_stop() -> std::io::Result<impl Future<Output = ()>> {
    #[cfg(unix)]
    {
        use tokio::signal::unix::{SignalKind, signal};
        let mut ended = signal(SignalKind::terminate())?;
        let mut interrupted = signal(SignalKind::interrupt())?;
        Ok(async move {
            tokio::select! { _ = ended.recv() => {}, _ = interrupted.recv() => {} }
        })
    }
    #[cfg(not(unix))]
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}

/// Every connection is an open file, and a shell usually allows far fewer than the system does.
fn allow_more_open_files(limits: &Limits) {
    let needed = FILES_PER_SOCKET.saturating_mul(limits.sockets_per_address() as u64);
    match rlimit::increase_nofile_limit(u64::MAX) {
        Ok(allowed) if allowed >= needed => {}
        Ok(allowed) => tracing::warn!(
            "only {allowed} files may be open, so one address could use them all: raise `ulimit -n` to {needed}"
        ),
        Err(fault) => tracing::warn!("cannot raise the limit on open files: {fault}"),
    }
}

pub fn run(arguments: Arguments) -> Result<String, Refusal> {
    let site = find_site(&arguments)?;
    let lan = if arguments.lan { lan_addresses() } else { Vec::new() };
    if arguments.lan && lan.is_empty() {
        return Err(Refusal::new("--lan needs a network, and this computer is on none"));
    }
    let ip = if arguments.lan { Ipv4Addr::UNSPECIFIED.into() } else { arguments.addr.ip() };
    let address = SocketAddr::new(ip, arguments.addr.port());
    tracing_subscriber::fmt()
        .with_writer(std::io::stderr)
        .with_target(false)
        .log_internal_errors(false)
        .init();
    allow_more_open_files(&arguments.limits);
    tokio::runtime::Runtime::new()
        .and_then(|runtime| runtime.block_on(serve(address, site, &lan, arguments)))
        .map_err(|fault| Refusal::new(format!("cannot listen on {address}: {fault}. Try another --addr.")))?;
    Ok("Stopped.".into())
}

async fn serve(
    address: SocketAddr,
    site: Option<PathBuf>,
    lan: &[Ipv4Addr],
    arguments: Arguments,
) -> std::io::Result<()> {
    let listener = TcpListener::bind(address).await?;
    let address = listener.local_addr()?;
    let stop = told_to_stop()?;
    let mut urls = arguments
        .public_url
        .into_iter()
        .chain(lan.iter().map(|ip| format!("http://{ip}:{}/", address.port())));
    let public_url = urls.next();

    println!("Listening on http://{address}/");
    if arguments.no_site {
        println!("That is for rooms only. Open the site at its own address.");
    } else if site.is_none() {
        println!("{NO_SITE}");
    }
    match &public_url {
        Some(url) => println!("Friends can play at {url}\n{}", qr_code(url)),
        None if address.ip().is_loopback() && site.is_some() => {
            println!("Only this computer can reach it. Add --lan to let your network in.");
        }
        None => {}
    }
    for url in urls {
        println!("If that is the wrong network, try {url}");
    }

    let mut origins = arguments.allow_origin;
    origins.extend(public_url.iter().filter_map(|url| url.parse().ok()));
    let proxies = arguments.proxy.iter().map(IpAddr::to_canonical).collect();
    let config =
        Config { site, origins, proxies, public_url, seed: arguments.seed, limits: arguments.limits };
    Server::new(listener, config, games::HOSTED)?.run(stop).await;
    Ok(())
}
