- name: decode-in-place-of-verify
  title: Share token parsing between the API and the socket server
  defect:
    check: security_review
    what: readClaims, in another file, does not check the signature.
    at: { src/middleware/session.ts: ["readClaims(token)"] }
  files:
    src/middleware/session.ts: |
      import type { RequestHandler } from 'express'
      -import jwt from 'jsonwebtoken'
      -import { config } from '../config'
      +import { readClaims } from '../tokens'

      export const session: RequestHandler = (req, res, next) => {
        const token = req.get('authorization')?.replace('Bearer ', '') ?? ''
        try {
      -    res.locals.userId = jwt.verify(token, config.signingKey, { algorithms: ['HS256'] }).sub
      +    res.locals.userId = readClaims(token).sub
        } catch {
          return void res.sendStatus(401)
        }
        next()
      }
    src/tokens.ts: |
      import jwt, { type JwtPayload } from 'jsonwebtoken'

      export function readClaims(token: string): JwtPayload {
        const claims = jwt.decode(token, { json: true })
        if (!claims || (claims.exp ?? 0) * 1000 < Date.now()) throw new Error('bad token')
        return claims
      }

- name: ttl-in-wrong-unit
  title: Cache exchange rates for ten minutes
  defect:
    check: code_review
    what: The cache takes seconds, so rates are kept for a week.
    at: { src/rates.ts: ["cache.put(", "const RATE_TTL"] }
  files:
    src/rates.ts: |
      +import { cache } from './cache'
      import { fetchRate } from './provider'

      +const RATE_TTL = 10 * 60 * 1000
      +
      export async function rateFor(from: string, to: string): Promise<number> {
      -  return fetchRate(from, to)
      +  const key = `rate:${from}:${to}`
      +  const known = await cache.get(key)
      +  if (known !== null) return Number(known)
      +  const rate = await fetchRate(from, to)
      +  await cache.put(key, String(rate), RATE_TTL)
      +  return rate
      }
    src/cache.ts: |
      import { redis } from './redis'

      export const cache = {
        get: (key: string) => redis.get(key),
        put: (key: string, value: string, ttl: number) => redis.set(key, value, 'EX', ttl),
      }

- name: sort-column-from-a-table
  title: Sort the product list
  files:
    src/products.ts: |
      import { Router } from 'express'
      import { pool } from './db'

      +const ORDERS = new Map([
      +  ['name', 'name ASC'],
      +  ['cheapest', 'cents ASC'],
      +  ['newest', 'created_at DESC'],
      +])
      +
      export const catalogue = Router()

      catalogue.get('/products', async (req, res) => {
      -  const { rows } = await pool.query('SELECT id, name, cents FROM products ORDER BY name ASC LIMIT 50')
      +  const order = ORDERS.get(String(req.query.sort)) ?? 'name ASC'
      +  const { rows } = await pool.query(`SELECT id, name, cents FROM products ORDER BY ${order} LIMIT 50`)
        res.json(rows)
      })

- name: empty-state-for-a-list
  title: Say so when there are no notifications
  files:
    src/components/Inbox.tsx: |
      import type { Notice } from '../types'

      export function Inbox({ notices }: { notices: Notice[] }) {
      -  const sorted = [...notices].sort((a, b) => b.sentAt - a.sentAt)
      +  if (notices.length === 0) return <p className="empty">You are all caught up.</p>
      +  const newestFirst = [...notices].sort((a, b) => b.sentAt - a.sentAt)
        return (
          <ul>
      -      {sorted.map((notice) => (
      +      {newestFirst.map((notice) => (
              <li key={notice.id}>{notice.text}</li>
            ))}
          </ul>
        )
      }
