import type { Language } from '../language.js'
import { cargoProjects, TOOLCHAIN_FILES } from './manifest.js'

export const rust: Language = {
  name: 'rust',
  ecosystem: 'rust',
  isMarker: (name) => name === 'Cargo.toml',
  extensions: ['.rs'],
  projects: cargoProjects,
  isShared: (name) => ['Cargo.toml', 'Cargo.lock', ...TOOLCHAIN_FILES].includes(name),
  summary: { markers: '`Cargo.toml`; workspaces and path dependencies link packages' },
}
