// Behind a proxy, only the browser knows the address at which other sites reach this one.
document.getElementById('origin').textContent = new URL('..', document.currentScript.src);
