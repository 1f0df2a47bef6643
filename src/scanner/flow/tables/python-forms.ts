// Forms and serialisers: Django, its REST framework, WTForms and marshmallow. Only their free text is still input.
import { ancestryOf, classOf, memberOfClass } from '../engine/classes.js'
import { inputAt } from '../engine/report.js'
import type { Effect, Rule, Use } from '../engine/run.js'
import { lastName } from '../ir.js'
import { codeMatches, unless } from '../rules/conditions.js'
import { alsoRead, only } from '../rules/effects.js'
import { ANY, METHOD, on } from '../rules/rule.js'
import { newObject } from '../values/objects.js'
import { library } from '../values/value.js'

const FREE_TEXT = 'text field'

const textFields: Effect = ({ run, scope, receiver, at, name: whole }: Use) => {
  run.needsImports = true
  const form = receiver && classOf(run, receiver)
  if (!form) return undefined
  const names = [...ancestryOf(run, form)].flatMap(({ members }) => [...members.cells.keys()])
  const free = names.filter(
    (name) =>
      memberOfClass(run, form, name)?.name === FREE_TEXT &&
      !names.includes(`clean_${name}`) &&
      !names.includes(`validate_${name}`),
  )
  if (free.length === 0) return undefined
  return newObject({
    fields: new Map(free.map((name) => [name, inputAt(run, scope.module.unit, at, `${whole}.${name}`)])),
  })
}

export const FORMS: Rule[] = [
  ...on(/(?:forms|serializers|wtforms|fields)$/, {
    'CharField URLField StringField TextAreaField SearchField HiddenField Str String Url URL': only(
      unless(codeMatches(/Regex|AnyOf|OneOf|IPAddress|UUID|validate_|read_only|validators=\[[a-z]\w*[,\]]/)),
      () => library(FREE_TEXT),
    ),
  }),
  ...on(METHOD, {
    'cleaned_data validated_data': alsoRead(textFields),
    load: only(
      ({ receiver, args }) => receiver?.instanceOf !== undefined && args[0]?.taints[0] !== undefined,
      textFields,
    ),
  }),
  ...on(ANY, {
    validate_on_submit: ({ run }) => {
      run.needsImports = true
      return undefined
    },
  }),
  ...on(new RegExp(`^${FREE_TEXT}$`), {
    data: alsoRead(({ run, scope, at, object }) =>
      inputAt(run, scope.module.unit, at, `form.${object ? lastName(object) : 'field'}`),
    ),
  }),
]
