import { pairs } from './pairs.js'

pairs(
  {
    'a.js':
      "const express = require('express'); const app = express(); const { exec } = require('child_process'); const fs = require('fs'); const path = require('path'); const db = require('mysql').createPool({});\nHERE",
  },
  [
    [
      'sql-injection critical',
      'app.get(\'/\', function (req, res) { var q = "SELECT * FROM u WHERE a=\'" + req.body.a + "\'"; db.query(q, function (e, r) { res.json(r) }) })',
      "app.get('/', function (req, res) { db.query('SELECT * FROM u WHERE a=' + db.escape(req.body.a), function (e, r) { res.send('<p>' + r[0].a) }) })",
    ],
    [
      'command-injection critical',
      "function h(a, b) { exec('x ' + a.query.x) }\napp.get('/', h)",
      "app.get('/', (req, res) => { const n = parseInt(req.query.n, 10); if (isNaN(n)) return res.end(); exec(`x ${n}`) })",
      "app.get('/', (req, res) => { if (isNaN(req.query.n)) return res.end(); exec(`x ${req.query.n}`) })",
      "const C = { a: 'ls' }; app.get('/', (req, res) => { const c = C[req.query.c]; if (!c) return; exec(c) })",
    ],
    [
      'command-injection critical',
      "app.get('/', async (req, res) => { try { const { a = 'x', ...rest } = req.body; await Promise.all([1].map(async () => exec(rest.b))) } catch (e) { res.send(e.message) } })",
    ],
    [
      'command-injection critical',
      "const http = require('http'), url = require('url'); http.createServer((q, s) => { exec(url.parse(q.url, true).query.a) })",
    ],
    [
      'request-forgery',
      "const http = require('http'), url = require('url'); http.createServer((q, s) => { http.get(url.parse(q.url, true).query.a) })",
    ],
    [
      'open-redirect',
      "export function GET(request) { const { searchParams } = new URL(request.url); return Response.redirect(searchParams.get('next')) }",
    ],
    [
      'path-traversal',
      "app.get('/', (req, res) => { fs.createReadStream(path.join(__dirname, 'a', req.params.f)).pipe(res) })",
      "app.get('/', (req, res) => { const p = path.normalize(path.join(R, req.params.f)); if (p.indexOf(R) !== 0) return; fs.readFileSync(p) })",
    ],
    [
      'cross-site-scripting',
      "app.get('/', (req, res) => { let h = '<ul>'; for (const a of req.query.a) h += `<li>${a}</li>`; res.end(h) })",
      "function esc(s) { return String(s).replace(/&/g, '&amp;').replace(/</g, '&lt;') }; app.get('/', (req, res) => res.send('<p>' + esc(req.query.a)))",
    ],
    ['command-injection critical', "class S { static run(c) { exec(c) } }; app.get('/', (req) => S.run(req.query.a))"],
    [
      'command-injection critical',
      "const get = (k) => (req) => req.query[k]; app.get('/', (req) => exec(get('a')(req)))",
    ],
    ['command-injection critical', "function run(c) { exec(c) }; app.get('/', (req) => run.call(null, req.query.a))"],
    ['command-injection critical', "function each(v, cb) { cb(v) }; app.get('/', (req) => each(req.query.a, exec))"],
    ['command-injection critical', "app.get('/', (req) => { const a = req.query.a; setTimeout(() => exec(a), 1) })"],
    [
      'weak-random',
      "function makeToken() { let t = ''; for (let i = 0; i < 9; i++) t += C.charAt(Math.floor(Math.random() * 9)); return t }",
    ],
  ],
)
pairs(
  {
    'a.py':
      'import os, sqlite3, subprocess, hashlib, random, pickle, re\nfrom flask import Flask, request, abort\nHERE',
  },
  [
    [
      'sql-injection critical',
      "def init(app):\n  @app.route('/a', methods=['POST'])\n  def p():\n    v = request.form.getlist('a')\n    p = ''\n    if v:\n      p = v[0]\n    import helpers.db\n    cur = helpers.db.c().cursor()\n    cur.execute(f'SELECT a from U where b = \\'{p}\\'')",
    ],
    [
      'sql-injection critical',
      "@app.post('/a')\ndef p():\n  d = request.get_json() or {}\n  with sqlite3.connect('a') as c:\n    c.execute('SELECT * FROM t WHERE a = ' + str(d.get('a')))",
      "@app.post('/a')\ndef p():\n  ids = request.json['i']\n  c.execute('SELECT * FROM t WHERE a IN (%s)' % ','.join('?' * len(ids)), ids)",
      "S = {'a': 'a'}\n@app.post('/a')\ndef p():\n  s = S.get(request.args.get('s'), 'id')\n  c.execute(f'SELECT * FROM t ORDER BY {s}')",
    ],
    [
      'command-injection critical',
      "def p():\n  q = request.query_string.decode('utf-8')\n  a = q[q.find('=') + 1:]\n  os.system(a)",
      "def p():\n  n = 106\n  b = 'a' if 7 * 18 + n > 200 else request.args['a']\n  os.system(b)",
      "def p():\n  s = 'help'\n  c = s\n  s += request.args['a']\n  os.system(c)",
    ],
    [
      'command-injection critical',
      'def p():\n  for k, v in request.headers.items():\n    os.system(v)',
      "def p():\n  a = request.args['a']\n  if any(c in a for c in ';&|`$'): abort(400)\n  os.system(a)",
      "def p():\n  a = request.args['a']\n  if not all(c.isalnum() or c in '-_' for c in a): abort(400)\n  os.system(a)",
    ],
    [
      'command-injection critical',
      "def p():\n  os.system(**{'command': request.args['a']}) if 0 else subprocess.Popen(args='a ' + request.args['a'], shell=True)",
    ],
    [
      'command-injection critical',
      "def p():\n  a, b = request.args['a'], 'b'\n  os.system(a)",
      "def p():\n  a, b = request.args['a'], 'b'\n  os.system(b)",
    ],
    [
      'path-traversal',
      "def p():\n  open(os.path.join(B, request.args['a']))",
      "def p():\n  f = os.path.abspath(os.path.join(B, request.args['a']))\n  if os.path.commonpath([f, B]) != B: abort(403)\n  open(f)",
    ],
    ['unsafe-deserialisation', "def p():\n  pickle.load(request.files['a'])"],
    [
      'weak-hash',
      'def hash_password(p): return hashlib.md5(p.encode()).hexdigest()',
      'def sum(p): return hashlib.md5(open(p).read()).hexdigest()',
    ],
  ],
)
pairs(
  {
    'a.go':
      'package a\nimport ("net/http"; "os"; "os/exec"; "fmt"; "strings"; "database/sql"; "github.com/labstack/echo/v4"; "github.com/go-chi/chi/v5")\nvar db *sql.DB\nHERE',
  },
  [
    [
      'sql-injection critical',
      'func main() { http.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) { q := r.URL.Query(); rows, err := db.Query("SELECT a FROM t WHERE a=" + q.Get("a")); var n string; rows.Scan(&n); fmt.Fprint(w, n) }) }',
    ],
    [
      'sql-injection critical',
      'func h(c echo.Context) error { db.Exec(fmt.Sprintf("DELETE FROM t WHERE a=%s", c.Param("a"))); return nil }',
    ],
    [
      'command-injection critical',
      'func h(w http.ResponseWriter, r *http.Request) { p := strings.Fields(chi.URLParam(r, "a")); exec.Command(p[0], p[1:]...) }',
    ],
    [
      'path-traversal',
      'func get(r *http.Request) (string, error) { a := r.Header.Get("a"); if a == "" { return "", fmt.Errorf("no") }; return a, nil }\nfunc h(w http.ResponseWriter, r *http.Request) { a, err := get(r); if err != nil { return }; os.Open(a) }',
      'func get(r *http.Request) (string, error) { a := r.Header.Get("a"); if strings.Contains(a, "..") { return "", fmt.Errorf("no") }; return a, nil }\nfunc h(w http.ResponseWriter, r *http.Request) { a, err := get(r); if err != nil { return }; os.Open(a) }',
    ],
    [
      'path-traversal',
      'func h(w http.ResponseWriter, r *http.Request) { _, f, _ := r.FormFile("a"); os.Open(r.URL.Query()["a"][0]) }',
    ],
    [
      'sql-injection critical',
      'func h(w http.ResponseWriter, r *http.Request) { db.Query("SELECT a ORDER BY " + r.FormValue("a")) }',
      'func ok(a string) bool { for _, c := range cols { if c == a { return true } }; return false }\nfunc h(w http.ResponseWriter, r *http.Request) { a := r.FormValue("a"); if !ok(a) { a = "id" }; db.Query("SELECT a ORDER BY " + a) }',
    ],
  ],
)
pairs({ 'a_controller.rb': 'class AController < ApplicationController\n def a\n HERE\n end\nend' }, [
  [
    'sql-injection',
    'User.where("a = " + params[:a]).first',
    'User.where("a = :a", a: params[:a]).order(:a).pluck(:a)',
    'params[:a].pluck(:id)',
    'User.order(params[:d] == "asc" ? "a ASC" : "a DESC")',
    'd = %w[asc desc].include?(params[:d]) ? params[:d] : "asc"\nUser.order("a #{d}")',
    'User.where(User.sanitize_sql(["a = ?", params[:a]]))',
  ],
  ['sql-injection', `User.where("a = '%s'" % params[:a])`],
  ['sql-injection', 'User.order(params[:a].presence || "id")'],
  ['command-injection', 'IO.popen("ls " + params.fetch(:a, "").strip)', 'IO.popen(["ls", params[:a]])'],
  ['path-traversal', 'File.open("/a/#{params[:a]}", "w") { |f| f.write(params[:b]) }'],
  ['request-forgery', 'URI.open(params[:a])'],
])
pairs({ 'A.java': '@RestController class A { JdbcTemplate j; HERE }' }, [
  [
    'sql-injection critical',
    '@PostMapping void a(@RequestBody Map<String, String> m) { j.update("DELETE " + m.get("a")); }',
    'static final Map<String,String> S = Map.of("a", "a"); @GetMapping void a(@RequestParam String s) { j.query("SELECT " + S.getOrDefault(s, "id")); }',
  ],
  [
    'sql-injection critical',
    'record R(String a, int b) {} @PostMapping void a(@RequestBody R r) { j.update("DELETE " + r.a()); }',
    'record R(String a, int b) {} @PostMapping void a(@RequestBody R r) { j.update("DELETE " + r.b()); }',
  ],
  [
    'path-traversal',
    '@PostMapping void a(@RequestParam MultipartFile f) { Files.copy(f.getInputStream(), Paths.get("/a", f.getOriginalFilename())); }',
    '@PostMapping void a(@RequestParam MultipartFile f) { Files.copy(f.getInputStream(), Paths.get("/a", UUID.randomUUID().toString())); }',
  ],
  [
    'request-forgery',
    '@GetMapping void a(@RequestParam String u) { new RestTemplate().getForObject(u, String.class); }',
  ],
  [
    'open-redirect',
    '@GetMapping Object a(@RequestParam String u) { return "redirect:" + u; }',
    '@GetMapping Object a(@RequestParam String u) { return "redirect:/a?b=" + u; }',
  ],
  [
    'sql-injection critical',
    '@GetMapping void a(@RequestParam Optional<String> u) { j.update("DELETE " + u.orElse("a")); }',
  ],
])
