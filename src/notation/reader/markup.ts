const TABLE = /<tr\b[^]*?(?:<\/table>|$)/gi;
const TABLE_PART = /<(\/?\w+)[^<>]*>|&#?\w+;|\n/g;
const MARKS: Readonly<Partial<Record<string, string>>> = {
  tr: '\n',
  '/tr': '\n',
  '/table': '\n',
  td: '|',
  th: '|',
};

/** An HTML table as rows such as `|1|2|3`. The text keeps its length. */
export function withPlainTables(text: string): string {
  return text.replace(TABLE, (table) =>
    // The commonest tags first, which is far quicker.
    table
      .replaceAll('<td>', '|   ')
      .replaceAll('</td>', '     ')
      .replace(TABLE_PART, (part, tag?: string) =>
        (MARKS[tag?.toLowerCase() ?? ''] ?? '').padEnd(part.length),
      ),
  );
}
