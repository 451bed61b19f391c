import { PUSHES } from './pushes.ts';
import { REQUESTS } from './requests.ts';
import { CLIENT_SHAPES, fieldsOf, SERVER_SHAPES, type Shape } from './shapes.ts';

const code = (text: string): string => `\`${text.replaceAll('|', '\\|')}\``;

function table(head: string[], rows: string[][]): string {
  return [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

function requestTable(): string {
  const rows = Object.entries(REQUESTS).map(([type, { sender, when, errors, follows }]) => [
    code(type),
    sender,
    when,
    errors.map(code).join(', '),
    follows,
  ]);
  return table(['Message', 'Sender', 'When', 'Errors', 'What follows'], rows);
}

function pushTable(): string {
  const rows = Object.entries(PUSHES).map(([type, facts]) => [code(type), ...facts]);
  return table(['Message', 'To', 'When', 'Meaning'], rows);
}

/** A row for each field, with the name of its message or type on the first. */
function fieldTable(heading: string, shapes: Iterable<[string, Shape]>): string {
  const rows = [...shapes].flatMap(([owner, shape]) =>
    fieldsOf(shape).map(([name, type], index) => [index === 0 ? code(owner) : '', code(name), code(type)]),
  );
  return table([heading, 'Field', 'Type'], rows);
}

export function generatedTables(): Record<string, string> {
  const types = Object.entries({ ...CLIENT_SHAPES.types, ...SERVER_SHAPES.types });
  return {
    requests: requestTable(),
    pushes: pushTable(),
    'request-fields': fieldTable('Message', CLIENT_SHAPES.messages),
    'push-fields': fieldTable('Message', SERVER_SHAPES.messages),
    types: fieldTable(
      'Name',
      types.sort(([a], [b]) => (a < b ? -1 : 1)),
    ),
  };
}
