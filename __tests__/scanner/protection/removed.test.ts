import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { memorySnapshot } from '../../../src/change/memory-snapshot.js'
import { removedProtection } from '../../../src/scanner/protection/removed.js'
import { seeded } from '../../support/fuzz.js'

async function losses(before, after) {
  const files = Object.keys(after).map((path) => ({
    path,
    kind: 'file',
    status: 'modified',
    oldPath: path in before ? path : undefined,
  }))
  const found = await removedProtection(
    { base: memorySnapshot(before), head: memorySnapshot(after), files, outside: [] },
    files,
    [],
  )
  return found.map(({ severity, cwe }) => `${severity} ${cwe}`)
}

const READ = 'def read(self, name):\n    log(1)\nHERE\n    return open(os.path.join(self.root, name)).read()\n'
const DOTS = '    if ".." in name:\n        raise ValueError(name)'
const ROUTES = 'app.get("/a", listAll)\nHERE\n'
const VIEW = '@app.route("/a")\nHERE\ndef wipe():\n    store.clear()\n'
const CAN_EDIT = 'def can_edit(user, post):\n    if user.id == post.by:\n        return True\n    return HERE\n'
const SAVE = 'def save(self, name):\n    log(1)\nHERE\n    store.put_away(name, self.owner)\n'
const ROW = 'function row(user) {\n  const id = user.id\n  return { id, name: HERE }\n}\n'
const FIND = 'async function load(req) {\n  return Note.findOne({ id: req.params.idHERE })\n}\n'
const ACTION = 'class Notes < Base\n  def wipe\n    log(1)\n    HERE\n    @note.destroy(params)\n  end\nend\n'
const HANDLER = '<?php\nfunction wipe($request, $note) {\n  log(1);\n  HERE\n  $note->delete($request, $id);\n}\n'
const CONTROLLER = 'class PostsController < ApplicationController\nHERE\n\n  def show\n  end\nend\n'

