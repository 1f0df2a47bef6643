// Where the engine knows, a finding blocks. Where it guesses, the finding informs.
import { describe } from 'vitest'
import { pairs } from './pairs.js'

describe('JavaScript', () =>
  pairs(
    {
      'app.js': `const mongoose = require('mongoose'), lite = require('better-sqlite3')('a'), cp = require('child_process')
const fs = require('fs'), zlib = require('zlib'), shape = require('some-library'), User = mongoose.model('User', {})
app.post('/', (req, res) => { const x = req.body.a; HERE })`,
    },
    [
      ['sql-injection critical', 'lite.prepare(x)', 'lite.prepare("SELECT a FROM t WHERE b = ?").run(x)'],
      ['sql-injection medium', 'db.run(x)'],
      ['sql-injection critical', 'db.run("SELECT a FROM t WHERE b = " + x)'],
      ['command-injection critical', 'cp.exec(zlib.gunzipSync(x))'],
      ['command-injection medium', 'cp.exec(shape(x))', 'cp.exec(shape.findCommand(x))'],
      ['path-traversal medium', 'if (!shape.exists(x)) return; fs.readFileSync("/a/" + x)'],
      [
        'cross-site-scripting high',
        'res.send(`<p>${decodeURIComponent(new URL(req.url, "http://a").search)}</p>`)',
        'res.send(`<a href="/b${new URL(req.url, "http://a").search}">b</a>`)',
      ],
      [
        'cross-site-scripting high',
        'res.send(`<p>${new URLSearchParams(new URL(req.url, "http://a").search).get("a")}</p>`)',
      ],
      [
        'option-injection high',
        'cp.execFile("git", ["clone", x])',
        'cp.execFile("git", ["clone", "--", x])',
        'cp.execFile("git", ["commit", "-m", x])',
        'cp.execFile("git", ["log", `--grep=${x}`])',
        'if (x.startsWith("-")) return; cp.execFile("git", ["clone", x])',
        'cp.execFile("echo", [x])',
      ],
      [
        'nosql-injection high',
        'User.findOne({ code: x })',
        'User.findOne({ code: { $eq: x } })',
        'User.findOne({ code: `${x}` })',
        'if (typeof x !== "string") return; User.findOne({ code: x })',
        'User.findOne({ code: req.params.a })',
      ],
      [
        'prototype-pollution high',
        'function merge(a, b) { for (const k in b) if (b[k].deep) merge(a[k], b[k]); else a[k] = b[k] }; merge(settings, x)',
        'function copy(a, b) { for (const k in b) a[k] = b[k] }; copy(settings, x)',
      ],
      [
        'sql-injection medium',
        "exports.has = function (table) { return db.query(`SELECT a FROM sqlite_master WHERE b = '${table}'`) }",
      ],
      ['sql-injection high', "exports.book = function (table) { db.query(`SELECT a FROM t WHERE b = '${table}'`) }"],
      [
        'sql-injection high',
        "exports.has = function (timetable) { return db.query(`SELECT a FROM sqlite_master WHERE b = '${timetable}'`) }",
      ],
      [
        'prototype-pollution high',
        'settings[x][req.body.b] = 1',
        'if (x === "__proto__") return; settings[x][req.body.b] = 1',
        'if (["__proto__", "constructor"].includes(x)) return; settings[x][req.body.b] = 1',
      ],
    ],
  ))

describe('Go', () =>
  pairs(
    {
      'api/api.go': `package api
import ("archive/zip"; "bytes"; "io"; "net/http"; "text/template"; "os"; "os/exec"; "path/filepath"; "shop/web"; "github.com/jmoiron/sqlx")
type Store struct { find *sqlx.Stmt; db *sqlx.DB }
func (s *Store) verify(text string) error { return s.cert.CheckSignature(1, []byte(text), s.signature) }
func (s *Store) Show(c *web.Context, e *web.Echo) { HERE }`,
      'web/web.go': `package web
import ("net/http"; "github.com/labstack/echo/v4")
type Context struct { Req *http.Request; Out http.ResponseWriter }
type Echo struct { echo.Context }`,
    },
    [
      ['sql-injection critical', 's.db.Exec(c.Req.FormValue("a"))', 's.find.Exec(c.Req.FormValue("a"))'],
      ['sql-injection critical', 's.db.Exec(e.QueryParam("a"))'],
      ['code-injection medium', 'template.New("a").Parse(e.QueryParam("a"))'],
      [
        'request-forgery high',
        'http.Get(e.QueryParam("a"))',
        'client := &http.Client{Transport: restrictedTransport()}; client.Get(e.QueryParam("a"))',
      ],
      ['request-forgery medium', 'if s.verify(e.QueryParam("a")) != nil { return }; http.Get(e.QueryParam("a"))'],
      [
        'command-injection critical',
        'var b bytes.Buffer; io.Copy(&b, c.Req.Body); exec.Command("sh", "-c", b.String())',
      ],
      [
        'path-traversal high',
        'z, _ := zip.OpenReader("a"); for _, f := range z.File { os.Create(filepath.Join("out", f.Name)) }',
        'z, _ := zip.OpenReader("a"); for _, f := range z.File { if !filepath.IsLocal(f.Name) { continue }; os.Create(filepath.Join("out", f.Name)) }',
      ],
    ],
    1,
  ))

