// The title ships only its own icons. The others follow as soon as one is drawn.
import titlePaths from 'virtual:icons/title';
import type { IconName } from './names.ts';

let paths = $state.raw(titlePaths);
let request: Promise<unknown> | undefined;

export function interfaceIcon(name: IconName): string | undefined {
  // The lobby works without them, and a match reports the failure when it asks for the same file.
  request ??= import('virtual:icons/interface').then(({ default: all }) => (paths = all)).catch(() => {});
  return paths[name];
}