/** What is expected; the file; the code around `HERE`; what stood there; and what stands there now. */
const LOSSES = [
  ['high 22', 'a.py', READ, DOTS, ''],
  ['high 22', 'a.py', READ, DOTS, DOTS.replace(/^ {4}/gm, '    # ')],
  ['high 22', 'a.py', READ, '    name = secure_filename(name)', ''],
  ['high 22', 'a.py', READ, '    if name not in ALLOWED:\n        raise KeyError(name)', ''],
  [
    'high 78',
    'a.php',
    '<?php\nfunction size($dir) {\n  return exec("du " . HERE);\n}\n',
    'escapeshellarg($dir)',
    '$dir',
  ],
  [
    'high 918',
    'a.go',
    'func Send(u string) {\nHERE\n\thttp.Get(u)\n}\n',
    '\tif isPrivateURL(u) {\n\t\treturn\n\t}',
    '',
  ],
  ['high 79', 'a.js', 'function show(user) {\n  box.HERE = user.name\n}\n', 'textContent', 'innerHTML'],
  ['high 79', 'a.js', 'function show(user) {\n  box.innerHTML = HERE\n}\n', 'DOMPurify.sanitize(user.bio)', 'user.bio'],
  ['high 79', 'a.vue', '<template>\n  HERE\n</template>\n', '<p>{{ post.title }}</p>', '<p v-html="post.title"></p>'],
  [
    'high 79',
    'a.tsx',
    'const A = () => HERE\n',
    '<p>{post.title}</p>',
    '<p dangerouslySetInnerHTML={{ __html: post.title }} />',
  ],
  ['high 79', 'a.blade.php', '<p>HERE</p>\n', '{{ $user->name }}', '{!! $user->name !!}'],
  ['high 79', 'a.html.twig', '<p>HERE</p>\n', '{{ user.name }}', '{{ user.name|raw }}'],
  ['high 79', 'a.jsp', '<p>HERE</p>\n', '<c:out value="${user.name}"/>', '${user.name}'],
  ['medium 79', 'a.html', '<p>HERE</p>\n', '{{ page.html }}', '{{ page.html|safe }}'],
  [
    'high 89',
    'a.rb',
    'def find\n  HERE\nend\n',
    'db.execute("SELECT a FROM t WHERE b = ?", @b)',
    'db.execute("SELECT a FROM t WHERE b = #{@b}")',
  ],
  ['high 611', 'a.py', 'def load(text):\n    return etree.XMLParser(HERE)\n', 'resolve_entities=False', ''],
  ['high 862', 'a.py', VIEW, '@login_required', ''],
  ['high 862', 'a.js', ROUTES, 'app.delete("/a", requireAdmin, wipe)', 'app.delete("/a", wipe)'],
  ['high 862', 'a.js', ROUTES, 'app.delete(\n  "/a",\n  requireAdmin,\n  wipe,\n)', 'app.delete(\n  "/a",\n  wipe,\n)'],
  [
    'high 862',
    'a.js',
    ROUTES,
    'app.delete("/a", requireAdmin, wipe)',
    `app.delete("/a", wipe)${'\nf()'.repeat(5)}\napp.put("/b", requireAdmin, add)`,
  ],
  ['high 862', 'a.rb', CONTROLLER, '  before_action :authenticate_user!', ''],
  [
    'high 862',
    'A.java',
    'class A {\nHERE\n  @GetMapping("/a")\n  public void wipe() {\n  }\n}\n',
    '  @PreAuthorize("hasRole(\'ADMIN\')")',
    '',
  ],
  ['high 862', 'a.php', "<?php\nRoute::get('/a', [A::class, 'b'])HERE;\n", "->middleware('auth')", ''],
  [
    'high 862',
    'a.php',
    '<?php\nfunction wipe($post) {\nHERE\n  $post->delete();\n}\n',
    "  Gate::authorize('delete', $post);",
    '',
  ],
  ['high 862', 'a.js', 'function isAdmin(user) {\n  return HERE\n}\n', 'user.role === "admin"', 'true'],
  ['high 862', 'a.js', 'function isAdmin(user) {\n  log(user)\n  return user.role === 1HERE\n}\n', '', ' || true'],
  ['high 862', 'a.py', CAN_EDIT, 'False', 'True'],
  ['medium 862', 'a.py', VIEW, '@admin_required', '@login_required'],
  ['medium 862', 'a.js', ROUTES, 'app.get("/admin", requireAdmin, wipe)', 'app.get("/admin", requireLogin, wipe)'],
  ['medium 183', 'a.py', 'ALLOWED_HOSTS = [\n    "a.org",\nHERE\n]\n', '', '    "*",'],
  ['medium 183', 'a.js', 'const allowedOrigins = [HERE]\n', '"https://a.org"', '"*"'],
  ['medium 862', 'a.rb', CONTROLLER, '', '  skip_before_action :authenticate_user!'],
  ['high 79', 'a.js', ROW, 'escapeHtml(user.name)', 'user.name'],
  ['high 79', 'a.js', ROW, 'user.name.escapeHtml()', 'user.name'],
  ['medium 79', 'a.py', 'def page(name):\n    return render_template("a.html", name=HERE)\n', 'escape(name)', 'name'],
  ['high 79', 'a.js', ROW, 'user.name.replace(/</g, "&lt;")', 'user.name'],
  ['high 22', 'a.py', SAVE, DOTS, ''],
  ['high 79', 'a.js', ROW, 'he.encode(user.name)', 'user.name'],
  ['high 79', 'a.js', ROW, 'html.EscapeString(user.name)', 'user.name'],
  ['high 22', 'a.js', ROW, 'validateStorePath(user.name)', 'user.name'],
  ['high 90', 'a.php', '<?php\nfunction find($a) {\n  return ldap_search($l, HERE);\n}\n', 'quote_string($a)', '$a'],
  ['high 862', 'a.php', '<?php\nfunction wipe($r) {\nHERE\n  $r->store->clear();\n}\n', '  $this->checkToken($r);', ''],
  [
    'high 79',
    'a.js',
    'function row(user) {\n  return {\n    ...user,\nHERE\n  }\n}\n',
    '    bio: escapeHtml(user.bio),',
    '',
  ],
  [
    'high 918',
    'a.py',
    SAVE,
    '    host = urlparse(name).hostname\n    if is_private_host(host):\n        raise Refused()',
    '',
  ],
  ['medium 20', 'a.py', SAVE, '    if name.endswith("~"):\n        raise ValueError("invalid name")', ''],
  ['medium 20', 'a.py', SAVE, '    validate_name(name)', ''],
  ['high 20', 'a.py', SAVE, '    # An attacker could forge a line.\n    validate_name(name)', ''],
  [
    'high 862',
    'a.rb',
    'def load_user\n  @user = User.find(id)\nHERE\nend\n',
    '  authorize! :manage, @user if other?(id)',
    '',
  ],
  ['high 862', 'a.py', SAVE, '    if self.owner.id != request.user.id:\n        raise Http404', ''],
  ['high 639', 'a.js', FIND, ', userId: req.user.id', ''],
  ['medium 20', 'a.js', 'function poll(url) {\n  return HERE(url)\n}\n', 'safeFetch', 'fetch'],
  ['medium 918', 'a.py', 'def poll(url):\n    return requests.get(urlHERE)\n', ', allow_redirects=False', ''],
  ['high 915', 'a.rb', 'def update\n  @user.update(params.HERE)\nend\n', 'permit(:name)', 'permit!'],
  [
    'high 862',
    'a.py',
    'HERE\ndef wipe():\n    pass\n',
    '@app.route("/a")\n@login_required',
    '@login_required\n@app.route("/a")',
  ],
  [
    'high 79',
    'a.js',
    'function show(tag) {\n  list.append(HERE)\n}\n',
    '$("<li>").text(tag.name)',
    '"<li>" + tag.name + "</li>"',
  ],
  [
    'high 79',
    'a.go',
    'func kind(t string) string {\nHERE\n\treturn strings.ToLower(t)\n}\n',
    '\t// Prevents XSS.\n\tt = plain[t]',
    '',
  ],
  ['high 79', 'a.py', SAVE, '    name = format_html("<b>{}</b>", name)', '    name = mark_safe(f"<b>{name}</b>")'],
  ['high 79', 'a.html', '<p>HERE</p>\n', '{{ a.body|markdown|bleach|safe }}', '{{ a.body|markdown|safe }}'],
  ['high 79', 'a.vue', '<template>\n  <p v-html="HERE"></p>\n</template>\n', 'sanitize(a.body)', 'a.body'],
  ['high 89', 'a.rb', ACTION, 'Note.where(name: name)', `Note.where("name = '#{name}'")`],
  ['high 639', 'a.rb', ACTION, '@note = @team.notes.find(params[:id])', '@note = Note.find(params[:id])'],
  ['medium 639', 'a.py', SAVE, '    a = Note.objects.filter(by=request.user)', '    a = Note.objects.all()'],
  ['high 862', 'a.py', SAVE, '    if not name.shown_to(request.user):\n        raise Http404', ''],
  ['high 862', 'a.php', HANDLER, 'if ($note->team_id != $request->team_id) {\n    return null;\n  }', ''],
  ['high 862', 'a.php', HANDLER, 'if (hasAccess($note)) {\n    touch();\n  } else {\n    abort(403);\n  }', 'touch();'],
  [
    'high 862',
    'a.php',
    '<?php\n/**\n * @Route("/a")\nHERE\n */\nfunction wipe() {\n}\n',
    ' * @IsGranted("EDIT")',
    ' *',
  ],
  ['medium 862', 'a.php', HANDLER, 'checkWriteAccess($note);', 'checkAccess($note);'],
  ['high 20', 'a.php', HANDLER, 'check_parameter($_GET["id"], $id);', ''],
  ['medium 20', 'a.php', HANDLER, '$id = (int) $request->id;', '$id = $request->id;'],
  ['high 915', 'a.php', HANDLER, '$note->fill($request->only("a"));', '$note->fill($request->all());'],
  ['medium 352', 'a.js', ROW, 'send(user.name, { csrfToken })', 'send(user.name)'],
  ['medium 601', 'a.js', 'function isSafeRedirect(to) {\n  return to[0] === "/"HERE\n}\n', ' && to[1] !== slash', ''],
  ['medium 862', 'a.php', HANDLER, 'if ($note && $me->can("x", $note)) touch();', 'if ($note) touch();'],
  ['medium 79', 'a.hbs', '<td class="">{{HERE}}</td>\n', 'escape(a.body)', 'a.body'],
  ['medium 693', 'a.py', SAVE, '    # Against denial of service.\n    name = name[:99]', ''],
]

