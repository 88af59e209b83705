// Reloads a tab whose bundle the server no longer has.

/** Between two reloads, since the visitor may have chosen to stay. */
const PAUSE_MS = 30_000;

export function reloadAfterUpgrade(bundle, beforeReload) {
  let reloadedAt = -Infinity;
  const send = fetch;
  window.fetch = async (request, options) => {
    // Only the bundle's calls of server functions come as a `Request`.
    if (request instanceof Request) request.headers.set("x-bundle", bundle);
    const answer = await send(request, options);
    if (answer.headers.get("x-bundle") === "outdated" && performance.now() >= reloadedAt + PAUSE_MS) {
      reloadedAt = performance.now();
      beforeReload();
      location.reload();
    }
    return answer;
  };
}
