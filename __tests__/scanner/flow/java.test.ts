import { pairs } from './pairs.js'

const servlet = `
import java.io.*; import java.util.*; import java.nio.file.*; import java.sql.Statement; import java.util.regex.Pattern;
class A extends HttpServlet {
  private static final Set<String> ALLOWED = Set.of("a", "b");
  private static final Pattern NAME = Pattern.compile("[a-z]+");
  private Statement s;
  void doGet(HttpServletRequest in, HttpServletResponse out) throws Exception {
    String x = in.getParameter("x");
    HERE
  }
}`

pairs({ 'A.java': servlet }, [
  [
    'sql-injection critical',
    's.executeQuery(String.format("SELECT %s", x));',
    'c.prepareStatement("SELECT ?").setString(1, x);',
    's.executeQuery("SELECT " + Long.parseLong(x));',
  ],
  [
    'sql-injection',
    'StringBuilder b = new StringBuilder("SELECT "); b.append("a").append(x); s.execute(b.toString());',
  ],
  [
    'sql-injection',
    'if (x.isEmpty()) return; s.execute(x);',
    'if (!ALLOWED.contains(x)) throw new E(); s.execute(x);',
    'if (x.matches("\\\\w+")) s.execute(x);',
    'if (!NAME.matcher(x).matches()) return; s.execute(x);',
    'if ("a".equals(x)) s.execute(x);',
  ],
  [
    'sql-injection',
    's.execute(switch (x) { case "a" -> "a"; default -> x; });',
    's.execute(switch (x) { case "a", "b" -> x; default -> "a"; });',
  ],
  ['sql-injection', 'for (Cookie c : in.getCookies()) s.execute(c.getValue());'],
  [
    'sql-injection',
    's.execute(Arrays.stream(x.split(",")).map(p -> "(" + p + ")").collect(Collectors.joining(",")));',
    's.execute(Arrays.stream(x.split(",")).map(p -> "?").collect(Collectors.joining(",")));',
  ],
  ['command-injection', 'Runtime.getRuntime().exec("ls " + x);', 'Runtime.getRuntime().exec(new String[] {"ls", x});'],
  ['command-injection', 'new ProcessBuilder("sh", "-c", "ls " + x).start();', 'new ProcessBuilder("ls", x).start();'],
  ['code-injection', 'new SpelExpressionParser().parseExpression(x);'],
  [
    'unsafe-deserialisation',
    'new ObjectInputStream(new ByteArrayInputStream(Base64.getDecoder().decode(x))).readObject();',
  ],
  [
    'path-traversal',
    'Files.readAllBytes(Paths.get("/a", x));',
    'Path p = Paths.get("/a").resolve(x).normalize(); if (!p.startsWith("/a")) return; Files.readAllBytes(p);',
    'Files.readAllBytes(Paths.get("/a").resolve(Paths.get(x).getFileName()));',
  ],
  [
    'path-traversal',
    'new FileInputStream(new File("/a", x));',
    'File f = new File("/a", x); if (!f.getCanonicalPath().startsWith("/a/")) return; new FileInputStream(f);',
  ],
  [
    'cross-site-scripting',
    'PrintWriter w = out.getWriter(); w.println("<p>" + x);',
    'out.getWriter().println(Encode.forHtml(x));',
    'System.out.println(x);',
    'out.setContentType("application/json"); out.getWriter().write(x);',
  ],
  [
    'request-forgery',
    'new URL(x).openConnection();',
    'URL u = new URL(x); if (ALLOWED.contains(u.getHost())) u.openConnection();',
  ],
  ['request-forgery', 'HttpRequest.newBuilder().uri(URI.create(x)).build();'],
  ['open-redirect', 'out.sendRedirect(x);', 'out.sendRedirect(in.getContextPath() + "/a?b=" + x);'],
  [
    'ldap-injection',
    'DirContext d = open(); d.search("o=a", "(uid=" + x + ")", c);',
    'DirContext d = open(); d.search("o=a", "(uid={0})", new Object[] {x}, c);',
  ],
  ['xpath-injection', 'XPathFactory.newInstance().newXPath().evaluate("//a[" + x + "]", doc);'],
  [
    'xml-external-entity',
    'DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(in.getInputStream());',
    'var f = DocumentBuilderFactory.newInstance(); f.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true); f.newDocumentBuilder().parse(in.getInputStream());',
  ],
  ['weak-hash', 'MessageDigest.getInstance("SHA-1");', 'MessageDigest.getInstance("SHA-256");'],
  [
    'weak-cipher',
    'Cipher.getInstance("AES");',
    'Cipher.getInstance("AES/GCM/NoPadding");',
    'Cipher.getInstance("RSA/ECB/OAEPPadding");',
  ],
  [
    'weak-random',
    'Random r = new Random(); long token = r.nextLong();',
    'Random r = new SecureRandom(); long token = r.nextLong();',
  ],
  ['insecure-cookie', 'cookie.setSecure(false);', 'cookie.setSecure(true);'],
  ['disabled-tls-check', 'c.setHostnameVerifier((h, t) -> true);'],
  ['trust-boundary', 'in.getSession().setAttribute("role", x);', 'in.getSession().setAttribute("theme", x);'],
])

pairs(
  {
    'shop/web/Api.java':
      'package shop.web; import shop.data.Users; @RestController class Api { @Autowired private Users users; HERE }',
    'shop/web/Filter.java':
      'package shop.web; @Data class Filter { private String by; private int page; private Order order; } ',
    'shop/web/Order.java': 'package shop.web; enum Order { UP, DOWN }',
    'shop/data/Users.java': 'package shop.data; public interface Users { void sorted(String by); }',
    'shop/data/JdbcUsers.java':
      'package shop.data; class JdbcUsers implements Users { JdbcTemplate t; public void sorted(String by) { t.query("SELECT a ORDER BY " + by); } }',
  },
  [
    [
      'sql-injection critical',
      '@GetMapping void a(@RequestParam String a) { users.sorted(a); }',
      '@GetMapping void a(@RequestParam Long a) { users.sorted("" + a); }',
      '@GetMapping void a(@RequestParam Order a) { users.sorted("" + a); }',
    ],
    [
      'sql-injection critical',
      '@PostMapping void a(@RequestBody Filter f) { users.sorted(f.getBy()); }',
      '@PostMapping void a(@RequestBody Filter f) { users.sorted(f.getPage() + " " + f.getOrder()); }',
    ],
    [
      'cross-site-scripting',
      '@GetMapping String a(@RequestParam String a) { return "<p>" + a; }',
      '@GetMapping(produces = "text/plain") String a(@RequestParam String a) { return "<p>" + a; }',
    ],
    ['sql-injection high', `public void a(String a) { em.createQuery("FROM T WHERE a = '" + a + "'"); }`],
  ],
  1,
)
