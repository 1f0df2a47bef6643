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
  const found = await removedProtection({ base: memorySnapshot(before), head: memorySnapshot(after) }, files, [])
  return found.map(({ severity, cwe }) => `${severity} ${cwe}`)
}

const READ = 'def read(self, name):\n    log(1)\nHERE\n    return open(os.path.join(self.root, name)).read()\n'
const DOTS = '    if ".." in name:\n        raise ValueError(name)'
const ROUTES = 'app.get("/a", listAll)\nHERE\n'
const VIEW = '@app.route("/a")\nHERE\ndef wipe():\n    store.clear()\n'
const CAN_EDIT = 'def can_edit(user, post):\n    if user.id == post.by:\n        return True\n    return HERE\n'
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
  [
    'medium 79',
    'a.go',
    'func kind(t string) string {\nHERE\n\treturn strings.ToLower(t)\n}\n',
    '\t// Prevents XSS.\n\tt = plain[t]',
    '',
  ],
]

const KEPT = [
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
