import type { Identifier } from '@mdn/browser-compat-data'
import { parseSync, Visitor, type ESTree } from 'vite'
import { browsersWithout, compatData } from './oldest-browsers.ts'

/** Of the language itself, core-js supplies all but Intl and regular expressions. It brings these as well. */
const POLYFILLED = new Set(['structuredClone', 'URL', 'URLSearchParams'])

/** A page on plain HTTP lacks these in every browser. */
const SECURE_ONLY = new Set(['randomUUID', 'subtle', 'wakeLock', 'serviceWorker', 'clipboard', 'mediaDevices'])

/** A script has no types, so a member is known by its name alone. Only these interfaces' names are looked for. */
const EVERYDAY = ['Element', 'HTMLElement', 'HTMLInputElement', 'HTMLDialogElement', 'HTMLFormElement', 'Document']

const GLOBAL_OBJECTS: Record<string, string> = {
  window: 'Window',
  document: 'Document',
  navigator: 'Navigator',
  performance: 'Performance',
  screen: 'Screen',
}

function featureOf({ object, property, computed }: ESTree.MemberExpression): [string, Identifier | undefined] {
  const { api, javascript } = compatData()
  if (computed || property.type !== 'Identifier') return ['', undefined]
  const { name } = property
  const owner = object.type === 'Identifier' ? object.name : ''
  if (owner === 'Intl') return [`Intl.${name}`, javascript.builtins?.Intl?.[name]]
  if (/^[A-Z]/.test(owner) && !POLYFILLED.has(owner)) return [`${owner}.${name}`, api[owner]?.[`${name}_static`]]
  const known = GLOBAL_OBJECTS[owner]
  // A short name such as `role` is as likely to be one of ours.
  const interfaces = known ? [known] : /[A-Z]|^inert$|^popover$/.test(name) ? EVERYDAY : []
  const features = interfaces.flatMap((one) => api[one]?.[name] ?? [])
  return [`.${name}`, features.find((one) => browsersWithout(one).length === 0) ?? features[0]]
}

/** What a module of ours needs that an old browser lacks, and that neither the build nor core-js makes up for. */
export function scriptFaults(code: string): string[] {
  const { api, javascript } = compatData()
  const faults = new Set<string>()
  function use(name: string, feature: Identifier | undefined) {
    const lacking = POLYFILLED.has(name) ? [] : browsersWithout(feature)
    if (lacking.length > 0) faults.add(`${name} is not in ${lacking.join(', ')}`)
  }
  function usePattern(pattern: string) {
    if (/\(\?<[=!]/.test(pattern)) use('A lookbehind', javascript.regular_expressions?.lookbehind_assertion)
  }
  function useGlobal({ callee }: ESTree.CallExpression | ESTree.NewExpression) {
    if (callee.type === 'Identifier' && !declared.has(callee.name))
      use(callee.name, api[callee.name] ?? (/[A-Z]/.test(callee.name) ? api.Window?.[callee.name] : undefined))
  }

  const { program, module } = parseSync('module.js', code)
  const declared = new Set(module.staticImports.flatMap(({ entries }) => entries.map((one) => one.localName.value)))
  const askedFor = new Set<ESTree.Expression>()
  new Visitor({
    CallExpression: useGlobal,
    NewExpression: useGlobal,
    MemberExpression(node) {
      // `navigator.keyboard?.x` asks first.
      if (node.optional) askedFor.add(node.object)
      if (askedFor.has(node)) return
      const [name, feature] = featureOf(node)
      if (SECURE_ONLY.has(name.slice(1))) faults.add(`${name} is not on plain HTTP`)
      else use(name, feature)
    },
    Literal(node) {
      if (!('regex' in node)) return usePattern(String(node.value))
      usePattern(node.regex.pattern)
      if (node.regex.flags.includes('v')) use('The flag v', javascript.builtins?.RegExp?.unicodeSets)
    },
  }).visit(program)
  return [...faults]
}
