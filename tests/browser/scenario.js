// A roll and a short fight, played in a frame, for browsers that the tests start with no driver.
// The result goes to the test's server as a request for a file that is not there.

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
  return new Promise((resolve) => frame.addEventListener("load", resolve, { once: true }));
}

async function play() {
  await open("menace/checks/");
  (await until("[name=dice]")).value = "4 4";
  (await until("[type=submit]")).click();
  await until("output[data-outcome=cower]");
  await until("mettle-offline", "Ready offline");
  await open("fight/");
  (await until("button", "The thirty orcs")).click();
  for (let left = 29; left >= 22; left--) {
    (await until("button", "One down")).click();
    await until(".meter", `${left} of 30`);
  }
  await open("fight/?again");
  (await until(".block--due input")).value = "90";
  (await until(".block--due button", "Roll")).click();
  await until(".block--result", "They surrender");
  return `passed, ${(await until("html[data-engine]")).dataset.engine}`;
}

play()
  .catch((error) => error.message)
  .then((result) => fetch(`result/${encodeURIComponent(result)}`));
