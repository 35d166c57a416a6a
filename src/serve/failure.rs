//! A request that was not met, as the routes report it.

use axum::Json;
use axum::extract::rejection::JsonRejection;
use axum::http::StatusCode;
use axum::response::{Html, IntoResponse, Response};
use serde_json::json;

use super::LARGEST_REQUEST;
use crate::Error;
use crate::reading::Misread;
use crate::render::Templates;
use crate::sitting::Refusal;

#[derive(Debug)]
pub(super) struct Failure {
    status: StatusCode,
    message: String,
    rule: Option<String>,
}

impl Failure {
    pub(super) fn new(status: StatusCode, message: impl Into<String>) -> Self {
        Self { status, message: message.into(), rule: None }
    }

    pub(super) fn bad(message: impl Into<String>) -> Self {
        Self::new(StatusCode::BAD_REQUEST, message)
    }

    /// For a request that a person makes with a browser, and not a script.
    pub(super) fn into_page(self) -> Response {
        let page = Templates::built_in().verbatim("play/no_sheet.tera", &json!({"why": self.message}));
        match page {
            Ok(page) => (self.status, Html(page)).into_response(),
            Err(_) => self.into_response(),
        }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let status = if error.is_input() { StatusCode::BAD_REQUEST } else { StatusCode::INTERNAL_SERVER_ERROR };
        Self::new(status, error.to_string())
    }
}

impl From<Misread> for Failure {
    fn from(misread: Misread) -> Self {
        Self::bad(misread.to_string())
    }
}

impl From<Refusal> for Failure {
    fn from(Refusal { rule, message }: Refusal) -> Self {
        Self { status: StatusCode::UNPROCESSABLE_ENTITY, message, rule: Some(rule) }
    }
}

impl From<JsonRejection> for Failure {
    fn from(rejection: JsonRejection) -> Self {
        match rejection.status() {
            status @ StatusCode::PAYLOAD_TOO_LARGE => {
                Self::new(status, format!("a request has at most {} MB", LARGEST_REQUEST >> 20))
            }
            status => Self::new(status, rejection.body_text()),
        }
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        (self.status, Json(json!({"error": self.message, "rule": self.rule}))).into_response()
    }
}
