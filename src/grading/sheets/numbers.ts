// Numbers as spreadsheets write them, in any language.

const withoutSpaces = (cell: string): string => cell.normalize('NFKC').replaceAll(/[\s'’]/g, '');

/** True of 10,000 and 1.500: the sign may mark thousands, or decimals. */
export const readsTwoWays = (cell = ''): boolean =>
  /^[1-9]\d{0,2}[.,]\d{3}$/.test(withoutSpaces(cell));

/** 2.5, 2,5, 1,000.00 and 2.50E+00 are numbers. One sign alone is taken to mark decimals. */
export function numberIn(cell = ''): number | undefined {
  const plain = withoutSpaces(cell).replaceAll(/(\d)[.,](?=\d{3}[.,])/g, '$1');
  const isNumber = /^\+?(\d+[.,]?\d*|[.,]\d+)(E[+-]\d\d)?$/i.test(plain);
  return isNumber ? Number(plain.replace(',', '.')) : undefined;
}
