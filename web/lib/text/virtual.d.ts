// Made by tools/site/locales.ts: each language's names for itself, and what fetches its texts.
declare module 'virtual:locales' {
  interface Part {
    default: object[];
  }
  interface Locale {
    name: string;
    /** The name, and who wrote the translation. */
    label: string;
    load: () => Promise<Part & { parts: Record<string, () => Promise<Part>> }>;
  }
  const locales: Record<string, Locale>;
  export default locales;
}
