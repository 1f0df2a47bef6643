import type { FlawName } from '../flaws.js'
import type { CallNode, FunctionNode, Node, Span } from '../ir.js'
import type { Handler, Program, Unit } from '../unit.js'
import type { Checkpoint, FlowState, PathEnd } from '../values/state.js'
import type { Facts, Taint } from '../values/taint.js'
import type { Class, Closure, Module, Scope, Value } from '../values/value.js'

/** Where the paths that jump to one place are gathered. */
export interface JumpTarget {
  mark: Checkpoint
  outcomes: PathEnd[]
}

/** One call being followed. */
export interface Frame {
  node?: FunctionNode
  caller?: Frame
  depth: number
  exits: Partial<Record<'return' | 'break' | 'continue', JumpTarget>>
  loops: number
  /** The condition of an `if` is being worked out. */
  isTesting?: boolean
  /** A string that it returns is sent as a page. */
  returnsHtml?: boolean
  /** When it began, and how many closures there were then. With no more at its end, its variables end with it. */
  born?: number
  closures?: number
}

/** A sink that something reached, or a call that is a flaw in itself. */
export interface SinkHit extends Span {
  flaw: FlawName
  unit: Unit
  /** Where the finding is shown. */
  place: number
  /** The name of what is called or assigned. */
  name: string
  /** The function that it is in. */
  within: string
  taints: readonly Taint[]
  /** It does not block a change: the sink does little harm, or the engine is guessing. */
  isMinor?: boolean
  /** The function that the analysis started from, if only its own file can call it. */
  helper?: string
}

/** A function to be analysed as a starting point. */
export interface Root {
  closure: Closure
  /** The route that it was registered for. */
  route?: string
  middleware?: MiddlewareResult
}

/** What middleware has checked, and the input that it has left on the request and the response. */
export interface MiddlewareResult {
  facts: Facts
  /** One that could not be followed is named as a validator. */
  mayHaveChecked?: boolean
  request?: Value
  response?: Value
}

/** What a constructor made and did. */
export interface ConstructedInstance extends Pick<Run, 'hits' | 'roots' | 'settings' | 'needsImports'> {
  outcome: PathEnd
  /** How often it asked for a file that had not been read. */
  misses: number
}

/** A use of something that the repository does not define, as a rule sees it. */
export interface Use {
  run: Run
  scope: Scope
  /** The function, method or field. */
  name: string
  at: number
  receiver?: Value
  /** The receiver's expression. */
  object?: Node
  /** For a write, the value and then its key. */
  args: Value[]
  node?: CallNode
  span?: Span
  /** The rule being applied matched only by the name of the method or of a variable. */
  isGuess?: boolean
}

/** What a use of a library does. Giving a value settles the use; otherwise the next rule that fits is tried. */
export type Effect = ((use: Use) => Value | undefined) & {
  /** It applies to reading the name as well as to calling it. */
  reads?: boolean
  /** It can make a finding with no request in sight. A file with neither input nor such a name is not worth parsing. */
  notable?: boolean
}

/** `words`, where known, are those of which a file must have one for anything in it to match. */
export type Receiver = RegExp & { words?: string[] }

export interface Rule {
  /** Tested against how the receiver was got, its declared type, and `?` with its variable's name. Empty with no receiver. */
  on: Receiver
  /** A name that starts with `=` is a write: to a field, a keyword argument or a record's entry. `*` is any name. */
  name: string
  apply: Effect
}

/** A language's rules, by the name that they are about. */
export interface Rules {
  calls: Map<string, Rule[]>
  reads: Map<string, Rule[]>
  writes: Map<string, Rule[]>
  /** What the framework does with a method's receiver once the method has returned. */
  afterwards?(run: Run, handler: Handler, self: Value): void
  /** What callers use of a returned value, where that is not all of it. */
  returned?(run: Run, scope: Scope, value: Value): Value | undefined
}

/** The analysis of one entry file. */
export interface Run {
  program: Program
  entry: Module
  rules: Rules
  state: FlowState
  frame: Frame
  hits: SinkHit[]
  /** Functions met on the way, still to be analysed by themselves. */
  roots: Root[]
  visited: Set<FunctionNode>
  /** By class, and then by the filters that ran after its constructor. */
  instances: Map<Class, Map<string, ConstructedInstance>>
  /** The name of the function that the analysis started from. */
  rootName: string
  /** Flags that the code analysed so far has set, such as the response's content type. */
  settings: Set<string>
  /** How many calls without input are being summarised, one inside another. */
  summarising: number
  /** A function without input is being summarised, which is not worth reading further files for. */
  staysInFile?: boolean
  /** An imported file's top level is being run, which must not pull in further files. */
  lazy: boolean
  /** The entry's top level is being run without other files; what needed one is worked out when a function uses it. */
  defersImports?: boolean
  /** Steps left before calls are no longer followed. */
  stepsLeft: number
  /** It met input or a sink, so that the files that it asked for are worth reading. */
  needsImports: boolean
  /** While middleware is tried, it is called at each point that lets the request through. */
  passes?(): void
  /** What the middleware that was registered for every route passes on. */
  everyRoute?: MiddlewareResult
  /** The type names that are being looked up. */
  resolving: Set<string>
  isLate(): boolean
  /** The interpreter's two ways back into itself, held here so that its files do not import each other in a circle. */
  evaluate(run: Run, scope: Scope, node: Node): Value
  invoke(run: Run, scope: Scope, callee: Value, args: readonly Value[], at: number): Value
}

export const topFrame = (): Frame => ({ depth: 0, exits: {}, loops: 0 })

export const MAX_STEPS = 60_000

/** Runs something with some of the run's fields replaced. */
export function withRun<T>(run: Run, replaced: Partial<Run>, work: () => T): T {
  const before: Record<string, unknown> = {}
  for (const key in replaced) before[key] = run[key as keyof Run]
  Object.assign(run, replaced)
  try {
    return work()
  } finally {
    Object.assign(run, before)
  }
}

/** The name of the nearest named function around the code being run. */
export function functionName(run: Run): string {
  for (let frame: Frame | undefined = run.frame; frame; frame = frame.caller)
    if (frame.node?.name) return frame.node.name
  return run.rootName
}

/** The first round has shown that this function needs other files, so the rest of it can wait for the next. */
export const willRunAgain = ({ program, needsImports, summarising, frame }: Run): boolean =>
  program.entryOnly === true && needsImports && program.misses > 0 && summarising === 0 && frame.node !== undefined
