// Every lesson's stage, on a phone and on a laptop, in both languages.
import { expect, LESSONS, labIn, test } from "./fixtures.mjs";

/** Runs in the page: what is wrong with the look of a playground at some moments of its run. */
async function faultsOf(element) {
  const [root, { run }, faults] = [element.shadowRoot, element.lab, new Set()];
  const meet = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const holds = (outer, inner) =>
    inner.left > outer.left - 1 &&
    inner.right < outer.right + 1 &&
    inner.top > outer.top - 1 &&
    inner.bottom < outer.bottom + 1;
  const checkApart = (labels) =>
    labels.forEach((label, at) => {
      for (const other of labels.slice(0, at))
        if (meet(label.box, other.box)) faults.add(`"${label.text}" overlaps "${other.text}"`);
    });

  /** Each line of each text, less the leading that a font adds. */
  const linesIn = (scope) => {
    const [walker, lines] = [document.createTreeWalker(scope, NodeFilter.SHOW_TEXT), []];
    while (walker.nextNode()) {
      const [node, range] = [walker.currentNode, new Range()];
      const text = node.data.trim();
      if (!text || node.parentElement.closest(".unseen, .on-focus, .terse dt, option")) continue;
      if (!node.parentElement.checkVisibility({ visibilityProperty: true })) continue;
      range.selectNode(node);
      const size = Number.parseFloat(getComputedStyle(node.parentElement).fontSize);
      const boxes = [...range.getClientRects()].filter(({ width }) => width > 0);
      if (boxes.length > 1 && /^\w+$/.test(text)) faults.add(`"${text}" is broken across lines`);
      if (boxes.length > 0 && size < 9) faults.add(`"${text}" is only ${size} px high`);
      for (const { left, right, top, height } of boxes) {
        const middle = top + height / 2;
        lines.push({ text, node, box: { left, right, top: middle - size / 2, bottom: middle + size / 2 } });
      }
    }
    return lines;
  };

  const checkWords = () => {
    const lines = linesIn(root.querySelector(".lab"));
    checkApart(lines);
    for (const { text, node, box } of lines) {
      for (let outer = node.parentElement; outer; outer = outer.parentElement) {
        const clips = getComputedStyle(outer).overflow !== "visible" || outer.matches(".lane, .lab");
        if (clips && !holds(outer.getBoundingClientRect(), box)) faults.add(`"${text}" is cut`);
      }
    }
    for (const select of root.querySelectorAll("select")) {
      const context = new OffscreenCanvas(1, 1).getContext("2d");
      context.font = getComputedStyle(select).font || `${getComputedStyle(select).fontSize} system-ui`;
      for (const { text } of select.options)
        if (context.measureText(text).width > select.clientWidth - 16) faults.add(`option "${text}" is cut`);
    }
  };

  const checkDrawing = (canvas) => {
    const [size, lanes] = [canvas.dataset.size, canvas.dataset.lanes].map((list) =>
      list.split(" ").map(Number),
    );
    const subject = Number(canvas.dataset.subject);
    const shapes = JSON.parse(run.sim.use((core) => core.drawing(subject, lanes, size, 1)));
    const area = { left: 0, top: 0, right: size[0], bottom: size[1] };
    const boxOf = ({ min, max }) => ({ left: min[0], top: min[1], right: max[0], bottom: max[1] });
    const labels = shapes.flatMap(({ form }) =>
      form.kind === "label" ? { text: form.text, box: boxOf(form.rect) } : [],
    );
    checkApart(labels);
    for (const { text, box } of labels) if (!holds(area, box)) faults.add(`"${text}" is cut`);
    if (subject !== 0) return;
    if (canvas.clientHeight < 16) faults.add(`a picture is ${canvas.clientHeight} px high`);
    const isSeen = ({ form, style, body }) => {
      const points = form.corners ?? (form.center ? [form.center] : (form.runs?.flat() ?? []));
      const isBody = body !== null ? form.kind !== "disc" && style.opacity === 1 : form.kind === "specks";
      return isBody && points.some(([x, y]) => holds(area, { left: x, right: x, top: y, bottom: y }));
    };
    // A marker's arrow counts: it says where the body went.
    if (!shapes.some(isSeen)) faults.add(`lane ${lanes} shows no body at step ${run.step}`);
  };

  for (const share of [0, 0.1, 0.35, 0.7, 1]) {
    element.seek(share * run.end);
    await element.updateComplete;
    await new Promise(requestAnimationFrame);
    checkWords();
    const canvases = root.querySelectorAll(".lanes canvas");
    if (canvases.length < element.lab.lanes.length) faults.add("a lane has no picture");
    canvases.forEach(checkDrawing);
  }
  return [...faults];
}

