import { pairs } from './pairs.js'

const axum = `
use axum::{extract::{Path, Query, State}, response::{Html, Redirect}, Json};
use std::{fs, path::PathBuf, process::Command};
mod store;
const ALLOWED: [&str; 2] = ["a", "b"];
struct Filter { by: String, page: u32, maybe: Option<String> }
fn check(text: &str) -> Result<(), Error> { if !ALLOWED.contains(&text) { return Err(Error::Bad); } Ok(()) }
async fn get(State(pool): State<PgPool>, Path(x): Path<String>, Query(f): Query<Filter>) -> Result<(), Error> {
  HERE
}`

pairs(
  {
    'src/main.rs': axum,
    'src/store.rs':
      'pub fn sorted(by: &str) { sqlx::query(&format!("SELECT a ORDER BY {by}")); }\npub struct Users;\nimpl Users { pub fn new() -> Self { Users } pub fn by(&self, by: &str) { sorted(by) } }',
  },
  [
    [
      'sql-injection critical',
      'sqlx::query(&format!("SELECT {}", f.by)).fetch_all(&pool).await;',
      'sqlx::query("SELECT $1").bind(&x);',
      'sqlx::query(&format!("SELECT {}", f.page));',
      'let n: i64 = x.parse()?; sqlx::query(&format!("SELECT {n}"));',
      'sqlx::query!("SELECT $1", x);',
    ],
    [
      'sql-injection',
      'let mut q = String::from("SELECT "); if let Some(m) = &f.maybe { q.push_str(m); } conn.execute(&q, []);',
    ],
    [
      'sql-injection',
      'let c = match x.as_str() { "a" => "a", other => other }; sqlx::query(c);',
      'let c = match x.as_str() { "a" | "b" => x.as_str(), _ => "a" }; sqlx::query(c);',
      'check(&x)?; sqlx::query(&x);',
      "if !x.chars().all(|c| c.is_ascii_alphanumeric() || c == '_') { return Err(E); } sqlx::query(&x);",
      'if matches!(x.as_str(), "a" | "b") { sqlx::query(&x); }',
    ],
    ['sql-injection', 'diesel::sql_query("SELECT ".to_string() + &x);'],
    ['sql-injection', 'store::sorted(&x);'],
    ['sql-injection', 'crate::store::Users::new().by(&x);'],
    ['command-injection', 'Command::new("sh").args(["-c", &x]).output();', 'Command::new("ls").arg(&x).output();'],
    ['command-injection', 'let mut c = Command::new("bash"); c.arg("-c"); c.arg(x); c.spawn();'],
    [
      'path-traversal',
      'fs::read_to_string(format!("/a/{x}"));',
      'if x.contains("..") { return Err(E); } fs::read(format!("/a/{x}"));',
    ],
    [
      'path-traversal',
      'tokio::fs::read(PathBuf::from("/a").join(&x)).await;',
      'let p = PathBuf::from("/a").join(&x).canonicalize()?; if !p.starts_with("/a") { return Err(E); } fs::read(p);',
      'let n = std::path::Path::new(&x).file_name().unwrap(); fs::read(PathBuf::from("/a").join(n));',
    ],
    ['path-traversal', 'let mut p = PathBuf::from("/a"); p.push(&x); fs::File::open(&p);'],
    [
      'cross-site-scripting',
      'Html(format!("<p>{}</p>", x))',
      'Html(format!("<p>{}</p>", html_escape::encode_text(&x)))',
      'Json(x)',
    ],
    ['request-forgery', 'reqwest::get(&x).await;', 'reqwest::get(format!("https://a.example/{x}")).await;'],
    ['request-forgery', 'reqwest::Client::new().post(x).send();'],
    ['open-redirect', 'Redirect::to(&x)'],
    ['weak-hash', 'md5::compute(password);'],
    ['disabled-tls-check', 'Client::builder().danger_accept_invalid_certs(true);'],
    ['insecure-cookie', 'Cookie::build("a").secure(false);'],
  ],
  1,
)

pairs({ 'src/main.rs': 'use actix_web::{web, HttpRequest, HttpResponse};\nHERE' }, [
  [
    'cross-site-scripting',
    'async fn a(q: web::Query<HashMap<String, String>>) -> HttpResponse { HttpResponse::Ok().content_type("text/html").body(format!("<p>{}", q.get("a").unwrap())) }',
    'async fn a(q: web::Path<String>) -> HttpResponse { HttpResponse::Ok().json(q.into_inner()) }',
  ],
  [
    'path-traversal',
    'async fn a(req: HttpRequest) { NamedFile::open(req.match_info().query("a")); }',
    'async fn a(p: web::Path<(u32, Uuid)>) { NamedFile::open(format!("{}", p.0)); }',
  ],
  ['path-traversal', '#[get("/<a>")] fn a(a: &str) { std::fs::read(a); }'],
  ['sql-injection high', `pub fn find(a: &str) { conn.execute(&format!("DELETE FROM t WHERE a = '{}'", a), []); }`],
])
