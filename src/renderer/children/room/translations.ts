/** The build fills this in. */
declare const __TRANSLATED__: string[]

export const translated = __TRANSLATED__

/** Fetched, since a browser never asks again for a module that it failed to get while the link was down. */
export async function readTranslation(language: string): Promise<object[]> {
  return (await fetch(`/words/${language}.json`)).json()
}
