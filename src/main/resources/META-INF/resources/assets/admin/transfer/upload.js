// Sends a file as a request's body. Unlike fetch, XMLHttpRequest reports upload progress.

import { csrfToken, reasonOf } from "../console.js";

/**
 * Posts to a path from the service's root, which a proxy may have put under a prefix.
 * Resolves with the response's text, or rejects with a readable error whose cause is the request.
 * `sent` is called with the fraction uploaded, and `received` with all the response's text so far.
 */
export function upload(path, file, { sent, received, signal }) {
  return new Promise((resolve, reject) => {
    const xhr = new XMLHttpRequest();
    xhr.open("POST", new URL(`../../..${path}`, import.meta.url));
    xhr.setRequestHeader("Content-Type", "application/octet-stream");
    xhr.setRequestHeader("X-CSRF-TOKEN", csrfToken);
    xhr.upload.onprogress = ({ loaded, total }) => sent(total ? loaded / total : 1);
    xhr.onprogress = () => xhr.status === 200 && received?.(xhr.responseText);
    xhr.onloadend = () => (xhr.status === 200 ? resolve(xhr.responseText) : reject(new Error(reasonOf(xhr), { cause: xhr })));
    signal?.addEventListener("abort", () => xhr.abort());
    xhr.send(file);
  });
}
