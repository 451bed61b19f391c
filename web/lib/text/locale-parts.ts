// A language's files are fetched in parts, each as one file.

export type LocalePart = 'entrance' | 'rules' | 'workshop' | 'profile' | 'daily' | 'transfer' | 'admin';

/** The kinds of name that can be searched for. A translation's `rules` part also has them in English. */
export const SEARCHED_KINDS = [
  'operator',
  'profession',
  'bond',
  'item',
  'strategy',
  'enemy',
  'summon',
  'status',
  'element',
] as const;

/** `ui.json` and `settings.json` serve the screens before a match. The rest waits until it is needed. */
export function partOf(path: string): LocalePart {
  if (/\/(ui|settings)\.json$/.test(path)) return 'entrance';
  if (path.endsWith('/admin.json')) return 'admin';
  if (path.endsWith('/daily.json')) return 'daily';
  if (path.endsWith('/profile.json')) return 'profile';
  if (path.endsWith('/ui-transfer.json')) return 'transfer';
  return /\/workshop[^/]*$/.test(path) ? 'workshop' : 'rules';
}
