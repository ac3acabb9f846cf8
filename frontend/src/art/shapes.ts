export function disc(x: number, y: number, r: number) {
  return `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0Z`;
}

export function star(x: number, y: number, r: number) {
  const waist = r / 6;
  const ray = (dx: number, dy: number) =>
    `Q${x + (dx + dy) * waist} ${y + (dy - dx) * waist} ${x + dx * r} ${y + dy * r}`;
  return `M${x} ${y - r}${ray(1, 0)}${ray(0, 1)}${ray(-1, 0)}${ray(0, -1)}Z`;
}

export function crescent(x: number, y: number, r: number) {
  return `M${x} ${y - r}a${r} ${r} 0 1 0 ${r} ${r}a${r * 0.72} ${r * 0.72} 0 1 1 ${-r} ${-r}Z`;
}

/** The angles, in degrees, that divide a circle evenly. */
export function spokes(count: number) {
  return Array.from({ length: count }, (_, index) => (index * 360) / count);
}
