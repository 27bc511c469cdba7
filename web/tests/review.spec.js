import {
  expect,
  expectAccessible,
  expectBoard,
  expectNoSidewaysScroll,
  expectStep,
  hanoi,
  isOwnFile,
  part,
  press,
  test,
  typeStep,
} from "./fixtures.js";
import {
  box,
  disks,
  expectVerdict,
  FIXED_SPARE,
  file,
  lit,
  MISSING_CALL,
  pick,
  player,
  RIGHT,
  solution,
  verdict,
} from "./reviewing.js";

/** Presses Cancel as soon as it appears, which no script outside the page is sure to be in time for. */
const cancelAtOnce = (page) =>
  page.evaluate(() => {
    const observer = new MutationObserver(() => {
      const cancel = document.querySelector(".paste .progress button");
      if (cancel) {
        observer.disconnect();
        setTimeout(() => cancel.click());
      }
    });
    observer.observe(document.body, { childList: true, subtree: true });
  });

test("the example opens at its first wrong move, with the faulty line, its fix and its call", async ({
  page,
  open,
}) => {
  await open();
  await page.getByRole("link", { name: "Check an answer" }).click();
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await press(page, "Try an example");
  await expectVerdict(page, "illegal");
  await expect(page.locator(".reading > .templates .slot small")).toHaveText(["disk", "source", "target"]);
  await expectStep(player(page), 3);
  await expectBoard(player(page), { pegs: [[3, 1], [2], []] });
  await expect(lit(page)).toContainText("Move disk 1 from C to A");
  await expect(page.locator(".lines .illegal")).toContainText("Move disk 1 from B to C");

  await expect(page.locator(".bug")).toHaveAttribute("data-cause", "second-call");
  await expect(page.locator(".fixes .faulty code")).toHaveText("hanoi(n − 1, spare, from, to)");
  await page.locator(".bugs select").selectOption("python");
  await expect(page.locator(".fixes .faulty code")).toHaveText("hanoi(n - 1, spare, source, target)");
  await expect(page.locator(".fixes .fix code")).toHaveText([
    "hanoi(n - 1, spare, target, source)",
    "hanoi(n - 1, spare, source, target)",
  ]);
  await expect(page.locator(".fixes .fix small")).toHaveText([/source, target, spare/, /source, spare, target/]);
  await expect(page.locator(".branch .at-fault")).toHaveText("hanoi(2, A, B, C)");
  await expect(page.locator(".branch .mistake code")).toHaveText(["hanoi(1, C, A, B)", "hanoi(1, C, B, A)"]);
  await expectAccessible(page);

  await page.locator(".branch a").click();
  await expectBoard(page.locator(".player"), hanoi(3, 2));
  await expect(page.locator("[data-panel=code] select")).toHaveValue("python");
  await page.goBack();
  await expectVerdict(page, "illegal");
  expect(requests.filter((url) => !isOwnFile(url))).toEqual([]);
});

test("the board and the text follow each other, in the program's own names", async ({ page, open }) => {
  await open("view=judge");
  const lines = solution(4, (disk, from, to) => `disk ${disk}: ${from} => ${to}`, ["left", "middle", "right"]);
  await box(page).fill(["How many disks? 4", ...lines, "Done"].join("\n"));
  await expectVerdict(page, "right");
  await expect(page.locator(".bugs, .no-bug")).toHaveCount(0);
  await expect(part(player(page), "board")).toContainText("middle");

  await typeStep(player(page), "8");
  await expect(lit(page).locator("samp")).toHaveText("disk 4: left => right");
  await expect(lit(page).locator(".number")).toHaveText("9");
  await page.locator(".lines li", { hasText: "disk 3: middle => right" }).click();
  await expectStep(player(page), 12);
  await page.keyboard.press("ArrowUp");
  await expectStep(player(page), 11);
  await part(player(page), "slider").press("End");
  await expect(lit(page).locator(".number")).toHaveText("16");

  await page.locator("header").getByLabel("Theme").selectOption("dark");
  await page.locator("header").getByLabel("Language").selectOption("zh-Hans");
  await expect(player(page).locator(".anystep")).toHaveAttribute("data-shade", "dark");
  await expect(part(player(page), "caption")).toContainText("第 15 步");
});

