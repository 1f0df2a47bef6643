import { pairs } from '../pairs.js'

const IMPORTS = `use axum::{extract::{Path as P, Query, State}, response::{Html, Redirect}};
use std::{fs, path::{Path, PathBuf, Component}, process::Command};
const SORTS: &[&str] = &["a"];
struct Q { x: String, o: Option<String>, v: Vec<String>, ids: Vec<i64> }
struct App { http: reqwest::Client, root: PathBuf }
`

pairs(
  { 'main.rs': `${IMPORTS}async fn get(State(app): State<App>, Query(q): Query<Q>) -> R {\nlet x = q.x;\nHERE\n}` },
  [
    [
      'sql-injection',
      'sqlx::query(&format!("BY {}", q.o.as_deref().unwrap_or("a")));',
      'sqlx::query(&format!("BY {}", match q.o.as_deref() { Some("a") => "a", _ => "b" }));',
      'let c = SORTS.iter().find(|s| **s == x).ok_or(E)?; sqlx::query(&format!("BY {c}"));',
      'if !x.chars().all(|c| c.is_ascii_alphanumeric() || c == \'_\') { return E; } sqlx::query(&format!("BY {x}"));',
      'if !x.chars().all(char::is_alphanumeric) { return E; } sqlx::query(&format!("BY {x}"));',
      'let c: String = x.chars().filter(|c| c.is_alphanumeric()).collect(); sqlx::query(&format!("BY {c}"));',
      'sqlx::query(&format!("IN {}", q.v.iter().map(|_| "?").collect::<Vec<_>>().join(",")));',
      'sqlx::query(&format!("IN {}", vec!["?"; q.v.len()].join(",")));',
      'let mut b = QueryBuilder::new("SELECT "); b.push_bind(x);',
    ],
    [
      'sql-injection',
      'sqlx::query(&format!("IN {}", q.v.iter().map(|v| format!("\'{v}\'")).collect::<Vec<_>>().join(",")));',
    ],
    ['sql-injection', 'sqlx::query(&q.o.map_or("a".to_string(), |o| format!("BY {o}")));'],
    ['sql-injection', 'sqlx::query(&["BY ", &x].concat());'],
    ['sql-injection', 'sqlx::query(sqlx::AssertSqlSafe(format!("BY {x}")));'],
    ['sql-injection', 'let mut b = QueryBuilder::<Postgres>::new("SELECT "); b.push_bind(1).push(x);'],
    ['sql-injection', 'Expr::cust(format!("a = {x}"));'],
    ['sql-injection', 'web::block(move || diesel::sql_query(format!("BY {x}")).load(c)).await;'],
    [
      'command-injection',
      'let mut c = tokio::process::Command::new("sh"); c.args(["-c", &x]);',
      'Command::new("ls").args(&q.v);',
    ],
    ['command-injection', 'let mut p = x.split_whitespace(); Command::new(p.next().unwrap());'],
    ['command-injection', 'Exec::shell(x);'],
    ['code-injection', 'Handlebars::new().render_template(&x, &a);'],
    ['code-injection', 'minijinja::Environment::new().render_str(&x, a);'],
    [
      'path-traversal',
      'tokio::fs::read(app.root.join(&x)).await;',
      'let p = app.root.join(&x).canonicalize()?; if !p.starts_with(&app.root) { return E; } fs::read(p);',
      'let p = fs::canonicalize(app.root.join(&x))?; p.strip_prefix(&app.root)?; fs::read(p);',
      'if Path::new(&x).components().any(|c| !matches!(c, Component::Normal(_))) { return E; } fs::read(x);',
      'if Path::new(&x).components().any(|c| c == Component::ParentDir) { return E; } fs::read(x);',
      "if x.contains(['/', '\\\\']) { return E; } fs::read(x);",
    ],
    ['path-traversal', 'let p = app.root.join(&x); if !p.starts_with(&app.root) { return E; } fs::read(p);'],
    ['path-traversal', 'fs::read(tokio::fs::canonicalize(&x).await?);'],
    ['path-traversal', 'fs::read(PathBuf::from(x).with_extension("a"));'],
    ['path-traversal', 'ServeFile::new(x);'],
    ['cross-site-scripting', 'Html(PAGE.replace("{a}", &x))', 'Html(format!("<p>{}", x.replace(\'<\', "&lt;")))'],
    [
      'cross-site-scripting',
      '([(header::CONTENT_TYPE, "text/html")], format!("<p>{x}"))',
      '([(header::CONTENT_TYPE, "text/plain")], format!("<p>{x}"))',
    ],
    ['cross-site-scripting', 'HttpResponse::Ok().content_type(ContentType::html()).body(format!("<p>{x}"))'],
    [
      'request-forgery',
      'app.http.get(&x).send().await;',
      'let u = Url::parse(&x)?; if u.host_str() != Some("a.io") { return E; } app.http.get(u);',
      'let u = Url::parse(&x)?; let h = u.host_str().ok_or(E)?; if !SORTS.contains(&h) { return E; } app.http.get(u);',
      'let u = Url::parse(&x)?; if !u.host_str().is_some_and(|h| SORTS.contains(&h)) { return E; } app.http.get(u);',
      'let u = Url::parse(&x)?; if !matches!(u.host_str(), Some("a.io") | Some("b.io")) { return E; } app.http.get(u);',
      'let u = Url::parse(&x)?; match u.host_str() { Some(h) if SORTS.contains(&h) => {}, _ => return E }; app.http.get(u);',
    ],
    ['request-forgery', 'app.http.request(Method::GET, x.parse::<Url>()?);'],
    ['request-forgery', 'TcpStream::connect(x);'],
    [
      'open-redirect',
      'Redirect::to(&x)',
      'Redirect::to(&q.o.filter(|o| o.starts_with(\'/\') && !o.starts_with("//")).unwrap_or("/".into()))',
    ],
    ['open-redirect', '(StatusCode::FOUND, [(header::LOCATION, x)])'],
    ['open-redirect', 'HttpResponse::Found().append_header(("Location", x.as_str())).finish()'],
    ['xpath-injection', 'Factory::new().build(&format!("//a[@b=\'{x}\']"));'],
    [
      'weak-random',
      'let token: String = (0..9).map(|_| fastrand::alphanumeric()).collect();',
      'let token: u64 = rand::thread_rng().gen();',
    ],
    ['weak-cipher', 'ecb::Encryptor::<Aes128>::new(key);'],
    [
      'insecure-cookie',
      'Cookie::build(("session", id)).http_only(true);',
      'Cookie::build(("session", id)).secure(true);',
    ],
  ],
)

