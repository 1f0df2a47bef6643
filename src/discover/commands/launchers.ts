// Programs that only start another, such as `npx`, `uv run` and `bundle exec`.

export interface Launched {
  words: string[]
  /** The launcher downloads the program if the project lacks it. */
  fetches: boolean
}

interface Launcher {
  start: RegExp
  /** Its own flags that take a value. */
  valued?: RegExp
  fetches?: true
}

const UV_VALUED =
  /^(-[pw]|--(python|with(-\w+)?|from|extra|(only-|no-)?group|package|project|directory|index(-url)?|resolution|env-file|exclude-newer))$/

const LAUNCHERS: readonly Launcher[] = [
  { start: /^(npx|bunx|pnpx|(pnpm|yarn) dlx|npm exec|bun x) /, valued: /^(-p|--package)$/, fetches: true },
  { start: /^(uvx|uv tool run) /, valued: UV_VALUED, fetches: true },
  { start: /^pipx run /, valued: /^--(spec|python)$/, fetches: true },
  { start: /^go run (?=\S+@)/, fetches: true },
  { start: /^uv run /, valued: UV_VALUED },
  { start: /^((pnpm|yarn|bundle|composer|mise) exec|(poetry|pdm|pipenv|rye) run|go tool) / },
  { start: /^(python[\d.]*|py|pypy3?) ((-[bBEIuW]\S*|-[WX] \S+) )*-[bBEIu]*m / },
  { start: /^coverage run (--?[^m ]\S* )*-m / },
  { start: /^(xvfb-run|time|nice|exec|command) /, valued: /^-[ns]$/ },
  { start: /^timeout \d\S* / },
  { start: /^php (-d \S+ )*(?=(\.\/)?vendor\/bin\/)/ },
]

const INSTALLED = /^((\.\.?\/)*(vendor\/bin|node_modules\/\.bin|\.?venv\/bin))\/(?=[^/]+$)|^\$\{\w+\}(?=[a-z])/

/** The command as it would be typed with the project's programs on PATH. */
export function withoutLaunchers(typed: readonly string[]): Launched {
  let [words, fetches] = [[...typed], false]
  while (words.length > 0) {
    words[0] = words[0]?.replace(INSTALLED, '') ?? ''
    const line = words
      .slice(0, 12)
      .map((word) => word.replaceAll(' ', '_'))
      .join(' ')
    const launcher = LAUNCHERS.find(({ start }) => start.test(line))
    if (!launcher) return { words, fetches }
    let at = launcher.start.exec(line)?.[0].trim().split(' ').length ?? 1
    while (words[at]?.startsWith('-')) at += launcher.valued?.test(words[at] ?? '') ? 2 : 1
    if (at >= words.length) return { words, fetches }
    words = words.slice(at)
    if (!launcher.fetches) continue
    fetches = true
    // Such as `ruff@0.9`, `ruff==0.9` or `honnef.co/go/tools/cmd/staticcheck@latest`.
    const name = words[0]?.replace(/(?<=.)(@|==).*/, '') ?? ''
    words[0] = /^\w+\.\w+\//.test(name) ? name.slice(name.lastIndexOf('/') + 1) : name
  }
  return { words, fetches }
}