describe('a Go function that fails', () =>
  pairs(
    {
      'a.go': `package a
import ("errors"; "net/http"; "database/sql")
func sorting(r *http.Request) (string, error) {
  var err error
  order := r.FormValue("a")
  if order != "ASC" && order != "DESC" { HERE; return order, err }
  return order, err
}
func List(db *sql.DB, r *http.Request) { order, err := sorting(r); if err != nil { return }; db.Query("SELECT a FROM t ORDER BY a " + order) }`,
    },
    [['sql-injection critical', 'err = nil', 'err = errors.New("no")']],
  ))

describe('Python', () =>
  pairs(
    {
      'app.py': `import os, textwrap, yaml, zipfile, unicodedata
from uuid import UUID
from flask import request, Markup
from yaml import CSafeLoader as Loader, UnsafeLoader as Fast
def remove(key: UUID):
    os.remove(f"/a/{key}")
def view(archive):
    x = request.args["a"]
    HERE`,
    },
    [
      ['unsafe-deserialisation critical', 'yaml.load(x, Loader=Fast)', 'yaml.load(x, Loader=Loader)'],
      ['nosql-injection high', 'db.users.find_one({"a": request.json["a"]})'],
      ['cross-site-scripting high', 'Markup(x.strip())', 'Markup(x.urlencode())'],
      ['command-injection critical', 'os.system(textwrap.shorten(x, 9))'],
      ['path-traversal high', 'os.remove("/a/" + x)', 'remove(x)', 'os.remove("/a/b." + x.split(".")[-1])'],
      ['path-traversal high', 'for name in archive.namelist(): open(os.path.join("out", name), "wb")'],
    ],
  ))

describe('FastAPI', () =>
  pairs(
    {
      'app.py': `from fastapi import FastAPI
@app.get("/{name}/{rest:path}")
def view(name: str, rest: str, query: str):
    HERE`,
    },
    [
      ['path-traversal medium', '(ROOT / name).unlink()'],
      ['path-traversal high', '(ROOT / rest).unlink()'],
      ['path-traversal high', '(ROOT / name / query).unlink()'],
      [
        'path-traversal high',
        '(ROOT / query).absolute().parent.rmdir()',
        'file = ROOT / query\n    if file.absolute().parent != ROOT: raise Refused()\n    file.unlink()',
      ],
    ],
  ))

describe('an exposed method', () =>
  pairs({ 'app.py': 'import HERE\nclass A:\n    @expose\n    def touch(self, path):\n        open(path)\n' }, [
    ['path-traversal high', 'cherrypy', 'plugins'],
  ]))

describe('Django', () => {
  pairs({ 'shop/views.py': 'import django\ndef manual(request, name):\n    open(name)\n', 'shop/urls.py': 'HERE' }, [
    ['path-traversal high', 'path("<path:name>", manual)', 'path("<slug:name>", manual)'],
    ['path-traversal high', 're_path(r"(?P<name>.+)", manual)', 're_path(r"(?P<name>[0-9a-f]{32})", manual)'],
    ['path-traversal medium', 'path("", index)'],
  ])
  pairs({ 'views.py': 'import django\ndef manual(request):\n    HERE\n    open(request.GET["a"])\n' }, [
    ['path-traversal high', 'pass'],
    ['path-traversal medium', 'if not ManualForm(request.GET).is_valid(): return'],
  ])
})

describe('JAX-RS', () =>
  pairs(
    {
      'A.java':
        'class A { @PUT @Path(HERE) void put(@PathParam("kind") String name) { new FileReader("/a/" + name); } }',
    },
    [['path-traversal high', '"{kind: .+}"', '"{kind: logo|icon}"', '"{kind: [a-z]+}"']],
  ))

describe('a servlet', () =>
  pairs(
    { 'A.java': 'class A { void get(HttpServletRequest r) { r.getRequestDispatcher(HERE + r.getParameter("a")); } }' },
    [['path-traversal high', '"/pages/"', '"/a.jsp?b="']],
  ))