/** The lesson as it opens, and with each option of its choices. */
function settingsOf(element) {
  const choices = element.lab.parameters.filter(({ options }) => options);
  const others = choices.flatMap(({ name, options, default: usual }) =>
    options.filter((option) => option !== usual).map((option) => ({ [name]: option })),
  );
  return [{}, ...others];
}

async function faultsOfCourse(lab, settings = settingsOf) {
  const found = [];
  for (const lesson of LESSONS) {
    const show = (parameters) =>
      lab.evaluate(
        async (element, setup) => {
          element.setup = setup;
          await element.ready;
          await new Promise((resume) => requestAnimationFrame(() => requestAnimationFrame(resume)));
        },
        { lesson, parameters },
      );
    await show({});
    for (const parameters of await lab.evaluate(settings)) {
      await show(parameters);
      const faults = await lab.evaluate(faultsOf);
      found.push(...faults.map((fault) => `${lesson} ${Object.values(parameters)}: ${fault}`));
    }
  }
  return found;
}

for (const width of [360, 1280]) {
  for (const language of ["en", "ja"]) {
    test(`at ${width} px in ${language}, no label overlaps or is cut, and each lane shows its body`, async ({
      page,
      post,
    }) => {
      test.slow();
      await page.setViewportSize({ width, height: 900 });
      await post(`SCRIPT<body style="max-width: 1136px; margin: 0 12px">
        <forcemode-lab lang="${language}" autoplay="false" panels="all line advice" style="--fml-padding: 0"></forcemode-lab>`);
      expect(await faultsOfCourse(await labIn(page))).toEqual([]);
    });
  }
}

test("an embed's pictures are of use at every width from 280 px up", async ({ page, post }) => {
  await post('SCRIPT<forcemode-lab lesson="colliders" autoplay="false"></forcemode-lab>');
  const lab = await labIn(page);
  for (const width of [280, 320, 375, 390, 480, 560, 700, 900]) {
    await page.setViewportSize({ width, height: 800 });
    const sizes = () =>
      lab
        .locator(".lane canvas")
        .evaluateAll((all) => all.map((canvas) => [canvas.clientWidth, canvas.clientHeight]));
    await expect
      .poll(
        async () =>
          (await sizes()).map(([across, down]) => across > width * 0.55 && across < width && down >= 24),
        `${width} px`,
      )
      .toEqual(Array(5).fill(true));
  }
});

test("in a flex row or a table cell, the tag takes a sensible width", async ({ page, post }) => {
  const tag = '<forcemode-lab autoplay="false"></forcemode-lab>';
  await post(
    `SCRIPT<div style="display: flex">${tag}<p>Beside</p></div><table><tr><td>${tag}</td><td>Beside</td></tr></table>`,
  );
  for (const width of [1280, 360]) {
    await page.setViewportSize({ width, height: 900 });
    for (const lab of await page.locator("forcemode-lab").all())
      expect((await lab.boundingBox()).width).toBeGreaterThan(Math.min(width * 0.7, 600));
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  }
});

test("the compact form shows the number in which the lanes differ", async ({ page, site }) => {
  await page.setViewportSize({ width: 343, height: 231 });
  await page.goto(`${site}embed.html?lesson=moon&autoplay=false`);
  const lab = await labIn(page);
  await lab.evaluate((element) => element.seek(25));
  await expect(lab.locator(".readouts b")).toHaveCount(4);
  const [shown, all] = await lab.evaluate((element) => [
    [...element.shadowRoot.querySelectorAll(".readouts b")].map(({ textContent }) => textContent),
    ["Feather", "Weight"].map((body) =>
      [0, 1, 2, 3].map((lane) => element.simulation.measure(lane, body, "distance").toFixed(2)),
    ),
  ]);
  expect(new Set(shown).size).toBe(Math.max(...all.map((values) => new Set(values).size)));
  expect(new Set(shown).size).toBeGreaterThan(1);
});

test("the compact sled shows the snowman's speed, where the sled's is alike in every lane", async ({
  page,
  site,
}) => {
  await page.setViewportSize({ width: 343, height: 231 });
  await page.goto(`${site}embed.html?lesson=sled&autoplay=false`);
  const lab = await labIn(page);
  await lab.evaluate((element) => element.seek(60));
  await expect(lab.locator(".readouts b")).toHaveText(["0.05", "1.00", "0.05", "1.00"]);
  await expect(lab.locator(".unsaid")).toContainText("Snowman");
});
