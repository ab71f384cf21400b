// The parts that site/assemble.js has packed into the page. Each is unpacked once, when it is first needed.

/**
 * @template T
 * @param {() => T} make
 * @returns {() => T}
 */
function once(make) {
  /** @type {T | undefined} */
  let made;
  return () => (made ??= make());
}

/**
 * @param {string} id
 * @param {string} type
 */
async function unpack(id, type) {
  const packed = await (await fetch(`data:;base64,${document.getElementById(id)?.textContent}`)).blob();
  return new Response(packed.stream().pipeThrough(new DecompressionStream("gzip")), {
    headers: { "Content-Type": type },
  });
}

/** @param {string} id */
function compiled(id) {
  return once(async () => WebAssembly.compile(await (await unpack(id, "application/wasm")).arrayBuffer()));
}

// A page from file:// may start a worker only from a blob.
export const workerAddress = once(async () =>
  URL.createObjectURL(await (await unpack("worker", "text/javascript")).blob()),
);
export const engineCode = compiled("engine");
export const highsCode = compiled("highs");
export const licences = once(async () => (await unpack("licences", "text/plain")).text());
