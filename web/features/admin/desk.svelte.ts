import * as z from 'zod';
import {
  announced,
  overview,
  type NamedPlayer,
  type Announced,
  type Overview,
  type OverviewQuery,
} from '#protocol/admin.ts';
import { text, type Text } from '#sim/text.ts';
import { ask } from '#web/lib/state/question.ts';
import { AdminFailure, callAdmin, withQuery, type AdminRequest } from './api.ts';

/** An empty part asks for all rooms, today's boards or all names. */
type Query = Record<keyof OverviewQuery, string>;

/** What the host's page shows, and all that it can do. The key is kept in memory alone. */
export class Desk {
  /** Null until the server has taken a key. */
  overview = $state.raw<Overview | null>(null);
  /** What came of the last action. */
  report = $state.raw<{ isProblem: boolean; text: Text } | null>(null);
  isBusy = $state(false);
  #key = '';
  #query: Query = { room: '', date: '', name: '' };

  signIn(key: string): Promise<boolean> {
    this.#key = key;
    return this.show({});
  }

  show(query: Partial<Query>): Promise<boolean> {
    return this.#perform(async () => {
      await this.#read({ ...this.#query, ...query });
      return null;
    });
  }

  async closeRoom(code: string): Promise<void> {
    if (!(await ask('admin.ask.close', { code }))) return;
    await this.#change({ method: 'DELETE', path: `rooms/${code}` }, text('admin.done.closed', { code }));
  }

  async block({ tag, name }: NamedPlayer): Promise<void> {
    if (!(await ask('admin.ask.block', { name }))) return;
    const request = { method: 'PUT', path: `blocks/${tag}`, body: { name } } as const;
    await this.#change(request, text('admin.done.blocked', { name }));
  }

  async unblock({ tag, name }: NamedPlayer): Promise<void> {
    await this.#change({ method: 'DELETE', path: `blocks/${tag}` }, text('admin.done.unblocked', { name }));
  }

  async removeName({ tag, name }: NamedPlayer): Promise<void> {
    if (!(await ask('admin.ask.remove', { name }))) return;
    const request = { method: 'DELETE', path: `names/${tag}` } as const;
    await this.#change(request, text('admin.done.removed', { name }));
  }

  async postNotice(line: string): Promise<boolean> {
    if (!(await ask('admin.ask.post', { line }))) return false;
    return this.#announce({ method: 'PUT', path: 'notice', body: { text: line } }, 'posted');
  }

  async clearNotice(): Promise<void> {
    if (await ask('admin.ask.clear')) await this.#announce({ method: 'DELETE', path: 'notice' }, 'cleared');
  }

  /** One request reaches only so many rooms, and says where the next must go on. */
  #announce(first: AdminRequest, done: 'posted' | 'cleared'): Promise<boolean> {
    return this.#perform(async () => {
      let rooms = 0;
      for (let request: AdminRequest | null = first; request;) {
        const { told, next }: Announced = await callAdmin(this.#key, request, announced);
        rooms += told;
        request = next === null ? null : { method: 'POST', path: `notice/after/${next}` };
      }
      await this.#read(this.#query);
      return text(`admin.done.${done}`, { rooms });
    });
  }

  #change(request: AdminRequest, done: Text): Promise<boolean> {
    return this.#perform(async () => {
      await callAdmin(this.#key, request, z.object({ ok: z.literal(true) }));
      await this.#read(this.#query);
      return done;
    });
  }

  async #read(query: Query): Promise<void> {
    const path = withQuery('overview', query);
    this.overview = await callAdmin(this.#key, { method: 'GET', path }, overview);
    this.#query = query;
  }

  async #perform(work: () => Promise<Text | null>): Promise<boolean> {
    this.isBusy = true;
    this.report = null;
    try {
      const done = await work();
      this.report = done && { isProblem: false, text: done };
      return true;
    } catch (error) {
      if (!(error instanceof AdminFailure)) throw error;
      this.report = { isProblem: true, text: error.text };
      if (error.status === 401) this.overview = null;
      return false;
    } finally {
      this.isBusy = false;
    }
  }
}
