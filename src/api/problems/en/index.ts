import common from './common.json'
import dates from './dates.json'
import lesson from './lesson.json'
import lock from './lock.json'
import paper from './paper.json'
import play from './play.json'
import print from './print.json'
import safekeeping from './safekeeping.json'
import school from './school.json'

export const sentences = {
  ...common,
  ...dates,
  ...lesson,
  ...lock,
  ...paper,
  ...play,
  ...print,
  ...safekeeping,
  ...school,
}
