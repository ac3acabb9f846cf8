/** The next few of a shuffle that the seed fixes, so that each comes up once before any comes up again. */
export function handful<Thing>(things: readonly Thing[], count: number, seed: number, turn: number) {
  if (things.length <= count) return things;
  const place = (index: number) => (Math.sin(seed * 1000 + index) * 10000) % 1;
  const order = things.map((_, index) => index).sort((a, b) => place(a) - place(b));
  const from = (turn * count) % things.length;
  return [...order, ...order].slice(from, from + count).map((index) => things[index] as Thing);
}
