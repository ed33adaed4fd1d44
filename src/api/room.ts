import { z } from 'zod'
import type { Fact, FactKey } from '../core/facts/fact'
import type { Languages } from '../core/languages'
import { GAME_NAMES } from '../core/games'
import { id } from './values'

/** What a screen gives as Socket.IO's `auth`. A token that is no longer a seat's falls back on the code. */
export const admission = z.object({
  code: z.string().max(40).optional(),
  token: z.string().max(80).optional(),
  /** New each time the page is loaded, which tells a page that tries again from a second tab. */
  page: z.string().max(80).optional(),
})
export type Admission = z.output<typeof admission>

export const LEADS = ['free', 'practice', 'learn', 'check', 'probe', ...GAME_NAMES] as const
export type Lead = (typeof LEADS)[number]

/** What the teacher has asked of the room. */
export const orders = z.object({
  lead: z.enum(LEADS),
  /** The children who have been asked for something else. */
  ownLeads: z.record(id, z.enum(LEADS)),
  /** Eyes on me. */
  isHeld: z.boolean(),
  /** Finish this one and stop. */
  isFinishing: z.boolean(),
  isMuted: z.boolean(),
  isDoorOpen: z.boolean(),
  /** What a second display shows while the lesson has nothing else on it. */
  wall: z.enum(['join', 'river']),
})
export type Orders = z.output<typeof orders>

export const FIRST_ORDERS: Orders = {
  lead: 'free',
  ownLeads: {},
  isHeld: false,
  isFinishing: false,
  isMuted: false,
  isDoorOpen: true,
  wall: 'join',
}

/** A question of Everyone answers, as one screen has it. */
export interface ClassQuestion {
  id: string
  fact: Fact
  /** Of this screen's children. */
  answeredIds: string[]
  isRevealed: boolean
  /** What a child with a screen to themselves typed, once the answer is shown. */
  ownAnswer: number | null
}

/** One screen's part of the orders. */
export interface Scene extends Pick<Orders, 'isHeld' | 'isFinishing' | 'isMuted'> {
  seats: { studentId: string; lead: Lead }[]
  question: ClassQuestion | null
  languages: Languages
}

export interface Adapter {
  name: string
  address: string
  /** No other device can reach this address. */
  isThisPcOnly: boolean
}

export interface ChildInRoom {
  studentId: string
  screenNumber: number
  state: 'working' | 'idle' | 'cut-off'
  /** Of the sitting that is under way. */
  activity: string | null
  /** The latest three answers were all missed. */
  isStuck: boolean
  /** Of a check that was finished in this room. */
  score: { right: number; outOf: number } | null
}

/** What the class may see of the room, which names no child. */
export interface RoomOnWall extends Pick<Orders, 'wall'> {
  classId: string
  url: string
  code: string
  childCount: number
  /** In the lesson, right or not. */
  answerCount: number
  /** To the question of Everyone answers. `askedCount` has those at a screen, and any who answered and left. */
  answeredCount: number
  askedCount: number
}

export interface OpenRoom {
  classId: string
  /** Null once the lesson has ended. */
  lessonId: string | null
  host: string
  url: string
  code: string
  orders: Orders
  /** Whether any other device has so much as asked for the page. */
  hasBeenReached: boolean
  /** Screens that gave the code, and have nobody seated. */
  guestCount: number
  children: ChildInRoom[]
  absentIds: string[]
  /** In the last few minutes, with the most missed first. */
  missedNow: { fact: FactKey; childCount: number }[]
}

export interface RoomStatus {
  /** The likeliest first. */
  adapters: Adapter[]
  room: OpenRoom | null
}
