// Sends a file as a request's body. Unlike fetch, XMLHttpRequest tells how far the upload is.

import { csrfToken, reasonOf } from "./console.js";

/**
 * Resolves with the answer's text, or rejects with the reason in words.
 * `sent` hears the share uploaded, and `received` all the text so far.
 */
export function upload(address, file, { sent, received, signal }) {
  return new Promise((resolve, reject) => {
    const xhr = new XMLHttpRequest();
    xhr.open("POST", address);
    xhr.setRequestHeader("Content-Type", "application/octet-stream");
    xhr.setRequestHeader("X-CSRF-TOKEN", csrfToken);
    xhr.upload.onprogress = ({ loaded, total }) => sent(total ? loaded / total : 1);
    xhr.onprogress = () => xhr.status === 200 && received?.(xhr.responseText);
    xhr.onloadend = () => (xhr.status === 200 ? resolve(xhr.responseText) : reject(new Error(reasonOf(xhr))));
    signal?.addEventListener("abort", () => xhr.abort());
    xhr.send(file);
  });
}
