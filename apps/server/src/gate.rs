//! What is checked of every caller: its address's share, and the site that sent it.

use crate::{Limits, Options, Server, fault::Fault};
use axum::extract::{Extension, Request, State};
use axum::http::{HeaderMap, HeaderValue, Uri, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use std::collections::BTreeMap;
use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex, PoisonError};

const BURST_SECONDS: NonZeroU32 = NonZeroU32::new(6).unwrap();

const POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; \
    img-src 'self' data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/// An IPv4 address or an IPv6 network, since one subscriber has all 2^64 addresses of such a network.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Caller(IpAddr);

impl From<IpAddr> for Caller {
    fn from(address: IpAddr) -> Self {
        Self(match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        })
    }
}

pub(crate) struct Gate {
    requests: DefaultKeyedRateLimiter<Caller>,
    openings: DefaultKeyedRateLimiter<Caller>,
    /// Each open connection holds its caller's ticket, so they are counted by its references.
    tickets: Mutex<BTreeMap<Caller, Ticket>>,
    most_connections: usize,
}

pub(crate) type Ticket = Arc<()>;

impl Gate {
    pub(crate) fn new(limits: &Limits) -> Self {
        let burst = limits.rate.saturating_mul(BURST_SECONDS);
        // A quota counts whole nanoseconds between requests.
        let rate = limits.rate.min(const { NonZeroU32::new(1_000_000_000).unwrap() });
        Self {
            requests: RateLimiter::keyed(Quota::per_second(rate).allow_burst(burst)),
            openings: RateLimiter::keyed(Quota::per_hour(limits.openings)),
            tickets: Mutex::default(),
            most_connections: limits.connections,
        }
    }

    pub(crate) fn admit_request(&self, caller: Caller) -> Result<(), Fault> {
        self.requests.check_key(&caller).map_err(|_| Fault::TooMany("requests"))
    }

    pub(crate) fn admit_opening(&self, caller: Caller) -> Result<(), Fault> {
        self.openings.check_key(&caller).map_err(|_| Fault::TooMany("openings"))
    }

    pub(crate) fn admit_connection(&self, caller: Caller) -> Result<Ticket, Fault> {
        let mut tickets = self.tickets.lock().unwrap_or_else(PoisonError::into_inner);
        let ticket = tickets.entry(caller).or_default();
        let has_room = Arc::strong_count(ticket) <= self.most_connections;
        has_room.then(|| ticket.clone()).ok_or(Fault::TooMany("connections"))
    }

    pub(crate) fn forget_past_visitors(&self) {
        for limiter in [&self.requests, &self.openings] {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
        let mut tickets = self.tickets.lock().unwrap_or_else(PoisonError::into_inner);
        tickets.retain(|_, ticket| Arc::strong_count(ticket) > 1);
    }
}

/// Stands before every route.
pub(crate) async fn guard(
    State(server): State<Arc<Server>>,
    Extension(peer): Extension<SocketAddr>,
    mut request: Request,
    next: Next,
) -> Response {
    let forwarded = server.options.behind_proxy.then(|| forwarded(request.headers())).flatten();
    let caller = Caller::from(forwarded.unwrap_or(peer.ip()));
    request.extensions_mut().insert(caller);
    let is_call = request.uri().path().starts_with("/api/");
    let mut response = match server.gate.admit_request(caller) {
        Err(fault) => fault.into_response(),
        Ok(()) if is_call && is_foreign(request.headers(), &server.options) => {
            Fault::ForeignOrigin.into_response()
        }
        Ok(()) => next.run(request).await,
    };
    let added = [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CACHE_CONTROL, if is_call { "no-store" } else { "no-cache" }),
    ];
    response.headers_mut().extend(added.map(|(name, text)| (name, HeaderValue::from_static(text))));
    response
}

/// The proxy adds the last address. Those before it are the caller's own word.
fn forwarded(headers: &HeaderMap) -> Option<IpAddr> {
    let addresses = headers.get_all("x-forwarded-for").iter().next_back()?.to_str().ok()?;
    addresses.rsplit(',').next()?.trim().parse().ok()
}

/// Browsers name the site of the page that calls. Programs name none.
fn is_foreign(headers: &HeaderMap, options: &Options) -> bool {
    let Some(origin) = headers.get(header::ORIGIN) else { return false };
    let origin = Uri::try_from(origin.as_bytes()).ok().filter(|origin| origin.scheme().is_some());
    let Some(site) = origin.as_ref().and_then(Uri::authority) else { return true };
    let is_own = headers.get(header::HOST).is_some_and(|host| host == site.as_str());
    !is_own && options.url.as_ref().and_then(Uri::authority) != Some(site)
}
