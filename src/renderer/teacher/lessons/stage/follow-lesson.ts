import { shallowRef } from 'vue'
import type { Router } from 'vue-router'
import type { Projection } from '../../../../api/lessons'
import { call, onEvent } from '../../../bridge'
import { useSchool } from '../../../ui/stores/school'
import { gamePage } from '../navigation'

const OWN_PATH = '/projector'

const projection = shallowRef<Projection | null>(null)
let isFollowing = false

/**
 * Keeps the projector's window on the lesson's scene for as long as the window lives. It goes to a game of teams and
 * back, and nowhere else, so that no link can put the teacher's pages on the wall.
 */
export function followLesson(router: Router) {
  if (isFollowing) return projection
  isFollowing = true

  function wantedPath() {
    const scene = projection.value?.scene
    return scene?.name === 'game' ? router.resolve(gamePage(scene, OWN_PATH)).fullPath : OWN_PATH
  }

  async function follow() {
    // The class list is read again too, since she may add a child in the middle of a lesson.
    const [now] = await Promise.all([call('projector.scene'), useSchool().load()])
    projection.value = now
    if (router.currentRoute.value.fullPath === wantedPath()) return
    await router.replace(wantedPath())
    await call('projector.giveKeys')
  }

  router.beforeEach(({ fullPath }) => {
    if (fullPath === wantedPath()) return true
    void call('projector.setGame', { gameId: null })
    return false
  })
  onEvent('lessonChanged', follow)
  void follow()
  return projection
}
