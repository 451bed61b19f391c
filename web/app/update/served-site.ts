// Which build the site serves now. A build is known by its entry script, whose name changes with any chunk's.

const entryOf = (page: Document): string | null =>
  page.querySelector('script[type="module"][src]')?.getAttribute('src') ?? null;

/** Null if the site serves this page's build, cannot be reached, or has not got all of another yet. */
export async function otherBuild(): Promise<string | null> {
  try {
    const page = await fetch('/', { cache: 'no-store' });
    const entry = entryOf(new DOMParser().parseFromString(await page.text(), 'text/html'));
    if (!page.ok || !entry || entry === entryOf(document)) return null;
    // While a deploy spreads, the page may come before its script.
    const script = await fetch(entry, { method: 'HEAD', cache: 'no-store' });
    return script.ok ? entry : null;
  } catch {
    return null;
  }
}
