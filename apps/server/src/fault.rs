//! What the server refuses, beyond what a match does.

use axum::response::{IntoResponse, Response};
use axum::{Json, http::StatusCode};
use grid_games::Refusal;

/// Callers see each of these as a [`Refusal`].
#[derive(Clone, Debug, thiserror::Error)]
pub(crate) enum Fault {
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error("there is no such call")]
    NoCall,
    #[error("there is no such room")]
    NoRoom,
    #[error("the room is damaged, and cannot be opened")]
    Damaged,
    #[error("the token is for no seat in this room")]
    BadToken,
    #[error("the invitation has been used, or is not for this room")]
    BadInvitation,
    #[error("a spectator only watches")]
    Spectator,
    #[error("a page from another site may not call this server")]
    ForeignOrigin,
    #[error("a message is at most 64 KB")]
    TooLarge,
    #[error("there are too many {0}")]
    TooMany(&'static str),
    #[error("the server cannot do that now, so try again")]
    Unavailable,
}

impl Fault {
    /// For a failure of the server's own, whose cause is for the log alone.
    pub(crate) fn logged(cause: impl std::fmt::Display) -> Self {
        tracing::error!("{cause}");
        Self::Unavailable
    }

    fn status_and_code(&self) -> (StatusCode, &'static str) {
        match self {
            Self::Refused(_) => (StatusCode::BAD_REQUEST, ""),
            Self::NoCall => (StatusCode::NOT_FOUND, "malformed"),
            Self::NoRoom => (StatusCode::NOT_FOUND, "no-room"),
            Self::Damaged => (StatusCode::GONE, "damaged-room"),
            Self::BadToken => (StatusCode::UNAUTHORIZED, "bad-token"),
            Self::BadInvitation => (StatusCode::FORBIDDEN, "bad-invitation"),
            Self::Spectator => (StatusCode::UNAUTHORIZED, "spectator"),
            Self::ForeignOrigin => (StatusCode::FORBIDDEN, "foreign-origin"),
            Self::TooLarge => (StatusCode::PAYLOAD_TOO_LARGE, "too-large"),
            Self::TooMany(_) => (StatusCode::TOO_MANY_REQUESTS, "too-many"),
            Self::Unavailable => (StatusCode::SERVICE_UNAVAILABLE, "unavailable"),
        }
    }

    pub(crate) fn refusal(self) -> Refusal {
        let coded = Refusal::new(self.status_and_code().1, &self);
        match self {
            Self::Refused(refusal) => refusal,
            Self::TooMany(what) => coded.with("what", what),
            _ => coded,
        }
    }
}

impl IntoResponse for Fault {
    fn into_response(self) -> Response {
        (self.status_and_code().0, Json(self.refusal())).into_response()
    }
}
