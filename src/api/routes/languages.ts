import { z } from 'zod'
import { LANGUAGES, PURPOSES, type Languages } from '../../core/languages'
import { id } from '../values'
import { nothing, route } from './route'

/** Null follows the PC, for the desk, and the desk, for a child. */
const language = z.enum(LANGUAGES).nullable()

export const languageRoutes = {
  'languages.list': route('play', nothing),
  'languages.setForDesk': route('teacher', z.object({ language })),
  'languages.setForChildren': route(
    'teacher',
    z.object({ studentIds: z.array(id).max(10_000), purpose: z.enum(PURPOSES), language }),
  ),
}

export interface LanguageOutputs {
  'languages.list': Languages
}
