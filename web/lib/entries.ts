/** `Object.entries` for an object written in place, which has no keys besides those of its type. */
export const entriesIn = <Table extends object>(table: Table): [keyof Table, Table[keyof Table]][] =>
  Object.entries(table) as [keyof Table, Table[keyof Table]][];
