/** The situations in which the room owes players something. A run of many seeds must meet each. */
export const CASES = [
  'waitGivenBack',
  'aiPlayed',
  'teamPause',
  'pausedOnReturn',
  'resultCollected',
  'seatlessResult',
  'lobbySeatLost',
  'rulesChanged',
  'traded',
  'seatToAi',
  'seatToHuman',
  'listHealed',
] as const;
export type Case = (typeof CASES)[number];
