# Idioms that need more than one line. `rule` is the one finding expected; with none, the code is sound.

- name: input that earlier middleware left on the request
  rule: sql-injection
  path: a.js
  code: |
    router.use((req,res,next) => { req.tenant = req.get('x-tenant'); next() })
    router.get('/', (req,res) => db.query(`SELECT * FROM ${req.tenant}.a`))

- name: input that a route's middleware left on the response
  rule: path-traversal
  path: a.js
  code: |
    function load(req,res,next) { res.locals.f = req.query.f; next() }
    router.get('/', load, (req,res) => res.sendFile('/a/' + res.locals.f))

- name: a parameter that the router checks
  path: a.js
  code: |
    router.param('name', (req,res,next,v) => { if (!/^\w+$/.test(v)) return res.sendStatus(400); next() })
    router.get('/:name', (req,res) => res.sendFile('/a/' + req.params.name))

- name: a parameter with a pattern in its route
  path: a.js
  code: |
    router.get('/:id(\\d+)', (req,res) => db.query('SELECT a FROM t WHERE id=' + req.params.id))

- name: an express-validator chain
  path: a.js
  code: |
    const { query, validationResult } = require('express-validator')
    router.get('/', [query('s').isIn(['a'])], (req,res) => { if (!validationResult(req).isEmpty()) return; db.query('SELECT a FROM t ORDER BY ' + req.query.s) })

- name: a borrowed hasOwnProperty
  path: a.js
  code: |
    const M = Object.freeze({a:'b'}); router.get('/', (req,res) => { if (!Object.prototype.hasOwnProperty.call(M, req.query.s)) return; db.query('SELECT a FROM t ORDER BY ' + req.query.s) })

- name: no item found that fails the check
  path: a.js
  code: |
    router.get('/', (req,res) => { const bad = req.body.f.find(f => !OK.includes(f)); if (bad) return; db.query(`SELECT ${req.body.f.join()} FROM t`) })

- name: no items left that fail the check
  path: a.js
  code: |
    router.get('/', (req,res) => { const bad = req.body.f.filter(f => !OK.has(f)); if (bad.length > 0) return; db.query(`SELECT ${req.body.f.join()} FROM t`) })

- name: text and downloads
  path: a.js
  code: |
    router.get('/', (req,res) => { res.type('text').send(req.query.a) }); router.get('/b', (req,res) => { res.attachment('a.csv'); res.send(req.query.a) })

- name: a host set on a fixed URL
  rule: request-forgery
  path: a.js
  code: |
    router.get('/', (req,res) => { const u = new URL('https://a.io'); u.hostname = req.query.h; fetch(u) })

- name: a property
  rule: path-traversal
  path: a.py
  code: |
    from flask import request
    import os
    class J:
        def __init__(self, n): self.n = n
        @property
        def path(self): return os.path.join("/a", self.n)
    @app.post("/")
    def v():
        open(J(request.form["n"]).path)

- name: a background task
  rule: command-injection
  path: a.py
  code: |
    from fastapi import FastAPI, BackgroundTasks
    import os
    def job(n): os.system("a " + n)
    @app.post("/")
    def v(n: str, t: BackgroundTasks):
        t.add_task(job, n)

- name: a thread
  rule: request-forgery
  path: a.py
  code: |
    from flask import request
    import threading, requests
    def job(n): requests.get(n)
    @app.post("/")
    def v():
        threading.Thread(target=job, args=(request.form["n"],)).start()

- name: a library's function run in a thread
  rule: request-forgery
  path: a.py
  code: |
    from fastapi import FastAPI
    import asyncio, requests
    @app.post("/")
    async def v(n: str):
        await asyncio.to_thread(requests.get, n)

- name: a queued task
  rule: request-forgery
  path: a.py
  code: |
    from flask import request
    import requests
    @celery.task
    def job(n): requests.get(n)
    @app.post("/")
    def v():
        job.delay(request.form["n"])

