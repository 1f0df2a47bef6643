import type { FlawName } from '../flaws.js'
import type { FunctionNode, Node, Span } from '../form.js'
import type { Program, Unit } from '../program.js'
import type { Module, Scope } from './scope.js'
import type { Mark, Outcome, State } from './state.js'
import type { Facts, Taint } from './taint.js'
import type { Class, Closure, Value } from './value.js'

/** Where the paths that jump to one place are gathered. */
export interface Exit {
  mark: Mark
  outcomes: Outcome[]
}

/** One call being followed. */
export interface Frame {
  node?: FunctionNode
  caller?: Frame
  depth: number
  exits: Partial<Record<'return' | 'break' | 'continue', Exit>>
  loops: number
  /** A string that it returns is sent as a page. */
  returnsHtml?: boolean
  /** When it began, and how many closures there were then. With no more at its end, its variables end with it. */
  born?: number
  closures?: number
}

/** A sink that something reached, or a call that is a flaw in itself. */
export interface Hit extends Span {
  flaw: FlawName
  unit: Unit
  /** Where the finding is shown. */
  place: number
  /** The name of what is called or assigned. */
  name: string
  /** The function that it is in. */
  within: string
  taints: readonly Taint[]
  /** The sink does too little harm to block a change. */
  isMinor?: boolean
}

/** A function to be analysed as a starting point. */
export interface Root {
  closure: Closure
  /** The route that it was registered for. */
  route?: string
  middleware?: Passed
}

/** What middleware has checked, and the input that it has left on the request and the response. */
export interface Passed {
  facts: Facts
  request?: Value
  response?: Value
}

/** What a constructor made and did. */
export interface Instance extends Pick<Run, 'roots' | 'settings' | 'matters'> {
  outcome: Outcome
  /** How often it asked for a file that had not been read. */
  misses: number
}

/** The analysis of one entry file. */
export interface Run {
  program: Program
  entry: Module
  state: State
  frame: Frame
  hits: Hit[]
  /** Functions met on the way, still to be analysed by themselves. */
  roots: Root[]
  visited: Set<FunctionNode>
  instances: Map<Class, Instance>
  /** The name of the function that the analysis started from. */
  rootName: string
  /** What the present root has set up, such as a content type. */
  settings: Set<string>
  /** How many calls without input are being summarised, one inside another. */
  summarising: number
  /** An imported file's top level is being run, which must not pull in further files. */
  lazy: boolean
  /** The entry's top level is being run without other files; what needed one is worked out when a function uses it. */
  skims?: boolean
  /** Steps left before calls are no longer followed. */
  fuel: number
  /** It met input or a sink, so that the files that it asked for are worth reading. */
  matters: boolean
  /** While middleware is tried, it is called at each point that lets the request through. */
  passes?(): void
  /** What the middleware that was registered for every route passes on. */
  everyRoute?: Passed
  /** The type names that are being looked up. */
  resolving: Set<string>
  isLate(): boolean
  /** The interpreter's two ways back into itself, held here so that its files do not import each other in a circle. */
  evaluate(run: Run, scope: Scope, node: Node): Value
  invoke(run: Run, scope: Scope, callee: Value, args: readonly Value[], at: number): Value
}

export const topFrame = (): Frame => ({ depth: 0, exits: {}, loops: 0 })

export const FUEL = 60_000

/** Runs something with some of the run's fields replaced. */
export function withRun<T>(run: Run, replaced: Partial<Run>, work: () => T): T {
  const before = Object.fromEntries(Object.keys(replaced).map((key) => [key, run[key as keyof Run]]))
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
