import { Problem } from '../../../../api/problem'
import { MOST_MEGABYTES_UNPACKED, type Line, type Sheet } from '../../../../core/roster/list/list'
import { checkRowCount, LONGEST_CELL, MEGABYTE, MOST_COLUMNS } from './limits'
import { spreadMerges, type Merge } from './merged-cells'
import { visitXml, type Attributes, type XmlVisitor } from './xml'

/** Repeated cells count towards the unpacked size as if they were written out. */
const BYTES_OF_A_CELL = 40

const countOf = (text: string | undefined) => Math.max(1, Number.parseInt(text ?? '', 10) || 1)

/** A comment on a cell, or a shape that is anchored to it, has paragraphs too. */
const isCellText = (path: readonly string[]) => /^[ph]$/.test(path[path.lastIndexOf('table-cell') + 1] ?? '')

/** An .ods holds each cell's text as it is shown. It writes a run of like rows or cells once, with a count. */
class OdsReader implements XmlVisitor {
  readonly sheets: Sheet[] = []
  isSpreadsheet = false
  private readonly hiddenStyles = new Set<string | undefined>()
  private styleName = ''
  private table = { name: '', isHidden: false, lines: [] as Line[], merges: [] as Merge[], nextRow: 1 }
  private row = { attributes: {} as Attributes, cells: [] as string[], nextColumn: 0 }
  private cell = { attributes: {} as Attributes, text: '' }
  private unpackedBytes = 0

  open(name: string, attributes: Attributes, path: readonly string[]): void {
    if (name === 'spreadsheet') this.isSpreadsheet = true
    else if (name === 'style') this.styleName = attributes.name ?? ''
    else if (name === 'table-properties' && attributes.display === 'false') this.hiddenStyles.add(this.styleName)
    else if (name === 'table') {
      const isHidden = this.hiddenStyles.has(attributes['style-name'])
      this.table = { name: attributes.name ?? '', isHidden, lines: [], merges: [], nextRow: 1 }
    } else if (name === 'table-row') this.row = { attributes, cells: [], nextColumn: 0 }
    else if (name.endsWith('table-cell')) this.cell = { attributes, text: '' }
    else if (/^(?:p|s|tab|line-break)$/.test(name)) this.text(' ', path)
  }

  text(text: string, path: readonly string[]): void {
    if (this.cell.text.length < LONGEST_CELL && isCellText(path)) this.cell.text += text
  }

  close(name: string, path: readonly string[]): void {
    if (name.endsWith('table-cell')) this.endCell()
    else if (name === 'table-row') this.endRow()
    else if (name === 'table' && path.at(-2) === 'spreadsheet' && !this.table.isHidden) {
      spreadMerges(this.table.lines, this.table.merges)
      this.sheets.push({ name: this.table.name, lines: this.table.lines })
    }
  }

  private endCell(): void {
    const { attributes } = this.cell
    const text = this.cell.text.trim() || (attributes['string-value'] ?? attributes.value ?? '')
    const column = this.row.nextColumn
    this.row.nextColumn += countOf(attributes['number-columns-repeated'])
    if (!text || column >= MOST_COLUMNS) return
    const { cells } = this.row
    while (cells.length < Math.min(this.row.nextColumn, MOST_COLUMNS)) cells.push(cells.length < column ? '' : text)
    const [top, height] = [this.table.nextRow, countOf(attributes['number-rows-spanned'])]
    if (height > 1) this.table.merges.push({ top, bottom: top + height - 1, column })
  }

  private endRow(): void {
    const { table } = this
    const { attributes, cells } = this.row
    const [first, count] = [table.nextRow, countOf(attributes['number-rows-repeated'])]
    table.nextRow += count
    if (cells.length === 0 || table.isHidden) return
    checkRowCount(table.lines.length + count)
    this.unpackedBytes += count * (cells.length * BYTES_OF_A_CELL + cells.join('').length)
    if (this.unpackedBytes > MOST_MEGABYTES_UNPACKED * MEGABYTE)
      throw new Problem('workbookUnpacksTooLarge', { megabytes: MOST_MEGABYTES_UNPACKED })
    const isHidden = (attributes.visibility ?? 'visible') !== 'visible'
    for (let index = 0; index < count; index++) {
      table.lines.push({ row: first + index, cells: [...cells], ...(isHidden && { isHidden }) })
    }
  }
}

/** The visible sheets of an OpenDocument spreadsheet. */
export function readOds(parts: ReadonlyMap<string, Buffer>): Sheet[] {
  if (parts.get('META-INF/manifest.xml')?.includes('encryption-data')) throw new Problem('fileIsLocked')
  const reader = new OdsReader()
  visitXml(parts.get('content.xml')?.toString() ?? '', reader)
  if (!reader.isSpreadsheet) throw new Problem('fileIsDocument')
  return reader.sheets
}