- name: a dependency that reads the query
  rule: sql-injection
  path: a.py
  code: |
    from fastapi import FastAPI, Depends, Header
    def sort(by: str = "a"): return by
    @app.get("/")
    def v(s: str = Depends(sort)):
        db.execute(f"SELECT a FROM t ORDER BY {s}")

- name: a name for a Literal
  path: a.py
  code: |
    from fastapi import FastAPI
    from typing import Literal
    Sort = Literal["a", "b"]
    @app.get("/")
    def v(s: Sort = "a", d: Literal["a"] | None = None):
        db.execute(f"SELECT a FROM t ORDER BY {s} {d}")

- name: an empty list of the unwanted
  path: a.py
  code: |
    from flask import request
    import ast
    @app.get("/")
    def v():
        f = request.args.getlist("f")
        bad = [a for a in f if a not in OK]
        if bad: return "no", 400
        cur.execute("SELECT %s FROM t" % ",".join(f))

- name: signed data
  path: a.py
  code: |
    from flask import request
    import hmac, pickle
    @app.get("/")
    def v():
        d = request.data
        if not hmac.compare_digest(hmac.new(K, d, "sha256").hexdigest(), request.headers["S"]): return "no"
        pickle.loads(d)

- name: a request parser
  rule: sql-injection
  path: a.py
  code: |
    from flask_restful import Resource, reqparse
    p = reqparse.RequestParser()
    class A(Resource):
        def get(self):
            db.execute("SELECT a FROM t WHERE a = " + p.parse_args()["a"])

- name: a generic decoder
  rule: path-traversal
  path: a.go
  code: |
    package a
    import ("net/http"; "encoding/json"; "os")
    func decode[T any](r *http.Request) (T, error) { var v T; err := json.NewDecoder(r.Body).Decode(&v); return v, err }
    type B struct { P string }
    func H(w http.ResponseWriter, r *http.Request) { b, _ := decode[B](r); os.Remove(b.P) }

- name: a decoder that fills its argument
  rule: path-traversal
  path: a.go
  code: |
    package a
    import ("net/http"; "encoding/json"; "os")
    func readJSON(r *http.Request, dst any) error { return json.NewDecoder(r.Body).Decode(dst) }
    func H(w http.ResponseWriter, r *http.Request) { var b struct { P string }; if err := readJSON(r, &b); err != nil { return }; os.Remove(b.P) }

- name: the fields of an unnamed struct
  path: a.go
  code: |
    package a
    import ("net/http"; "encoding/json"; "fmt")
    func H(w http.ResponseWriter, r *http.Request) { var b struct { N int `json:"n"`; S string `binding:"oneof=a b"` }; json.NewDecoder(r.Body).Decode(&b); db.Query(fmt.Sprintf("SELECT a FROM t ORDER BY %s LIMIT %v", b.S, b.N)) }

- name: ranges of characters
  path: a.go
  code: |
    package a
    import ("net/http"; "strings"; "github.com/lib/pq"; "unicode")
    func ok(s string) bool { for _, c := range s { if !(c >= 'a' && c <= 'z' || c >= '0' && c <= '9' || c == '_') { return false } }; return true }
    func H(w http.ResponseWriter, r *http.Request) { a := r.FormValue("a"); if !ok(a) { return }; db.Query("SELECT " + a + pq.QuoteIdentifier(r.FormValue("b"))) }

- name: a generated builder
  rule: sql-injection
  path: A.java
  code: |
    @RestController class A { @Autowired S s; @PostMapping void a(@RequestBody R r) { s.f(F.builder().name(r.getName()).build()); } }
    @Data class R { private String name; } @Builder @Getter class F { private String name; }
    @Service class S { JdbcTemplate j; void f(F f) { j.update("DELETE FROM t ORDER BY " + f.getName()); } }

