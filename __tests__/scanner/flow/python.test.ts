import { pairs } from './pairs.js'

const flask = `
import os, re, subprocess as sp, pickle, yaml, hashlib, random, secrets, html, shlex, base64, configparser, requests, pathlib, io
import urllib.parse, lxml.etree, xml.sax, xml.dom.minidom
from flask import Flask, request, redirect, make_response, render_template, render_template_string, abort, send_file, jsonify, session
from sqlalchemy import text
from werkzeug.utils import secure_filename
ALLOWED = {"a", "b"}
NAME = re.compile(r"^[a-z]+$")
@app.route("/a/<slug>/<int:n>")
def view(slug, n):
    x = request.args.get("x", "")
    HERE
`
const body = (...lines: string[]) => lines.join('\n    ')

pairs({ 'app.py': flask }, [
  [
    'sql-injection critical',
    `cur.execute(f"SELECT a FROM t WHERE a = '{x}'")`,
    'cur.execute("SELECT a FROM t WHERE a = %s", (x,))',
    'cur.execute(f"SELECT a FROM t WHERE a = {n}")',
    'cur.execute("SELECT a FROM t LIMIT %d" % int(x))',
    `cur.execute(f"SELECT a FROM t LIMIT {request.args.get('n', type=int)}")`,
  ],
  [
    'sql-injection',
    'db.session.execute(text("SELECT a FROM t ORDER BY {}".format(slug)))',
    'db.session.execute(text("SELECT :a"), {"a": x})',
    'db.session.execute(select(T).where(T.a == x))',
  ],
  ['sql-injection', 'User.objects.raw("SELECT a FROM t WHERE a = %(a)s" % {"a": x})', 'User.objects.filter(a=x)'],
  [
    'command-injection',
    'sp.run("ls " + x, shell=True)',
    'sp.run(["ls", x])',
    'sp.run("ls " + shlex.quote(x), shell=True)',
    'sp.run(shlex.split("ls " + x))',
  ],
  [
    'command-injection',
    body(
      'a = []',
      'if os.name == "nt": a.append("cmd.exe"); a.append("/c")',
      'else: a.append("sh"); a.append("-c")',
      'a.append(f"echo {x}")',
      'sp.run(a)',
    ),
  ],
  [
    'command-injection',
    body('if x not in ALLOWED: print(x)', 'os.system(x)'),
    body('if x not in ALLOWED: abort(400)', 'os.system(x)'),
    'if NAME.match(x): os.system(x)',
    'if re.fullmatch(r"\\w+", x): os.system(x)',
    'if x.isalnum(): os.system(x)',
    body('try: int(x)', 'except ValueError: return ""', 'os.system(x)'),
  ],
  ['command-injection', 'if re.match(r"[a-z]+", x): os.system(x)', 'os.system(re.sub(r"[^a-z]", "", x))'],
  [
    'command-injection',
    body('d = {}', 'd["a"] = x', 'd["b"] = "b"', 'os.system(d["a"])'),
    body('d = {}', 'd["a"] = x', 'd["b"] = "b"', 'os.system(d["b"])'),
  ],
  [
    'command-injection',
    body('l = ["a"]', 'l.append(x)', 'l.append("c")', 'l.pop(0)', 'os.system(l[0])'),
    body('l = ["a"]', 'l.append(x)', 'l.append("c")', 'l.pop(0)', 'os.system(l[1])'),
  ],
  [
    'command-injection',
    body('c = configparser.ConfigParser()', 'c.set("s", "a", x)', 'os.system(c.get("s", "a"))'),
    body('c = configparser.ConfigParser()', 'c.set("s", "a", x)', 'c.set("s", "b", "b")', 'os.system(c.get("s", "b"))'),
  ],
  [
    'command-injection',
    body('match "ABC"[0]:', '    case "A": y = x', '    case _: y = "a"', 'os.system(y)'),
    body('match "ABC"[1]:', '    case "A" | "C": y = x', '    case "B": y = "b"', '    case _: y = x', 'os.system(y)'),
  ],
  ['command-injection', 'os.system(x if "a" in "cat" else "a")', 'os.system(x if "a" not in "cat" else "a")'],
  ['command-injection', 'os.system(base64.b64decode(base64.b64encode(x.encode())).decode()[1:-1])'],
  [
    'command-injection',
    'os.system(" ".join(p.strip() for p in request.json["a"]))',
    'os.system(" ".join(p for p in request.json["a"] if p in ALLOWED))',
  ],
  ['command-injection', body('for name in request.form.keys():', '    y = name', '    break', 'os.system(y)')],
  ['command-injection', 'os.system(urllib.parse.unquote_plus(request.cookies.get("a")))'],
  ['command-injection', body('s = io.StringIO()', 's.write(x)', 'os.system(s.getvalue())')],
  ['code-injection', 'eval(x)', 'ast.literal_eval(x)'],
  ['code-injection', 'render_template_string("<p>" + x)', 'render_template_string("<p>{{ x }}", x=x)'],
  ['unsafe-deserialisation', 'pickle.loads(base64.urlsafe_b64decode(x))'],
  [
    'unsafe-deserialisation',
    'yaml.load(request.data, Loader=yaml.Loader)',
    'yaml.load(x, Loader=yaml.SafeLoader)',
    'yaml.safe_load(x)',
  ],
  [
    'path-traversal',
    'open(os.path.join("/a", x))',
    'open(os.path.join("/a", secure_filename(x)))',
    body('p = os.path.realpath("/a/" + x)', 'if p.startswith("/a/"): open(p)'),
    body('if "../" in x: return ""', 'open(f"/a/{x}")'),
  ],
  [
    'path-traversal',
    '(pathlib.Path("/a") / x).read_text()',
    body('p = (pathlib.Path("/a") / x).resolve()', 'if not str(p).startswith("/a/"): return ""', 'p.read_text()'),
    body('p = (BASE / x).resolve()', 'if p.is_relative_to(BASE): send_file(p)'),
  ],
  ['path-traversal', 'send_file(BASE / x)', 'send_file(io.BytesIO(x))'],
  ['path-traversal', body('f = request.files["a"]', 'f.save("/a/" + f.filename)')],
  [
    'cross-site-scripting',
    'return f"<p>{x}</p>", 404',
    'return f"<p>{html.escape(x)}</p>"',
    'return jsonify(a=x)',
    'return {"a": x}',
    'return render_template("a.html", x=x)',
    'return request.json',
  ],
  [
    'cross-site-scripting',
    'return make_response("<p>" + x)',
    'return make_response(("a", {"b": x}))',
    body('r = make_response(x)', 'r.headers["Content-Type"] = "text/plain"', 'return r'),
  ],
  [
    'request-forgery',
    'requests.get(x)',
    'requests.get("https://a.example/", params={"x": x})',
    'if urllib.parse.urlparse(x).hostname in ALLOWED: requests.get(x)',
  ],
  [
    'open-redirect',
    'return redirect(x)',
    body(
      'u = urllib.parse.urlparse(x)',
      'if u.netloc not in ["a.example"] or u.scheme != "https": return ""',
      'return redirect(x)',
    ),
    'if not urllib.parse.urlparse(x).netloc: return redirect(x)',
  ],
  ['ldap-injection', 'conn.search("o=a", f"(uid={x})")', 'conn.search("o=a", f"(uid={escape_filter_chars(x)})")'],
  [
    'xpath-injection',
    `root.xpath(f"//a[@b='{x}']")`,
    'root.xpath("//a[@b=$b]", b=x)',
    `root.xpath("//a[@b='" + x.replace("'", "&apos;") + "']")`,
  ],
  [
    'xml-external-entity',
    body(
      'p = xml.sax.make_parser()',
      'p.setFeature(xml.sax.handler.feature_external_ges, True)',
      'xml.dom.minidom.parseString(x, p)',
    ),
    'xml.dom.minidom.parseString(x)',
  ],
  [
    'xml-external-entity',
    'lxml.etree.fromstring(x, lxml.etree.XMLParser(resolve_entities=True))',
    'lxml.etree.fromstring(x, lxml.etree.XMLParser(resolve_entities=False))',
  ],
  ['weak-hash', 'hashlib.new("md5")', 'hashlib.md5(x, usedforsecurity=False)', 'hashlib.sha256(x)'],
  [
    'weak-random',
    'token = "".join(random.choice("ab") for _ in range(9))',
    'token = secrets.token_hex()',
    'token = random.SystemRandom().random()',
    'colour = random.choice("ab")',
  ],
  ['weak-random', 'session["a"] = str(random.random())[2:]'],
  ['insecure-cookie', 'r.set_cookie("a", "b", secure=False)', 'r.set_cookie("a", "b", secure=True)'],
  ['disabled-tls-check', 'requests.get("https://a", verify=False)', 'jwt.decode(a, verify=False)'],
  ['trust-boundary', 'session["user"] = x'],
])

