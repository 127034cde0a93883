// Git treats a file with one NUL byte as binary, although a comment in any source file can contain one.

const UNREADABLE = /[^\P{Cc}\t\n\r\f]|\uFFFD/gu;
const SAMPLE_BYTES = 64 * 1024;

const getUnreadableRatio = (text: string): number => 1 - text.replace(UNREADABLE, "").length / text.length;

export const isBinary = (content: Buffer): boolean =>
  content.includes(0) && getUnreadableRatio(content.toString("utf8", 0, SAMPLE_BYTES)) > 0.2;

/** Whether a line of a binary file is text. Shorter printable sequences occur by chance. */
export const isReadable = (line: string): boolean => line.length >= 8 && getUnreadableRatio(line) <= 0.1;

export function hasMoreLines(content: Buffer, maxLineCount: number): boolean {
  let lineCount = 0;
  for (
    let offset = content.indexOf(10);
    offset !== -1 && lineCount <= maxLineCount;
    offset = content.indexOf(10, offset + 1)
  )
    lineCount++;
  return lineCount > maxLineCount;
}
