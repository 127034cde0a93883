export const sumValues = (numbers: readonly number[]): number => numbers.reduce((total, number) => total + number, 0);

export const computeMedian = (numbers: readonly number[]): number => {
  const sorted = numbers.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? Number.NaN) + (sorted[Math.ceil(middle)] ?? Number.NaN)) / 2;
};

export const formatSeconds = (milliseconds: number): string => `${(milliseconds / 1000).toFixed(2)} s`;

export const formatKilobytes = (bytes: number): string => `${(bytes / 1000).toFixed(1)} KB`;

export const formatUsd = (usd: number): string => `$${usd.toFixed(3)}`;
