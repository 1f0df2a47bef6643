import { pairs } from '../pairs.js'

const FIELDS = `import java.util.*;
@RestController class A {
  static final Set<String> SORTS = Set.of("a"); static final Path ROOT = Paths.get("/srv"); enum Sort { A, B }
  JdbcTemplate jdbc; EntityManager em; RestTemplate rest; WebClient web; LdapTemplate ldap; DSLContext dsl;
`

pairs(
  {
    'A.java': `${FIELDS}@GetMapping Object get(@RequestParam String x, @RequestBody Map<String, String> m, MultipartFile f) {\nHERE\n} }`,
  },
  [
    [
      'sql-injection',
      'jdbc.update("SET " + m.keySet().stream().map(k -> k + "=?").collect(Collectors.joining(",")));',
      'jdbc.update("SET " + m.keySet().stream().filter(SORTS::contains).collect(Collectors.joining(",")));',
      'jdbc.update("IN " + Arrays.stream(x.split(",")).map(Long::parseLong).map(String::valueOf).collect(Collectors.joining(",")));',
      'jdbc.update("IN " + String.join(",", Collections.nCopies(m.size(), "?")));',
      'jdbc.update("BY " + Sort.valueOf(x.toUpperCase()).name());',
      'jdbc.update("BY " + ("desc".equalsIgnoreCase(x) ? "DESC" : "ASC"));',
      'Assert.isTrue(SORTS.contains(x), "no"); jdbc.update("BY " + x);',
      'Preconditions.checkArgument(x.matches("[a-z]+")); jdbc.update("BY " + x);',
    ],
    ['sql-injection', 'm.forEach((k, v) -> jdbc.update("SET " + k));'],
    [
      'sql-injection',
      'jdbc.update("IN " + Arrays.stream(x.split(",")).map(String::trim).collect(Collectors.joining(",")));',
    ],
    ['sql-injection', 'jdbc.update("BY " + StringUtils.defaultIfBlank(x, "a"));'],
    ['sql-injection', 'jdbc.update("BY " + Objects.requireNonNullElse(x, "a"));'],
    ['sql-injection', 'dsl.select().where("a = " + x);', 'dsl.select().where("a = ?", x);'],
    ['sql-injection', 'DSL.field(x);'],
    ['command-injection', 'new ProcessBuilder(x.split(" ")).start();', 'new ProcessBuilder("ls", x).start();'],
    [
      'command-injection',
      'List<String> c = new ArrayList<>(List.of("sh", "-c")); c.add("ls " + x); new ProcessBuilder(c).start();',
    ],
    ['code-injection', 'Velocity.evaluate(c, w, "a", x);'],
    ['code-injection', 'new Template("a", new StringReader(x), cfg);'],
    ['code-injection', 'Context.create().eval("js", x);'],
    [
      'unsafe-deserialisation',
      'new ObjectInputStream(new ByteArrayInputStream(Base64.getDecoder().decode(x))).readObject();',
    ],
    [
      'unsafe-deserialisation',
      'Kryo k = new Kryo(); k.setRegistrationRequired(false); k.readClassAndObject(new Input(f.getInputStream()));',
    ],
    [
      'path-traversal',
      'f.transferTo(ROOT.resolve(f.getOriginalFilename()));',
      'Path p = ROOT.resolve(x).normalize(); if (!p.startsWith(ROOT)) throw new E(); Files.readString(p);',
      'Path p = ROOT.resolve(x).normalize(); if (!p.getParent().equals(ROOT)) throw new E(); Files.readString(p);',
      'Files.copy(f.getInputStream(), ROOT.resolve(UUID.randomUUID() + ".a"));',
      'Files.write(ROOT.resolve("a"), f.getBytes());',
      'try (var in = f.getInputStream()) { Files.copy(in, ROOT.resolve("a")); }',
    ],
    ['path-traversal', 'return new UrlResource(ROOT.resolve(x).toUri());'],
    ['path-traversal', 'return new ClassPathResource("a/" + x);'],
    ['path-traversal', 'return loader.getResource("file:/a/" + x);'],
    [
      'cross-site-scripting',
      'return ResponseEntity.ok().header("Content-Type", "text/html").body("a " + x);',
      'return ResponseEntity.ok().contentType(MediaType.TEXT_PLAIN).body("<p>" + x);',
    ],
    ['cross-site-scripting', 'return Response.ok("<p>" + x).type("text/html").build();'],
    [
      'request-forgery',
      'web.get().uri(x).retrieve();',
      'web.get().uri("/a/{b}", x).retrieve();',
      'URI u = URI.create(x); if (!SORTS.contains(u.getHost())) throw new E(); rest.getForObject(u, A.class);',
      'rest.getForObject(UriComponentsBuilder.fromHttpUrl("https://a.io").queryParam("a", x).toUriString(), A.class);',
    ],
    ['request-forgery', 'rest.getForObject(UriComponentsBuilder.fromHttpUrl(x).path("/a").toUriString(), A.class);'],
    ['request-forgery', 'ImageIO.read(new URL(x));'],
    ['request-forgery', 'new Request.Builder().url(x).build();'],
    ['request-forgery', 'ClientBuilder.newClient().target(x);'],
    ['open-redirect', 'return ResponseEntity.status(302).location(URI.create(x)).build();'],
    ['open-redirect', 'HttpHeaders h = new HttpHeaders(); h.setLocation(URI.create(x));'],
    ['open-redirect', 'return ResponseEntity.status(302).header(HttpHeaders.LOCATION, x).build();'],
    [
      'ldap-injection',
      'LdapQueryBuilder.query().filter("(a=" + x + ")");',
      'ldap.search(LdapQueryBuilder.query().where("a").is(x), mapper);',
    ],
    ['ldap-injection', 'ldap.authenticate("", "(a=" + x + ")", "b");'],
    [
      'xml-external-entity',
      'TransformerFactory.newInstance().newTransformer().transform(new StreamSource(f.getInputStream()), out);',
    ],
    [
      'xml-external-entity',
      'SchemaFactory.newInstance(N).newSchema(s).newValidator().validate(new StreamSource(new StringReader(x)));',
    ],
    [
      'weak-random',
      'String otp = String.format("%06d", new Random().nextInt(9));',
      'String otp = "" + new SecureRandom().nextInt(9);',
    ],
    ['weak-cipher', 'Cipher.getInstance("DESede/CBC/PKCS5Padding");'],
    ['disabled-tls-check', 'SSLContexts.custom().loadTrustMaterial(null, (c, a) -> true);'],
    ['disabled-tls-check', 'SslContextBuilder.forClient().trustManager(InsecureTrustManagerFactory.INSTANCE);'],
    [
      'insecure-cookie',
      'Cookie c = new Cookie("session", id); c.setHttpOnly(true); response.addCookie(c);',
      'Cookie c = new Cookie("session", id); c.setSecure(true); response.addCookie(c);',
    ],
  ],
)

