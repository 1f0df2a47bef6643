// The scanner's worst case against bandit: many small files, each with a flaw to trace and report.
import assert from 'node:assert/strict'
import { bandit } from '../speed/downloads.js'
import { type Row, scratch, sideBySide, timed } from '../speed/measure.js'
import { write } from '../speed/repositories.js'
import { scan } from './timed-scan.js'

const FILES = 1200
const SINKS = [
  'os.system("ping " + value)',
  'sqlite3.connect("app.db").execute(f"SELECT * FROM orders WHERE id = {value}")',
  'eval(value)',
  'open("/srv/files/" + value).read()',
]

const handler = (index: number): string => `import os
import sqlite3

from flask import Blueprint, jsonify, request

routes = Blueprint("routes${index}", __name__)


def tidy(text):
    return text.strip() if text else ""


@routes.route("/items/${index}", methods=["GET"])
def list_items${index}():
    page = int(request.args.get("page", "1"))
    items = [{"id": number, "name": f"item {number}"} for number in range(page * 10, page * 10 + 10)]
    return jsonify(items)


@routes.route("/items/${index}", methods=["POST"])
def handle${index}():
    fields = {"kind": "plain", "value": request.form.get("value")}
    value = tidy(fields["value"])
    if len(value) > 200:
        return jsonify(error="too long"), 400
    try:
        result = ${SINKS[index % SINKS.length]}
    except OSError:
        return jsonify(error="failed"), 500
    return jsonify(result=str(result))
`

export function handlers(): Row[] {
  const dir = scratch()
  write(dir, Object.fromEntries(Array.from({ length: FILES }, (_, index) => [`app/view${index}.py`, handler(index)])))
  const program = bandit()
  const { value, rival } = sideBySide(5, {
    value() {
      const { ms, report } = scan(dir)
      assert.ok(report.findings.length > 0, 'no flaw was found')
      return ms
    },
    rival: () => timed(dir, [program, '--quiet', '--exit-zero', '--format=json', '--recursive', '.']).ms,
  })
  const work = `Scanning ${FILES} generated Flask handlers, each with a flaw`
  return [{ work, value, unit: 'ms', against: { name: 'bandit', value: rival }, atMost: 0.5 }]
}
