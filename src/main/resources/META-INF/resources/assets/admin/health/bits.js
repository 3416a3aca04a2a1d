// Paints the bits of each filter generation.

const ASPECT = 3;

export function paintBits() {
  for (const canvas of document.querySelectorAll("canvas[data-bits]")) {
    const bytes = atob(canvas.dataset.bits);
    const count = Number(canvas.dataset.count);
    canvas.height = Math.ceil(Math.sqrt(count / ASPECT));
    canvas.width = Math.ceil(count / canvas.height);
    const pen = canvas.getContext("2d");
    pen.fillStyle = getComputedStyle(canvas).color;
    for (let bit = 0; bit < count; bit++) {
      if (bytes.charCodeAt(bit >> 3) & (0x80 >> (bit & 7))) {
        pen.fillRect(bit % canvas.width, Math.floor(bit / canvas.width), 1, 1);
      }
    }
  }
}

document.addEventListener("htmx:afterSettle", paintBits);
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", paintBits);
