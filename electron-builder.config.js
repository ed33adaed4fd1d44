import { readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'

/** On Linux the runtime is the one that the tests ran on. Elsewhere electron-builder fetches one for each processor. */
const electronDist = join(import.meta.dirname, 'node_modules', 'electron', 'dist')
const runtime = process.platform === 'linux' && {
  electronDist,
  electronVersion: readFileSync(join(electronDist, 'version'), 'utf8').trim(),
}

/**
 * Each system is named here, since electron-builder's `${platform}` is the one that does the building.
 * Chromium's languages all stay: without its own, a PC would lose its way of writing dates and its paper size.
 * @param {NodeJS.Platform} platform
 */
const filesFor = (platform) => [
  'out/{main,preload,renderer,room}/**',
  '!out/main/.source-hash',
  'resources/icon.png',
  '!node_modules/better-sqlite3/{deps,src,binding.gyp}',
  `!node_modules/better-sqlite3/prebuilds/!(${platform}-\${arch}).node`,
  '!node_modules/node-addon-api',
]

/** @type {import('electron-builder').Configuration} */
export default {
  ...runtime,
  appId: 'org.tablebrook.app',
  copyright: 'Copyright © 2026 The Tablebrook developers',
  directories: { output: 'out/packages', buildResources: 'resources/installer' },
  artifactName: '${name}-${version}-${os}-${arch}.${ext}',
  publish: null,

  // better-sqlite3 comes built for every system.
  npmRebuild: false,
  asarUnpack: ['**/*.node'],
  extraResources: [
    { from: 'LICENSE', to: 'LICENSE.txt' },
    { from: 'out/THIRD-PARTY-LICENCES.txt', to: 'THIRD-PARTY-LICENCES.txt' },
  ],
  // Electron's own sample app, which electron-builder leaves in a runtime that it did not fetch.
  afterExtract: ({ appOutDir }) => rmSync(join(appOutDir, 'resources', 'default_app.asar'), { force: true }),

  // The program runs Tablebrook and nothing else: it cannot be used as Node, or be made to load other code.
  electronFuses: {
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    onlyLoadAppFromAsar: true,
    enableEmbeddedAsarIntegrityValidation: true,
    grantFileProtocolExtraPrivileges: false,
    resetAdHocDarwinSignature: true,
  },

  win: { target: ['nsis', 'portable'], files: filesFor('win32') },
  nsis: {
    artifactName: '${name}-${version}-setup.${ext}',
    include: 'resources/installer/installer.nsh',
    oneClick: false,
    perMachine: true,
    allowToChangeInstallationDirectory: true,
    // It would start as the administrator who installed it, on that account's data.
    runAfterFinish: false,
    deleteAppDataOnUninstall: false,
    differentialPackage: false,
  },
  // Each launch unpacks to a folder of its own, so that closing a second copy does not delete the first one's files.
  portable: { artifactName: '${name}-${version}-portable.${ext}', unpackDirName: true },

  mac: {
    target: { target: 'dmg', arch: ['arm64', 'x64'] },
    category: 'public.app-category.education',
    files: filesFor('darwin'),
  },

  linux: {
    target: 'dir',
    files: filesFor('linux'),
    executableName: 'tablebrook',
    syncDesktopName: true,
    category: 'Education',
    synopsis: 'Times-table games for primary classrooms',
    maintainer: 'The Tablebrook developers',
  },
}
