import { pairs } from '../pairs.js'

const IMPORTS = `package main
import ("bytes"; "crypto/sha256"; "encoding/hex"; "encoding/json"; "fmt"; "html/template"; "io"; "math/rand"; "net"; "net/http"; "net/url"; "os"; "os/exec"; "path"
  "path/filepath"; "regexp"; "slices"; "strings"; "time"; "github.com/gin-gonic/gin"; "github.com/labstack/echo/v4"; "github.com/gofiber/fiber/v2"; "github.com/go-resty/resty/v2"
  "github.com/go-ldap/ldap/v3"; sq "github.com/Masterminds/squirrel"; "github.com/expr-lang/expr"; "github.com/go-chi/render")
var allowed = map[string]struct{}{"a": {}}
var client = &http.Client{}
type Body struct { S string; Tags []string }
type S struct { hc *http.Client; db *sqlx.DB }
`

pairs(
  { 'a.go': `${IMPORTS}func (s *S) get(w http.ResponseWriter, r *http.Request) {\nx := r.FormValue("x")\nHERE\n}` },
  [
    [
      'sql-injection',
      'for k := range r.URL.Query() { s.db.Query("SELECT " + k) }',
      'for k := range r.URL.Query() { if _, ok := allowed[k]; !ok { continue }; s.db.Query("SELECT " + k) }',
      'ids := strings.Split(x, ","); p := make([]string, len(ids)); for i := range ids { p[i] = fmt.Sprintf("$%d", i) }; s.db.Query("SELECT " + strings.Join(p, ","))',
      's.db.Query("SELECT " + strings.Repeat("?,", len(x)))',
      'switch x { case "a", "b": default: x = "a" }; s.db.Query("SELECT " + x)',
      'if x != "asc" && x != "desc" { x = "asc" }; s.db.Query("SELECT " + x)',
      'ok := false; for _, a := range list { if a == x { ok = true; break } }; if !ok { return }; s.db.Query("SELECT " + x)',
      'if ok, _ := regexp.MatchString("^[a-z]+$", x); !ok { return }; s.db.Query("SELECT " + x)',
    ],
    ['sql-injection', 's.db.Select(&rows, "SELECT * " + x)', 's.db.Select(&rows, "SELECT ?", x)'],
    ['sql-injection', 'q, args, _ := sqlx.In("SELECT " + x, ids); s.db.Query(s.db.Rebind(q), args...)'],
    ['sql-injection', 'sq.Select("a").From("t").OrderBy(x)', 'sq.Select("a").From("t").Where(sq.Eq{"a": x})'],
    ['sql-injection', 'db.Table(x).Find(&all)'],
    ['sql-injection', 'var b Body; render.DecodeJSON(r.Body, &b); s.db.Query(b.S)'],
    ['sql-injection', 'var b Body; decoder.Decode(&b, r.PostForm); s.db.Query(b.S)'],
    ['sql-injection', 'var m map[string]any; json.NewDecoder(r.Body).Decode(&m); s.db.Query(m["a"].(string))'],
    ['sql-injection', 'var b bytes.Buffer; io.Copy(&b, r.Body); s.db.Query(b.String())'],
    ['sql-injection', '_, p, _ := r.BasicAuth(); s.db.Query("SELECT " + p)'],
    ['sql-injection', '_, v, _ := strings.Cut(x, ":"); s.db.Query("SELECT " + v)'],
    ['sql-injection', 's.db.Query(strings.NewReplacer("{a}", x).Replace("SELECT {a}"))'],
    [
      'command-injection',
      'p := strings.Fields(x); exec.Command(p[0], p[1:]...)',
      'a := []string{"-l"}; a = append(a, x); exec.Command("ls", a...)',
      'if net.ParseIP(x) == nil { return }; exec.Command("sh", "-c", "ping " + x)',
    ],
    ['command-injection', 'session.CombinedOutput("ls " + x)'],
    ['code-injection', 'expr.Eval(x, env)'],
    [
      'path-traversal',
      'os.Open(filepath.Join(root, filepath.Clean(x)))',
      'p := filepath.Join(root, x); rel, err := filepath.Rel(root, p); if err != nil || strings.HasPrefix(rel, "..") { return }; os.Open(p)',
      'p, _ := filepath.Abs(filepath.Join(root, x)); if !strings.HasPrefix(p, root+"/") { return }; os.Open(p)',
      '_, n := filepath.Split(x); os.Open(n)',
      'if x != filepath.Base(x) { return }; os.Open(x)',
      'root, _ := os.OpenRoot("a"); root.Open(x)',
      'if strings.ContainsAny(x, `/\\`) { return }; os.Open(x)',
    ],
    ['path-traversal', 'template.ParseFiles("a/" + x)'],
    ['path-traversal', 'os.Open(filepath.Join(root, strings.TrimPrefix(r.URL.Path, "/a/")))'],
    [
      'cross-site-scripting',
      'w.Write([]byte("<p>" + x))',
      'w.Header().Set("Content-Type", "text/plain"); fmt.Fprint(w, x)',
      'fmt.Fprintf(w, "Saved %s", x)',
      'http.Error(w, x, 400)',
      'template.Must(template.New("a").Parse("{{.}}")).Execute(w, x)',
    ],
    ['cross-site-scripting', 'w.Header().Set("Content-Type", "text/html"); fmt.Fprintf(w, "Saved %s", x)'],
    ['cross-site-scripting', 'w.Write(fmt.Appendf(nil, "<p>%s", x))'],
    [
      'request-forgery',
      's.hc.Get(x)',
      'u, _ := url.Parse(x); if _, ok := allowed[u.Hostname()]; !ok { return }; client.Get(u.String())',
      'u := url.URL{Scheme: "https", Host: "a.io", Path: x}; client.Get(u.String())',
      'v := url.Values{}; v.Set("a", x); client.Get(base + "?" + v.Encode())',
      'u, _ := url.Parse("https://a.io"); q := u.Query(); q.Set("a", x); u.RawQuery = q.Encode(); client.Get(u.String())',
    ],
    ['request-forgery', 'u := url.URL{Scheme: "https", Host: x}; client.Get(u.String())'],
    ['request-forgery', 'resty.New().R().Get(x)'],
    ['request-forgery', 'u, _ := url.Parse(x); httputil.NewSingleHostReverseProxy(u)'],
    ['request-forgery', 'net.Dial("tcp", x)'],
    [
      'open-redirect',
      'http.Redirect(w, r, x, 302)',
      'u, err := url.Parse(x); if err != nil || u.IsAbs() || u.Host != "" { x = "/" }; http.Redirect(w, r, x, 302)',
    ],
    ['weak-random', 'b := make([]byte, 9); for i := range b { b[i] = letters[rand.Intn(9)] }; token := string(b)'],
    ['weak-random', 'b := make([]byte, 9); rand.Read(b); token := hex.EncodeToString(b)'],
    ['weak-random', 'otp := fmt.Sprintf("%06d", rand.N(9))'],
  ],
)

