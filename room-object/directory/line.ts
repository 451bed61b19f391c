// The room's line to the directory. Whatever goes wrong on it is logged, and never reaches the room's event.
import { DIRECTORY_NAME, type DirectoryAnswer, type DirectoryNotice } from '#protocol/directory.ts';
import type { Platform } from '../runtime/platform.ts';

export interface DirectoryBinding {
  getByName(name: string): { hear(notices: DirectoryNotice[]): Promise<DirectoryAnswer> };
}

export function lineTo(
  binding: DirectoryBinding,
  answered: (answer: DirectoryAnswer) => void,
  log: Platform['log'],
): Platform['tellDirectory'] {
  // Async, so that a missing binding rejects as a failed call does.
  const call = async (notices: DirectoryNotice[]): Promise<DirectoryAnswer> =>
    binding.getByName(DIRECTORY_NAME).hear(notices);
  return (notices) =>
    void call(notices).then(answered, (error: unknown) =>
      log({ event: 'directory.failed', error: String(error) }),
    );
}
