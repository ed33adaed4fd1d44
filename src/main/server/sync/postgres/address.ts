import { getCACertificates } from 'node:tls'
import type { ClientConfig } from 'pg'
import { parse, toClientConfig } from 'pg-connection-string'
import { Problem } from '../../../../api/problem'
import type { Place } from '../../../../api/sync'

const SSL_MODES = ['disable', 'allow', 'prefer', 'require', 'verify-ca', 'verify-full']
const FILE_OPTIONS = ['sslrootcert', 'sslcert', 'sslkey']
const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/i

/** Nothing but the client's settings holds the password. */
export interface Address {
  place: Place
  config: ClientConfig
}

/** Away from loopback it asks for TLS and a trusted certificate, unless the address has an `sslmode` of its own. */
export function readAddress(text: string): Address {
  const url = URL.parse(text.trim())
  if (!url || !/^postgres(ql)?:$/.test(url.protocol) || url.hash) throw new Problem('badAddress')
  const options = url.searchParams
  const unknown = [...options.keys()].find((name) => !['sslmode', 'password', ...FILE_OPTIONS].includes(name))
  if (unknown !== undefined) throw new Problem('badAddressOption', { name: unknown })
  const mayBePlain = LOOPBACK.test(url.hostname) && !FILE_OPTIONS.some((name) => options.has(name))
  const mode = options.get('sslmode') ?? (mayBePlain ? 'disable' : 'verify-full')
  if (!SSL_MODES.includes(mode) || (mode === 'verify-ca' && !options.has('sslrootcert'))) {
    throw new Problem('badAddressOption', { name: `sslmode=${mode}` })
  }
  // There is no falling back to plain text, which anyone on the way could bring about.
  options.set('sslmode', mode === 'allow' ? 'prefer' : mode)

  const { host, port = 5432, user, database, password, ssl } = configOf(url)
  if (!host || !user || !database) throw new Problem('badAddress')
  const isChecked = typeof ssl === 'object' && ssl.rejectUnauthorized !== false
  const place: Place = { host, port, user, database, tls: ssl ? (isChecked ? 'checked' : 'unchecked') : 'none' }
  // A school's own authority is in the system's list. The host is named, since the client names none that is a number.
  const trusted = () => [...getCACertificates('default'), ...getCACertificates('system')]
  const tls = typeof ssl === 'object' && { ...ssl, host, ...(isChecked && { ca: ssl.ca ?? trusted() }) }
  // As a function, so that the client looks for a missing password nowhere else.
  const givePassword = () => {
    if (typeof password !== 'string' || !password) throw new Problem('serverWantsPassword', { user })
    return password
  }
  return { place, config: { host, port, user, database, password: givePassword, ssl: tls } }
}

function configOf(url: URL): ClientConfig {
  try {
    return toClientConfig(parse(url.href, { useLibpqCompat: true }))
  } catch (error) {
    const path = error instanceof Error && 'path' in error ? String(error.path) : null
    throw path ? new Problem('noCertificateFile', { path }) : new Problem('badAddress')
  }
}
