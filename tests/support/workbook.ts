import writeWorkbook from 'write-excel-file/node'

/** Takes each sheet's rows by its name. */
export function workbook(sheets) {
  const cellOf = (value) => (value instanceof Date ? { value, format: 'dd/mm/yyyy hh:mm' } : value)
  return writeWorkbook(
    Object.keys(sheets).map((sheet) => ({ sheet, data: sheets[sheet].map((row) => row.map(cellOf)) })),
  ).toBuffer()
}