pairs({ 'shop/views.py': 'import os\nHERE' }, [
  [
    'command-injection critical',
    'from django.http import HttpResponse\ndef a(request): os.system(request.GET["a"])',
    'from django.http import HttpResponse\ndef a(request): os.system(request.user.name)',
  ],
  [
    'command-injection critical',
    'from django.views import View\nclass A(View):\n  def get(self, request, name): os.system(name)',
  ],
  [
    'command-injection critical',
    'from fastapi import FastAPI\n@app.get("/a")\ndef a(q: str): os.system(q)',
    'from fastapi import FastAPI\n@app.get("/a")\ndef a(q: int, user=Depends(f)): os.system(f"{q} {user.name}")',
  ],
  [
    'command-injection critical',
    'from fastapi import FastAPI\nclass B(BaseModel):\n  s: str\n  n: int\n@app.post("/a")\ndef a(b: B): os.system(b.s)',
    'from fastapi import FastAPI\nclass B(BaseModel):\n  s: str\n  n: int\n@app.post("/a")\ndef a(b: B): os.system(f"a {b.n}")',
  ],
  [
    'command-injection critical',
    'class A(tornado.web.RequestHandler):\n  def get(self): os.system(self.get_argument("a"))',
  ],
  [
    'sql-injection high',
    `def find(db, a): db.execute("SELECT a FROM t WHERE a = '%s'" % a)`,
    `def find(db, a: int): db.execute("SELECT a FROM t WHERE a = '%s'" % a)`,
  ],
])

pairs(
  {
    'app/api.py':
      'from flask import request\nfrom . import store\nimport app.wrap\nfrom app.store import Repo\ndef a():\n    HERE',
    'app/__init__.py': '',
    'app/store.py':
      'def run(sql, args=()): db.execute(sql, args)\nclass Repo:\n  def by(self, order="id"): run("SELECT a FROM t ORDER BY " + order)',
    'app/wrap.py':
      'class Form:\n  def __init__(self, r): self.r = r\n  def get(self, k): return self.r.form.get(k)\n  def fixed(self, k): return "a"',
  },
  [
    ['sql-injection critical', 'store.run(request.args["a"])', 'store.run("SELECT ?", args=[request.args["a"]])'],
    ['sql-injection critical', 'Repo().by(order=request.args["a"])', 'Repo().by()'],
    ['code-injection', 'eval(app.wrap.Form(request).get("a"))', 'eval(app.wrap.Form(request).fixed("a"))'],
  ],
  1,
)
