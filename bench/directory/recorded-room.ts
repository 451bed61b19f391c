// A real room with a real directory to itself. It notes each call that the directory gets, and the rows.
import { content } from '#data/index.ts';
import { RULES } from '#data/rules.generated.ts';
import type { SocketPurpose } from '#protocol/budget.ts';
import type { DirectoryNotice } from '#protocol/directory.ts';
import type { ClientMessage } from '#protocol/index.ts';
import { FakeDirectory } from '#test/support/fake-directory.ts';
import { HIBERNATES_AFTER_MS, MeteredRoom, type MeteredSocket } from '../room/metered-room.ts';
import { call, type Call } from './calls.ts';

export function newDirectory(variables: Record<string, string> = {}): FakeDirectory {
  const directory = new FakeDirectory(content, variables);
  directory.env.rules = RULES;
  return directory;
}

export class RecordedRoom extends MeteredRoom {
  readonly calls: { at: number; call: Call }[] = [];
  /** The room's own rows that an answer of the directory caused. */
  answerRows = 0;
  readonly #directory: FakeDirectory;
  #lastCallAt = -Infinity;

  /** `code` must be one that this directory has given out, for quick play. */
  constructor(directory: FakeDirectory, code: string, now: number) {
    super(content, { MATCH_SEED: '1' }, code);
    this.env.rules = RULES;
    this.now = now;
    this.#directory = directory;
  }

  /** Notes a call that the Worker or the room makes now. A directory that has been left alone has slept. */
  note(made: Call): ReturnType<FakeDirectory['wake']> {
    if (this.now - this.#lastCallAt >= HIBERNATES_AFTER_MS) this.#directory.evict();
    this.#lastCallAt = this.now;
    this.calls.push({ at: this.now, call: made });
    return this.#directory.wake();
  }

  ask(made: Call): void {
    call(this.note(made), made, this.code, this.now);
  }

  /** As the Worker opens a socket on Cloudflare. */
  admit(seat: number, purpose: SocketPurpose): MeteredSocket {
    const admission = this.note({ t: 'admit', seat, purpose }).admit(
      `${this.code} ${seat}`,
      purpose,
      this.now,
    );
    const isVacant = purpose === 'enter' && this.wake().isVacant(this.now);
    const mayOpen = isVacant ? this.note({ t: 'vacant' }).foundVacant(this.code, this.now) : null;
    return this.open({ minted: purpose === 'create', mayOpen: mayOpen ?? undefined, admission });
  }

  override receive(socket: MeteredSocket, message: ClientMessage): void {
    super.receive(socket, message);
    this.#deliver();
  }

  override fireAlarm(): void {
    super.fireAlarm();
    this.#deliver();
  }

  #deliver(): void {
    for (let notices: DirectoryNotice[] | undefined; (notices = this.outbox.shift());) {
      const answer = this.note({ t: 'hear', notices }).hear(notices, this.now);
      const { rowsWritten } = this.meter;
      this.answer(answer);
      this.answerRows += this.meter.rowsWritten - rowsWritten;
    }
  }
}
