// Maven and Gradle ask each repository in turn, so only a package's group can tell that it is private.

import { valueAt } from '../../projects/jvm/maven-poms.js'
import { descendants, tryParseXml } from '../../system/xml.js'
import { folderOf } from '../../types/paths.js'
import { hostOf, notPublic, type PrivateTest } from '../package.js'
import { groupOf } from '../readers/maven.js'
import { homeTexts, namedAbove, textsOf } from './settings-files.js'

const BUILD_FILE = /^(pom\.xml|(build|settings)\.gradle(\.kts)?|gradle\.properties)$/
const USER_FILES = ['.m2/settings.xml', '.gradle/init.gradle', '.gradle/init.gradle.kts']
const PUBLIC =
  /(^|\.)((maven|apache|sonatype|gradle|eclipse|jboss|jenkins-ci|clojars)\.org|(google|sonatype|redhat|jetbrains|atlassian|bintray)\.com|(jitpack|spring|confluent)\.io|maven-central[\w.-]*\.googleapis\.com)$/
const GRADLE_GROUP = /^[ \t]*(?:project\.)?group[ \t]*[= ][ \t]*["']?([\w.-]+)["']?[ \t\r]*$/gim
/** An address in `maven(…)`, or soon after `maven {`. It may be a variable. */
const GRADLE_REPOSITORY = /\bmaven\s*(?:\(|\{[^}]{0,300}?(?:\burl|setUrl)\b)([^\n]*)/g
/** Many builds publish to a folder of their own, to test the result. */
const BUILD_OUTPUT = /[bB]uildDir/
const INCLUDED_GROUP = /\bincludeGroup(?:AndSubgroups)?[ (]+["']([\w.-]+)/g
/** Many owners share these, so the owner's name is the third part of a group. */
const SHARED =
  /^(org\.(apache|eclipse|springframework|jboss|codehaus)|com\.google|(io|com)\.git(hub|lab)|(uk|jp|nz|za|kr|il)\.co|(au|br|cn|mx|tr)\.com|uk\.(gov|ac|org))\./

/** Their domains serve their customers' repositories. */
const HOSTS_OTHERS = /^com\.(azure|amazonaws|microsoft)$/

const ownerOf = (group: string): string => group.split('.', SHARED.test(group) ? 3 : 2).join('.')
const isWithin = (group: string, outer: string): boolean => `${group}.`.startsWith(`${outer}.`)

const hostIn = (address: string): string =>
  (address.includes('://') && /^[\w.-]+/.exec(hostOf(address))?.[0]) || "the build's own repository"

interface Declarations {
  groups: string[]
  /** Those that are not known to be public, each with the groups that the build takes from it. */
  repositories: { host: string; includes: string[] }[]
}

function declaredIn(text: string): Declarations {
  const xml = tryParseXml(text)
  if (xml) {
    const elements = ['repository', 'snapshotRepository', 'mirror'].flatMap((name) => descendants(xml, name))
    const repositories = elements.map((one) => ({ host: hostIn(valueAt(one, 'url') ?? ''), includes: [] }))
    return { groups: [groupOf(xml) ?? []].flat(), repositories }
  }
  const starts = [...text.matchAll(GRADLE_REPOSITORY)].filter(([, address = '']) => !BUILD_OUTPUT.test(address))
  const repositories = starts.map(({ 1: address = '', index }) => {
    const [block = ''] = text.slice(index + 1, index + 1000).split(/\b(?:maven\w*|google|gradlePluginPortal)\s*[({]/, 1)
    return { host: hostIn(address), includes: [...block.matchAll(INCLUDED_GROUP)].map(([, group = '']) => group) }
  })
  return { groups: [...text.matchAll(GRADLE_GROUP)].map(([, group = '']) => group), repositories }
}

export const privateArtifacts: PrivateTest = async (path, files) => {
  const texts = await textsOf(files, await namedAbove(files, folderOf(path), BUILD_FILE))
  const declared = [...texts, ...homeTexts(...USER_FILES)].map(declaredIn)
  const own = declared.flatMap(({ groups }) => groups)
  const repositories = declared.flatMap((one) => one.repositories).filter(({ host }) => !PUBLIC.test(host))
  return ({ name, version }) => {
    const [group = ''] = name.split(':', 1)
    if (own.some((outer) => isWithin(group, outer))) return "the group is the build's own"
    if (version.endsWith('-SNAPSHOT')) return 'the public registry has no snapshots'
    const owner = ownerOf(group)
    const source = repositories.find(
      ({ host, includes }) =>
        includes.some((outer) => isWithin(group, outer)) ||
        own.some((one) => ownerOf(one) === owner) ||
        // `nexus.example.com` serves `com.example`.
        (owner.includes('.') && !HOSTS_OTHERS.test(owner) && isWithin(host.split('.').reverse().join('.'), owner)),
    )
    return source && notPublic(source.host)
  }
}
