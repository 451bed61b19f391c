// Looks a path of the catalogue up in messages, or in the schemas.
import { CLIENT_SHAPES, SERVER_SHAPES, type Shape, type Shapes } from '#tools/protocol-docs/shapes.ts';

export function parsePath(path: string): { type: string; keys: string[]; value?: string } {
  const [place = '', value] = path.split('=');
  const [type = '', fields] = place.split('/');
  return { type, keys: fields?.split('.') ?? [], value };
}

/** Null and an empty list do not count. */
function valuesAt(node: unknown, keys: string[]): unknown[] {
  if (node === null || node === undefined) return [];
  if (Array.isArray(node)) return node.flatMap((item) => valuesAt(item, keys));
  const [key, ...rest] = keys;
  if (key === undefined) return [node];
  return valuesAt(key === '*' ? Object.values(node) : (node as Record<string, unknown>)[key], rest);
}

export function isIn(messages: readonly { t?: unknown }[], path: string): boolean {
  const { type, keys, value } = parsePath(path);
  const fits = (found: unknown): boolean => value === undefined || String(found) === value;
  return messages.some((message) => message.t === type && valuesAt(message, keys).some(fits));
}

function shapesAt({ types }: Shapes, root: Shape | undefined, path: string[]): Shape[] {
  const walk = (shape: Shape | undefined, keys: string[]): Shape[] => {
    if (!shape) return [];
    const inner = shape.$ref
      ? [types[shape.$ref.split('/').at(-1)!]]
      : (shape.anyOf ?? shape.oneOf ?? (shape.items && [shape.items as Shape]));
    if (inner) return inner.flatMap((one) => walk(one, keys));
    const [key, ...rest] = keys;
    if (key === undefined) return [shape];
    return walk(
      (key === '*' ? shape.additionalProperties : shape.properties?.[key]) as Shape | undefined,
      rest,
    );
  };
  return walk(root, path);
}

export function isInSchemas(path: string): boolean {
  const { type, keys, value } = parsePath(path);
  const allows = (shape: Shape): boolean => {
    const choices = shape.enum ?? (shape.const === undefined ? null : [shape.const]);
    return value === undefined || !choices || choices.map(String).includes(value);
  };
  return [CLIENT_SHAPES, SERVER_SHAPES].some((shapes) =>
    [...shapes.messages].some(
      ([name, form]) => name.split(' ')[0] === type && shapesAt(shapes, form, keys).some(allows),
    ),
  );
}
