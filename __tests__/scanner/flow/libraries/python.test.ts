import { pairs } from '../pairs.js'

const IMPORTS = `import os, re, subprocess, shlex, hashlib, random, string, requests, yaml, pickle, base64, ssl, httpx, aiohttp, urllib3, pandas, numpy, torch, ldap, jinja2, html, zipfile
from pathlib import Path
from urllib.parse import urlparse, urljoin
from lxml import etree
from sqlalchemy import text
ROOT = Path("/srv")
SORTS = {"a": "a"}
`
const flask = `${IMPORTS}from flask import *\nfrom flask import request, redirect, Response, abort, make_response, url_for\n@app.route("/")\ndef view():\n    x = request.args["x"]\n    HERE`

pairs({ 'app.py': flask }, [
  [
    'sql-injection',
    'db.execute("SELECT " + ", ".join(f"{k} = ?" for k in request.json))',
    'db.execute("SELECT " + ", ".join(f"{k} = ?" for k in request.json if k in SORTS))',
    'db.execute("SELECT " + ",".join("?" * len(x)))',
    'db.execute("SELECT " + ",".join(["?"] * len(x)))',
    'db.execute("SELECT " + ",".join(map(str, map(int, x.split(",")))))',
    'db.execute("SELECT " + SORTS.get(x, "a"))',
    'f = {k: v for k, v in request.json.items() if k in SORTS}\n    db.execute("SELECT " + ", ".join(f"{k} = ?" for k in f))',
    'f = set(request.json) & set(SORTS)\n    db.execute("SELECT " + ", ".join(f))',
    'f = x.split(",")\n    if not set(f) <= ALLOWED: abort(400)\n    db.execute("SELECT " + ", ".join(f))',
    'f = x.split(",")\n    if not set(f).issubset(ALLOWED): abort(400)\n    db.execute("SELECT " + ", ".join(f))',
    'f = x.split(",")\n    if set(f) - ALLOWED: abort(400)\n    db.execute("SELECT " + ", ".join(f))',
    'd = datetime.strptime(x, "%Y")\n    db.execute(f"SELECT {d}")',
  ],
  ['sql-injection', 'f = {k: v for k, v in request.args.items()}\n    db.execute("SELECT " + f["a"])'],
  ['sql-injection', 'db.execute("SELECT {a}".format(**request.args))'],
  ['sql-injection', 'db.execute(string.Template("SELECT $a").substitute(a=x))'],
  ['sql-injection', 'get_db().cursor().execute(f"PRAGMA table_info({x})")'],
  ['sql-injection', 'User.query.order_by(text(x))'],
  [
    'sql-injection',
    'class F(FlaskForm):\n      a = wtforms.StringField()\n    db.execute("SELECT " + F().a.data)',
    'class F(FlaskForm):\n      a = wtforms.StringField(validators=[Regexp(R)])\n    db.execute("SELECT " + F().a.data)',
  ],
  [
    'command-injection',
    'subprocess.run(" ".join(["ls", x]), shell=True)',
    'subprocess.run(shlex.split(f"ls {shlex.quote(x)}"))',
    'subprocess.run("ls " + " ".join(shlex.quote(a) for a in x.split()), shell=True)',
    'subprocess.run("ls " + " ".join(map(shlex.quote, x.split())), shell=True)',
  ],
  ['command-injection', 'subprocess.run(shlex.split(x))'],
  ['command-injection', 'os.spawnlp(os.P_WAIT, x)'],
  ['code-injection', 'jinja2.Environment().from_string(x).render()', 'jinja2.Template("{{ a }}").render(a=x)'],
  ['code-injection', 'pandas.eval(x)'],
  ['unsafe-deserialisation', 'pandas.read_pickle(request.files["a"])'],
  ['unsafe-deserialisation', 'numpy.load(request.files["a"], allow_pickle=True)', 'numpy.load(request.files["a"])'],
  ['unsafe-deserialisation', 'torch.load(request.files["a"])', 'torch.load(request.files["a"], weights_only=True)'],
  ['unsafe-deserialisation', 'pickle.loads(bytes.fromhex(x))'],
  [
    'path-traversal',
    '(ROOT / x).read_text()',
    'p = (ROOT / x).resolve()\n    if ROOT not in p.parents: abort(404)\n    p.read_text()',
    'p = (ROOT / x).resolve()\n    if p.parent != ROOT: abort(404)\n    p.read_text()',
    'p = os.path.realpath(os.path.join(B, x))\n    if os.path.commonpath([B, p]) != B: abort(404)\n    open(p)',
    '(ROOT / Path(x).name).read_text()',
    'open(os.path.join(B, os.path.split(x)[1]))',
    'if x not in os.listdir(B): abort(404)\n    open(os.path.join(B, x))',
  ],
  ['path-traversal', '(ROOT / x).with_suffix(".a").unlink()'],
  ['path-traversal', 'pandas.read_csv(f"/srv/{x}")', 'pandas.read_csv(request.files["a"])'],
  ['path-traversal', 'zipfile.ZipFile("a").extractall(os.path.join(B, x))'],
  [
    'cross-site-scripting',
    'return "<p>%s</p>" % x, 404',
    'return {"a": x}',
    'return Response(x, mimetype="text/plain")',
    'return Markup("<p>{}</p>").format(x)',
  ],
  ['cross-site-scripting', 'import markdown\n    return markdown.markdown(x)'],
  [
    'request-forgery',
    'requests.get(urljoin("https://a.io", x))',
    'if urlparse(x).hostname not in HOSTS: abort(400)\n    requests.get(x)',
    'requests.get(f"{BASE}/a/{x}")',
    'h = (urlparse(x).hostname or "").lower()\n    if h not in HOSTS: abort(400)\n    requests.get(x)',
  ],
  ['request-forgery', 'urllib3.request("GET", x)'],
  ['request-forgery', 'httpx.Client(base_url=x)'],
  [
    'open-redirect',
    'return redirect(x or url_for("a"))',
    'return redirect(url_for("a", b=x))',
    'u = urlparse(x)\n    if u.netloc or u.scheme: x = "/"\n    return redirect(x)',
    'if urlparse(x).netloc != "": x = "/"\n    return redirect(x)',
  ],
  ['open-redirect', 'r = Response(status=302)\n    r.headers["Location"] = x'],
  ['ldap-injection', 'c.search_s(B, 2, f"(a={x})")', 'c.search_s(B, 2, f"(a={ldap.filter.escape_filter_chars(x)})")'],
  ['xpath-injection', 'tree.xpath(f"//a[@b=\'{x}\']")', 'tree.xpath("//a[@b=$b]", b=x)'],
  ['weak-random', 'token = "".join(random.choice(string.digits) for _ in range(6))'],
  ['weak-random', 'token = hashlib.sha256(str(random.random()).encode()).hexdigest()'],
  ['disabled-tls-check', 'aiohttp.TCPConnector(ssl=False)'],
  ['disabled-tls-check', 'Elasticsearch(verify_certs=False)'],
  ['disabled-tls-check', 'urllib3.PoolManager(cert_reqs="CERT_NONE")'],
  ['insecure-cookie', 'make_response().set_cookie(key="session", value=a)'],
])

