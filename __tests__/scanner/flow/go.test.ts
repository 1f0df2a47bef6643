import { pairs } from './pairs.js'

const IMPORTS = `package main
import ("crypto/md5"; "crypto/des"; "crypto/tls"; "database/sql"; "encoding/json"; "errors"; "fmt"; "html"; "html/template"; "io"; "math/rand"
  "net/http"; "net/url"; "os"; "os/exec"; "path/filepath"; "regexp"; "slices"; "strconv"; "strings"; "github.com/gin-gonic/gin"; "github.com/gorilla/mux")
`
const handler = `${IMPORTS}
var allowed = map[string]bool{"a": true}
var name = regexp.MustCompile(\`^[a-z]+$\`)
type Body struct { S string; N int }
type Server struct { store *sql.DB }
func check(s string) error { if !name.MatchString(s) { return errors.New("no") }; return nil }
func (s *Server) get(w http.ResponseWriter, r *http.Request) {
  x := r.URL.Query().Get("x")
  HERE
}`

pairs({ 'main.go': handler }, [
  [
    'sql-injection critical',
    's.store.Query(fmt.Sprintf("SELECT a FROM t WHERE a = %s", x))',
    's.store.Query("SELECT a FROM t WHERE a = ?", x)',
    'n, _ := strconv.Atoi(x); s.store.Query(fmt.Sprintf("SELECT a FROM t LIMIT %v", n))',
    'if _, err := strconv.Atoi(x); err != nil { return }; s.store.Query("SELECT " + x)',
  ],
  [
    'sql-injection',
    'var b Body; json.NewDecoder(r.Body).Decode(&b); s.store.ExecContext(ctx, "DELETE " + b.S)',
    'var b Body; json.NewDecoder(r.Body).Decode(&b); s.store.Exec(fmt.Sprint("DELETE ", b.N))',
  ],
  ['sql-injection', 'data, _ := io.ReadAll(r.Body); b := Body{}; json.Unmarshal(data, &b); s.store.Exec(b.S)'],
  ['sql-injection', 'var b strings.Builder; b.WriteString("SELECT "); b.WriteString(x); s.store.Query(b.String())'],
  ['sql-injection', 'var b strings.Builder; fmt.Fprintf(&b, "SELECT %s", x); s.store.Query(b.String())'],
  [
    'sql-injection',
    'var w []string; w = append(w, "a = " + x); s.store.Query("SELECT a WHERE " + strings.Join(w, " AND "))',
  ],
  ['sql-injection', 'db.Where("a = " + x).Find(&all)', 'db.Where("a = ?", x).Find(&all)'],
  [
    'sql-injection',
    'if !allowed[x] { log(x) }; s.store.Query(x)',
    'if !allowed[x] { return }; s.store.Query(x)',
    'if _, ok := allowed[x]; ok { s.store.Query(x) }',
    'if err := check(x); err != nil { return }; s.store.Query(x)',
    'switch x { case "a", "b": default: x = "a" }; s.store.Query(x)',
    'if slices.Contains([]string{"a"}, x) { s.store.Query(x) }',
  ],
  ['command-injection', 'exec.Command("sh", "-c", "ls " + mux.Vars(r)["a"])', 'exec.Command("ls", x)'],
  ['command-injection', 'args := []string{"-c", x}; exec.Command("bash", args...)'],
  ['command-injection', 'c, _ := r.Cookie("a"); go func() { exec.Command(c.Value) }()'],
  [
    'command-injection',
    'for _, v := range r.Form["a"] { exec.Command(v) }',
    'm := map[string]string{"a": x, "b": "b"}; exec.Command(m["b"])',
  ],
  [
    'path-traversal',
    'os.ReadFile(filepath.Join("/a", x))',
    'os.ReadFile(filepath.Join("/a", filepath.Base(x)))',
    'p := filepath.Join("/a", x); if !strings.HasPrefix(p, "/a/") { return }; os.Open(p)',
    'if strings.Contains(x, "..") { return }; os.Open(x)',
    'os.Open(filepath.Join("/a", filepath.Clean("/" + x)))',
  ],
  ['path-traversal', 'http.ServeFile(w, r, "/a/" + filepath.Clean(x))'],
  [
    'cross-site-scripting',
    'fmt.Fprintf(w, "<p>%s</p>", x)',
    'fmt.Fprintf(w, "<p>%s</p>", html.EscapeString(x))',
    'w.Header().Set("Content-Type", "text/plain"); fmt.Fprint(w, x)',
    'fmt.Fprint(os.Stdout, x)',
    'json.NewEncoder(w).Encode(x)',
    'http.Error(w, x, 400)',
  ],
  ['cross-site-scripting', 'w.Write([]byte("<p>" + x))'],
  ['cross-site-scripting', 't.Execute(w, template.HTML(x))', 't.Execute(w, x)'],
  [
    'request-forgery',
    'http.Get(x)',
    'http.Get("https://a.example/?q=" + x)',
    'u, _ := url.Parse(x); if !allowed[u.Hostname()] { return }; http.Get(u.String())',
  ],
  ['open-redirect', 'http.Redirect(w, r, x, 302)', 'http.Redirect(w, r, r.URL.Path + "/", 302)'],
  ['weak-hash', 'md5.Sum([]byte(password))'],
  ['weak-cipher', 'des.NewCipher(key)'],
  ['weak-random', 'token := fmt.Sprintf("%d", rand.Int63())', 'wait := rand.Intn(9)'],
  [
    'insecure-cookie',
    'http.SetCookie(w, &http.Cookie{Name: "session", Value: v})',
    'http.SetCookie(w, &http.Cookie{Name: "session", Value: v, Secure: true})',
  ],
  ['disabled-tls-check', 'c := &tls.Config{InsecureSkipVerify: true}'],
])

pairs({ 'main.go': `${IMPORTS}HERE` }, [
  ['command-injection critical', 'func a(c *gin.Context) { exec.Command("sh", "-c", c.Query("a")) }'],
  [
    'command-injection critical',
    'func a(c *gin.Context) { var b struct{ A string }; c.ShouldBindJSON(&b); exec.Command(b.A) }',
  ],
  ['sql-injection high', `func Find(db *sql.DB, a string) { db.Query("SELECT a FROM t WHERE a = '" + a + "'") }`],
])

pairs(
  {
    'api/api.go':
      'package api\nimport ("net/http"; "example.com/shop/store")\nfunc (a *API) get(w http.ResponseWriter, r *http.Request) { HERE }',
    'api/types.go':
      'package api\nimport "example.com/shop/store"\ntype API struct { users *store.Users; any store.Sorter }',
    'store/users.go':
      'package store\nimport "database/sql"\ntype Users struct { db *sql.DB }\ntype Sorter interface { Sorted(by string) }',
    'store/sorted.go':
      'package store\nfunc (u *Users) Sorted(by string) { u.db.Query("SELECT a ORDER BY " + by) }\nfunc (u *Users) Find(a string) { u.db.Query("SELECT ?", a) }',
  },
  [
    ['sql-injection critical', 'a.users.Sorted(r.FormValue("a"))', 'a.users.Find(r.FormValue("a"))'],
    ['sql-injection critical', 'a.any.Sorted(r.FormValue("a"))'],
  ],
  1,
)
