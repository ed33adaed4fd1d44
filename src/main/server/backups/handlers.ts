import { shell } from 'electron'
import type { backupRoutes } from '../../../api/routes/backups'
import { inBackground } from '../background'
import { likelyMatchesOf } from './merge/likely-matches'
import { joinsInForce } from './merge/undo-join'
import { setPlace } from './places'
import { backupsFolderOf, backupsIn } from '../database/backup-files'
import { cancelJob } from '../jobs'
import { chore, takeNews, upkeep } from './chores'
import { look, mergeLookedAt } from './copies'
import { takeDataNews } from './data-check'
import { backUpToPlace, describeSafekeeping, moveFolder } from './folders'
import { confirmMerge, previewMerge, unlockCopies } from './merging'
import { inRescue, openFolder, restoreCopy, startAfresh, takeOwnCopy } from './rescue'
import type { Handlers } from '../handler'

export const backupHandlers: Handlers<typeof backupRoutes> = {
  'students.erase': (store, { studentId }, sender) =>
    chore(sender, 'erase', () => inBackground(store, 'eraseEverywhere', studentId)),
  'jobs.cancel': (_store, _input, sender) => cancelJob(sender),

  'backups.news': takeNews,
  'data.news': takeDataNews,
  'backups.describe': describeSafekeeping,
  // The page that asks for this shows any trouble itself.
  'backups.catchUp': (store) => upkeep(store).then(() => void takeNews()),
  'backups.toPlace': backUpToPlace,
  'backups.stopSecond'(store) {
    setPlace(store, 'second', null)
    return upkeep(store)
  },

  'copies.look': look,
  'copies.restore': restoreCopy,
  'copies.merge': mergeLookedAt,
  'merges.preview': previewMerge,
  'merges.unlock': unlockCopies,
  'merges.confirm': confirmMerge,
  'matches.list': likelyMatchesOf,
  'matches.settle': (store, join, sender) =>
    chore(sender, 'join', (job) => inBackground(store, 'joinRecords', join, job)),
  'joins.list': joinsInForce,
  'joins.undo': (store, { joins }, sender) =>
    chore(sender, 'unjoin', (job) => inBackground(store, 'undoJoins', joins, job)),

  'folder.show': (store) => shell.showItemInFolder(store.path),
  'folder.move': moveFolder,

  'rescue.hasBackups': (store) => backupsIn(backupsFolderOf(store.dataDir)).some(({ reason }) => reason !== 'damaged'),
  'rescue.look': inRescue(look),
  'rescue.restore': inRescue(restoreCopy),
  'rescue.open': inRescue(openFolder),
  'rescue.startAfresh': inRescue(startAfresh),
  'rescue.ownCopy': takeOwnCopy,
}