describe('Rails', () =>
  pairs({ 'app/helpers/page_helper.rb': 'module PageHelper\n  def title\n    HERE\n  end\nend\n' }, [
    [
      'unsafe-deserialisation critical',
      'YAML.unsafe_load(params[:a])',
      'YAML.load(params[:a], permitted_classes: [Symbol])',
    ],
    [
      'cross-site-scripting high',
      '"<b>#{params[:name]}</b>".html_safe',
      '"<b>#{params[:controller].camelcase}#{params[:action]}</b>".html_safe',
    ],
  ]))

describe('PHP', () =>
  pairs({ 'a.php': '<?php $link = new PDO("a"); HERE' }, [
    [
      'sql-injection critical',
      'foreach (explode(",", $_GET["a"]) as $i => $tag) { $link->query("SELECT a FROM t$tag"); }',
      'foreach (explode(",", $_GET["a"]) as $i => $tag) { $link->query("SELECT a FROM t$i"); }',
    ],
    [
      'path-traversal high',
      'if (isset($_GET["a"])) include $_GET["a"];',
      'if (isset($pages[$_GET["a"]])) include $_GET["a"];',
      'if (empty($pages[$_GET["a"]])) exit; include $_GET["a"];',
      '$n = $_GET["a"]; settype($n, "integer"); include $n;',
    ],
    ['cross-site-scripting medium', 'function keep($name, $value) { $_GET[$name] = $value; } echo $_GET["a"];'],
    ['path-traversal high', 'copy("/in/" . $_GET["a"], "b");', 'copy("zip://a.zip#" . $_GET["a"], "b");'],
    ['path-traversal medium', 'check_field("a", $_GET, "/^a$/"); include $_GET["a"];'],
    ['path-traversal high', 'check_field("b", $_GET, "/^a$/"); include $_GET["a"];'],
    ['path-traversal medium', 'if (!defined("ROOT")) { die(); } include $_GET["a"];'],
    ['path-traversal high', 'if (!defined("ABSPATH")) { die(); } include $_GET["a"];'],
    ['command-injection critical', 'if (!defined("ROOT")) { die(); } system($_GET["a"]);'],
    ['sql-injection critical', 'foreach ($_GET["a"] as $key => $tag) { $link->query("SELECT a FROM t$key"); }'],
    ['sql-injection critical', '[$a, $b] = explode(",", $_GET["a"]); $link->query("SELECT a FROM t$b");'],
    ['sql-injection critical', '$link->query("SELECT " . implode(",", array_map("trim", explode(",", $_GET["a"]))));'],
  ]))

describe("an instance's field", () =>
  pairs(
    {
      'app.js': `const { Job, run } = require('./job')
app.get('/', (req) => { const job = new Job(); job.file = req.query.a; HERE })`,
      'job.js': `const fs = require('fs')
exports.run = (file) => fs.rmSync(file)
exports.Job = class { run() { fs.readFileSync(this.file) } fill() { eval(this.file) } }`,
    },
    [
      ['path-traversal high', 'run(job.file)'],
      ['path-traversal medium', 'job.run()', 'job.file = require("shaper")(job.file); job.run()'],
      ['code-injection critical', 'job.fill()'],
    ],
    1,
  ))

describe('a resolver', () =>
  pairs({ 'a.py': 'import HERE, flask\ndef resolve_file(path: str):\n    open(path)\n' }, [
    ['path-traversal high', 'graphene', 'os'],
  ]))

describe('input that is cleaned in place', () => {
  pairs({ 'a.js': "app.get('/', (req) => { const b = req.body; HERE })" }, [
    ['code-injection critical', 'b.c = parseInt(b.c); eval(b.a)', 'b.a = parseInt(b.a); eval(b.a)'],
    ['code-injection critical', 'if (b.c) b.a = 1; eval(b.a)', 'req.query.a = 1; eval(req.query.a)'],
    ['code-injection critical', 'const raw = b.a; b.a = 1; eval(raw)'],
    [
      'code-injection critical',
      'for (const k in b) b[k] = b[k].trim(); eval(b.a)',
      'for (const k in b) b[k] = parseInt(b[k]); eval(b.a)',
    ],
  ])
  pairs({ 'a.php': '<?php $_GET["a"] = htmlspecialchars($_GET["a"]); HERE' }, [
    ['command-injection critical', 'system($_GET["a"]);', 'echo $_GET["a"];'],
  ])
})

