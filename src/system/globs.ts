import picomatch from 'picomatch'

/**
 * A test for paths, as people expect globs to work: a folder's name covers what is in it, a pattern with no slash
 * matches at any depth, a leading `/` anchors it, and a later `!pattern` takes paths back.
 */
export function matcher(globs: readonly string[]): (path: string) => boolean {
  const rules = globs.map((glob) => {
    const negated = glob.startsWith('!')
    const pattern = (negated ? glob.slice(1) : glob).replace(/\/+$/, '')
    const full = (pattern.includes('/') ? pattern.replace(/^\.?\//, '') : `**/${pattern}`) || '**'
    return { negated, matches: picomatch([full, `${full}/**`], { dot: true }) }
  })
  return (path) => rules.findLast((rule) => rule.matches(path))?.negated === false
}