const KEPT = [
  ['a file that is no longer included', 'a.php', HANDLER, "require_api( 'access_api.php' );", ''],
  [
    'a look-up that moved out of a test of its owner',
    'a.go',
    'func save(p Note) {\nHERE\n\t\tmove(old)\n\t}\n}\n',
    '\tif p.ProjectID != nil {\n\t\told := GetNote(s, p.ID)',
    '\told := GetNote(s, p.ID)\n\tif p.ProjectID != nil {',
  ],
  [
    'one base name for another',
    'a.go',
    'func read(name string) {\n\tos.Open(HERE)\n}\n',
    'filepath.Base(name)',
    'path.Base(name)',
  ],
  [
    'a value that is now cleaned where it is made',
    'a.php',
    '<?php\nfunction size($a) {\nHERE\n}\n',
    `  $tool = $a;\n${'  log(1);\n'.repeat(15)}  exec(escapeshellcmd($tool));`,
    `  $tool = vetted($a);\n${'  log(1);\n'.repeat(15)}  exec($tool);`,
  ],
  ['a check with other arguments', 'a.php', HANDLER, 'checkAccess($note->owner);', 'checkAccess($note);'],
  ['a check that gave way to a stricter one', 'a.php', HANDLER, 'checkUser($request->id);', 'checkWriteAccess($note);'],
  [
    'a refusal that loses its exception',
    'a.php',
    HANDLER,
    'if (!$isOwner && $note->isLocked()) {\n    abort(403);\n  }',
    'if ($note->isLocked()) {\n    abort(403);\n  }',
  ],
  [
    'a guard laid out anew',
    'a.py',
    'class A(View):\n    permission_classes = [HERE]\n',
    'IsAuthenticated',
    '\n        IsAuthenticated,\n    ',
  ],
  ['a constant printed raw', 'a.blade.php', '<p>HERE</p>\n', '{{ BASE_URL }}', '{!! BASE_URL !!}'],
  ['a guard that throws', 'a.js', 'function isAdmin(user) {\n  assertRole(user)\n  return HERE\n}\n', 'user', 'true'],
  ['one privilege for another', 'a.py', VIEW, '@admin_required', '@staff_member_required'],
  ['a guard that still refuses', 'a.py', CAN_EDIT.replace('True', 'False'), 'user.active', 'True'],
  ['a wildcard in another list', 'a.py', 'ALLOWED_HOSTS = ["a.org"]\nFIELDS = [HERE]\n', '"a"', '"*"'],
  ['a setting', 'a.js', 'HERE\nstart(app, port)\n', 'exports.requireAuthentication = false', ''],
  [
    'replaced by another check',
    'a.py',
    READ,
    DOTS,
    '    if not is_inside(self.root, name):\n        raise ValueError(name)',
  ],
  ['replaced by an unknown call', 'a.py', READ, DOTS, '    name = self.vet(name)'],
  ['a test for an empty value', 'a.py', READ, '    if not name:\n        return None', ''],
  ['a renamed decorator', 'a.py', VIEW, '@login_required', '@members'],
  ['renamed middleware', 'a.js', ROUTES, 'app.delete("/a", requireAdmin, wipe)', 'app.delete("/a", gate, wipe)'],
  [
    'middleware that moved to the router',
    'a.js',
    ROUTES,
    'app.delete("/a", requireAdmin, wipe)',
    'app.use(requireAdmin)\napp.delete("/a", wipe)',
  ],
  ['a deleted route', 'a.js', ROUTES, 'app.delete("/a", requireAdmin, wipe)', ''],
  [
    'a deleted view',
    'a.py',
    'HERE\n@app.route("/b")\ndef other():\n    pass\n',
    VIEW.replace('HERE', '@login_required'),
    '',
  ],
  ['a deleted function', 'a.py', 'HERE\ndef other(name):\n    return open(name)\n', READ.replace('HERE', DOTS), ''],
  [
    'escaping that is no longer needed',
    'a.js',
    'function show(user) {\n  box.HERE\n}\n',
    'innerHTML = escapeHtml(user.name)',
    'textContent = user.name',
  ],
  [
    'a check that went with its sink',
    'a.py',
    'def read(name):\nHERE\n    return known[name]\n',
    `${DOTS}\n    open(name)`,
    '',
  ],
  [
    'a reworded warning',
    'a.py',
    SAVE,
    '    # Prevents XSS.\n    name = name[:9]',
    '    # Against XSS.\n    name = name[:8]',
  ],
  ['an owner under another name', 'a.js', FIND, ', userId: req.user.id', ', ownerId: me'],
  [
    'a renamed variable',
    'a.js',
    'function read(a) {\nHERE\n}\n',
    '  const safeName = f(a)\n  g(safeName)',
    '  const name = f(a)\n  g(name)',
  ],
  [
    'escaping that gave way to a bound parameter',
    'a.js',
    'function find(a) {\n  return db.query(HERE)\n}\n',
    '"SELECT b FROM t WHERE a = " + db.escape(a)',
    '"SELECT b FROM t WHERE a = ?", [a]',
  ],
  [
    'the same, over two lines',
    'a.php',
    '<?php\nfunction find($a) {\nHERE\n}\n',
    '  $a = addslashes($a);\n  return $db->query("SELECT b FROM t WHERE a = \'$a\'");',
    '  return $db->query("SELECT b FROM t WHERE a = ?", [$a]);',
  ],
  [
    'the same, in Python',
    'a.py',
    'def find(a):\nHERE\n',
    '    cur.execute("SELECT b FROM t WHERE a = \'%s\'" % escape_string(a))',
    '    cur.execute("SELECT b FROM t WHERE a = %s", (a,))',
  ],
  [
    'quoting that gave way to a list of arguments',
    'a.py',
    'def size(a):\n    return subprocess.run(HERE)\n',
    '"du " + shlex.quote(a), shell=True',
    '["du", a]',
  ],
  ['markup that became text', 'a.js', 'function show(a) {\n  return HERE\n}\n', '`<b>${escapeHtml(a)}</b>`', 'a'],
  [
    'a check that moved into a helper',
    'a.py',
    'HERE\n    return open(name)\n',
    `def read(name):\n${DOTS}`,
    `def vet(name):\n${DOTS}\n\ndef read(name):\n    vet(name)`,
  ],
  [
    'a feature that went with its warning',
    'a.js',
    'const app = start()\nHERE\napp.listen(80)\n',
    'app.get("/a", show)\napp.set("a", 1)\nconst b = 2\napp.run(b)\nfunction show(req, res) {\n  // Prevents path traversal.\n  res.sendFile(basename(req.query.a))\n}',
    'app.set("a", 1)\nconst b = 2\napp.run(b)',
  ],
  ['a call that translates', 'a.php', '<?php\nfunction label($a) {\n  return HERE;\n}\n', '__($a)', '$a'],
  ["a minifier's name", 'a.js', ROW, 'e(user.name)', 'user.name'],
  ['a look-up in a browser', 'a.jsx', FIND, ', userId: req.user.id', ''],
  ['a docstring', 'a.py', 'def save(name):\nHERE\n    keep(name)\n', '    """Raise if name is an invalid path."""', ''],
  ['a translation', 'a.blade.php', '<p>HERE</p>\n', "{{ __('a.b') }}", "{!! __('a.b') !!}"],
  ["Underscore's escaping tag", 'a.html', '<p>HERE</p>\n', '<%= title %>', '<%- title %>'],
  [
    'a hidden button',
    'a.tsx',
    'function A({ user }) {\nHERE\n  return <b>{user.name}</b>\n}\n',
    '  if (!user.isAdmin) return null',
    '',
  ],
]