describe('a check that cannot be followed', () =>
  pairs(
    {
      'a.js': `const fs = require('fs'), kit = require('some-library'), read = (req) => fs.readFileSync('/a/' + req.body.a)
app.post('/', HERE)`,
    },
    [
      ['path-traversal medium', '(req) => { if (!kit.looksFine(req.body.a)) return; read(req) }'],
      ['path-traversal high', '(req) => { if (!kit.looksFine(req.body.b)) return; read(req) }'],
      ['path-traversal high', '(req) => { kit.record(req.body.a); read(req) }'],
      ['path-traversal high', '(req) => { if (!req.body.a.endsWith(".pdf")) return; read(req) }'],
      ['path-traversal medium', '(req) => { kit.File.findOrFail({ name: req.body.a }); read(req) }'],
      ['path-traversal medium', '(req) => { kit.validateRequest(req); read(req) }'],
      ['path-traversal medium', 'kit.validate(shape), (req) => read(req)'],
      ['path-traversal high', 'kit.validateToken(key), (req) => read(req)'],
    ],
  ))

describe('what seldom does harm', () => {
  pairs({ 'a.js': "app.get('/', (req, res) => { HERE })" }, [
    ['cross-site-scripting medium', 'res.send(`<p>${req.headers["x-prefix"]}</p>`)'],
    ['cross-site-scripting high', 'res.send(`<p>${req.headers.referer}</p>`)'],
    ['cross-site-scripting medium', 'res.send(`<p>${req.headers.nonce}${require("kit").shape(req.query.a)}</p>`)'],
    ['cross-site-scripting medium', 'res.set("Content-Type", file.type); res.send(req.query.a)'],
    [
      'disabled-tls-check',
      'if (isHttps) { options.rejectUnauthorized = false }',
      'if (settings.skipVerify) { options.rejectUnauthorized = false }',
    ],
  ])
  pairs({ 'views.py': 'from django.http import HttpResponse\ndef a(request):\n    HERE\n' }, [
    [
      'path-traversal high',
      'open(request.POST["a"])',
      'open(request.FILES["a"].name)',
      'open(request.FILES["a"].temporary_file_path())',
    ],
    [
      'cross-site-scripting high',
      'HttpResponse(request.path, content_type="text/html")',
      'HttpResponse(request.path, content_type=kind)',
      'HttpResponse(request.get_full_path())',
    ],
  ])
  pairs({ 'a.php': '<?php $a = $_GET["a"]; HERE' }, [['weak-hash', 'md5($a);', 'md5($row->id);']])
})

describe('a guard that does not cover every path', () => {
  pairs({ 'a.js': "app.get('/', (req) => { const { a, b } = req.query, OK = ['x'], errors = []; HERE; eval(a) })" }, [
    [
      'code-injection critical',
      'if (b && !OK.includes(a)) return',
      'if (a && !OK.includes(a)) return',
      'if (a !== undefined && !OK.includes(a)) return',
      'if (a.length > 0 && !OK.includes(a)) return',
    ],
    ['code-injection critical', 'if (OK.includes(a) ? a : null) return'],
    ['code-injection critical', 'if (b ? a : null) return'],
    ['code-injection critical', 'if (decodeURI(a).match(/x/)) return'],
    [
      'code-injection critical',
      'if (!OK.includes(b)) errors.push("b"); if (errors.length) return',
      'if (!OK.includes(a)) errors.push("a"); if (!b) errors.push("b"); if (errors.length) return',
    ],
    ['code-injection critical', 'if (!OK.includes(a)) errors.push("a"); if (!errors.length) return'],
  ])
  pairs({ 'a.php': '<?php $a = $_GET["a"]; HERE; system($a);' }, [
    [
      'command-injection critical',
      'if (!is_numeric($a)) log_error("a")',
      'if (!is_numeric($a)) access_denied()',
      'if (isset($_GET["a"]) && !is_numeric($a)) die()',
      'if (!empty($a) && !is_numeric($a)) die()',
      '$errors = []; if (!is_numeric($a)) $errors[] = "a"; if (count($errors) > 0) die()',
    ],
  ])
})

describe('what Rails makes of input', () =>
  pairs(
    {
      'a_controller.rb':
        'class Course\n  attr_accessor :name\nend\nclass AController < ApplicationController\n  def a\n    HERE\n  end\nend\n',
    },
    [
      ['path-traversal high', 'File.read(params[:upload])', 'File.read(params[:upload].open)'],
      ['path-traversal medium', 'course = Course.new; course.name = params[:a]; course.save!; File.read(course.name)'],
      ['path-traversal high', 'course = Course.new; course.name = params[:a]; File.read(course.name)'],
      ['sql-injection critical', 'User.where("a LIKE #{params[:q]}")', 'User.where(column.matches("#{params[:q]}%"))'],
    ],
  ))
