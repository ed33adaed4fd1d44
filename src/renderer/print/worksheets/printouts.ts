import { worksheets } from './worksheets'

export const printouts = [worksheets]
