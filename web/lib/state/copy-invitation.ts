import { text } from '#sim/text.ts';
import { copyText } from '#web/lib/ui/clipboard.ts';
import { invitationLink, isLoopback } from './invitation.ts';
import { toasts } from './toasts.svelte.ts';

/** Tells the player how it went, and returns whether it worked. Call it from a click. */
export async function copyInvitation(what: 'code' | 'link', code: string): Promise<boolean> {
  const copied = await copyText(what === 'code' ? code : invitationLink(location.origin, code));
  if (!copied) toasts.show('warn', text('ui.room.copyFailed'));
  else if (what === 'link' && isLoopback(location.hostname)) toasts.show('warn', text('ui.room.loopback'));
  else toasts.show('info', text(`ui.room.copied.${what}`));
  return copied;
}
