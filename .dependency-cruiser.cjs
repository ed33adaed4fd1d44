const never = (name, from, to) => ({ name, severity: 'error', from, to })

/** Within `within`, the folder `from` imports only itself and `allowed`, which are folders or files. */
const only = (name, within, from, allowed) =>
  never(
    name,
    { path: `^${within}${from}/` },
    { path: `^${within}`, pathNot: `^${within}(${[from, ...allowed].join('|')})(/|\\.ts$)` },
  )

const SERVER = 'src/main/server/'
const RENDERER = 'src/renderer/'
const ACTIVITIES = `${RENDERER}children/activities/`

const SMALL_HELPS = ['problems', 'progress', 'salvage', 'local-day', 'failure-log']

/** What a way in needs to make a server and its callers, and to hand it a desktop. */
const SERVER_FRONT = [
  'dispatch',
  'server',
  'caller',
  'desktop',
  'lifetime',
  'files',
  'background/run-[a-z-]+',
  'room/(hosting|room)',
]
  .concat(SMALL_HELPS)
  .join('|')

module.exports = {
  forbidden: [
    only('core-stands-alone', 'src/', 'core', []),
    only('api-uses-core', 'src/', 'api', ['core']),
    only('main-uses-api-and-core', 'src/', 'main', ['api', 'core']),
    only('preload-uses-api', 'src/', 'preload', ['api']),
    only('renderer-uses-api-and-core', 'src/', 'renderer', ['api', 'core']),
    never(
      'core-is-plain-typescript',
      { path: '^src/core/' },
      { pathNot: '^src/|node_modules/(pure-rand|fraction\\.js|zod)/' },
    ),
    never(
      'in-core-only-schemas-run-zod',
      { path: '^src/core/', pathNot: '/schema\\.ts$' },
      { path: 'node_modules/zod/', dependencyTypesNot: ['type-only'] },
    ),
    never(
      'the-referee-knows-no-game',
      { path: `^(${SERVER}play/(game|open-game|dealing)|${RENDERER}children/play/)` },
      { path: '^src/core/games/[^/]+/' },
    ),
    never('api-is-schemas', { path: '^src/api/' }, { pathNot: '^src/|node_modules/zod/' }),

    never('server-has-no-electron', { path: `^${SERVER}` }, { path: 'node_modules/electron/' }),
    never('room-has-no-electron', { path: '^src/main/room/' }, { path: 'node_modules/electron/' }),
    only('server-knows-no-way-in', 'src/main/', 'server', []),
    never(
      'ways-in-go-through-dispatch',
      { path: '^src/main/(desktop|room|cli)/' },
      // Reading a file that a command names touches no data.
      { path: `^${SERVER}`, pathNot: `^${SERVER}((${SERVER_FRONT})\\.ts$|import-export/spreadsheets/)` },
    ),
    never(
      'only-dispatch-runs-handlers',
      { pathNot: `^${SERVER}(dispatch|handlers)\\.ts$` },
      { path: 'handlers\\.ts$' },
    ),
    only('database-knows-no-feature', SERVER, 'database', SMALL_HELPS),
    only('log-knows-none-of-its-users', SERVER, 'log', ['database', ...SMALL_HELPS]),
    never(
      'record-knows-no-activity',
      { path: `^${SERVER}record/` },
      { path: `^${SERVER}(play|lessons|paper|backups|import-export)/` },
    ),

    never('renderer-has-no-node', { path: `^${RENDERER}` }, { dependencyTypes: ['core'] }),
    never(
      'renderer-has-no-electron-or-sql',
      { path: `^${RENDERER}` },
      { path: 'node_modules/(electron|better-sqlite3)/' },
    ),
    only('children-import-nothing-of-teacher-or-print', RENDERER, 'children', ['ui', 'locales', 'bridge', 'pages']),
    only('print-imports-no-screen', RENDERER, 'print', ['ui', 'locales', 'bridge']),
    only('ui-knows-no-audience', RENDERER, 'ui', ['locales', 'bridge']),
    never(
      'no-activity-imports-another',
      { path: `^${ACTIVITIES}([^/]+)/` },
      { path: `^${ACTIVITIES}`, pathNot: `^${ACTIVITIES}$1/` },
    ),
    never('activities-are-reached-through-their-list', { pathNot: `^${ACTIVITIES}` }, { path: `^${ACTIVITIES}[^/]+/` }),

    never('no-cycles', {}, { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
    never('no-cycles-in-main-even-of-types', { path: '^src/main/' }, { circular: true }),
    never('no-missing-files', {}, { couldNotResolve: true, pathNot: '^virtual:' }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default', 'types'],
    },
  },
}
