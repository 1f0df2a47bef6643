import { preCommitSource } from './pre-commit/source.js'
import { settingsSource } from './settings-source.js'
import type { Source } from './source.js'
import { toolsSource } from './tools-source.js'

const scripts: Source = async (repository, settings, ci) =>
  repository.graph.languages.some(({ name }) => name === 'javascript')
    ? (await import('./scripts/source.js')).scriptsSource(repository, settings, ci)
    : {}

const workflows: Source = async (repository, settings, ci) =>
  ci ? (await import('./workflows/source.js')).workflowsSource(repository, settings, ci) : {}

/** Every place where a repository declares checks, strongest first. */
export const SOURCES: readonly Source[] = [settingsSource, workflows, preCommitSource, scripts, toolsSource]
