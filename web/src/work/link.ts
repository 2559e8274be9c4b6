// A link that carries an input and code: `#/PROBLEM?share=` and URL-safe base64 of deflated JSON.
// It lives in the fragment, which a browser never sends to the host.

export interface Shared {
  language: string;
  code: string;
  input: string;
}

/** A short link could otherwise unpack to gigabytes. */
const MAX_UNPACKED_BYTES = 8 << 20;

export async function linkTo(problem: string, shared: Shared): Promise<string> {
  const stream = new Blob([JSON.stringify(shared)]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const packed = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return new URL(
    `#/${problem}?share=${packed.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`,
    location.href,
  ).href;
}

/** Fails if the text is damaged. */
export async function unpackLink(packed: string): Promise<Shared> {
  const bytes = Uint8Array.from(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), (letter) =>
    letter.charCodeAt(0),
  );
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > MAX_UNPACKED_BYTES) controller.error(new RangeError("the link is too large"));
      else controller.enqueue(chunk);
    },
  });
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit);
  const { language, code, input } = await new Response(stream).json();
  if ([language, code, input].some((part) => typeof part !== "string")) throw new TypeError("the link lacks a part");
  return { language, code, input };
}
