// The protocol's schemas as JSON Schema, and each type in a few words.
import * as z from 'zod';
import * as battle from '#protocol/battle.ts';
import * as choices from '#protocol/choices.ts';
import { clientMessage, serverMessage } from '#protocol/index.ts';
import { id, rect, text } from '#protocol/scalars.ts';
import * as stage from '#protocol/stage.ts';
import * as stream from '#protocol/stream.ts';
import * as units from '#protocol/units.ts';
import * as views from '#protocol/views.ts';

export type Shape = z.core.JSONSchema.JSONSchema;

/** Past this a maximum only keeps a number within range, and is not worth printing. */
const NO_REAL_LIMIT = 2 ** 31;

const capitalised = (name: string): string => name.charAt(0).toUpperCase() + name.slice(1);

/** An exported object schema is a type with a name. Any other is spelled out where it is used. */
function namedTypes(): z.core.$ZodRegistry<{ id: string }> {
  const names = z.registry<{ id: string }>().add(id, { id: 'id' }).add(text, { id: 'Text' });
  for (const [name, schema] of Object.entries({
    ...battle,
    ...choices,
    ...stage,
    ...stream,
    ...units,
    ...views,
    rect,
  })) {
    if (schema instanceof z.ZodObject) names.add(schema, { id: capitalised(name) });
  }
  return names;
}

export interface Shapes {
  /** By message type, without the field `t`. */
  messages: Map<string, Shape>;
  types: Record<string, Shape>;
}

function shapesOf(union: z.ZodType): Shapes {
  const { oneOf = [], $defs = {} } = z.toJSONSchema(union, { io: 'input', metadata: namedTypes() });
  // A message with two forms is listed once for each, the second with the field that tells them apart.
  const forms = oneOf.flatMap((message) =>
    (message.oneOf ?? [message]).map((form, index) => ({ form, index })),
  );
  const messages = forms.map(({ form, index }): [string, Shape] => {
    const { t: type, ...properties } = form.properties ?? {};
    const [[name, mark] = []] = Object.entries(properties);
    const suffix = index > 0 ? ` (${name}: ${typeOf(mark as Shape)})` : '';
    return [String((type as Shape).const) + suffix, { ...form, properties }];
  });
  return { messages: new Map(messages), types: $defs };
}

export const CLIENT_SHAPES = shapesOf(clientMessage);
export const SERVER_SHAPES = shapesOf(serverMessage);

/** An optional field's name ends in `?`. */
export function fieldsOf({ properties = {}, required = [] }: Shape): [name: string, type: string][] {
  return Object.entries(properties).map(([name, shape]) => [
    required.includes(name) ? name : `${name}?`,
    typeOf(shape as Shape),
  ]);
}

export function typeOf(shape: Shape): string {
  const choices = shape.anyOf ?? shape.oneOf;
  if (shape.$ref) return shape.$ref.slice(shape.$ref.lastIndexOf('/') + 1);
  if (choices) return choices.map(typeOf).join(' | ');
  if (shape.enum ?? shape.const !== undefined)
    return (shape.enum ?? [shape.const]).map((value) => JSON.stringify(value)).join(' | ');
  switch (shape.type) {
    case 'object':
      return objectType(shape);
    case 'array':
      return arrayType(shape);
    case 'integer':
      return (shape.maximum ?? Infinity) < NO_REAL_LIMIT ? `${shape.minimum}-${shape.maximum}` : 'int';
    case 'string':
      return shape.maxLength ? `string(${shape.maxLength})` : 'string';
    case undefined:
      return 'JSON';
    default:
      return [shape.type].flat().join(' | ');
  }
}

function objectType(shape: Shape): string {
  if (!shape.properties) return `Map<${typeOf(shape.additionalProperties as Shape)}>`;
  return `{ ${fieldsOf(shape)
    .map((field) => field.join(': '))
    .join(', ')} }`;
}

function arrayType({ prefixItems, items, minItems = Infinity, maxItems }: Shape): string {
  if (prefixItems) {
    const places = (prefixItems as Shape[]).map(
      (item, place) => typeOf(item) + (place < minItems ? '' : '?'),
    );
    return `[${places.join(', ')}]`;
  }
  const item = typeOf(items as Shape);
  return `${item.includes(' | ') ? `(${item})` : item}[${maxItems ?? ''}]`;
}
