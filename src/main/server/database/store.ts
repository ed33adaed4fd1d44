import { createHash, randomUUID } from 'node:crypto'
import { hostname } from 'node:os'
import type Database from 'better-sqlite3'
import { Problem } from '../../../api/problem'
import { logSlowQuery } from '../failure-log'
import { codeOf } from '../problems'
import { journalOf } from './backup-files'
import { databasePathOf, openDatabase, type Opening } from './open'
import { isReadOnly } from './disk'
import { MIGRATIONS } from './migrations'
import { Mutex } from './mutex'

/** SQLite cannot bind `true` or `undefined`, so the types keep them out. */
type Value = string | number | null
type Parameters = Value[] | [Record<string, Value>]

/**
 * SQLite looks at the value in `column = ?` while it plans, and so plans the statement again at every run, which can
 * cost fifty times the run itself. `column = +?` means the same, and is planned once.
 */
const withOpaqueParameters = (sql: string) => sql.replace(/(?<== |\bIS )(?=\?|:\w)/g, '+')

/** A child would notice a move that waited this long. */
const SLOW_QUERY_MS = 100

/** A data folder's database, opened at its first use, with the clock and the PC that its rows are stamped with. */
export class Store {
  readonly now: () => number
  readonly mutex = new Mutex()
  private folder: string
  private opening: Opening
  private connection: Database.Database | null = null
  private refusal: Problem | null = null
  private fingerprint: string | undefined
  private runner: Database.Transaction<(work: () => unknown) => unknown> | null = null
  private readonly statements = new Map<string, Database.Statement>()
  private readonly slowFromMs = new Map<string, number>()

  constructor(dataDir: string, now: () => number = () => Date.now(), opening: Opening = {}) {
    this.folder = dataDir
    this.opening = opening
    this.now = now
  }

  get dataDir(): string {
    return this.folder
  }

  get path(): string {
    return databasePathOf(this.folder)
  }

  /** For work on the file as a whole. Rows are read and written through the methods below. */
  get db(): Database.Database {
    if (this.refusal) throw this.refusal
    if (!this.connection) {
      this.connection = openDatabase(this.folder, MIGRATIONS, this.opening)
      this.opening = { ...this.opening, mustExist: true }
    }
    return this.connection
  }

  run(sql: string, ...parameters: Parameters): number {
    this.readyToWrite()
    return this.timed(sql, (statement) => statement.run(...parameters).changes)
  }

  get<Row>(sql: string, ...parameters: Parameters): Row | undefined {
    return this.timed(sql, (statement) => statement.get(...parameters) as Row | undefined)
  }

  all<Row>(sql: string, ...parameters: Parameters): Row[] {
    return this.timed(sql, (statement) => statement.all(...parameters) as Row[])
  }

  /** Streams the rows. Nothing may be written meanwhile. */
  each<Row>(sql: string, ...parameters: Parameters): IterableIterator<Row> {
    return this.prepared(sql).iterate(...parameters) as IterableIterator<Row>
  }

  /** The one way to write: all of the work is committed, or none. */
  transaction<Result>(work: () => Result): Result {
    try {
      return this.readyToWrite().immediate(work) as Result
    } catch (error) {
      // A stick that is put back, or a folder that is writable again, answers only to a new connection.
      if (/^SQLITE_(IOERR|READONLY|CANTOPEN)/.test(codeOf(error)) && !this.connection?.inTransaction) this.close()
      // SQLite opens a journal that it may only read, and then blames the disk.
      if (codeOf(error) === 'SQLITE_IOERR_WRITE' && isReadOnly(journalOf(this.path)))
        throw new Problem('readOnly', {}, { cause: error })
      throw error
    }
  }

  /** The same for work that streams a file. Nothing else may use this store meanwhile. A trial is rolled back. */
  async longTransaction<Result>(work: () => Promise<Result>, { isTrial = false } = {}): Promise<Result> {
    this.readyToWrite()
    this.db.exec('BEGIN IMMEDIATE')
    try {
      const result = await work()
      if (!isTrial) this.db.exec('COMMIT')
      return result
    } finally {
      if (this.connection?.inTransaction) this.connection.exec('ROLLBACK')
    }
  }

  /** A data folder that is carried to another PC gets another id there. Call this inside a transaction. */
  pcId(): string {
    const fingerprint = (this.fingerprint ??= createHash('sha256').update(hostname()).digest('hex'))
    const known = this.get<{ id: string }>('SELECT id FROM pcs WHERE fingerprint = ?', fingerprint)
    if (known) return known.id
    const id = randomUUID()
    this.run('INSERT INTO pcs (id, fingerprint) VALUES (?, ?)', id, fingerprint)
    return id
  }

  /** From now on, this is the store of another folder. */
  switchTo(dataDir: string, opening: Opening): void {
    this.close()
    this.refusal = null
    this.folder = dataDir
    this.opening = opening
  }

  get isRefused(): boolean {
    return this.refusal !== null
  }

  /** Makes every use fail with this problem, since data that is damaged could answer wrongly. Null lifts that. */
  refuse(problem: Problem | null): void {
    if (problem) this.close()
    this.refusal = problem
  }

  /** The next use opens it again. */
  close(): void {
    this.connection?.close()
    this.connection = this.runner = null
    this.statements.clear()
  }

  /** Done at the first write, since a launch only reads. Gives what runs a transaction. */
  private readyToWrite() {
    if (!this.runner) {
      this.runner = this.db.transaction((work) => work())
    }
    return this.runner
  }

  private timed<Result>(sql: string, use: (statement: Database.Statement) => Result): Result {
    const statement = this.prepared(sql)
    const startMs = performance.now()
    const result = use(statement)
    const ms = performance.now() - startMs
    // On a slow drive a line for every run would fill the log, so a statement is named again only at twice the time.
    if (ms >= (this.slowFromMs.get(sql) ?? SLOW_QUERY_MS)) {
      this.slowFromMs.set(sql, 2 * ms)
      logSlowQuery(sql, ms)
    }
    return result
  }

  private prepared(sql: string): Database.Statement {
    const statement = this.statements.get(sql) ?? this.db.prepare(withOpaqueParameters(sql))
    this.statements.set(sql, statement)
    return statement
  }
}
