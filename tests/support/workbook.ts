import { strToU8, zipSync } from 'fflate'
import writeWorkbook from 'write-excel-file/node'

/** Takes each sheet's rows by its name. */
export function workbook(sheets) {
  const cellOf = (value) => (value instanceof Date ? { value, format: 'dd/mm/yyyy hh:mm' } : value)
  return writeWorkbook(
    Object.keys(sheets).map((sheet) => ({ sheet, data: sheets[sheet].map((row) => row.map(cellOf)) })),
  ).toBuffer()
}

export const odsCell = (text, attributes = '') =>
  `<table:table-cell ${attributes}>${text ? `<text:p>${text}</text:p>` : ''}</table:table-cell>`

/** A cell is its text, or its own XML. */
export const odsRow = (cells, attributes = '') =>
  `<table:table-row ${attributes}>${cells.map((cell) => (cell.startsWith('<') ? cell : odsCell(cell))).join('')}</table:table-row>`

/** An .ods of one sheet. A row is its cells, or its own XML. */
export function odsOf(rows, edit = (xml) => xml) {
  const table = `<table:table table:name="Sheet1">${rows.map((row) => (Array.isArray(row) ? odsRow(row) : row)).join('')}</table:table>`
  const xml = `<office:document-content><office:body><office:spreadsheet>${table}</office:spreadsheet></office:body></office:document-content>`
  return Buffer.from(zipSync({ 'content.xml': strToU8(edit(xml)) }))
}
