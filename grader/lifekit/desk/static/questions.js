// Making questions runs the program for a second or two. So they are fetched one student at a
// time, and not for a student who has been passed over meanwhile.
let queue = Promise.resolve();

async function fill(box) {
  const list = box.querySelector("div");
  if (!box.isConnected || list.dataset.done) return;
  try {
    const response = await fetch(box.dataset.address);
    list[response.ok ? "innerHTML" : "textContent"] = await response.text();
    if (response.ok) list.dataset.done = "yes";
  } catch {
    list.textContent = "The desk does not answer.";
  }
}

function fillIfOpen() {
  const box = document.querySelector("#questions[open]");
  if (box) queue = queue.then(() => fill(box));
}

// A box that arrives open fires this too, but on the first page it may do so before we listen.
document.addEventListener("toggle", fillIfOpen, true);
fillIfOpen();