pairs({ 'main.rs': `${IMPORTS}HERE` }, [
  [
    'cross-site-scripting',
    'fn a() { warp::path("a").and(warp::query::<Q>()).map(|q: Q| warp::reply::html(q.x)) }',
    'fn a() { warp::path!("a" / u32).map(|n: u32| warp::reply::html(format!("{n}"))) }',
  ],
  ['path-traversal', 'fn a() { warp::path!("a" / String).and_then(read) }\nasync fn read(n: String) { fs::read(n); }'],
  [
    'path-traversal',
    'async fn a(mut m: Multipart) { while let Some(f) = m.next_field().await? { fs::write(f.file_name().unwrap(), 1); } }',
  ],
  [
    'path-traversal',
    '#[get("/<a>")] fn a(a: &str) { NamedFile::open(a); }',
    '#[get("/<a..>")] fn a(a: PathBuf) { NamedFile::open(a); }',
  ],
  ['path-traversal', 'async fn a(r: tide::Request<()>) { fs::read(r.param("a")?); }'],
  ['path-traversal', 'async fn a(r: Request<Body>) { fs::read(r.uri().query().unwrap()); }'],
  ['sql-injection critical', '#[get("/?<q..>")] fn a(q: Q) { sqlx::query(&q.x); }'],
  [
    'sql-injection critical',
    'async fn a(p: web::Path<(String, u32)>) { let (a, _) = p.into_inner(); sqlx::query(&a); }',
    'async fn a(P((_, n)): P<(String, u32)>) { sqlx::query(&format!("{n}")); }',
  ],
  ['sql-injection critical', 'async fn a(P(n): P<String>) { sqlx::query(&n); }'],
])
