const CAPITAL_KEYWORD = /^[\s}]*(If|Else|For|While|Return|Const|Let|Function|Export|Import)\b/;

/** What a beginner can do about the parser's complaint, `cause`, on a line of their file. */
export function syntaxAdvice(cause: string, source: string, line = 0): string {
  const lines = source.trimEnd().split('\n');
  if (/[‘’“”]/.test(cause)) return "Use straight quotes (') instead of curly ones.";
  if (line > lines.length) return 'The file ends too soon: a } is probably missing.';

  const text = (lines[line - 1] ?? '').replace(/\/\/.*/, '');
  const keyword = CAPITAL_KEYWORD.exec(text)?.[1];
  if (keyword) return `Write ${keyword.toLowerCase()} with a small letter.`;
  if (/^[^'"`]*'[^']*[a-z]'[a-z]/i.test(text)) {
    return `An apostrophe ends text that is in single quotes. Use double quotes: "It's me".`;
  }
  const usual = 'Look here, and just above, for a missing bracket, quote or comma.';
  return /\bif\b.*=[<>]/.test(text)
    ? `${usual} "At least" is written >=, and "at most" <=.`
    : usual;
}
