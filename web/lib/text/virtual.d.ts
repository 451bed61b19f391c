// Made by tools/site/locales.ts: what fetches the files of a part, by language and part.
declare module 'virtual:locales' {
  const locales: Record<string, Record<string, () => Promise<{ default: object[] }>>>;
  export default locales;
}
