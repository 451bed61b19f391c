// A bought card, a closed card or a finished prep takes its button away, and the keyboard's place with it.
import { focusIsLost } from '#web/lib/ui/focus.ts';
import { keyboard } from '#web/lib/ui/keyboard-use.svelte.ts';
import { enabled } from './keyboard.ts';
import type { PlayState } from './play-state.svelte.ts';

const cardIndexOf = ({ dataset }: HTMLElement): number => Number(dataset.card?.split('-')[1] ?? -1);

/** An open choice, else in the shop the next card on sale, else the board. */
function heirOf(lost: HTMLElement | null, wasInShop: boolean): HTMLElement | null {
  const cards = wasInShop ? enabled('[data-card]') : [];
  const next = cards.find((card) => lost && cardIndexOf(card) >= cardIndexOf(lost)) ?? cards.at(-1);
  return enabled('[data-choice]')[0] ?? next ?? document.querySelector('[data-cursor]');
}

export function keepFocus({ session }: PlayState): void {
  $effect(() => {
    if (!keyboard.inUse || session.talk.open) return;
    let last: HTMLElement | null = null;
    let wasInShop = false;

    function note(): void {
      last = document.activeElement instanceof HTMLElement ? document.activeElement : null;
      wasInShop = Boolean(last?.closest('.shop'));
    }

    function restore(): void {
      // A player who has tabbed out of the page has left an element that is still there.
      const isGone = last === document.body || !last?.isConnected || last.matches(':disabled');
      const isLost = focusIsLost() || document.activeElement?.matches(':disabled');
      if (isGone && isLost && !document.querySelector('dialog[open]')) heirOf(last, wasInShop)?.focus();
    }

    // After a closing dialog has had its turn to give the focus back.
    const observer = new MutationObserver(() => queueMicrotask(restore));
    observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ['disabled'] });
    addEventListener('focusin', note);
    note();
    return () => {
      observer.disconnect();
      removeEventListener('focusin', note);
    };
  });
}
