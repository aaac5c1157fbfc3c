//! A TCP connection that counts against an address, and gives up on a peer that has stopped reading.

use std::io;
use std::pin::Pin;
use std::sync::{Arc, Mutex};
use std::task::{Context, Poll};
use std::time::Duration;

use futures_util::future::BoxFuture;
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::TcpStream;

use super::Clock;
use super::rate_limiter::SocketPermit;

/// How long a write may go without any progress.
const MAX_STALL: Duration = Duration::from_secs(30);
#[cfg(target_os = "linux")]
const MAX_UNSENT_BYTES: u32 = 16 << 10;

/// Empty for a proxy's connection, until a request says whose it is.
pub type PermitSlot = Arc<Mutex<Option<SocketPermit>>>;

pub struct Socket {
    stream: TcpStream,
    clock: Clock,
    /// Set while a write is blocked.
    deadline: Option<BoxFuture<'static, ()>>,
    /// Held here, since the socket outlives its HTTP connection when it becomes a WebSocket.
    _permit: PermitSlot,
}

impl Socket {
    pub fn new(stream: TcpStream, clock: Clock, permit: PermitSlot) -> Self {
        // Without it, a small frame can wait 40 ms for the last one's acknowledgement.
        let _ = stream.set_nodelay(true);
        // Old views would otherwise pile up in the kernel, where a newer one cannot replace them.
        #[cfg(target_os = "linux")]
        let _ = socket2::SockRef::from(&stream).set_tcp_notsent_lowat(MAX_UNSENT_BYTES);
        Self { stream, clock, deadline: None, _permit: permit }
    }
}

impl AsyncRead for Socket {
    fn poll_read(mut self: Pin<&mut Self>, task: &mut Context, buffer: &mut ReadBuf) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_read(task, buffer)
    }
}

impl AsyncWrite for Socket {
    fn poll_write(self: Pin<&mut Self>, task: &mut Context, bytes: &[u8]) -> Poll<io::Result<usize>> {
        let Self { stream, clock, deadline, .. } = self.get_mut();
        let written = Pin::new(stream).poll_write(task, bytes);
        if written.is_ready() {
            *deadline = None;
            return written;
        }
        let waiting = deadline.get_or_insert_with(|| {
            let clock = clock.clone();
            let moment = clock.now() + MAX_STALL;
            Box::pin(async move { clock.sleep_until(moment).await })
        });
        std::task::ready!(waiting.as_mut().poll(task));
        *deadline = None;
        Poll::Ready(Err(io::ErrorKind::TimedOut.into()))
    }

    fn poll_flush(mut self: Pin<&mut Self>, task: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_flush(task)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, task: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_shutdown(task)
    }
}
