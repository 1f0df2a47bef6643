import fc from 'fast-check'
import { expect, test } from 'vitest'
import { rawOutputs } from '../../../src/scanner/templates/outputs.js'
import { unescapedOutputs } from '../../../src/scanner/templates/unescaped.js'
import { seeded } from '../../support/fuzz.js'

const severities = (path, text) => unescapedOutputs(path, text).map(({ severity }) => severity)

const CASES = [
  [
    'high',
    'a.html.erb',
    '<%= params[:a].html_safe %>',
    '<%= params[:a] %>',
    '<%= raw sanitize(params[:a]) %>',
    '<%= raw params[:a].to_i %>',
    '<%= raw params[:action] %>',
  ],
  ['high', 'a.html.haml', '%p!= params[:a]', '%p= params[:a]', '- if a != params[:a]'],
  [
    'high',
    'a.html',
    '{{ request.args.get("a") | safe }}',
    '{{ request.args.a }} {{ b | safe }}',
    '{{ request.args.a | tojson | safe }}',
  ],
  ['high', 'a.html', '{% autoescape off %}{{ request.GET.a }}{% endautoescape %}'],
  [
    'high',
    'a.jsp',
    '<% String a = request.getParameter("a"); %><%= a %>',
    '<%= page.getURL(request.getParameter("a")) %>',
    '<wiki:Clean><%= request.getParameter("a") %></wiki:Clean>',
    '<%= Encode.forHtml(request.getParameter("a")) %>',
  ],
  [
    'high',
    'a.jsp',
    '<input value="${param.a}">',
    '${fn:escapeXml(param.a)}',
    '${clean (param.a)}',
    '${param.a - 16}',
    '<c:if test="${param.a}">',
    '${param.a == 1 ? "a" : "b"}',
  ],
  ['high', 'a.blade.php', "{!! request('a') !!}", "{{ request('a') }}", "{!! e(request('a')) !!}"],
  ['high', 'a.html.twig', "{{ app.request.query.get('a')|raw }}", "{{ app.request.query.get('a') }}"],
  ['medium', 'a.ejs', '<%- review.text %>', '<%= review.text %>', '<%- body %>', "<%- include('a') %>"],
  ['medium', 'a.tmpl', '{{ .Post.Title | safeHTML }}', '{{ .Post.Title }}'],
]

test.each(CASES)('%s in %s: %s', (severity, path, flawed, ...sound) => {
  expect(severities(path, flawed)).toEqual([severity])
  expect(sound.filter((text) => severities(path, text).length > 0)).toEqual([])
})

test('an output lies inside its text', () => {
  const text = fc
    .array(fc.constantFrom(...CASES.flatMap(([, , flawed]) => flawed.split(' ')), '\n'))
    .map((words) => words.join(' '))
  const property = fc.property(text, fc.constantFrom(...CASES.map(([, path]) => path)), (one, path) =>
    rawOutputs(path, one, true).every(({ at, end, expression }) => one.slice(at, end).includes(expression)),
  )
  fc.assert(property, seeded())
})
