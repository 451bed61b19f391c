/** A browser may read the file only after it has asked where to save it. */
const KEPT_MS = 60_000;

export function download(file: File, name = file.name): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