test("a list on one line is lit move by move", async ({ page, open }) => {
  await open("view=judge");
  await box(page).fill(`[${solution(3, (_, from, to) => `('${from}', '${to}')`).join(", ")}]`);
  await expectVerdict(page, "right");
  await page.locator(".lines [data-move='5']").click();
  await expectBoard(player(page), hanoi(3, 5));
  await expect(lit(page)).toHaveText(/^\W*B', 'A\W*$/);

  await pick(page, file("line.txt", solution(16).join("; ")));
  await expect(verdict(page)).toContainText("65,535", { timeout: 30_000 });
  await typeStep(player(page), "2^15");
  await expect(lit(page)).toContainText("A -> C");
  expect((await page.locator(".lines").textContent()).length).toBeLessThan(3000);
});

test("all causes that fit equally are shown, and none where none fits", async ({ page, open }) => {
  await open("view=judge&n=3&to=C&code=cpp");
  await box(page).fill(solution(2).join("\n"));
  await expectVerdict(page, "unfinished");
  await expect(page.locator(".fixes .faulty code")).toHaveText(["hanoi(n - 1, 'A', 'C', 'B');", "if (n == 1) {"]);

  await box(page).fill(FIXED_SPARE);
  await expect(page.locator(".bug")).toHaveAttribute("data-cause", "first-call second-call");
  await expect(page.locator(".fixes .faulty mark")).toHaveText(["2", "2"].map((name) => `'${name}'`));

  await box(page).fill(RIGHT.replace("B -> C", "B -> A"));
  await expect(page.locator(".no-bug")).toBeVisible();
  await expect(page.locator(".bug")).toHaveCount(0);
});

test("the address keeps n and the target, but the main view's n is no assignment", async ({ page, open }) => {
  await open("n=5&step=9&view=judge");
  await box(page).fill(RIGHT);
  await expectVerdict(page, "right");
  await disks(page).fill("4");
  await expectVerdict(page, "unfinished");
  await disks(page).fill("0");
  await expect(page.getByRole("alert")).toContainText("from 1 to 64");
  await expect(verdict(page)).toHaveCount(0);

  await disks(page).fill("３");
  await page.locator(".task select").selectOption("B");
  await expect(page).toHaveURL(/\?view=judge&n=3&to=B$/);
  await page.reload();
  await expect(box(page)).toHaveValue(RIGHT);
  await expect(disks(page)).toHaveValue("3");
  await expectVerdict(page, "unfinished");
});

test("the judges' formats are one step away, and a visit loses neither the text nor the assignment", async ({
  page,
  open,
}) => {
  await open("view=judge&n=3&to=C");
  await box(page).fill(RIGHT);
  await page.getByRole("link", { name: "Choose the problem" }).click();
  await expect(page.locator("#judge-input")).toBeVisible();
  await expect(box(page)).toBeHidden();
  await page.reload();
  await expect(page.locator("#judge-input")).toBeVisible();
  await expect(page.getByRole("link", { name: "Check an answer" })).toHaveAttribute("aria-current", "page");
  await page.getByRole("link", { name: "Check any list of moves" }).click();
  await expect(disks(page)).toHaveValue("3");
  await expect(page.locator(".task select")).toHaveValue("C");
  await page.goBack();
  await page.goBack();
  await expect(disks(page)).toHaveValue("3");
  await expectVerdict(page, "right");
});

test("storage may be denied or full, and no older text comes back", async ({ page, open }) => {
  await open("view=judge");
  await box(page).fill(RIGHT);
  await expectVerdict(page, "right");
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await box(page).fill(`${RIGHT}\nB -> A`);
  await expectVerdict(page, "illegal");
  await expect.poll(() => page.evaluate(() => sessionStorage.length)).toBe(0);
  await page.reload();
  await expect(box(page)).toHaveValue("");

  await page.addInitScript(() =>
    Object.defineProperty(window, "sessionStorage", {
      get() {
        throw new DOMException("", "SecurityError");
      },
    }),
  );
  await page.reload();
  await box(page).fill(RIGHT);
  await expectVerdict(page, "right");
});

