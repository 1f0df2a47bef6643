/** Names that belong to a language, so that no other file is searched for them. */
export const BUILT_IN_NAMES = new Set(
  `_ append bool byte cap close copy delete error float64 int int32 int64 len make max min new panic recover rune string
  Array ArrayList Arrays Boolean Collections Double Exception File Hash HashMap Integer JSON List Long Map Math Object
  Objects Optional Rails Set String StringBuilder System Time Vec`.split(/\s+/),
)
