// What is done in each frame, on a clock of the test's own so that the machine's speed does not count.
import { expect, labIn, test } from "./fixtures.mjs";

const SCENE = {
  bodies: [{ name: "Ball", look: "ball", useGravity: false }],
  lanes: [{ label: "Still" }, { label: "Moving", bodies: { Ball: { linearVelocity: [0, 0, 1] } } }],
  view: { duration: 60, window: [0, 0, 4, 2], fit: "none", camera: "side" },
};

/** Plays frames that are `length` ms apart, and counts each lane's paintings and the clock's changes. */
async function play(element, [frames, length]) {
  const canvases = [...element.shadowRoot.querySelectorAll("canvas")];
  const paintings = canvases.map(() => 0);
  canvases.forEach((canvas, lane) => {
    // Each painting is clipped to the part that changed.
    canvas.getContext("2d").clip = () => paintings[lane]++;
  });
  let onFrame;
  window.requestAnimationFrame = (callback) => {
    onFrame = callback;
    return 0;
  };
  performance.now = () => 0;
  element.seek(1);
  element.play();
  await element.updateComplete;
  paintings.fill(0);
  const times = new Set();
  for (let frame = 0; frame < frames; frame++) {
    onFrame(frame * length);
    await element.updateComplete;
    times.add(element.shadowRoot.querySelector(".clock").textContent);
  }
  return { paintings, changes: times.size, says: element.shadowRoot.querySelector(".slowed")?.textContent };
}

async function playing(page, post, frames, length) {
  await post(
    `SCRIPT<forcemode-lab autoplay="false"><script type="application/json">${JSON.stringify(SCENE)}</script></forcemode-lab>`,
  );
  const lab = await labIn(page);
  await expect.poll(() => lab.locator("canvas").first().getAttribute("width")).not.toBeNull();
  return lab.evaluate(play, [frames, length]);
}

test("a moving lane is painted in every frame, and a still one never", async ({ page, post }) => {
  const { paintings, changes, says } = await playing(page, post, 140, 1000 / 60);
  // The first frame has no length.
  expect(paintings[1]).toBeGreaterThanOrEqual(138);
  expect(paintings[0]).toBe(0);
  // 110 ms is seven frames, so twenty changes.
  expect(Math.abs(changes - 20)).toBeLessThanOrEqual(1);
  expect(says).toBeUndefined();
});

test("where frames come late, the numbers change twice a second", async ({ page, post }) => {
  const { changes } = await playing(page, post, 300, 1000 / 30);
  // Ten seconds, with a change every 500 ms.
  expect(Math.abs(changes - 20)).toBeLessThanOrEqual(2);
});

test("a device that cannot keep up is told that the run has slowed down", async ({ page, post }) => {
  expect((await playing(page, post, 20, 250)).says).toMatch(/slow/i);
});
