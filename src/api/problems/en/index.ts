import answers from './answers.json' with { type: 'json' }
import causes from './causes.json' with { type: 'json' }
import common from './common.json' with { type: 'json' }
import dates from './dates.json' with { type: 'json' }
import lesson from './lesson.json' with { type: 'json' }
import lists from './lists.json' with { type: 'json' }
import lock from './lock.json' with { type: 'json' }
import paper from './paper.json' with { type: 'json' }
import play from './play.json' with { type: 'json' }
import print from './print.json' with { type: 'json' }
import room from './room.json' with { type: 'json' }
import safekeeping from './safekeeping.json' with { type: 'json' }
import school from './school.json' with { type: 'json' }
import sync from './sync.json' with { type: 'json' }

export const sentences = {
  ...answers,
  ...causes,
  ...common,
  ...dates,
  ...lesson,
  ...lists,
  ...lock,
  ...paper,
  ...play,
  ...print,
  ...room,
  ...safekeeping,
  ...school,
  ...sync,
}
