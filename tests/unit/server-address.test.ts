import { expect, test } from 'vitest'
import { readAddress } from '../../src/main/server/sync/postgres/address'
import { serverProblem } from '../../src/main/server/sync/postgres/faults'

test.each([
  ['db.school.example', '', 'checked'],
  ['192.0.2.7', '', 'checked'],
  ['127.0.0.1.school.example', '', 'checked'],
  ['db.school.example', '?sslmode=require', 'unchecked'],
  ['db.school.example', '?sslmode=allow', 'unchecked'],
  ['db.school.example', '?sslmode=disable', 'none'],
  ['localhost', '', 'none'],
  ['127.0.0.1', '', 'none'],
  ['[::1]', '', 'none'],
  ['localhost', '?sslmode=verify-full', 'checked'],
])('for %s%s, TLS is %s', (host, ending, tls) => {
  const { place, config } = readAddress(` postgres://it:p%40ss@${host}/school${ending}\n`)
  expect(place).toEqual({ host: host.replace(/[[\]]/g, ''), port: 5432, user: 'it', database: 'school', tls })
  expect(config.password()).toBe('p@ss')
  expect(config.ssl && config.ssl.rejectUnauthorized !== false).toBe(tls === 'checked')
})

test.each([
  ['', 'not a server’s address'],
  ['db.school.example', 'not a server’s address'],
  ['https://it:secret@db.school.example/school', 'not a server’s address'],
  ['postgres://it:secret@db.school.example', 'not a server’s address'],
  ['postgres://db.school.example/school', 'not a server’s address'],
  ['postgres://it:secret#1@db.school.example/school', 'not a server’s address'],
  ['postgres://it:secret@localhost/school?host=db.school.example', 'cannot use: host.'],
  ['postgres://it:secret@localhost/school?sslmode=yes', 'cannot use: sslmode=yes.'],
])('"%s" is refused', (address, message) => {
  expect(() => readAddress(address)).toThrow(message)
})

test.each([
  [{ code: 'ENOTFOUND' }, 'serverNotFound'],
  [{ code: 'EHOSTUNREACH' }, 'serverSilent'],
  [{ code: 'CERT_HAS_EXPIRED' }, 'certificateOutOfDate'],
  [{ code: '28000' }, 'serverRefusesPc'],
  [{ code: '53100' }, 'serverFull'],
  [{ code: 'XX001' }, 'serverFailed'],
])('a failure with %o is %s', (details, code) => {
  const { place } = readAddress('postgres://it:secret@db.school.example/school')
  const { data, message } = serverProblem(Object.assign(new Error('secret'), details), place, false)
  expect(data.code).toBe(code)
  expect(message).not.toMatch(/secret|undefined/)
})
