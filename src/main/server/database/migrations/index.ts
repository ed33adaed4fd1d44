import firstSchema from './001-first-schema.sql?raw'
import corrections from './002-corrections.sql?raw'
import comments from './003-comments.sql?raw'
import lessons from './004-lessons.sql?raw'
import station from './005-station.sql?raw'
import paper from './006-paper.sql?raw'
import classLists from './007-class-lists.sql?raw'
import safekeeping from './008-safekeeping.sql?raw'
import lock from './009-lock.sql?raw'
import figures from './010-figures.sql?raw'
import order from './011-order.sql?raw'
import merging from './012-merging.sql?raw'
import openSittings from './013-open-sittings.sql?raw'
import quickFigures from './014-quick-figures.sql?raw'
import everyoneAnswers from './015-everyone-answers.sql?raw'
import checkIndex from './016-check-index.sql?raw'
import division from './017-division.sql?raw'
import languages from './018-languages.sql?raw'
import planning from './019-planning.sql?raw'
import otherNames from './020-other-names.sql?raw'
import probes from './021-probes.sql?raw'
import sync from './022-sync.sql?raw'

/**
 * Migration N brings the database to `user_version` N. A released one is never edited: add another.
 * Times are milliseconds since 1970, and `edited_ms` decides which of two copies of a row is newer.
 */
export const MIGRATIONS: readonly string[] = [
  firstSchema,
  corrections,
  comments,
  lessons,
  station,
  paper,
  classLists,
  safekeeping,
  lock,
  figures,
  order,
  merging,
  openSittings,
  quickFigures,
  everyoneAnswers,
  checkIndex,
  division,
  languages,
  planning,
  otherNames,
  probes,
  sync,
]
