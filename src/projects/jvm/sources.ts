import { extensionOf } from '../../types/paths.js'

const JVM_SOURCES = ['.java', '.kt', '.groovy', '.scala']

export const isJvmSource = (path: string): boolean => JVM_SOURCES.includes(extensionOf(path))
