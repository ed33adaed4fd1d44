/** Pictures that a child who cannot read can find and name. Each is an icon of Fluent Emoji, and is stored by this name. */
// prettier-ignore
export const STUDENT_AVATARS = [
  'fox', 'frog', 'owl', 'butterfly', 'panda', 'octopus', 'lion', 'penguin', 'honeybee', 'turtle', 'unicorn',
  'spouting-whale', 'lady-beetle', 'rabbit-face', 'giraffe', 'crab', 'elephant', 'pig-face', 'parrot', 'hedgehog',
  'dog-face', 'snail', 'zebra', 'flamingo', 'monkey-face', 'tropical-fish', 'koala', 'sauropod', 'cat-face',
  'baby-chick', 'cow-face', 'crocodile', 'horse-face', 'peacock', 'duck', 'tiger-face', 'dolphin', 'bear', 'swan',
  'mouse-face', 'kangaroo', 'dragon-face', 'bat', 'ewe', 'camel', 'snake', 'rooster', 'shark', 'strawberry',
  'sunflower', 'rainbow', 'watermelon', 'mushroom', 'star', 'pineapple', 'cactus', 'cherries', 'tulip', 'carrot',
  'sailboat', 'locomotive', 'bicycle', 'tractor', 'guitar', 'drum', 'soccer-ball',
] as const
export type Avatar = (typeof STUDENT_AVATARS)[number]

export const GUEST_AVATARS = ['balloon', 'kite', 'umbrella', 'top-hat', 'billed-cap', 'wrapped-gift'] as const
export const TEAM_AVATARS = ['sun', 'crescent-moon', 'high-voltage', 'snowflake', 'fire', 'four-leaf-clover'] as const
export const COMPUTER_AVATARS = ['robot', 'alien-monster', 'flying-saucer', 'rocket', 'satellite'] as const

export const ALL_AVATARS = [...STUDENT_AVATARS, ...GUEST_AVATARS, ...TEAM_AVATARS, ...COMPUTER_AVATARS]
export type AnyAvatar = (typeof ALL_AVATARS)[number]

/**
 * The avatar that the class uses least, and the preferred one if that is free.
 * A namesake's is passed over, since the avatar is what tells two such children apart.
 */
export function chooseAvatar(
  ofClassmates: readonly Avatar[],
  ofNamesakes: readonly Avatar[],
  preferred?: Avatar,
): Avatar {
  const uses = new Map<Avatar, number>()
  for (const avatar of ofClassmates) uses.set(avatar, (uses.get(avatar) ?? 0) + 1)
  const cost = (avatar: Avatar) => (uses.get(avatar) ?? 0) + (ofNamesakes.includes(avatar) ? ofClassmates.length : 0)
  return STUDENT_AVATARS.reduce(
    (best, avatar) => (cost(avatar) < cost(best) ? avatar : best),
    preferred ?? STUDENT_AVATARS[0],
  )
}
