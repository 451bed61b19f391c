// The workshop's pages live in the address's fragment, so Back works and a link can hold a scenario.
import { createSubscriber } from 'svelte/reactivity';

export const WORKSHOP_PAGES = ['replays', 'lab', 'stages'] as const;
export type WorkshopPage = (typeof WORKSHOP_PAGES)[number];

export interface Route {
  page: WorkshopPage;
  /** What follows the first slash, unchecked: a replay's id, or a scenario. */
  detail: string;
}

const followAddress = createSubscriber((update) => {
  addEventListener('hashchange', update);
  return () => removeEventListener('hashchange', update);
});

/** Null in the game itself. */
export function currentRoute(): Route | null {
  followAddress();
  const [name, ...rest] = location.hash.slice(1).split('/');
  const page = WORKSHOP_PAGES.find((each) => each === name);
  return page ? { page, detail: rest.join('/') } : null;
}

export const linkTo = (page: WorkshopPage, detail = ''): string => `#${page}${detail && `/${detail}`}`;

export function openPage(page: WorkshopPage, detail = ''): void {
  location.hash = linkTo(page, detail);
}

export function leaveWorkshop(): void {
  if (currentRoute()) location.hash = '';
}
