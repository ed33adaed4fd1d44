import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { routes } from '../../src/api/routes'
import { shapesOf } from '../fixtures/route-shapes'
import { root } from '../support/files'

const fixtures = join(root, 'tests', 'fixtures')
const current = shapesOf(routes)
const fieldsIn = ({ fields }) => fields.split(' ').filter(Boolean)
const bare = (field) => field.replace('?', '')
const parentOf = (field) => field.replace(/\.?[^.]+$/, '')

/** Still accepted, but the referee works it out for itself. */
const isIgnored = (route, field) => route === 'games.saveMove' && field.startsWith('evidence')

/** Required only by a stage or a command that came later, which no released caller sends. */
const isOfLaterCase = (field) => /^(game\.state\.stage\.(checkers|since)|command\.(look|table))$/.test(field)

test.each(readdirSync(fixtures).filter((name) => name.startsWith('routes-')))(
  'each route of %s is still there for the same callers, and takes its released fields with no new one required',
  (file) => {
    for (const [name, released] of Object.entries(JSON.parse(readFileSync(join(fixtures, file), 'utf8')))) {
      expect(current, name).toHaveProperty([name])
      expect(current[name].caller, name).toBe(released.caller)

      const [before, now] = [fieldsIn(released).filter((field) => !isIgnored(name, field)), fieldsIn(current[name])]
      const known = ['', ...before.map(bare)]
      const required = now.filter(
        (field) => !field.endsWith('?') && known.includes(parentOf(field)) && !isOfLaterCase(field),
      )
      expect(now.map(bare), name).toEqual(expect.arrayContaining(before.map(bare)))
      expect(before, name).toEqual(expect.arrayContaining(required))
    }
  },
)
