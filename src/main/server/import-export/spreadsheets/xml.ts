import sax from 'sax'
import { Problem } from '../../../../api/problem'

export type Attributes = Partial<Record<string, string>>

/** Names come without their prefix. `path` is the open elements, outermost first, and ends with the one in hand. */
export interface XmlVisitor {
  open?(name: string, attributes: Attributes, path: readonly string[]): void
  text?(text: string, path: readonly string[]): void
  close?(name: string, path: readonly string[]): void
}

const DEEPEST = 200

const withoutPrefix = (name: string) => name.slice(name.indexOf(':') + 1)

/** Goes through a document without building it. No entity is expanded but XML's own five, and nothing is fetched. */
export function visitXml(xml: string, visitor: XmlVisitor): void {
  const options = { strictEntities: true, position: true }
  const parser = sax.parser(true, options)
  const path: string[] = []
  const damaged = () => new Problem('xmlDamaged', { line: parser.line + 1 })
  parser.onerror = () => {
    throw damaged()
  }
  parser.ondoctype = (doctype) => {
    if (doctype.includes('<!ENTITY')) throw new Problem('xmlHasEntities')
  }
  parser.onopentag = (tag) => {
    const name = withoutPrefix(tag.name)
    if (path.push(name) > DEEPEST) throw damaged()
    const attributes = Object.entries(tag.attributes).map(([key, value]) => [withoutPrefix(key), String(value)])
    visitor.open?.(name, Object.fromEntries(attributes), path)
  }
  parser.ontext = parser.oncdata = (text) => visitor.text?.(text, path)
  parser.onclosetag = (name) => {
    visitor.close?.(withoutPrefix(name), path)
    path.pop()
  }
  parser.write(xml).close()
}
