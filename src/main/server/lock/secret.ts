import { randomBytes, scryptSync, timingSafeEqual } from 'node:crypto'

/** scrypt's N. It takes 32 MB, and is quick enough on an old PC for a teacher in the middle of a lesson. */
const COST = 2 ** 15

function derive(secret: string, salt: string, cost: number): Buffer {
  return scryptSync(secret, salt, 32, { N: cost, r: 8, p: 1, maxmem: 2 ** 28 })
}

/** The hash names its own cost, so that a later version can raise it. */
export function hashSecret(secret: string): string {
  const salt = randomBytes(16).toString('hex')
  return ['scrypt', COST, salt, derive(secret, salt, COST).toString('hex')].join(':')
}

export const isHash = (text: unknown) => /^scrypt:\d+:[\da-f]{32}:[\da-f]{64}$/.test(String(text))

export function matchesHash(secret: string, hash: string): boolean {
  const [, cost, salt = '', key = ''] = hash.split(':')
  return timingSafeEqual(derive(secret, salt, Number(cost)), Buffer.from(key, 'hex'))
}
