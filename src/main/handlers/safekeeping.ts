import { shell } from 'electron'
import type { safekeepingRoutes } from '../../api/routes/safekeeping'
import { inBackground } from '../background'
import { likelyMatchesOf } from '../safekeeping/merge/likely-matches'
import { setPlace } from '../safekeeping/places'
import { backupsFolderOf, backupsIn } from '../storage/file/backup-files'
import { cancelJob } from '../window/jobs'
import { chore, takeNews, upkeep } from '../window/safekeeping/chores'
import { look, mergeLookedAt } from '../window/safekeeping/copies'
import { takeDataNews } from '../window/safekeeping/data-check'
import { backUpToPlace, describeSafekeeping, moveFolder } from '../window/safekeeping/folders'
import { inRescue, openFolder, restoreCopy, startAfresh, takeOwnCopy } from '../window/safekeeping/rescue'
import type { Handlers } from './handler'

export const safekeepingHandlers: Handlers<typeof safekeepingRoutes> = {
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
  'matches.list': likelyMatchesOf,
  'matches.settle': (store, join, sender) =>
    chore(sender, 'join', (job) => inBackground(store, 'joinRecords', join, job)),

  'folder.show': (store) => shell.showItemInFolder(store.path),
  'folder.move': moveFolder,

  'rescue.hasBackups': (store) => backupsIn(backupsFolderOf(store.dataDir)).some(({ reason }) => reason !== 'damaged'),
  'rescue.look': inRescue(look),
  'rescue.restore': inRescue(restoreCopy),
  'rescue.open': inRescue(openFolder),
  'rescue.startAfresh': inRescue(startAfresh),
  'rescue.ownCopy': takeOwnCopy,
}
