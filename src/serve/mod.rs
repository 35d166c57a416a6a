//! The cafe page and the JSON routes under it. Nothing is kept between requests.

mod failure;
mod games;
mod matches;
mod score_pad;

use std::net::TcpListener;
use std::sync::Arc;

use axum::extract::rejection::{JsonRejection, QueryRejection};
use axum::extract::{DefaultBodyLimit, Query, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::{MethodRouter, get, post};
use axum::{Json, Router};
use serde::de::DeserializeOwned;
use serde_json::Value;
use tokio::sync::Semaphore;

use self::failure::Failure;
use crate::render::Templates;
use crate::{Error, Stop};

const LARGEST_REQUEST: usize = 1 << 20;
/// So many requests are worked on at once, and any more are turned away.
const MOST_AT_ONCE: usize = 16;
/// The page needs nothing from anywhere else, and runs no script but its own files.
const POLICY: &str =
    "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; frame-ancestors 'none'";

const FILES: [(&str, &str, &str); 6] = [
    ("/cafe.css", "text/css", include_str!("page/cafe.css")),
    ("/api.js", "text/javascript", include_str!("page/api.js")),
    ("/cafe.js", "text/javascript", include_str!("page/cafe.js")),
    ("/dom.js", "text/javascript", include_str!("page/dom.js")),
    ("/play.js", "text/javascript", include_str!("page/play.js")),
    ("/score.js", "text/javascript", include_str!("page/score.js")),
];

type Places = State<Arc<Semaphore>>;

/// Serves the cafe page and its routes on a socket, until the process ends.
pub fn serve(listener: TcpListener) -> Result<(), Error> {
    let router = router()?;
    let served =
        tokio::runtime::Builder::new_multi_thread().worker_threads(2).enable_all().build().and_then(|runtime| {
            listener.set_nonblocking(true)?;
            runtime.block_on(async { axum::serve(tokio::net::TcpListener::from_std(listener)?, router).await })
        });
    served.map_err(|error| Error::failed(format!("the server stopped: {error}")))
}

fn router() -> Result<Router, Error> {
    let page = Html(Templates::built_in().verbatim("cafe.tera", &serde_json::json!({}))?);
    let mut router = Router::new()
        .route("/", get(page))
        .route("/sheet", queried(|query, stop| games::sheet(&query, stop).map(Html)))
        .route("/api/game", queried(|query, stop| games::game(&query, stop).map(Json)))
        .route("/api/view", posted(matches::view))
        .route("/api/legal", posted(matches::legal))
        .route("/api/move", posted(matches::make))
        .route("/api/bots", posted(matches::bots))
        .route("/api/score", posted(score_pad::score));
    for (path, kind, text) in FILES {
        router = router.route(path, get(([(header::CONTENT_TYPE, format!("{kind}; charset=utf-8"))], text)));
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

fn queried<R: IntoResponse + Send + 'static>(
    answer: fn(games::Asked, &Stop) -> Result<R, Failure>,
) -> MethodRouter<Arc<Semaphore>> {
    get(async move |places: Places, query: Result<Query<games::Asked>, QueryRejection>| {
        let Query(query) = query.map_err(|why| Failure::new(why.status(), why.body_text()))?;
        work(places, move |stop| answer(query, stop)).await
    })
}

fn posted<B: DeserializeOwned + Send + 'static>(
    answer: fn(B, &Stop) -> Result<Value, Failure>,
) -> MethodRouter<Arc<Semaphore>> {
    post(async move |places: Places, body: Result<Json<B>, JsonRejection>| {
        let Json(body) = body.map_err(Failure::from)?;
        work(places, move |stop| answer(body, stop).map(Json)).await
    })
}

/// Held while a client waits. A request is dropped when its client goes, and the work for it then stops.
struct Waiting(Stop);

impl Drop for Waiting {
    fn drop(&mut self) {
        self.0.stop();
    }
}

/// Does some work away from the threads that serve sockets, if there is a place for it.
async fn work<R: Send + 'static>(
    State(places): Places,
    job: impl FnOnce(&Stop) -> Result<R, Failure> + Send + 'static,
) -> Result<R, Failure> {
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
        let (runtime, places) = (tokio::runtime::Runtime::new().unwrap(), Arc::new(Semaphore::new(1)));
        let status = || runtime.block_on(work(State(Arc::clone(&places)), |_| Ok(()))).into_response().status();
        let taken = places.try_acquire().unwrap();
        assert_eq!(status(), StatusCode::SERVICE_UNAVAILABLE);
        drop(taken);
        assert_eq!(status(), StatusCode::OK);
    }
}