test("what cannot be read is not judged, and its line is shown as text", async ({ page, open }) => {
  const markup = "<img src=x onerror=alert()>";
  await open("view=judge");
  await box(page).fill(markup);
  await expectVerdict(page, "unreadable");
  await expect(page.locator(".cited samp")).toHaveText(markup);
  await expect(player(page)).toHaveCount(0);

  await pick(page, file(markup, `${markup}\n${RIGHT}`));
  await expectVerdict(page, "right");
  await expect(page.locator(".file-name")).toHaveText(markup);
  await expect(page.locator(".paste img")).toHaveCount(0);
  await pick(page, file("empty.txt", ""));
  await expectVerdict(page, "unreadable");
});

test("a reading can be corrected, and one of several runs chosen", async ({ page, open }) => {
  await open("view=judge");
  await box(page).fill(solution(3, (disk, from, to) => `${from} to ${to}: disk ${disk}`).join("\n"));
  await expectVerdict(page, "right");
  const roles = page.locator(".reading > .templates .slot small");
  await expect(roles).toHaveText(["source", "target", "disk"]);
  await page.getByText("Read it another way").click();
  const other = page.getByRole("radio", { name: /target.*source/ }).first();
  await other.check();
  await expect(roles.first()).toHaveText("target");
  await expect(other).toBeFocused();

  await box(page).fill([2, 3, 4].flatMap((n) => [`n = ${n}`, ...solution(n)]).join("\n"));
  await expectVerdict(page, "right");
  await page.locator(".runs select").selectOption({ label: "Run 2: n = 3, right" });
  await expectBoard(player(page), hanoi(3, 0));
  await typeStep(player(page), "1");
  await expect(lit(page).locator(".number")).toHaveText("6");
});

test("a run that cannot make its first move plays none", async ({ page, open }) => {
  await open("view=judge&n=3");
  const positions = [
    "[3, 2, 1] [] []",
    "[3] [] [2, 1]",
    "[3] [1] [2]",
    "[3] [2, 1] []",
    "[] [2, 1] [3]",
    "[1] [2] [3]",
  ];
  for (const text of [RIGHT.replace("A -> C", "A -> A"), positions.join("\n")]) {
    await box(page).fill(text);
    await expectVerdict(page, "illegal");
    await expect(page.locator(".lines .illegal")).toHaveAttribute("data-move", "1");
    await part(player(page), "slider").press("End");
    await expectBoard(player(page), hanoi(3, 0));
  }
});

test("rows of stones are played too", async ({ page, open }) => {
  await open("view=judge");
  await box(page).fill("oooo****--\nooo--***o*\nooo*o**--*\no--*o**oo*\no*o*o*--o*\n--o*o*o*o*");
  await expectVerdict(page, "right");
  await page.locator(".lines li", { hasText: "ooo*o**--*" }).click();
  await expectStep(player(page), 2);
  await expect(part(player(page), "board").locator("[data-stone]")).toHaveCount(8);
});

test("typed text survives the wrong file and a reload", async ({ page, open }) => {
  await open("view=judge");
  await box(page).fill(RIGHT);
  await pick(page, file("hanoi.py", "def hanoi(n, a, b, c):\n    print(a, '->', c)"));
  await expect(verdict(page)).toHaveAttribute("data-problem", "source");
  await expect(page.locator(".judgement")).toContainText("python3 hanoi.py");
  await pick(page, file("errors.txt", "RecursionError: maximum recursion depth exceeded"));
  await expect(page.locator(".judgement")).toContainText("The base case is never reached.");
  await page.reload();
  await press(page, "Undo");
  await expect(box(page)).toHaveValue(RIGHT);
  await expectVerdict(page, "right");
});

