// A parsed file, and the set of files that the analysis can ask for.
import type { ClassNode, Field, FunctionNode, Node, Parameter } from './ir.js'
import type { FlowLanguage } from './languages.js'

/** A file in the common form. */
export interface Unit {
  path: string
  text: string
  language: FlowLanguage
  conventions: Conventions
  body: Node[]
  lineAt(offset: number): number
  isMentionedTwice(name: string): boolean
  /** Whether the text fits the pattern, which is tried once. */
  has(pattern: RegExp): boolean
}

export interface Program {
  /** How often a file that had not been read was asked for. */
  misses: number
  /** Only the entry file is visible; asking for any other counts as a miss. */
  entryOnly?: boolean
  /** Nothing more will be read, so that no file counts as missed. */
  complete?: boolean
  /** The functions that were called from another file. */
  called: Set<string>
  /** The entry file's functions that were run from a caller, with what it had checked. */
  entered: Set<string>
  unitsFor(from: Unit, spec: string, name: string): Unit[]
  /** The Java files beside an interface, or in a folder inside its own, that implement it. */
  implementersOf(from: Unit, name: string): Unit[]
  /** The nearest settings file or template whose path has one of these endings. */
  resource(from: Unit, endings: string[]): { path: string; text: string } | undefined
  /** Throws PastLimit. */
  open(path: string, text: string): Promise<Unit>
  readMissed(): Promise<void>
  /** Forgets what was missed, and when much is held, all that was read. */
  startEntry(): void
}

/** A function that is analysed as if called from outside. */
export interface Handler {
  node: FunctionNode
  owner?: ClassNode
  /** Present when it was passed to a router. */
  route?: string
  unit: Unit
  /** The text of the nearest file of this name, such as the one that declares the routes. */
  nearby?(name: string): string | undefined
}

/** How a language and its web frameworks work, apart from what single library calls do. */
export interface Conventions {
  /**
   * `input`, `segment` for input that is one segment of the route, `guess` for what may be input, the name by which the rules know a framework's
   * object, or undefined for an ordinary parameter.
   */
  parameter(parameter: Parameter & { name: string; position: number }, handler: Handler): string | undefined
  /** Whether the field is how an application's own wrapper keeps the framework's request. */
  holdsRequest?(field: Field, owner: ClassNode): boolean
  returnsHtml?(handler: Handler): boolean
  /** The name of the function whose result the framework passes for a handler's parameter. */
  providerOf?(parameter: Parameter): string | undefined
  /** The keys of input that the framework checks before it calls the handler. */
  checked?(handler: Handler): string[]
  /** The names and types of the objects from which input is read. */
  isRequest: RegExp
  /** Text that every file which reads input has, even where no rule's name appears. */
  hint: RegExp
  /** Text that every function which reads input has. Without this pattern no function is passed over. */
  readsInput?: RegExp
  /** What follows a name that is used, as opposed to a word in a comment. */
  afterName?: RegExp
  /** Functions of the standard library that copy, encode or decode their arguments, by their full names. */
  standardLibrary?: RegExp
  /** A class's members can be named without `this`. */
  implicitThis?: boolean
  enforcesTypes?: boolean
  /** Where the text may hold a flaw that needs no request. */
  notablePlaces(text: string): number[]
}
