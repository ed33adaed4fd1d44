import { computed, ref, shallowRef, watch } from 'vue'
import type { GameDetails, GameScreen } from '../../../api/games'
import { Problem } from '../../../api/problem'
import { itemAt } from '../../../core/lists'
import type { Seat } from '../../../core/games/players'
import { call, onEvent } from '../../bridge'
import { describeFailure } from '../../locales'
import { charactersOf } from './characters'
import { useSaving } from './saving'

export type Announced<Move extends { type: string }> = { type: Move['type']; wasTimed: boolean }

interface Hooks<View, Move extends { type: string }> {
  /** Called in the same tick as the view after that move is shown. */
  afterMove?: (move: Announced<Move>, view: View) => void
  /** Whether an animation is hiding the table, so that the referee's timers must wait. */
  isAnimating?: () => boolean
}

let latestCall: Promise<unknown> = Promise.resolve()

/** Some routes wait for the data and some do not, so a pause could otherwise overtake the call before it. */
const callInOrder: typeof call = (route, ...input) => {
  const reply = latestCall.then(() => call(route, ...input))
  latestCall = reply.catch(() => undefined)
  return reply
}

const codeOf = (error: unknown) => (error instanceof Problem ? error.data.code : null)

/** In the room a screen can lose its place at any moment. It then opens the game again, or is sent elsewhere. */
export function unlessUnseated(error: unknown): void {
  if (!['gameNotOpen', 'notAllowed'].includes(codeOf(error) ?? '')) throw error
}

/** Keeps the parts of a view that have not changed, since a watcher takes a new object for news. */
function reusing<View extends object>(old: View | null, next: View): View {
  const isSame = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other)
  if (!old || isSame(old, next)) return old ?? next
  const keys = Object.keys(next) as (keyof View)[]
  return {
    ...next,
    ...Object.fromEntries(keys.flatMap((key) => (isSame(old[key], next[key]) ? [[key, old[key]]] : []))),
  }
}

/** This screen's side of a game of any kind, for that game's store. It sends moves, and shows what the referee gives. */
export function useGameSession<View extends object, Move extends { type: string }>(hooks: Hooks<View, Move> = {}) {
  /** Null until the game is on show. */
  const details = shallowRef<GameDetails | null>(null)
  const screen = shallowRef<GameScreen<View> | null>(null)
  const isAtFinish = ref(false)
  const isInMenu = ref(false)
  const isHidden = ref(document.hidden)
  const saving = useSaving()
  let openId: string | null = null
  let shownRevision = 0

  function show(sent: GameScreen) {
    const next = sent as GameScreen<View>
    if (next.gameId !== openId || next.revision < shownRevision) return
    shownRevision = next.revision
    screen.value = { ...next, view: reusing(screen.value?.view ?? null, next.view) }
    if (next.announced?.type === 'end-early') isAtFinish.value = true
    if (next.announced) hooks.afterMove?.(next.announced, screen.value.view)
  }

  /** The game is shown once `prepare` has finished. */
  async function open(gameId: string, prepare: (details: GameDetails) => Promise<unknown>) {
    openId = gameId
    shownRevision = 0
    const opened = await callInOrder('games.open', { gameId })
    if (openId === gameId) await prepare(opened.details)
    if (openId !== gameId) return
    show(opened.screen)
    isAtFinish.value = opened.screen.finishers !== null
    details.value = opened.details
  }

  /** After a cut link the referee has forgotten this screen, and may itself have started again. */
  async function reopen() {
    const gameId = openId
    if (!gameId) return
    shownRevision = 0
    show((await callInOrder('games.open', { gameId })).screen)
    if (openId === gameId) show(await callInOrder('games.pause', { gameId, isPaused: isPaused.value }))
  }

  function close() {
    if (openId) void callInOrder('games.leave', { gameId: openId }).catch(unlessUnseated)
    openId = details.value = screen.value = null
    isAtFinish.value = isInMenu.value = false
    saving.abandon()
  }

  /** A press that comes while another is being saved, or that the game has moved on from, belongs to the old screen. */
  async function send(request: (gameId: string, number: number) => Promise<GameScreen>) {
    if (saving.isBusy() || !screen.value) return
    const { gameId, number } = screen.value
    const attempt = () => request(gameId, number + 1)
    async function tryOnceOpen(error: unknown) {
      if (codeOf(error) !== 'gameNotOpen' || openId !== gameId) throw error
      await reopen()
      return attempt()
    }
    async function catchUp(error: unknown) {
      if (codeOf(error) !== 'staleMove' || openId !== gameId) throw error
      return (await callInOrder('games.open', { gameId })).screen
    }
    await saving.save(() => attempt().catch(tryOnceOpen).catch(catchUp), show)
  }

  const hurry = () => send((gameId, number) => callInOrder('games.hurry', { gameId, number }))

  const saveFailure = computed(() => {
    const failure = screen.value?.failure
    return saving.failure.value || (failure ? describeFailure(new Problem(failure.code, failure.values)) : '')
  })

  const isPaused = computed(
    () =>
      details.value !== null && (isInMenu.value || isHidden.value || !!saveFailure.value || !!hooks.isAnimating?.()),
  )
  watch(
    isPaused,
    (now) => openId && callInOrder('games.pause', { gameId: openId, isPaused: now }).then(show, unlessUnseated),
  )
  document.addEventListener('visibilitychange', () => (isHidden.value = document.hidden))
  onEvent('gameChanged', show)

  const characters = computed(() =>
    details.value ? charactersOf(details.value.players, details.value.students, details.value.childrenAt) : [],
  )

  return {
    details,
    view: computed(() => details.value && (screen.value?.view ?? null)),
    finishers: computed(() => details.value && (screen.value?.finishers ?? null)),
    /** The seats that this screen plays. */
    seats: computed(() => screen.value?.seats ?? []),
    isAtFinish,
    isInMenu,
    isPaused,
    saveFailure,
    saveAgain: () => (saving.isBusy() ? saving.again() : hurry()),
    open,
    reopen,
    close,
    move: (move: Move) => send((gameId, number) => callInOrder('games.move', { gameId, number, move })),
    hurry,
    uncover: (seat: Seat) => send((gameId) => callInOrder('games.uncover', { gameId, seat })),
    /** Tells the referee that a player on a time limit is still there. */
    noteTap: () => openId && callInOrder('games.tap', { gameId: openId }).catch(unlessUnseated),
    characterAt: (seat: Seat) => itemAt(characters.value, seat),
  }
}
