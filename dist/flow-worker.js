#!/usr/bin/env node
import { flowWorker } from './index.js'
await flowWorker()