const edited = (path, around, ...versions) =>
  losses(...versions.map((code) => ({ [path]: around.replace('HERE', () => code) })))

describe('removed', () => {
  test.each(LOSSES)('%s in %s: %#', async (expected, path, around, before, after) => {
    expect(await edited(path, around, before, after)).toEqual([expected])
    expect(await edited(path, around, after, before)).toEqual([])
  })

  test('a helper that holds a check is protection under any name', async () => {
    const helper = `def place(name):\n${DOTS}\n    return name\n`
    const read = (name) => `def read(name):\n    return open(${name})\n`
    expect(await losses({ 'a.py': helper + read('place(name)') }, { 'a.py': read('name') })).toEqual(['high 22'])
  })
})

test('a deleted test that names an attack is told at the code that the change edits', async () => {
  const code = (value) => `def tag(name):\n    return ${value}\n`
  const before = { 'a.py': code('name[:20]'), 'test_a.py': 'def test_tag_prevents_xss():\n    pass\n' }
  expect(await losses(before, { 'a.py': code('name'), 'test_a.py': '' })).toEqual(['high 79'])
  expect(await losses(before, { 'a.py': code('name[:20]'), 'test_a.py': '' })).toEqual([])
})

test('a deleted test does not block when a whole feature goes with it, or when it only tries an attack', async () => {
  const code = (value) => `def tag(name):\n    return ${value}\n`
  const after = { 'a.py': code('name'), 'b.py': '', 'test_a.py': '' }
  const before = (test, feature) => ({ 'a.py': code('name[:20]'), 'b.py': feature, 'test_a.py': test })
  const feature = `def report(a):\n${'    a += 1\n'.repeat(70)}`
  expect(await losses(before('def test_prevents_xss():\n    pass\n', feature), after)).toEqual(['medium 79'])
  expect(await losses(before('assert tag("<img onerror=f>")\n', ''), after)).toEqual(['medium 693'])
})

