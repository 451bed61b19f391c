// The link in a one-time code's QR. The code is in the fragment, which a browser sends to no server.
import { tools } from './tools.svelte.ts';

const PREFIX = '#device/';

export const transferLink = (code: string): string => `${location.origin}/${PREFIX}${code}`;

/** Unchecked. Empty unless such a link has opened the dialog. */
export const linked = $state({ code: '' });

/** Takes the code out of the address, so that no bookmark or shared link holds it. */
export function takeTransferLink(): void {
  if (!location.hash.startsWith(PREFIX)) return;
  linked.code = location.hash.slice(PREFIX.length);
  history.replaceState(null, '', location.pathname + location.search);
  tools.open = 'transfer';
}
