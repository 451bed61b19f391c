// The keys of the English files, as types. `tools/rules.ts` lists the files.
import type { PossibleKey } from '#sim/text.ts';
import type { EnglishFile } from './english.generated.ts';

type Stem<Name> = Name extends `${infer Bare}_${'one' | 'other'}` ? Bare : Name;

type KeysOf<Table, Prefix extends string = ''> = Table extends object
  ? {
      [Name in keyof Table & string]: Table[Name] extends string
        ? `${Prefix}${Stem<Name>}`
        : KeysOf<Table[Name], `${Prefix}${Name}.`>;
    }[keyof Table & string]
  : never;

export type TextKey = KeysOf<EnglishFile>;

declare module '#sim/text.ts' {
  interface Vocabulary {
    key: TextKey;
  }
}

/** For a key that holds an id of the content, or comes from the rules or the server: only its fixed part is checked. */
export const keyFromData = <Key extends string>(key: PossibleKey<Key>): TextKey => key as TextKey;
