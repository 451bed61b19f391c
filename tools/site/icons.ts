import { createRequire } from 'node:module';
import type { Plugin } from 'vite';
import { CONTENT_ICONS, INTERFACE_ICONS } from '#web/lib/icons/names.ts';
import { packPaths, UNPACKER } from './pack-paths.ts';
import { roundPath } from './round-path.ts';

const require = createRequire(import.meta.url);

const TABLES: Record<string, object> = {
  'virtual:icons/title': { settings: INTERFACE_ICONS.settings, codex: INTERFACE_ICONS.codex },
  'virtual:icons/interface': INTERFACE_ICONS,
  'virtual:icons/content': CONTENT_ICONS,
};

function pathOf(name: string): string {
  const set: { icons: Record<string, { body: string }> } = require('@iconify-json/game-icons/icons.json');
  const path = set.icons[name]?.body.match(/ d="([^"]+)"/)?.[1];
  if (!path) throw new Error(`game-icons has no icon named "${name}"`);
  return roundPath(path);
}

function tableWith(table: object, valueOf: (name: string) => string): string {
  return JSON.stringify(table).replace(/:"([^"]+)"/g, (_, name: string) => `:${valueOf(name)}`);
}

const plainSource = (table: object): string =>
  `export default ${tableWith(table, (name) => JSON.stringify(pathOf(name)))};`;

function packedSource(table: object): string {
  const paths: string[] = [];
  const entries = tableWith(table, (name) => {
    paths.push(pathOf(name));
    return 'paths.shift()';
  });
  return `import { unpackPaths } from ${UNPACKER};
    const paths = unpackPaths(${JSON.stringify(packPaths(paths))});
    export default ${entries};`;
}

/** Serves the icon tables with path data in place of names, so that the other 4,000 icons stay out. */
export function icons(): Plugin {
  return {
    name: 'icons',
    resolveId: (id) => (id in TABLES ? `\0${id}` : null),
    load(id) {
      const table = TABLES[id.slice(1)];
      if (!table) return null;
      // The title's two icons weigh less than the code that would unpack them.
      return id.endsWith('/title') ? plainSource(table) : packedSource(table);
    },
  };
}
