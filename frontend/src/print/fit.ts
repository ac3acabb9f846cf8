const LARGEST_PT = 11;
const SMALLEST_PT = 6;
const STEP_PT = 0.25;

/** Sets the largest type at which the page holds everything, and scales the preview to the screen. */
export function fitToPage(page: HTMLElement, largest = LARGEST_PT) {
  const overflows = () => page.scrollHeight > page.clientHeight;
  page.classList.remove("runs-over");
  let size = largest + STEP_PT;
  do {
    size -= STEP_PT;
    page.style.fontSize = `${size}pt`;
  } while (overflows() && size > SMALLEST_PT);
  const fits = !overflows();
  page.classList.toggle("runs-over", !fits);

  const frame = page.parentElement as HTMLElement;
  const scale = Math.min(1, frame.clientWidth / page.offsetWidth);
  frame.style.setProperty("--scale", String(scale));
  frame.style.setProperty("--height", `${page.offsetHeight * scale}px`);
  return fits;
}
