/** The most characters that a report has room for. */
export const COMMENT_LIMIT = 400

const segmenter = new Intl.Segmenter()

/** As a reader counts them: an accented letter is one, and so is any run of spaces and line breaks. */
function charactersOf(comment: string): string[] {
  return Array.from(segmenter.segment(comment.replace(/\s+/g, ' ').trim()), ({ segment }) => segment)
}

/** Negative if the comment is too long. */
export function roomLeftIn(comment: string): number {
  return COMMENT_LIMIT - charactersOf(comment).length
}

/** One paragraph, which shows where it was cut if it is too long. */
export function commentOnPaper(comment: string): string {
  const characters = charactersOf(comment)
  return characters.length > COMMENT_LIMIT ? `${characters.slice(0, COMMENT_LIMIT - 1).join('')}…` : characters.join('')
}