pairs({ 'a.go': `${IMPORTS}HERE` }, [
  ['sql-injection critical', 'func a(c *gin.Context) { var b Body; c.ShouldBindWith(&b, f); db.Exec(b.S) }'],
  ['sql-injection critical', 'func a(c echo.Context) error { b := new(Body); c.Bind(b); db.Exec(b.Tags[0]) }'],
  ['sql-injection critical', 'func a(c fiber.Ctx) error { var b Body; c.Bind().Body(&b); db.Exec(b.S) }'],
  [
    'sql-injection critical',
    'func (s *S) Find(ctx context.Context, in *pb.FindRequest) (*pb.FindReply, error) { s.db.Query("SELECT " + in.GetName()) }',
  ],
  [
    'sql-injection critical',
    'func a(ctx context.Context, e events.APIGatewayProxyRequest) { db.Exec(e.PathParameters["a"]) }',
  ],
  ['sql-injection critical', 'func a(c *fasthttp.RequestCtx) { db.Exec(string(c.QueryArgs().Peek("a"))) }'],
  [
    'cross-site-scripting',
    'func a(c *gin.Context) { c.Header("Content-Type", "text/html"); c.String(200, "<p>%s", c.Query("a")) }',
    'func a(c *gin.Context) { c.String(200, "<p>%s", c.Query("a")) }',
  ],
  ['open-redirect', 'func a(c *gin.Context) { c.Header("Location", c.Query("a")) }'],
  ['insecure-cookie', 'func a(c *fiber.Ctx) { c.Cookie(&fiber.Cookie{Name: "session", Value: v}) }'],
  ['insecure-cookie', 'func a() { store.Options = &sessions.Options{Secure: false} }'],
])
