import { PREDICTOR_TABLES } from '../src/main/storage/predictor-tables'
import type { Store } from '../src/main/storage/store'

/** Does nothing where the schema already has them. */
export function addPredictorTables(store: Store): void {
  const statements = PREDICTOR_TABLES.replaceAll('CREATE TABLE', 'CREATE TABLE IF NOT EXISTS').split(';')
  for (const statement of statements.filter((text) => text.trim())) store.run(statement)
}
