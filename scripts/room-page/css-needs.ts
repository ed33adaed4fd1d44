import type { Identifier } from '@mdn/browser-compat-data'
import { parse, type ChildNode, type Declaration } from 'postcss'
import { browsersWithout, compatData } from './oldest-browsers.ts'

/** A browser that lacks one of these skips it, and the page is only a little plainer. */
const HARMLESS = /^(:focus-visible|accent-color|text-wrap|cursor|-webkit-tap-highlight-color)$|: (start|safe|anywhere)$/

const UNITS: [RegExp, string][] = [
  [/^cq/, 'container_query_length_units'],
  [/^dv/, 'viewport_percentage_units_dynamic'],
  [/^lv/, 'viewport_percentage_units_large'],
  [/^sv/, 'viewport_percentage_units_small'],
]

type Use = [name: string, feature: Identifier | undefined]

const matches = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, found = '']) => found)

function usesInDeclaration({ prop, value }: Declaration): Use[] {
  const { properties, types } = compatData().css
  const property = properties?.[prop]
  const bare = value.replace(/url\(.*\)|"[^"]*"|--[\w-]+|#\w+/g, '')
  const unitOf = (unit: string) => types?.length?.[UNITS.find(([start]) => start.test(unit))?.[1] ?? unit]
  return [
    [prop, property],
    ...matches(bare, /([a-z-]+)\(/g).map((name): Use => [`${name}()`, types?.[name] ?? types?.color?.[name]]),
    ...matches(bare, /\d([a-z]+)/g).map((unit): Use => [`the unit ${unit}`, unitOf(unit)]),
    ...matches(bare, /(?:^|[ ,])([a-z-]+)/g).map((word): Use => [`${prop}: ${word}`, property?.[word]]),
  ]
}

function usesIn(node: ChildNode): Use[] {
  const { selectors, 'at-rules': atRules } = compatData().css
  if (node.type === 'atrule') return [[`@${node.name}`, atRules?.[node.name]]]
  if (node.type === 'decl') return HARMLESS.test(node.prop) || hasFallback(node) ? [] : usesInDeclaration(node)
  if (node.type !== 'rule') return []
  return [
    ...matches(node.selector, /:([a-z-]+)/g).map((name): Use => [`:${name}`, selectors?.[name]]),
    ...matches(node.selector, /(:nth-[^)]* of )/g).map((name): Use => [name, selectors?.['nth-child']?.of_syntax]),
  ]
}

/** A value with a variable in it is taken on trust, and so overrides the one before it even where it cannot work. */
function hasFallback(declaration: Declaration): boolean {
  const before = declaration.prev()
  return before?.type === 'decl' && before.prop === declaration.prop && !/var\(|^--/.test(String(declaration))
}

/** What a built style sheet needs that an old browser lacks, outside `@supports` and with no fallback. */
export function cssFaults(css: string): string[] {
  function faultsIn(node: ChildNode, where: string): string[] {
    if (node.type === 'atrule' && node.name === 'supports') return []
    const place = node.type === 'rule' ? node.selector : where
    const own = usesIn(node).flatMap(([name, feature]) => {
      const lacking = HARMLESS.test(name) ? [] : browsersWithout(feature)
      return lacking.length > 0 ? `${place}: ${name} is not in ${lacking.join(', ')}` : []
    })
    return [...own, ...(('nodes' in node && node.nodes) || []).flatMap((child) => faultsIn(child, place))]
  }
  return parse(css).nodes.flatMap((node) => faultsIn(node, 'CSS'))
}
