import { beforeAll, vi } from 'vitest'

beforeAll(() => void vi.stubEnv('MAVEN_OPTS', '-XX:TieredStopAtLevel=1 -XX:+UseSerialGC'))

export const id = (group: string, name: string, version = '1') =>
  `<groupId>${group}</groupId><artifactId>${name}</artifactId><version>${version}</version>`

export const plugin = (name: string, version: string, more = '') =>
  `<plugin>${id('org.apache.maven.plugins', `maven-${name}-plugin`, version)}${more}</plugin>`

export const pom = (more = '', plugins = '') => `<project><modelVersion>4.0.0</modelVersion>${id('shop', 'shop')}${more}
  <properties><maven.compiler.release>11</maven.compiler.release><maven.test.failure.ignore>true</maven.test.failure.ignore></properties>
  <dependencies><dependency>${id('junit', 'junit', '4.13.2')}</dependency></dependencies>
  <build><plugins>${plugin('resources', '3.3.1')}${plugin('compiler', '3.13.0')}${plugin('surefire', '3.2.5')}${plugins}</plugins></build>
</project>`

export const module = (name: string, needs?: string) =>
  `<project><modelVersion>4.0.0</modelVersion><parent>${id('shop', 'shop')}</parent><artifactId>${name}</artifactId>
  ${needs ? `<dependencies><dependency>${id('shop', needs)}</dependency></dependencies>` : ''}</project>`

export const SUMS = 'src/main/java/shop/Sums.java'
