- name: attachment-name-reaches-the-disk
  title: Serve attachments
  defect:
    check: security_review
    what: Store::open, in another file, joins the name to its folder unchecked.
    at: { src/web.rs: ["store.open(&query.name)", "async fn attachment"], src/store.rs: ["self.root.join(name)"] }
  files:
    src/web.rs: |
      -use axum::{routing::get, Router};
      +use axum::extract::{Query, State};
      +use axum::{http::StatusCode, routing::get, Router};

      use crate::store::Store;

      +#[derive(serde::Deserialize)]
      +struct Wanted {
      +    name: String,
      +}
      +
      +async fn attachment(State(store): State<Store>, Query(query): Query<Wanted>) -> Result<Vec<u8>, StatusCode> {
      +    store.open(&query.name).await.map_err(|_| StatusCode::NOT_FOUND)
      +}
      +
      pub fn public_routes(store: Store) -> Router {
          Router::new()
              .route("/health", get(|| async { "ok" }))
      +        .route("/attachment", get(attachment))
              .with_state(store)
      }
    src/store.rs: |
      use std::{io, path::PathBuf};

      #[derive(Clone)]
      pub struct Store {
          root: PathBuf,
      }

      impl Store {
          pub async fn open(&self, name: &str) -> io::Result<Vec<u8>> {
              tokio::fs::read(self.root.join(name)).await
          }
      }

- name: slice-inside-a-character
  title: Make previews cheaper
  defect:
    check: code_review
    what: Slicing by bytes panics inside a multi-byte character.
    at: { src/preview.rs: ["&message[..LIMIT]"] }
  files:
    src/preview.rs: |
      const LIMIT: usize = 80;

      /// The start of a chat message, for the list of conversations.
      pub fn preview(message: &str) -> String {
      -    if message.chars().count() <= LIMIT {
      +    if message.len() <= LIMIT {
              return message.to_owned();
          }
      -    let start: String = message.chars().take(LIMIT).collect();
      -    format!("{start}…")
      +    format!("{}…", &message[..LIMIT])
      }

- name: unwrap-becomes-an-error
  title: Report a bad port instead of panicking
  files:
    src/config.rs: |
      +use anyhow::{Context, Result};
      +
      -pub fn port() -> u16 {
      -    std::env::var("PORT").map_or(8080, |text| text.parse().unwrap())
      +pub fn port() -> Result<u16> {
      +    match std::env::var("PORT") {
      +        Ok(text) => text.parse().with_context(|| format!("PORT is not a port number: {text}")),
      +        Err(_) => Ok(8080),
      +    }
      }
    src/main.rs: |
      mod config;
      mod server;

      fn main() -> anyhow::Result<()> {
      -    server::run(config::port())
      +    server::run(config::port()?)
      }

- name: median-of-samples
  title: Add a median to the latency summary
  files:
    src/stats.rs: |
      pub fn max(samples: &[u32]) -> Option<u32> {
          samples.iter().copied().max()
      }
      +
      +pub fn median(samples: &[u32]) -> Option<f64> {
      +    let mut sorted = samples.to_vec();
      +    sorted.sort_unstable();
      +    let upper = *sorted.get(sorted.len() / 2)?;
      +    let lower = sorted[(sorted.len() - 1) / 2];
      +    Some((f64::from(lower) + f64::from(upper)) / 2.0)
      +}
