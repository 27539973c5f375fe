/**
 * Resolves the file path `path` against `baseUrl`. All characters are literal, including "#" and "?".
 * @param {string} path
 * @param {string | URL} baseUrl
 */
export function locate(path, baseUrl) {
  return new URL("./" + path.split(/[/\\]/).map(encodeURIComponent).join("/"), new URL(baseUrl, document.baseURI));
}

/**
 * Calls `read`, and prefixes the message of any error with the file name of `url`.
 * @template T
 * @param {string | URL} url
 * @param {() => Promise<T>} read
 */
export async function withFileContext(url, read) {
  try {
    return await read();
  } catch (cause) {
    const { protocol, pathname } = new URL(url, document.baseURI);
    const name = protocol === "data:" ? "Data URL" : decodeURIComponent(pathname.replace(/.*\/|%(?![\da-f]{2})/gi, ""));
    throw new Error(`${name}: ${cause instanceof Error ? cause.message : cause}`, { cause });
  }
}

/** @param {string | URL} url @param {RequestCache} [cache] */
export async function fetchBytes(url, cache = "no-cache") {
  const response = await fetch(url, { cache });
  if (!response.ok) throw new Error(`fetch failed (HTTP status ${response.status}).`);
  return new Uint8Array(await response.arrayBuffer());
}

/**
 * Parses JSON that may have comments and a byte-order mark.
 * @param {Uint8Array} bytes
 */
export function parseJson(bytes) {
  const stringOrComment = /"(?:[^"\\]|\\.)*"|\/\/.*|\/\*[^]*?\*\//g;
  // Comments become spaces, so that an error keeps its line and column.
  const text = new TextDecoder().decode(bytes);
  return JSON.parse(text.replace(stringOrComment, (match) => (match[0] === '"' ? match : match.replace(/./g, " "))));
}

/**
 * Fetches and parses a JSON file, which may have comments.
 * @param {string | URL} url
 */
export const loadJson = (url) => withFileContext(url, async () => parseJson(await fetchBytes(url)));

/**
 * Throws unless `json` has the given `format` and version 1.
 * @param {any} json
 * @param {string} format
 */
export function checkFormat(json, format) {
  if (json?.format !== format) throw new Error(`"format" is ${JSON.stringify(json?.format)}, expected "${format}".`);
  if (json.version !== 1) throw new Error(`"version" is ${json.version}, expected 1.`);
}
