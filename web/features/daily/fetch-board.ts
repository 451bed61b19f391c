import { dailyBoard, type DailyBoard } from '#protocol/daily-board.ts';

const PATIENCE_MS = 10_000;

/** The address has made too many requests. */
export class TooManyRequests extends Error {}

/** Rejects if the server does not give it in time. */
export async function fetchOk(path: string): Promise<Response> {
  const response = await fetch(path, { signal: AbortSignal.timeout(PATIENCE_MS) });
  if (response.status === 429) throw new TooManyRequests();
  if (!response.ok) throw new Error(`${path} gave ${response.status}`);
  return response;
}

export async function fetchBoard(
  query: Partial<Record<'date' | 'rules' | 'entry', string>>,
): Promise<DailyBoard> {
  const response = await fetchOk(`/api/daily?${new URLSearchParams(query)}`);
  return dailyBoard.parse(await response.json());
}
