import { parse, type ParseResult } from '@babel/parser';

export function parseFile(source: string): ParseResult {
  const file = parse(source, {
    sourceType: 'module',
    plugins: ['typescript', 'decorators', 'decoratorAutoAccessors'],
    errorRecovery: true,
    attachComment: false,
    createImportExpressions: true,
    createParenthesizedExpressions: true,
  });
  // A slip in the types alone is for the type checker to report, and stops nothing.
  const error = file.errors?.find((it) => it.syntaxPlugin !== 'typescript');
  if (error) throw error;
  return file;
}
