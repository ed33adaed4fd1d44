import { z } from 'zod'
import { diceCase, pairsCase } from '../../api/replay'
import { describeIssue } from '../../api/values'
import { replayDice } from '../../core/games/dice/replay'
import { replayPairs } from '../../core/games/pairs/replay'
import { ImpossibleMove } from '../../core/games/players'
import { readWholeText } from '../server/import-export/spreadsheets/text-file'
import { messageOf } from '../server/problems'
import { usageProblem } from './arguments'
import type { Command } from './command'
import { printResult } from './output'

const REPLAYERS: Record<string, (recorded: unknown) => unknown> = {
  pairs: (recorded) => replayPairs(pairsCase.parse(recorded)),
  dice: (recorded) => replayDice(diceCase.parse(recorded)),
}

const anyCase = z.object({ game: z.enum(Object.keys(REPLAYERS)) })

export const replayCommand: Command = {
  usage: 'replay FILE',
  summary: "Plays recorded positions through the game's rules, and prints the results as JSON",
  takesFile: true,
  options: [],
  async run({ file }) {
    const results = (await readCases(file)).map(replayCase)
    await printResult(`[${results.map((result) => `\n${JSON.stringify(result)}`).join(',')}\n]\n`)
  },
}

async function readCases(file: string): Promise<unknown[]> {
  const text = await readWholeText(file)
  let cases: unknown
  try {
    cases = JSON.parse(text)
  } catch (error) {
    throw usageProblem(`${file} is not JSON: ${messageOf(error).replace(/\s+/g, ' ')}`)
  }
  if (!Array.isArray(cases)) throw usageProblem(`${file} should hold an array of cases`)
  return cases
}

function replayCase(recorded: unknown, index: number): unknown {
  try {
    return REPLAYERS[anyCase.parse(recorded).game]?.(recorded)
  } catch (error) {
    const name = z.object({ name: z.string() }).safeParse(recorded).data?.name
    const where = `Case ${index + 1}${name ? ` ("${name}")` : ''}`
    if (error instanceof ImpossibleMove) throw usageProblem(`${where}: ${error.message}`)
    if (!(error instanceof z.ZodError)) throw error
    const moveFromOne = describeIssue(error).replace(
      /^(?:moves|claims)\.(\d+)[\w.]*/,
      (_, move: string) => `move ${Number(move) + 1}`,
    )
    throw usageProblem(`${where}, ${moveFromOne}`)
  }
}
