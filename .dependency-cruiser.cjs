const only = (name, from, allowed) => ({
  name,
  severity: 'error',
  from: { path: `^src/${from}/` },
  to: { path: '^src/', pathNot: `^src/(${[from, ...allowed].join('|')})/` },
})

const never = (name, from, to) => ({ name, severity: 'error', from, to })

module.exports = {
  forbidden: [
    only('core-stands-alone', 'core', []),
    only('api-uses-core', 'api', ['core']),
    only('main-uses-api-and-core', 'main', ['api', 'core']),
    only('preload-uses-api', 'preload', ['api']),
    only('renderer-uses-api-and-core', 'renderer', ['api', 'core']),
    never(
      'core-is-plain-typescript',
      { path: '^src/core/' },
      { pathNot: '^src/|node_modules/(pure-rand|fraction\\.js)/' },
    ),
    never('api-is-schemas', { path: '^src/api/' }, { pathNot: '^src/|node_modules/zod/' }),
    never('renderer-has-no-node', { path: '^src/renderer/' }, { dependencyTypes: ['core'] }),
    never(
      'renderer-has-no-electron-or-sql',
      { path: '^src/renderer/' },
      { path: 'node_modules/(electron|better-sqlite3)/' },
    ),
    never(
      'storage-has-no-electron',
      { path: '^src/main/server/(database|log|figures|record)/.*(?<!handlers\\.ts)$' },
      { path: 'node_modules/electron/' },
    ),
    never(
      'no-activity-imports-another',
      { path: '^src/renderer/children/activities/([^/]+)/' },
      { path: '^src/renderer/children/activities/', pathNot: '^src/renderer/children/activities/$1/' },
    ),
    never(
      'activities-are-reached-through-their-list',
      { pathNot: '^src/renderer/children/activities/' },
      { path: '^src/renderer/children/activities/[^/]+/' },
    ),
    never('no-cycles', {}, { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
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
