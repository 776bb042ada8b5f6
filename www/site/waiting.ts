// Says that something is being downloaded, where the page would otherwise look dead.

/** A wait shorter than this, in ms, shows nothing. */
const PATIENCE = 400;

export async function whileWaiting<T>(text: string, work: Promise<T>): Promise<T> {
  const notice = Object.assign(document.createElement("p"), { className: "waiting", role: "status" });
  const timer = setTimeout(() => {
    document.body.append(notice);
    notice.textContent = text;
  }, PATIENCE);
  try {
    return await work;
  } finally {
    clearTimeout(timer);
    notice.remove();
  }
}
