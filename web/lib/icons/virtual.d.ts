// Made by the icons plugin in tools/site/icons.ts: the tables of names.ts, with path data for each name.
declare module 'virtual:icons/title' {
  import type { IconName } from '#web/lib/icons/names.ts';
  const paths: Partial<Record<IconName, string>>;
  export default paths;
}

declare module 'virtual:icons/interface' {
  import type { IconName } from '#web/lib/icons/names.ts';
  const paths: Record<IconName, string>;
  export default paths;
}

declare module 'virtual:icons/content' {
  import type { IconKind } from '#web/lib/icons/names.ts';
  const paths: Record<IconKind, Record<string, string>>;
  export default paths;
}
