import { download } from '#web/lib/storage/download.ts';

/** Firefox on a desktop has no share sheet, nor has any page on plain HTTP. */
export const canShareFile = (file: File): boolean =>
  'canShare' in navigator && navigator.canShare({ files: [file] });

/** Closing the sheet, or pressing again while it is open, is no failure. */
const HARMLESS = ['AbortError', 'InvalidStateError'];

/** Call it straight from a gesture. If the browser refuses, the file is downloaded. */
export async function shareFile(file: File): Promise<void> {
  try {
    await navigator.share({ files: [file] });
  } catch (error) {
    if (!(error instanceof DOMException && HARMLESS.includes(error.name))) download(file);
  }
}
