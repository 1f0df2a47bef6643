#!/usr/bin/env node
require('./code-cache.js').cachingRequire(__dirname)('./index.js').cli()