pairs({ 'shop/views.py': `${IMPORTS}HERE` }, [
  [
    'sql-injection critical',
    'import django\nclass A(ListView):\n  def get_queryset(self):\n    return B.objects.raw("SELECT " + self.request.GET["a"])',
  ],
  [
    'sql-injection critical',
    'import django\nclass F(forms.Form):\n  a = forms.CharField()\ndef v(request):\n  f = F(request.POST)\n  if f.is_valid(): db.execute("SELECT " + f.cleaned_data["a"])',
    'import django\nclass F(forms.Form):\n  a = forms.ChoiceField()\ndef v(request):\n  f = F(request.POST)\n  if f.is_valid(): db.execute("SELECT " + f.cleaned_data["a"])',
  ],
  [
    'command-injection critical',
    'import rest_framework\nclass S(Serializer):\n  a = serializers.CharField()\ndef v(request):\n  s = S(data=request.data)\n  os.system(s.validated_data["a"])',
    'import rest_framework\nclass S(Serializer):\n  a = serializers.IntegerField()\ndef v(request):\n  s = S(data=request.data)\n  os.system(s.validated_data["a"])',
  ],
  [
    'sql-injection critical',
    'from django.db.models.expressions import RawSQL\ndef v(request):\n  RawSQL(request.GET["a"], [])',
  ],
  [
    'path-traversal',
    'from fastapi import UploadFile\n@app.post("/")\nasync def v(f: UploadFile):\n  open(f"/a/{f.filename}", "wb")',
  ],
  [
    'command-injection critical',
    'import fastapi\n@app.websocket("/")\nasync def v(ws: WebSocket):\n  os.system(await ws.receive_text())',
  ],
  [
    'command-injection critical',
    'import falcon\nclass A:\n  def on_get(self, req, resp):\n    os.system(req.get_param("a"))',
  ],
  [
    'command-injection critical',
    'import falcon\nclass A:\n  def on_post(self, req, resp):\n    os.system(req.media["a"])',
  ],
  ['command-injection critical', 'import cherrypy\nclass A:\n  @cherrypy.expose\n  def a(self, b):\n    os.system(b)'],
  [
    'command-injection critical',
    'class Q:\n  a = graphene.Field(A, b=graphene.String())\n  def resolve_a(self, info, b):\n    os.system(b)',
  ],
  [
    'command-injection critical',
    'def lambda_handler(event, context):\n  os.system(json.loads(event.get("body"))["a"])',
  ],
  [
    'command-injection critical',
    'class H(BaseHTTPRequestHandler):\n  def do_GET(self):\n    os.system(urllib.parse.parse_qs(urlparse(self.path).query)["a"][0])',
  ],
  ['command-injection critical', 'def app(environ, start_response):\n  os.system(environ["QUERY_STRING"])'],
  [
    'cross-site-scripting',
    'from sanic import response\n@app.get("/")\nasync def v(request):\n  return response.html(request.args.get("a"))',
  ],
  [
    'request-forgery',
    'from aiohttp import web\nasync def v(request):\n  await request.app["session"].get(request.query["url"])',
  ],
  [
    'request-forgery',
    'from aiohttp import web\nasync def v(request):\n  async with aiohttp.ClientSession() as s:\n    await s.get(request.query["a"])',
  ],
  [
    'request-forgery',
    'from tornado.httpclient import AsyncHTTPClient\nclass H(RequestHandler):\n  def get(self):\n    AsyncHTTPClient().fetch(self.get_argument("a"))',
  ],
])

pairs(
  {
    'app.py':
      'from flask import request, render_template\ndef v():\n  return render_template("a.html", q=request.args["q"])',
    'templates/a.html': 'HERE',
  },
  [['cross-site-scripting', '{{ q | safe }}', '{{ q }}', '{{ q | e | safe }}']],
)

pairs(
  {
    'api.py': 'from fastapi import FastAPI\nfrom store import find\n@app.get("/")\ndef v(n: int):\n  HERE',
    'store.py': 'def find(n):\n  db.execute(f"SELECT a FROM t LIMIT {n}")',
  },
  [['sql-injection medium', 'pass', 'find(n)']],
)
