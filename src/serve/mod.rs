//! The cafe page and the JSON routes under it. Nothing is kept between requests that could not be worked out again.

mod cache;
mod failure;
mod games;
mod matches;
mod query;
mod score_pad;

use std::net::TcpListener;
use std::sync::Arc;

use axum::extract::rejection::JsonRejection;
use axum::extract::{DefaultBodyLimit, Query, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::{MethodRouter, get, post};
use axum::{Json, Router};
use include_dir::{Dir, include_dir};
use serde_json::Value;
use tokio::sync::Semaphore;

use self::failure::Failure;
use self::query::Asked;
use crate::reading::read;
use crate::render::Templates;
use crate::{Error, Stop};

const LARGEST_REQUEST: usize = 1 << 20;
/// So many requests are worked on at once, and any more are turned away.
const MOST_AT_ONCE: usize = 16;
/// The page needs nothing from anywhere else, and runs no script but its own files.
const POLICY: &str =
    "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; frame-ancestors 'none'";

static PAGE: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/src/serve/page");

type Places = State<Arc<Semaphore>>;

/// Serves the cafe page and its routes on a socket, until the process ends.
pub fn serve(listener: TcpListener) -> Result<(), Error> {
    let router = router()?;
    let served = tokio::runtime::Builder::new_current_thread().enable_all().build().and_then(|runtime| {
        listener.set_nonblocking(true)?;
        runtime.block_on(async { axum::serve(tokio::net::TcpListener::from_std(listener)?, router).await })
    });
    served.map_err(|error| Error::failed(format!("the server stopped: {error}")))
}

fn router() -> Result<Router, Error> {
    let page = Templates::built_in().verbatim("cafe.tera", &serde_json::json!({}))?;
    let mut router = Router::new()
        .route("/", file("text/html", page.into()))
        .route(
            "/sheet",
            queried(|query, stop| Ok(Html(games::sheet(query, stop)?).into_response()), Failure::into_page),
        )
        .route(
            "/api/find",
            queried(|query, stop| Ok(Json(games::find(query, stop)?).into_response()), Failure::into_response),
        )
        .route(
            "/api/game",
            queried(|query, stop| Ok(Json(games::game(query, stop)?).into_response()), Failure::into_response),
        )
        .route("/api/view", posted(|body, stop| matches::view(read(body)?, stop)))
        .route("/api/table", posted(|body, stop| matches::table(read(body)?, stop)))
        .route("/api/hint", posted(|body, stop| matches::hint(read(body)?, stop)))
        .route("/api/legal", posted(|body, stop| matches::legal(read(body)?, stop)))
        .route("/api/move", posted(|body, stop| matches::make(read(body)?, stop)))
        .route("/api/bots", posted(|body, stop| matches::bots(read(body)?, stop)))
        .route("/api/score", posted(|body, stop| score_pad::score(read(body)?, stop)));
    for source in PAGE.files() {
        let kind = if source.path().extension().is_some_and(|it| it == "css") { "text/css" } else { "text/javascript" };
        router = router.route(&format!("/{}", source.path().display()), file(kind, source.contents().into()));
    }
    Ok(router
        .fallback(async || Failure::new(StatusCode::NOT_FOUND, "there is no such route"))
        .method_not_allowed_fallback(async || {
            Failure::new(StatusCode::METHOD_NOT_ALLOWED, "this route takes another method")
        })
        .layer(DefaultBodyLimit::max(LARGEST_REQUEST))
        .layer(axum::middleware::map_response(async |mut response: Response| {
            response.headers_mut().insert(header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(POLICY));
            response.headers_mut().insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
            response
        }))
        .with_state(Arc::new(Semaphore::new(MOST_AT_ONCE))))
}

type Route = MethodRouter<Arc<Semaphore>>;

fn file(kind: &str, text: Vec<u8>) -> Route {
    get(([(header::CONTENT_TYPE, format!("{kind}; charset=utf-8"))], text))
}

fn queried(answer: fn(&Asked, &Stop) -> Result<Response, Failure>, refuse: fn(Failure) -> Response) -> Route {
    get(async move |places: Places, Query(pairs): Query<Vec<(String, String)>>| {
        work(places, Box::new(move |stop| answer(&Asked::of(pairs)?, stop))).await.unwrap_or_else(refuse)
    })
}

fn posted(answer: fn(&Value, &Stop) -> Result<Value, Failure>) -> Route {
    post(async move |places: Places, body: Result<Json<Value>, JsonRejection>| {
        let Json(body) = body.map_err(Failure::from)?;
        work(places, Box::new(move |stop| Ok(Json(answer(&body, stop)?).into_response()))).await
    })
}

type Job = Box<dyn FnOnce(&Stop) -> Result<Response, Failure> + Send>;

/// Held while a client waits. A request is dropped when its client goes, and the work for it then stops.
struct Waiting(Stop);

impl Drop for Waiting {
    fn drop(&mut self) {
        self.0.stop();
    }
}

/// Does some work away from the thread that serves sockets, if there is a place for it.
async fn work(State(places): Places, job: Job) -> Result<Response, Failure> {
    let busy = |_| Failure::new(StatusCode::SERVICE_UNAVAILABLE, "the server is busy: try again in a moment");
    let place = places.try_acquire_owned().map_err(busy)?;
    let stop = Stop::new();
    let _waiting = Waiting(stop.clone());
    let done = tokio::task::spawn_blocking(move || (job(&stop), place).0).await;
    done.map_err(|error| Failure::new(StatusCode::INTERNAL_SERVER_ERROR, error.to_string()))?
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn work_beyond_the_limit_is_turned_away_at_once() {
        let (runtime, places) =
            (tokio::runtime::Builder::new_current_thread().build().unwrap(), Arc::new(Semaphore::new(1)));
        let status = || {
            runtime
                .block_on(work(State(Arc::clone(&places)), Box::new(|_| Ok(().into_response()))))
                .into_response()
                .status()
        };
        let taken = places.try_acquire().unwrap();
        assert_eq!(status(), StatusCode::SERVICE_UNAVAILABLE);
        drop(taken);
        assert_eq!(status(), StatusCode::OK);
    }
}
