/** Dotted keys, without their plural endings. */
export type LocaleKeys = ReadonlySet<string>;

const PLURAL_ENDING = /_(?:ordinal_)?(?:zero|one|two|few|many|other)$/;

function keysOf(table: object, prefix: string): string[] {
  return Object.entries(table).flatMap(([name, entry]: [string, object | string]) => {
    if (typeof entry !== 'string') return keysOf(entry, `${prefix}${name}.`);
    return entry.trim() ? [prefix + name.replace(PLURAL_ENDING, '')] : [];
  });
}

export const localeKeys = (files: object[]): LocaleKeys => new Set(files.flatMap((file) => keysOf(file, '')));