pairs({ 'A.java': `${FIELDS}HERE\n}` }, [
  [
    'xml-external-entity',
    '@POST void a(InputStream in) { DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(in); }',
  ],
  ['sql-injection critical', 'record Q(String a) {} @POST void a(Q q) { jdbc.update("BY " + q.a()); }'],
  [
    'sql-injection critical',
    '@GetMapping void a(SearchCriteria q) { jdbc.update("BY " + q.getA()); }',
    '@GetMapping void a(Principal q) { jdbc.update("BY " + q.getName()); }',
  ],
  ['sql-injection critical', '@PostMapping void a(HttpEntity<String> e) { jdbc.update(e.getBody()); }'],
  ['sql-injection critical', '@Get("/{a}") void a(String a) { jdbc.update("BY " + a); }'],
  ['sql-injection critical', 'void a(HttpExchange e) { jdbc.update(e.getRequestURI().getQuery()); }'],
  [
    'sql-injection critical',
    'io.javalin.Javalin app; void a() { app.get("/", ctx -> jdbc.update(ctx.queryParam("a"))); }',
  ],
  ['sql-injection critical', 'void a() { spark.Spark.get("/", (req, res) -> jdbc.update(req.queryParams("a"))); }'],
  ['sql-injection critical', 'void a(RoutingContext c) { jdbc.update(c.request().getParam("a")); }'],
  [
    'cross-site-scripting',
    'io.javalin.Javalin app; void a() { app.get("/", ctx -> ctx.html("<p>" + ctx.queryParam("a"))); }',
  ],
  [
    'cross-site-scripting',
    '@GetMapping(produces = "text/html") ResponseEntity<String> a(String a) { return ResponseEntity.ok("Hi " + a); }',
  ],
])

pairs(
  {
    'A.java':
      'class A { @GetMapping String a(@RequestParam String q, Model m) { m.addAttribute("q", q); return "a"; } }',
    'templates/a.html': 'HERE',
  },
  [['cross-site-scripting', '<p th:utext="${q}">', '<p th:text="${q}">']],
)
