import { h, type SetupContext } from 'vue'
import { factOf, OPERATIONS } from '../../../core/facts/fact'
import { factsIn } from '../../../core/facts/fact-set'
import { range } from '../../../core/lists'
import { inPagesOf } from '../../../core/paper/paginate'
import { rollTables } from '../../../core/paper/practice-tables'
import { seededRandom } from '../../../core/random'
import { t } from '../../locales'
import { newSeed } from '../../ui/seed'
import type { Page, Printout } from '../printout'
import AnimalCardSheet from './AnimalCardSheet.vue'
import FlashCardSheet from './FlashCardSheet.vue'
import OptionChoices from './OptionChoices.vue'
import { ANIMAL_GRIDS, CARD_LOOKS, FLASH_CARD_GRID, REAL_GAMES, ROLLED_SHEETS, TABLES_A_SHEET } from './options'
import type { AnimalSize, CardLook, RealGame } from './options'
import PracticeKey from './PracticeKey.vue'
import PracticeSheet from './PracticeSheet.vue'
import RuleSheet from './RuleSheet.vue'
import ScoreTrack from './ScoreTrack.vue'
import TriangleCardSheet from './TriangleCardSheet.vue'

/** Its card in the Print tab, and the values that each of its options can take. */
function shelved(kind: string, choices: Record<string, readonly unknown[]> = {}) {
  const controls = (props: { modelValue: Record<string, unknown> }, { attrs }: Pick<SetupContext, 'attrs'>) =>
    h(OptionChoices, { ...attrs, ...props, kind, choices })
  return {
    kind,
    controls,
    title: () => t(`realGames.${kind}.title`),
    shelf: { group: 'games', about: () => t(`realGames.${kind}.about`) },
  } as const
}

function cutOutPages<Item>(
  items: Item[],
  { columns, rows }: { columns: number; rows: number },
  draw: (onPage: Item[], pageLabel: string) => ReturnType<Page>,
): Page[] {
  return inPagesOf(columns * rows, items).map((onPage, index, { length }) => {
    return () => draw(onPage, t('report.page', { page: index + 1, pages: length }))
  })
}

const flashCards: Printout<{ look: CardLook }> = {
  ...shelved('flashCards', { look: CARD_LOOKS }),
  scope: 'class',
  defaults: () => ({ look: 'animals' }),
  whenEmpty: () => t('realGames.flashCards.empty'),
  pages({ paper, schoolClass: { deck, name: className }, options: { look } }) {
    const { columns, rows } = FLASH_CARD_GRID
    return OPERATIONS.flatMap((operation) => inPagesOf(columns * rows, factsIn(deck, operation).map(factOf))).map(
      (facts, index, { length }) => {
        const sheet = { paper, facts, className, pageLabel: t('report.page', { page: index + 1, pages: length }) }
        return () => (facts[0]?.isDivision ? h(TriangleCardSheet, sheet) : h(FlashCardSheet, { ...sheet, look }))
      },
    )
  },
}

const animalCards: Printout<{ size: AnimalSize }> = {
  ...shelved('animalCards', { size: Object.keys(ANIMAL_GRIDS) }),
  scope: 'none',
  defaults: () => ({ size: 'card' }),
  pages: ({ paper, options: { size } }) =>
    cutOutPages(range(0, 9), ANIMAL_GRIDS[size], (digits, pageLabel) =>
      h(AnimalCardSheet, { paper, digits, size, pageLabel }),
    ),
}

const scoreTrack: Printout = {
  ...shelved('scoreTrack'),
  scope: 'none',
  pages: ({ paper }) => [() => h(ScoreTrack, { paper })],
}

const practiceTables: Printout<{ rolled: number; multiply: boolean; seed: number }> = {
  ...shelved('practiceTables', { rolled: ROLLED_SHEETS, multiply: [false, true] }),
  scope: 'none',
  defaults: () => ({ rolled: 0, multiply: false, seed: newSeed() }),
  pages({ paper, options: { rolled, multiply, seed } }) {
    if (rolled === 0) {
      const tables = range(1, TABLES_A_SHEET).map(() => undefined)
      return [() => h(PracticeSheet, { paper, tables, multiply, pageLabel: '' })]
    }
    const sheets = inPagesOf(TABLES_A_SHEET, rollTables(rolled * TABLES_A_SHEET, multiply, seededRandom(seed)))
    const forChildren = sheets.map((tables, index) => {
      const pageLabel = t('realGames.practiceTables.sheet', { n: index + 1 })
      return () => h(PracticeSheet, { paper, tables, multiply, pageLabel })
    })
    return [...forChildren, () => h(PracticeKey, { paper, sheets })]
  },
}

const rules: Printout<{ game: RealGame | 'both' }> = {
  ...shelved('rules', { game: ['both', ...REAL_GAMES] }),
  scope: 'none',
  defaults: () => ({ game: 'both' }),
  pages: ({ paper, options }) =>
    (options.game === 'both' ? REAL_GAMES : [options.game]).map((game) => () => h(RuleSheet, { paper, game })),
}

export const realGames = [flashCards, animalCards, scoreTrack, practiceTables, rules]