test("a target that no task has is refused until another is chosen", async ({ page, open }) => {
  await open("view=judge&n=3&to=D");
  await box(page).fill(RIGHT);
  await expect(page.locator(".paste").getByRole("alert")).toContainText("“D”");
  await expect(verdict(page)).toHaveCount(0);
  await page.locator(".task select").selectOption("C");
  await expectVerdict(page, "right");
  await expect(page).toHaveURL(/\?view=judge&n=3&to=C$/);
});

test("where nothing decides the reading, the reader does", async ({ page, open }) => {
  await open("view=judge");
  const lines = solution(4, (_, from, to) => `${to} vorn ${from}`);
  await box(page).fill(["Hanoi", ...lines.slice(0, 5)].join("\n"));
  await expectVerdict(page, "unreadable");
  await expect(page.locator(".reading > p")).toHaveText("1 line was skipped: line 1.");
  await expectAccessible(page);
  await page.getByRole("radio", { name: /target.*source/ }).check();
  await expectVerdict(page, "unfinished");
  await expect(page.getByRole("radio", { name: /target.*source/ })).toBeFocused();
});

test("a million moves can be cancelled and resumed, and few of their lines are drawn", async ({ page, open }) => {
  test.slow();
  await open("view=judge");
  await box(page).fill(RIGHT);
  await expectVerdict(page, "right");
  const lines = solution(20);
  lines[900_000] = "A -> A";
  await cancelAtOnce(page);
  await pick(page, file("big.txt", lines.join("\n")));
  await expect(page.locator(".paste .progress[role=status]")).toBeVisible({ timeout: 30_000 });
  await expect(verdict(page)).toHaveCount(0);

  await press(page, "Resume");
  await expectVerdict(page, "illegal", { timeout: 60_000 });
  await expect(page.locator(".lines .illegal .number")).toHaveText("900001");
  await page.locator(".lines").scrollIntoViewIfNeeded();
  await expect(page.locator(".lines .illegal")).toBeInViewport();
  await typeStep(player(page), "2^19");
  await expectBoard(player(page), hanoi(20, 2 ** 19));
  await expect(lit(page).locator(".number")).toHaveText("524288");
  expect(await page.locator(".paste *").count()).toBeLessThan(1000);
  await press(page, "Later moves");
  await page.locator(".lines [data-move='524500']").click();
  await expectStep(player(page), 524500);
});

test("a long paste keeps what was typed before it, and survives a reload", async ({ page, open }) => {
  await open("view=judge");
  const [first, ...rest] = solution(15);
  await box(page).fill(`${first}\n`);
  await box(page).evaluate((area, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    area.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, rest.join("\n"));
  await expectVerdict(page, "right");
  await page.reload();
  await expect(page.locator(".held p")).toHaveText("Pasted text: 32,767 lines");
  await expectVerdict(page, "right");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 520 }, hasTouch: true });

  test("the verdict comes into view, but not at each keystroke", async ({ page, open }) => {
    await open("view=judge&n=3&code=java");
    await box(page).pressSequentially("A -> C");
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await box(page).fill(MISSING_CALL);
    await expect(verdict(page)).toBeInViewport({ ratio: 1 });
    await press(page, "See the code");
    await expect(page.locator(".fixes .fix").first()).toBeInViewport();
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
  });

  test("the box keeps its size when it loses the focus, so that a tap below it lands", async ({ page, open }) => {
    await open("view=judge");
    await box(page).focus();
    const { height } = await box(page).boundingBox();
    await box(page).blur();
    expect((await box(page).boundingBox()).height).toBe(height);
  });

  test("dropped files give a table that fits", async ({ page, open }) => {
    await open("view=judge&lang=zh");
    await page.locator("#paste-output").evaluate((area, text) => {
      const dataTransfer = new DataTransfer();
      for (const name of ["a".repeat(200), "张三.txt"]) dataTransfer.items.add(new File([text], name));
      area.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }, FIXED_SPARE);
    await expect(page.locator(".class [data-verdict=illegal]")).toHaveCount(2);
    await expect(page.locator(".class h2")).toBeInViewport();
    await expectNoSidewaysScroll(page);
  });
});
