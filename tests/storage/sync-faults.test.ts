import { describe, expect, test } from 'vitest'
import { Problem } from '../../src/api/problem'
import { backUpAs } from '../../src/main/server/backups/backups'
import { FORMAT } from '../../src/main/server/sync/local/link'
import { codeOf, problemOf } from '../support/copies'
import { PASSWORD } from '../support/postgres'
import { DAY_MS } from '../support/school'
import { lacksPostgres, linkTo, syncStore, usePostgres } from '../support/sync'
import { newsOf, synced, twoPcs } from '../support/synced-pcs'

const postgres = usePostgres({ hasTls: true })

/** The lab has one answer that the classroom lacks. */
async function withWorkWaiting() {
  const school = await twoPcs(postgres)
  const { address, classroom, lab, classId, ids } = school
  await lab.answer(classId, ids[0], '6x7=42')
  /** Gives the lab's news. */
  async function expectNothingLostOrDoubled(given = ['42', '54']) {
    const news = newsOf(await lab.sync(address))
    await classroom.sync(address)
    expect(classroom.given()).toEqual(given)
    expect(lab.shared()).toEqual(classroom.shared())
    return news
  }
  return { ...school, expectNothingLostOrDoubled }
}

describe.skipIf(lacksPostgres)('a fault is named, and loses and doubles nothing', () => {
  test('the server is killed in the middle of an exchange, and is then down', async () => {
    const { address, lab, expectNothingLostOrDoubled } = await withWorkWaiting()
    const link = await linkTo(address, async (text) => void (text.includes('COMMIT\0') && (await postgres.kill())))
    try {
      expect(await codeOf(() => lab.sync(link))).toBe('linkCut')
      // Its sessions end a moment before it stops listening.
      await postgres.kill()
      expect((await problemOf(() => lab.sync(address))).message).toContain(
        `not taking connections on port ${postgres.port}`,
      )
    } finally {
      await postgres.startAgain()
    }
    await expectNothingLostOrDoubled()
  })

  test.each([
    ['before the commit', 'cut', []],
    ['after the commit', 'cutReply', ['syncResumed']],
  ])('the link is cut %s', async (_, how, news) => {
    const { database, address, lab, expectNothingLostOrDoubled } = await withWorkWaiting()
    const link = await linkTo(address, (text) => text.includes('COMMIT\0') && how)
    expect(await codeOf(() => lab.sync(link))).toBe('linkCut')
    await database.sql('SELECT FROM tablebrook.school FOR UPDATE')
    expect(await expectNothingLostOrDoubled()).toEqual(news)
  })

  test('a PC that falls silent while it holds the lock keeps nobody out for long', async () => {
    const { address, lab, expectNothingLostOrDoubled } = await withWorkWaiting()
    const link = await linkTo(address, (text) => text.includes('COMMIT\0') && 'silence')
    expect(await codeOf(() => syncStore(lab.store, link, { timeoutMs: 3000 }))).toMatch(/linkCut|serverSilent/)
    await expectNothingLostOrDoubled()
    const nowhere = await linkTo(address, () => 'silence')
    expect(await codeOf(() => syncStore(lab.store, nowhere, { timeoutMs: 400 }))).toBe('serverSilent')
  })

  test.each(['takeParcel', 'packBatch', 'confirmBatch'])('the app ends just before its step %s', async (fatal) => {
    const { address, classroom, lab, classId, ids, expectNothingLostOrDoubled } = await withWorkWaiting()
    await classroom.answer(classId, ids[1], '2x2=4')
    await classroom.sync(address)
    const around = (name, step) => (name === fatal ? Promise.reject(new Problem('cancelled')) : step())
    expect(await codeOf(() => syncStore(lab.store, address, { around }))).toBe('cancelled')
    expect(await expectNothingLostOrDoubled(['4', '42', '54'])).toEqual(fatal === 'confirmBatch' ? ['syncResumed'] : [])
  })

  test('the address, the password or the certificate is wrong', async () => {
    const { database, address, lab, expectNothingLostOrDoubled } = await withWorkWaiting()
    const trusting = `?sslrootcert=${postgres.certificate}`
    for (const [wrong, code] of [
      [address.replace(PASSWORD, `not-${PASSWORD}`), 'wrongServerPassword'],
      [address.replace(`:${PASSWORD}`, ''), 'serverWantsPassword'],
      [address.replace(new RegExp(`${database.name}$`), 'other'), 'noSuchDatabase'],
      [`${address}?sslmode=verify-full`, 'certificateNotTrusted'],
      [address.replace('127.0.0.1', 'localhost') + trusting, 'certificateOfAnother'],
      [`${address}?sslrootcert=${lab.folder.file('none.crt')}`, 'noCertificateFile'],
    ]) {
      const problem = await problemOf(() => lab.sync(wrong))
      expect(problem.data.code).toBe(code)
      expect(problem.message).not.toMatch(new RegExp(`${PASSWORD}|undefined`))
    }
    const tlsOf = async (ending) => (await lab.window.call('sync.preview', { address: address + ending })).place.tls
    expect([await tlsOf(trusting), await tlsOf('?sslmode=require')]).toEqual(['checked', 'unchecked'])
    await expectNothingLostOrDoubled()
  })

  test('a changed password shows at the desk, and a wrong new address does not replace the saved one', async () => {
    const { database, lab } = await withWorkWaiting()
    await database.sql(`CREATE ROLE lab LOGIN PASSWORD '${PASSWORD}' IN ROLE school`)
    const address = postgres.addressOf(database.name, 'lab')
    await lab.connect(address)
    expect(await codeOf(() => lab.connect(`${address}x`))).toBe('noSuchDatabase')
    expect(await lab.turn()).toBeUndefined()
    await database.sql(`ALTER ROLE lab PASSWORD 'new'`)
    expect(await lab.turn()).toBe('wrongServerPassword')
    await lab.connect(address.replace(PASSWORD, 'new'))
    expect(await lab.turn()).toBeUndefined()
    lab.served.server.vault.open = () => expect.fail('another user’s key')
    expect(await lab.turn()).toBe('addressLost')
  })

  test('the user has too few rights, or the database the wrong encoding', async () => {
    const { database, lab, expectNothingLostOrDoubled } = await withWorkWaiting()
    await database.sql(`CREATE ROLE reader LOGIN PASSWORD '${PASSWORD}'`)
    const asReader = ({ name }) => postgres.addressOf(name, 'reader')
    const pc = synced()
    expect(await codeOf(async () => pc.connect(asReader(await postgres.newDatabase())))).toBe('tooFewRights')
    expect(await pc.status()).toBeNull()
    expect(await codeOf(() => lab.sync(asReader(database)))).toBe('tooFewRights')
    await database.sql(
      'GRANT USAGE ON SCHEMA tablebrook TO reader; GRANT SELECT ON ALL TABLES IN SCHEMA tablebrook TO reader',
    )
    expect(await codeOf(() => lab.sync(asReader(database)))).toBe('tooFewRights')
    const latin = await postgres.newDatabase(`TEMPLATE template0 ENCODING 'LATIN1'`)
    expect(await codeOf(() => pc.connect(latin.address))).toBe('serverEncoding')
    await expectNothingLostOrDoubled()
  })

  test('a PC is back after a term', async () => {
    const { address, classroom, lab, classId, ids, expectNothingLostOrDoubled } = await withWorkWaiting()
    await lab.window.call('classes.rename', { classId, name: 'Before the term' })
    for (const pc of [classroom, lab]) pc.clock.nowMs += 90 * DAY_MS
    await classroom.window.call('classes.rename', { classId, name: 'After it' })
    await classroom.answer(classId, ids[1], '2x2=4')
    await classroom.sync(address)
    expect(await expectNothingLostOrDoubled(['4', '42', '54'])).toEqual(['syncCaughtUp'])
    expect(Object.keys(lab.rosters())).toEqual(['After it'])
  })

  test.each(['since', 'before'])('a PC is restored from a backup made %s it connected', async (when) => {
    const { address, lab, classId, ids, expectNothingLostOrDoubled } = await withWorkWaiting()
    if (when === 'before') await lab.window.call('sync.disconnect')
    await backUpAs(lab.store, lab.folder.file('old.db'))
    await lab.answer(classId, ids[0], '2x2=4')
    await lab.sync(address)
    await lab.restore(lab.folder.file('old.db'))
    await lab.answer(classId, ids[0], '3x3=9')
    expect(await expectNothingLostOrDoubled(['4', '42', '54', '9'])).toEqual(['pcRestored'])
    expect(await expectNothingLostOrDoubled(['4', '42', '54', '9'])).toEqual([])
  })

  test('two PCs are cloned from one disk image', async () => {
    const { address, lab, classId, ids, expectNothingLostOrDoubled } = await withWorkWaiting()
    const clone = synced(lab.clone())
    await clone.answer(classId, ids[0], '2x2=4')
    await lab.answer(classId, ids[0], '3x3=9')
    await clone.sync(address)
    expect(await expectNothingLostOrDoubled(['4', '42', '54', '9'])).toEqual(['pcCloned'])
    expect(newsOf(await clone.sync(address))).toEqual(['pcCloned'])
    expect(clone.shared()).toEqual(lab.shared())
  })

  test('the server is restored from an old dump, and gives its numbers out again', async () => {
    const { database, address, classroom, lab, classId, ids, expectNothingLostOrDoubled } = await withWorkWaiting()
    await postgres.run('pg_dump', '-Fc', '-f', 'old.dump', '-d', address)
    await lab.window.call('students.erase', { studentId: ids[1] })
    await lab.sync(address)
    await postgres.run('pg_restore', '--clean', '--single-transaction', '-d', address, 'old.dump')
    for (const answer of ['2x2=4', '3x3=9']) {
      await classroom.answer(classId, ids[0], answer)
      await classroom.sync(address)
    }
    expect(await expectNothingLostOrDoubled(['4', '42', '54', '9'])).toEqual(['serverRestored'])
    expect(await database.sql(`SELECT FROM tablebrook.rows WHERE body LIKE '%Zygmunt%'`)).toEqual([])
  })

  test('the database is not the one that this PC last synced with', async () => {
    const { lab, expectNothingLostOrDoubled } = await withWorkWaiting()
    const [empty, otherSchool] = [await postgres.newDatabase(), await twoPcs(postgres)]
    for (const { address } of [empty, otherSchool]) {
      expect(await codeOf(() => lab.sync(address))).toBe('otherDatabase')
      expect((await lab.window.call('sync.preview', { address })).isAnother).toBe(true)
    }
    expect(await empty.sql(`SELECT FROM pg_tables WHERE schemaname = 'tablebrook'`)).toEqual([])
    await expectNothingLostOrDoubled()

    const wiped = synced()
    await lab.sync(empty.address, true)
    await wiped.sync(empty.address)
    expect(wiped.shared()).toEqual(lab.shared())
  })

  test.each([
    ['rows', 'UPDATE tablebrook.school SET format = format + 1', 'UPDATE tablebrook.school SET format = format - 1'],
    [
      'tables',
      'INSERT INTO tablebrook.migrations VALUES (999)',
      'DELETE FROM tablebrook.migrations WHERE number = 999',
    ],
  ])('a newer Tablebrook has updated the server’s %s', async (_, update, undo) => {
    const { database, address, lab, expectNothingLostOrDoubled } = await withWorkWaiting()
    await database.sql(`${update}; UPDATE tablebrook.school SET format_pc = 'Office'`)
    expect((await problemOf(() => lab.sync(address))).message).toContain('A newer Tablebrook, on the PC Office')
    await database.sql(undo)
    await expectNothingLostOrDoubled()
  })

  test('a newer Tablebrook migrates the rows that only the server has, and the older PCs follow once updated', async () => {
    const { database, address, classroom, lab, expectNothingLostOrDoubled } = await withWorkWaiting()
    // Migration 12 is the one that fills `original_name`.
    await database.sql(`UPDATE tablebrook.school SET format = 11;
      UPDATE tablebrook.rows SET body = (body::jsonb - 'original_name')::text;
      INSERT INTO tablebrook.rows VALUES ('lesson_answers', '["orphan"]', 1, '{}', '{"answer_id":"a","lesson_id":"b","student_id":"c"}')`)
    const newer = synced()
    expect(newsOf(await newer.sync(address))).toEqual(['serverUpgraded'])
    expect(newer.store.all('SELECT original_name FROM classes')).toEqual([{ original_name: 'Otters' }])
    expect(await database.sql('SELECT format FROM tablebrook.school')).toEqual([{ format: FORMAT }])

    for (const pc of [classroom, lab]) pc.store.run('UPDATE local_sync SET format = 11')
    await expectNothingLostOrDoubled()
    await newer.sync(address)
    expect(newer.shared()).toEqual(lab.shared())
  })
})
