// A first visit and a session with no signal, played in a frame, for browsers that the tests start with no driver.
// Words go to the test's server as requests for files that are not there.

const frame = document.body.appendChild(document.createElement("iframe"));
Object.assign(frame, { width: 360, height: 2000 });

async function until(selector, text = "") {
  for (let tries = 0; tries < 1200; tries++) {
    const found = [...frame.contentDocument.querySelectorAll(selector)].find((e) => e.textContent.includes(text));
    if (found) return found;
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  throw new Error(
    `never saw ${selector} ${text}: ${frame.contentDocument.querySelector("mettle-status")?.textContent}`,
  );
}

function open(path) {
  frame.src = path;
  return new Promise((resolve, reject) => {
    frame.addEventListener("load", resolve, { once: true });
    setTimeout(() => reject(new Error(`never loaded ${path}`)), 60_000);
  });
}

/** Have the test change the server, and wait until it has. */
async function setServer(state) {
  const pause = () => new Promise((resolve) => setTimeout(resolve, 50));
  while ((await fetch(`server/${state}`, { cache: "no-store" }).catch(() => null))?.status === 404) await pause();
}

async function rollDoubles() {
  (await until('[rule="menace.npc"] [name=dice]')).value = "4 4";
  (await until('[rule="menace.npc"] [type=submit]')).click();
  await until("output[data-outcome=cower]");
}

async function search(words) {
  (await until(".masthead-search")).click();
  const box = await until(".site-search input");
  box.value = words;
  box.form.requestSubmit();
}

async function play() {
  await open("menace/checks/");
  await rollDoubles();
  await until("mettle-offline", "bx-a4.pdf could not be downloaded");
  await setServer("mended");
  (await until("mettle-offline button", "Retry")).click();
  await until("mettle-offline", "Ready offline");

  await setServer("down");
  await open("bx/morale");
  await search("pit");
  await until("h1", "Hazards");
  await search("terror");
  await rollDoubles();
  const pdf = await frame.contentWindow.fetch("../../handouts/bx-a4.pdf");
  if (!(await pdf.text()).startsWith("%PDF")) throw new Error("no PDF");

  await open("fight/");
  (await until("button", "The thirty orcs")).click();
  (await until(".strip")).click();
  await until(".row", "29 of 30");
  await open("fight/?again");
  await until(".row", "29 of 30");
  const { engine } = (await until("html[data-engine]")).dataset;

  await open("my-rules/");
  (await until(".edit-panel > summary", "B/X reaction")).click();
  const words = await until(".edit-panel .edit-words");
  words.value = "They want a toll";
  words.dispatchEvent(new Event("input", { bubbles: true }));
  await until(".differences", "They want a toll");
  await open("bx/reaction/");
  await until('[data-settled] [data-table="bx.reaction"]', "They want a toll");
  (await until('[rule="bx.reaction"] [name=dice]')).value = "2";
  (await until('[rule="bx.reaction"] [type=submit]')).click();
  await until("output", "They want a toll");
  return `passed, ${engine}`;
}

play()
  .catch((error) => error.message)
  .then((result) => fetch(`result/${encodeURIComponent(result)}`));
