#!/usr/bin/env bash
# GitHub's published REST and GraphQL schemas and webhook payloads, and the SARIF 2.1.0 schema, for the loopback GitHub.
set -euo pipefail

# act runs in a network namespace, whose loopback interface `ip` brings up.
command -v ip >/dev/null || apt-get install -y -qq iproute2

packages=(@octokit/openapi@24.0.0 @octokit/graphql-schema@16.0.0 @octokit/webhooks-examples@7.6.1 @microsoft/sarif-multitool-ts@5.7.0)
target=$TOOLCHAINS/github
[[ -f $target/versions && $(<"$target/versions") == "${packages[*]}" ]] && exit 0

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir -p "$target"
cd "$work"
npm pack --silent "${packages[@]}" >/dev/null

tar -xzOf octokit-webhooks-examples-*.tgz package/api.github.com/index.json >"$target/webhooks.json"
tar -xzOf microsoft-sarif-multitool-ts-*.tgz package/assets/sarif-2.1.0.schema.json >"$target/sarif.json"
tar -xzOf octokit-graphql-schema-*.tgz package/schema.json >"$target/graphql.json"
tar -xzOf octokit-openapi-*.tgz package/generated/api.github.com.json >api.json

# Of the whole description, only what a request of vetgate's must look like.
node - "$target/openapi.json" <<'JS'
const fs = require('node:fs')
const { paths, components } = JSON.parse(fs.readFileSync('api.json', 'utf8'))
const resolved = (_, value) => (value?.$ref ? value.$ref.split('/').slice(2).reduce((at, key) => at[key], components) : value)
const operations = Object.entries(paths)
  .filter(([path]) => /^\/(advisories$|repos\/\{owner\}\/\{repo\}\/(actions\/runs|check-runs|collaborators|commits|git|issues|pulls)\b)/.test(path))
  .flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, { parameters = [], requestBody }]) => ({
      method: method.toUpperCase(),
      path,
      parameters,
      body: requestBody?.content['application/json']?.schema,
    })),
  )
fs.writeFileSync(process.argv[2], JSON.stringify(operations, resolved))
JS
echo "${packages[*]}" >"$target/versions"
