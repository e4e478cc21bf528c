//! Connections, from their acceptance to the server's stop.

use crate::{Server, api};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use std::{io, net::SocketAddr, pin::pin, sync::Arc, time::Duration};
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{sleep, timeout};
use tower_http::add_extension::AddExtension;

/// How long a connection may take over the head of a request, or stay idle.
const PATIENCE: Duration = Duration::from_secs(30);
/// How long one that is no WebSocket may last. This is what drops a slow reader.
const LIFETIME: Duration = Duration::from_secs(600);
/// How long it then has to finish the answer in hand.
const GRACE: Duration = Duration::from_secs(5);

/// Accepts connections for as long as it is awaited.
pub(crate) async fn accept(server: &Arc<Server>, listener: TcpListener) {
    let routes = api::routes(server.clone());
    loop {
        match listener.accept().await {
            Ok((stream, peer)) => {
                // Tasks start in any order, so connections are counted here, as they come. A proxy's
                // are everybody's.
                let counts = !server.options.behind_proxy;
                let ticket = counts.then(|| server.gate.admit_connection(peer.ip().into()));
                let Ok(ticket) = ticket.transpose() else { continue };
                let conversation = converse(server.clone(), routes.clone(), stream, peer);
                server.tasks.spawn(async move {
                    conversation.await;
                    drop(ticket);
                });
            }
            // As when descriptors run out, which mends itself as others leave.
            Err(cause) => {
                tracing::warn!("cannot accept a connection: {cause}");
                sleep(Duration::from_millis(100)).await;
            }
        }
    }
}

async fn converse(server: Arc<Server>, routes: axum::Router, stream: TcpStream, peer: SocketAddr) {
    _ = stream.set_nodelay(true);
    let service = TowerToHyperService::new(AddExtension::new(routes, peer));
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(PATIENCE).max_buf_size(api::MESSAGE);
    let mut connection = pin!(http.serve_connection(TokioIo::new(stream), service).with_upgrades());
    tokio::select! {
        _ = &mut connection => return,
        _ = timeout(LIFETIME, server.stopping.cancelled()) => {}
    }
    connection.as_mut().graceful_shutdown();
    _ = timeout(GRACE, connection).await;
}

#[cfg(unix)]
pub(crate) fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
pub(crate) fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async { _ = tokio::signal::ctrl_c().await })
}