- name: a generated setter
  rule: sql-injection
  path: A.java
  code: |
    @RestController class A { @PostMapping void a(@RequestParam String n) { F f = new F(); f.setName(n); j.update("DELETE FROM t ORDER BY " + f.getName()); } }
    @Data class F { private String name; }

- name: a variable with a pattern in its route
  path: A.java
  code: |
    @RestController class A { @GetMapping("/{n:[a-z]+}") void a(@PathVariable String n) { new FileReader("/a/" + n); } }

- name: an uploaded archive's entry
  rule: path-traversal
  path: A.java
  code: |
    class A { @PostMapping void a(MultipartFile f) { ZipInputStream z = new ZipInputStream(f.getInputStream()); ZipEntry e; while ((e = z.getNextEntry()) != null) { Files.copy(z, DIR.resolve(e.getName())); } } }

- name: a MyBatis mapper
  rule: sql-injection
  path: A.java
  code: |
    interface M { @Select("SELECT a FROM t ORDER BY ${s}") List<A> f(@Param("s") String s); } class A { M m; @GetMapping void a(@RequestParam String x) { m.f(x); } }

- name: a service object
  rule: command-injection
  path: a_controller.rb
  code: |
    class AController < ApplicationController
      def a; S.call(name: params[:n]); end
    end
    class S
      attr_reader :name
      def self.call(**a) = new(**a).call
      def initialize(name:); @name = name; end
      def call; `ls #{name}`; end
    end

- name: an inherited class method that forwards its arguments
  rule: path-traversal
  path: a_controller.rb
  code: |
    class AController < ApplicationController
      def a; S.call(params[:n]); end
    end
    class Base
      def self.call(...); new(...).call; end
    end
    class S < Base
      def initialize(n); @n = n; end
      def call; File.read("a/#{@n}"); end
    end

- name: a job
  rule: request-forgery
  path: a_controller.rb
  code: |
    class AController < ApplicationController
      def a; J.perform_later(params[:u]); end
    end
    class J < ApplicationJob
      def perform(u); Faraday.get(u); end
    end

- name: a filter that answers
  path: a_controller.rb
  code: |
    class AController < ApplicationController
      before_action :check
      def a; A.order(params[:s]); end
      private
      def check; head :bad_request unless %w[a b].include?(params[:s]); end
    end

- name: nothing left once the allowed are taken away
  path: a_controller.rb
  code: |
    class AController < ApplicationController
      def a
        f = params[:f].split(",")
        return unless (f - OK).empty?
        A.pluck(*f); A.order(f.first)
        render html: helpers.content_tag(:p, params[:a]) + helpers.tag.b(params[:a])
      end
    end

- name: a trait object
  rule: sql-injection
  path: main.rs
  code: |
    use axum::extract::*;
    trait Repo { async fn f(&self, a: &str); } struct Pg { pool: PgPool }
    impl Repo for Pg { async fn f(&self, a: &str) { sqlx::query(&format!("SELECT a FROM t ORDER BY {a}")); } }
    struct App { r: Arc<dyn Repo> }
    async fn h(State(s): State<Arc<App>>, Path(a): Path<String>) { s.r.f(&a).await; }

- name: a built client
  rule: request-forgery
  path: main.rs
  code: |
    async fn h(Query(q): Query<Q>) { let r = Client::builder().timeout(T).build()?.post(q.url.trim()).send().await?; }

- name: a built response
  rule: cross-site-scripting
  path: main.rs
  code: |
    async fn h(Query(q): Query<Q>) -> impl IntoResponse { Response::builder().header(header::CONTENT_TYPE, "text/html").body(Body::from(format!("<p>{}", q.a))).unwrap() }

- name: a content type set earlier
  rule: cross-site-scripting
  path: main.rs
  code: |
    async fn h(Query(q): Query<Q>) { let mut r = HttpResponse::Ok(); r.content_type("text/html; charset=utf-8"); r.body(format!("<p>{}", q.a)) }
