import type { NameOrder } from '../names'
import { fold } from './words'

/** Common given names that are seldom family names. They only ever tell which way round a list is written. */
const GIVEN_NAMES = new Set(
  `aaliyah aaron abigail ada adam adrian adriana ahmed aiden aisha alba alejandro alex alexander alfie alice alicia alvaro
  amara amelia amelie amina amir amy ana andrea andrew anna anne anton antoine antonio archie aria ava bella ben benjamin
  beth bill bob bruno caleb camila camille carla carlos carmen carol caroline catherine charlie charlotte chloe chris
  christopher claire clara claudia connor daisy dan daniel daniela david diana diego dylan elena eli elias elif elijah elise
  elizabeth ella ellie elsa emil emilia emily emma enzo eric erin ethan eva eve evelyn evie fatima felix finn fiona florence
  frank freddie freya frida gabriel george georgia grace greta hana hanna hannah harriet harry heather helen henry holly hugo
  ian ibrahim ida imogen ines irene iris isaac isabel isabella isla ivan ivy jack jacob jade jake jakob jan jane javier jean
  jennifer jessica joe johanna john jonas jorge jose joseph joshua juan jules julia julian julie juliette kai karl kate katie
  kevin lara laura layla lea leah lena leo leon leonie liam lily lina linda lisa lola louis louise luca lucas lucia lucie
  lucy luis luisa lukas luke luna mael maja manon manuel marco marcos maria marie mario mark marta martina mary mateo
  mathilde matilda matteo matthew max maximilian maya mei mia michael miguel mila mohamed mohammed molly moritz muhammad
  nadia natalia nathan nicolas niklas nina noa noah noe nora oliver olivia omar oscar pablo paul paula pedro peter phoebe
  pierre poppy priya quinn rachel rafael raphael ravi rebecca robert rosa rosie ruby ruth ryan sam samuel sara sarah sean
  sebastian sergio sienna sofia sophia sophie stacy susan theo tim todd tom tomas valentina valeria victor victoria william
  yusuf zara zoe`.split(/\s+/),
)

/** Common family names that are seldom given names. They only ever raise a question. */
const FAMILY_NAMES = new Set(
  `adams alonso alvarez baker bauer becker begum bell bernard bertrand bianchi bonnet braun brown campbell chen clark clarke
  collins cook davies davis diaz dubois dupont durand edwards evans fernandez ferrari fischer flores fournier garcia girard
  gomez gonzalez green gupta gutierrez hall harris hernandez hill hoffmann hughes hussain jimenez johnson jones kaur kaya khan
  king klein koch kowalski kruger kumar lambert lefebvre lefevre leroy lopez martinez meyer miller moore moreau moreno morris
  muller munoz murphy neumann nguyen nowak patel perez petit phillips ramirez richter rivera roberts robinson rodriguez romero
  rossi roux ruiz russo sanchez santos schafer schmidt schmitt schneider schroder schulz schwarz shah sharma silva singh smith
  thompson torres turner wagner walker wang ward watson weber white williams wilson wood wright yilmaz young zhang`.split(
    /\s+/,
  ),
)

export function isFamilyName(text: string): boolean {
  return FAMILY_NAMES.has(fold(text))
}

export function startsWithGivenName(text: string): boolean {
  return GIVEN_NAMES.has(fold(text).split(' ')[0] ?? '')
}

/** As French lists write a family name. Two letters may be initials. */
export function isInCapitals(text: string): boolean {
  return /\p{Lu}.*\p{Lu}/u.test(text) && !/[\p{Ll}.]/u.test(text.replaceAll('ß', ''))
}

/** Which way round pairs of names are, if enough of them agree. */
export function orderShownBy(pairs: readonly (readonly [string, string])[]): NameOrder | null {
  for (const isGiven of [(name: string) => !isInCapitals(name), startsWithGivenName]) {
    const first = pairs.filter(([left, right]) => isGiven(left) && !isGiven(right)).length
    const last = pairs.filter(([left, right]) => isGiven(right) && !isGiven(left)).length
    const isClear =
      Math.abs(first - last) >= Math.max(2, pairs.length / 5) && Math.min(first, last) * 3 <= Math.max(first, last)
    if (isClear) return first > last ? 'given-first' : 'family-first'
  }
  return null
}
