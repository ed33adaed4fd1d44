import type { backupRoutes } from '../../../api/routes/backups'
import { desktopOf } from '../access'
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
  'students.erase': (_store, { studentId }, context) =>
    chore(context, 'erase', () => inBackground(context.server, 'eraseEverywhere', studentId)),
  'jobs.cancel': (_store, _input, { caller }) => cancelJob(caller),

  'backups.news': (_store, _input, { server }) => takeNews(server),
  'data.news': (_store, _input, context) => takeDataNews(context),
  'backups.describe': (_store, _input, { server }) => describeSafekeeping(server),
  // The page that asks for this shows any trouble itself.
  'backups.catchUp': (_store, _input, { server }) => upkeep(server).then(() => void takeNews(server)),
  'backups.toPlace': backUpToPlace,
  'backups.stopSecond'(store, _input, { server }) {
    setPlace(store, 'second', null)
    return upkeep(server)
  },

  'copies.look': look,
  'copies.restore': restoreCopy,
  'copies.merge': mergeLookedAt,
  'merges.preview': previewMerge,
  'merges.unlock': unlockCopies,
  'merges.confirm': confirmMerge,
  'matches.list': likelyMatchesOf,
  'matches.settle': (_store, join, context) =>
    chore(context, 'join', (job) => inBackground(context.server, 'joinRecords', join, job)),
  'joins.list': joinsInForce,
  'joins.undo': (_store, { joins }, context) =>
    chore(context, 'unjoin', (job) => inBackground(context.server, 'undoJoins', joins, job)),

  'folder.show': (store, _input, context) => desktopOf(context).showInFolder(store.path),
  'folder.move': moveFolder,

  'rescue.hasBackups': (store) => backupsIn(backupsFolderOf(store.dataDir)).some(({ reason }) => reason !== 'damaged'),
  'rescue.look': inRescue(look),
  'rescue.restore': inRescue(restoreCopy),
  'rescue.open': inRescue(openFolder),
  'rescue.startAfresh': inRescue(startAfresh),
  'rescue.ownCopy': takeOwnCopy,

  'command.backUp': (_store, { path }, { server }) => inBackground(server, 'backUpByCommand', path),
  'command.merge': (_store, order, { server }) => inBackground(server, 'mergeByCommand', order),
}
