import { copyFileSync, existsSync, rmSync, writeFileSync } from 'node:fs'
import { basename, isAbsolute, join, relative } from 'node:path'
import { Problem } from '../../../api/problem'
import type { Report } from '../progress'
import { fileProblem } from '../problems'
import { backupsFolderOf, backupsIn, removeWithJournal } from '../database/backup-files'
import { writeCheckedCopy, writeInPlace } from '../database/checked-copy'
import { databasePathOf } from '../database/open'
import { makeFolder } from '../database/disk'
import type { Store } from '../database/store'
import { writingTo } from './backups'
import { DATA_FOLDER, forgetLeftBehind, leftBehindBy, signpostOf } from './data-folder'

function isInside(path: string, folder: string): boolean {
  const way = relative(folder, path)
  return !/^\.\.([/\\]|$)/.test(way) && !isAbsolute(way)
}

/** From the next launch on, the data is looked for in that folder. */
export async function pointTo(home: string, dataDir: string): Promise<void> {
  await writingTo(
    async () => {
      rmSync(signpostOf(dataDir), { force: true })
      if (home === dataDir) return
      makeFolder(home)
      await writeInPlace(signpostOf(home), (partPath) => writeFileSync(partPath, `${dataDir}\n`))
    },
    (error) => fileProblem('cannotWrite', home, error),
  )
}

/** The data folder that was chosen, or the one inside it. */
export function dataFolderIn(chosen: string): string {
  const found = [chosen, join(chosen, DATA_FOLDER)].find((folder) => existsSync(databasePathOf(folder)))
  if (!found) throw new Problem('folderHasNoData', { path: chosen })
  return found
}

/** Copies the data with its backups, checks it, points to it, and only then removes the old. Gives the new folder. */
export async function moveData(store: Store, { home, to }: { home: string; to: string }, report: Report) {
  const target = to === home || basename(to) === DATA_FOLDER ? to : join(to, DATA_FOLDER)
  if (isInside(target, store.dataDir)) throw new Problem('folderInsideData', { path: to })
  if (existsSync(databasePathOf(target)) || backupsIn(backupsFolderOf(target)).length > 0) {
    throw new Problem('folderHasData', { path: target })
  }
  const backups = backupsIn(backupsFolderOf(store.dataDir)).map(({ path }) => path)
  const movedPathOf = (path: string) => join(backupsFolderOf(target), basename(path))
  const isNewFolder = !existsSync(target)

  // The lock keeps other programs from writing to the old place meanwhile.
  await store.longTransaction(async () => {
    try {
      await writingTo(
        async () => {
          makeFolder(backupsFolderOf(target))
          for (const [index, path] of backups.entries()) {
            report(index / (backups.length + 1))
            await writeInPlace(movedPathOf(path), (partPath) => copyFileSync(path, partPath))
          }
          await writeCheckedCopy(store.path, databasePathOf(target), () => report(null))
        },
        (error) => fileProblem('cannotWrite', target, error),
      )
      await pointTo(home, target)
    } catch (error) {
      // An empty folder beside the program would be taken for the data.
      const made = isNewFolder ? [target] : [databasePathOf(target), ...backups.map(movedPathOf)]
      for (const path of made.filter((one) => existsSync(one))) removeWithJournal(path)
      throw error
    }
  })
  store.close()
  try {
    if (leftBehindBy(home) === store.dataDir) forgetLeftBehind(home)
    await pointTo(store.dataDir, target)
    for (const path of [store.path, ...backups]) removeWithJournal(path)
  } catch {
    // The move is done. An old place that cannot be written to keeps its copy.
  }
  return target
}

/** For a PC that finds the data open on another. */
export function copyForThisPc(store: Store, folder: string, report: Report): Promise<void> {
  return writingTo(
    () => {
      makeFolder(folder)
      return writeCheckedCopy(store.path, databasePathOf(folder), report)
    },
    (error) => fileProblem('cannotWrite', folder, error),
  )
}
