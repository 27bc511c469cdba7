// An exercise in an iframe, under a course page that speaks SPLICE.
import { animationFrames, expect, expectBoard, part, test } from "./fixtures.js";
import { fillLine, RIGHT } from "./learning.js";

const NEARLY = `n=3&mode=write&program=${encodeURIComponent(RIGHT.replace("move from to", "move ? ?"))}`;

/** A course page. It answers a request for the state with `state`, and gives the frame the height that it asks for. */
async function course({ page, blog, site }, query, state) {
  const head = `<script>
    window.heard = [];
    addEventListener("message", ({ data, source }) => {
      heard.push(data);
      if (data.subject === "lti.frameResize") document.querySelector("iframe").height = data.height;
      const state = ${JSON.stringify(state)};
      if (data.subject === "SPLICE.getState" && state !== undefined) {
        source.postMessage({ subject: "SPLICE.getState.response", message_id: data.message_id, state }, "*");
      }
    });
  </script>`;
  await blog(`<iframe src="${site.folder}embed.html#${query}" width="360" height="150"></iframe>`, { head });
  const heard = (subject) =>
    page.evaluate((subject) => window.heard.filter((data) => data.subject === subject), subject);
  return {
    frame: page.frameLocator("iframe"),
    heard,
    lastReport: async () => (await heard("SPLICE.reportScoreAndState")).at(-1),
  };
}

test("it reports its work and score, and a later visit restores both", async ({ page, blog, site }) => {
  const first = await course({ page, blog, site }, NEARLY);
  await fillLine(first.frame, 3, "from", "spare");
  await part(first.frame, "run").click();
  await expect
    .poll(first.lastReport)
    .toMatchObject({ score: 0, state: { work: expect.stringContaining("mistakes=1") } });
  await fillLine(first.frame, 3, "from", "to");
  await part(first.frame, "run").click();
  await expect.poll(first.lastReport).toMatchObject({ score: 1, message_id: expect.any(String) });
  expect(page.frames()[1].url()).toContain("mistakes=1");

  const later = await course({ page, blog, site }, NEARLY, (await first.lastReport()).state);
  await expect(later.frame.getByLabel("Line 3: to")).toHaveValue("to");
  await fillLine(later.frame, 3, "spare");
  await expect.poll(later.lastReport).toMatchObject({ score: 1 });
});

test("it asks for the height that it needs, also as it grows", async ({ page, blog, site }) => {
  const { frame } = await course({ page, blog, site }, `n=4&mode=write&program=${encodeURIComponent(RIGHT)}`);
  const overflow = () => frame.locator("html").evaluate((root) => root.scrollHeight - root.clientHeight);
  await part(frame, "question").waitFor();
  await expect.poll(overflow).toBe(0);
  const before = (await page.locator("iframe").boundingBox()).height;
  await part(frame, "run").click();
  await expect.poll(async () => (await page.locator("iframe").boundingBox()).height).toBeGreaterThan(before);
  await expect.poll(overflow).toBe(0);
});

test("moving the pieces by hand is reported too, and a figure sends nothing", async ({ page, blog, site }) => {
  const byHand = await course({ page, blog, site }, "n=1&mode=try");
  await byHand.frame.locator("[data-spot='0']").pressSequentially("ac");
  await expect.poll(byHand.lastReport).toMatchObject({ score: 1 });
  const restored = await course({ page, blog, site }, "n=1&mode=try", (await byHand.lastReport()).state);
  await expectBoard(restored.frame, { pegs: [[], [], [1]] });

  const figure = await course({ page, blog, site }, "n=3");
  await part(figure.frame, "board").waitFor();
  expect(await page.evaluate(() => window.heard)).toEqual([]);
});

test("a state that is damaged or is another exercise's changes nothing", async ({ page, blog, site }) => {
  const states = [null, "text", { work: 7, solved: true }, { work: `n=4&mode=write&program=${RIGHT}`, solved: true }];
  for (const state of states) {
    const { frame, lastReport } = await course({ page, blog, site }, NEARLY, state);
    await expect(frame.getByLabel("Line 3: to")).toHaveValue("");
    await fillLine(frame, 3, "from");
    await expect.poll(lastReport).toMatchObject({ score: 0 });
  }
  const { frame } = await course({ page, blog, site }, NEARLY, {
    work: "n=3&mode=write&program=base 0&caption=Hi&labels=x,y,z",
    solved: false,
  });
  await expect(frame.locator(".function-box li")).toHaveCount(1);
  await expect(frame.locator("any-step")).not.toHaveAttribute("labels");
});

test("only the parent's answer counts", async ({ page, blog, site }) => {
  const { frame, heard } = await course({ page, blog, site }, NEARLY);
  await part(frame, "question").waitFor();
  const [{ message_id }] = await heard("SPLICE.getState");
  const answer = {
    subject: "SPLICE.getState.response",
    message_id,
    state: { work: "n=3&mode=write&program=base 0", solved: false },
  };
  await page.frames()[1].evaluate((answer) => postMessage(answer, "*"), answer);
  await animationFrames(page, 10);
  await expect(frame.locator(".function-box li")).toHaveCount(4);
  await page.evaluate((answer) => frames[0].postMessage(answer, "*"), answer);
  await expect(frame.locator(".function-box li")).toHaveCount(1);
});
