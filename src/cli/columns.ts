/** Prints rows with their columns lined up. In a terminal, the last column is cut to fit. */
export function printColumns(rows: readonly (readonly string[])[]): void {
  const widths = (rows[0] ?? []).map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  const room = process.stdout.columns || Number.POSITIVE_INFINITY;
  for (const row of rows) {
    const line = row
      .map((cell, column) => cell.padEnd(widths[column] ?? 0))
      .join("  ")
      .trimEnd();
    const least = line.length - (row.at(-1)?.length ?? 0) + 20;
    console.log(line.length > Math.max(room, least) ? `${line.slice(0, Math.max(room, least) - 1)}…` : line);
  }
}
