import { expect, test } from 'vitest'
import { cssFaults } from '../../scripts/room-page/css-needs'
import { scriptFaults } from '../../scripts/room-page/script-needs'

test.each([
  ['a:has(b){color:red}', ':has'],
  ['a:nth-child(2 of b){color:red}', ':nth-child'],
  ['a{overflow:clip}', 'overflow: clip'],
  ['a{container-type:size}', 'container-type'],
  ['@container (width>1px){a{color:red}}', '@container'],
  ['@media screen{a{--size:calc(1px + 2cqw)}}', 'cqw'],
  ['a{height:100dvh}', 'dvh'],
  ['a{color:color-mix(in srgb,red,blue)}', 'color-mix()'],
  ['a{height:1px;height:calc(1dvh * var(--rows))}', 'dvh'],
])('%s is too new', (css, name) => expect(cssFaults(css).join()).toContain(name))

test.each([
  'a{height:100vh;height:100dvh}',
  '@supports (overflow:clip){a{overflow:clip}}',
  'a:hover{display:flex;gap:1rem;inset:0;color:#1ce;translate:1px}',
])('%s will do', (css) => expect(cssFaults(css)).toEqual([]))

test.each([
  ['text.split(/(?<=-)/)', 'lookbehind'],
  ['RegExp("(?<!a)b")', 'lookbehind'],
  ['new OffscreenCanvas(1, 1)', 'OffscreenCanvas'],
  ['requestIdleCallback(run)', 'requestIdleCallback'],
  ['panel.inert = true', 'inert'],
  ['dialog.showModal()', 'showModal'],
  ['AbortSignal.timeout(1)', 'timeout'],
  ['new Intl.Segmenter()', 'Segmenter'],
  ['crypto.randomUUID()', 'plain HTTP'],
])('%s is too new', (code, name) => expect(scriptFaults(code).join()).toContain(name))

test.each([
  'Object.groupBy(list.toSorted(), structuredClone(list).at(0))',
  'navigator.keyboard?.getLayoutMap()',
  'panel.getBoundingClientRect(); seat.role',
])('%s will do', (code) => expect(scriptFaults(code)).toEqual([]))
