// Sends a backup to the API's restore route.

import { say } from "../console.js";
import { upload } from "./upload.js";

const form = document.getElementById("restore");
const [input, bar, box, button] = ["input", "progress", ".trouble", "button"].map((part) => form.querySelector(part));

input.addEventListener("change", () => box.replaceChildren());

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (!confirm("Replace this store's sample and channels with the backup?")) return;
  box.replaceChildren();
  bar.hidden = false;
  button.disabled = true;
  try {
    await upload("/api/v1/restore", input.files[0], {
      sent: (share) => (share < 1 ? (bar.value = share) : bar.removeAttribute("value")),
    });
    document.getElementById("state")?.remove();
    say(box, "Restored. The quotes, channels and histories are those of the backup.", "good");
  } catch (failure) {
    say(box, failure.message);
  } finally {
    bar.hidden = true;
    button.disabled = false;
  }
});
