/** The seat with that name, whatever its capitals, accents and spacing. */
export function seatCalled<Seat extends { name: string }>(seats: Seat[], name: string) {
  const typed = name.trim().replace(/\s+/g, " ");
  return seats.find((seat) => seat.name.localeCompare(typed, "en", { sensitivity: "base" }) === 0);
}

/** The code in whatever was typed or pasted, which may be the whole link. */
export function codeIn(text: string) {
  return (/\/join\/([^/?#]+)/.exec(text)?.[1] ?? text).replace(/[\s-]/g, "").toUpperCase();
}