test('a dropped call is a sanitiser if its definition, in any file, uses one', async () => {
  const page = (value) => `<?php\nfunction row($a) {\n  echo '<td>' . ${value};\n}\n`
  const dropping = (body) => {
    const library = `<?php\nfunction cell($a) {\n  return inner($a);\n}\nfunction inner($a) {\n  return ${body};\n}\n`
    return losses({ 'a.php': page('cell($a)'), 'b.php': library }, { 'a.php': page('$a'), 'b.php': library })
  }
  expect(await dropping('htmlspecialchars($a)')).toEqual(['high 79'])
  expect(await dropping('ucfirst($a)')).toEqual([])
})

test('with no sink in sight, a change that adds much, or a new call, may have built the protection anew, and does not block', async () => {
  for (const added of ['a = 1\n'.repeat(50), 'app.use(tidy())']) {
    const after = { 'a.js': ROW.replace('HERE', 'user.name'), 'b.js': added }
    expect(await losses({ 'a.js': ROW.replace('HERE', 'escapeHtml(user.name)') }, after)).toEqual(['medium 79'])
  }
})

describe('not removed', () => {
  test.each(KEPT)('%s', async (_, ...edit) => expect(await edited(...edit)).toEqual([]))

  test('a check that moved to the caller, in another file', async () => {
    const caller = (check) => `def view(name):\n${check}\n    return read(name)\n`
    const before = { 'a.py': READ.replace('HERE', DOTS), 'b.py': caller('') }
    expect(await losses(before, { 'a.py': READ.replace('HERE', ''), 'b.py': caller(DOTS) })).toEqual([])
  })
})

test('any two texts are compared without failing, and layout alone loses nothing', async () => {
  const pieces = [...LOSSES, ...KEPT].flatMap((row) => row.slice(2).flatMap((text) => text.split('\n')))
  const text = fc.array(fc.constantFrom(...pieces), { maxLength: 12 }).map((lines) => lines.join('\n'))
  const property = fc.asyncProperty(text, text, fc.constantFrom('a.py', 'a.js', 'a.erb'), async (one, other, path) => {
    await losses({ [path]: one }, { [path]: other })
    expect(await losses({ [path]: one }, { [path]: one.replaceAll('\n', '\r\n  ') })).toEqual([])
  })
  await fc.assert(property, seeded())
})

test('escaping that moves into the template does not block', async () => {
  const files = (value, output) => ({ 'a.js': ROW.replace('HERE', value), 'a.njk': `<p>{{ ${output} }}</p>` })
  expect(await losses(files('escapeHtml(user.name)', 'name | safe'), files('user.name', 'name'))).toEqual(['medium 79'])
})
