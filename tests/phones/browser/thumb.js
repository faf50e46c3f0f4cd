// A player who knows only the page. It says where to tap next, and what is wrong with the screen.
window.thumb = {
  all: (selector, within = document) => [...within.querySelectorAll(selector)],

  async calm() {
    const main = document.getElementById("main");
    for (let waited = 0; main.getAttribute("aria-busy") !== "false"; waited += 5) {
      if (waited > 30000) throw new Error("the page stays busy");
      await new Promise((done) => setTimeout(done, 5));
    }
  },

  closed: (id) => document.getElementById(id)?.matches(":not([aria-pressed=true])"),

  unfold() {
    for (const each of this.all("details")) each.open = true;
  },

  spot(node) {
    node.scrollIntoView({ block: "nearest", inline: "nearest" });
    const box = node.getBoundingClientRect();
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    if (!node.contains(document.elementFromPoint(x, y))) throw new Error(`covered: ${node.outerHTML}`);
    // A figure whose range is too wide to print shows a question mark.
    const range = node.placeholder === "?" ? [0, 99] : node.placeholder?.match(/^(-?\d+) – (\d+)$/)?.slice(1).map(Number);
    return { x, y, id: node.id, plays: node.id.startsWith("button-"), typed: node.tagName === "INPUT", range };
  },

  // `luck` holds numbers from 0 to 1; `tries` counts the taps since it picked the phone up.
  // It opens no decision whose id ends with one of `shunned`.
  async next([luck, tries, shunned]) {
    await this.calm();
    const any = (nodes) => nodes[Math.floor(luck.pop() * nodes.length)];
    const controls = (within) => this.all("button:enabled:not(.picked), input:not([type=search])", within);
    const offers = this.all(".offer:not([aria-pressed=true])").concat(this.all("#unfold")).filter(({ id }) => !shunned.some((end) => id.endsWith(end)));
    const ready = this.all("#dock button:enabled:not(#needed)");
    const [waiting] = this.all(".question.waiting").filter((each) => controls(each).length > 0);
    const open = this.all(".of-sequence, .of-several").filter((each) => controls(each).length > 0);
    const asked = this.all(".question").filter((each) => controls(each).length > 0);
    const lost = (tries % 16 === 15 && !waiting?.querySelector("input:not([type=search])")) || (ready.length === 0 && asked.length === 0);
    let node = document.getElementById("close");
    if (node) return this.spot(node);
    if (offers.length > 0 && (lost || (tries === 0 && luck.pop() < 0.4))) node = any(offers);
    else if (ready.length > 0 && !(asked.length > 0 && luck.pop() < (waiting ? 0.7 : 0.25))) node = any(ready);
    else if (asked.length > 0) node = any(controls(waiting ?? (ready.length === 0 && luck.pop() < 0.9 ? open[0] : null) ?? any(asked)));
    return node ? this.spot(node) : null;
  },

  breaksAWord({ firstChild: text }) {
    return [...(text?.data ?? "").matchAll(/\p{L}+/gu)].some((word) => {
      const range = new Range();
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      return range.getClientRects().length > 1;
    });
  },
  faults() {
    const found = [];
    const name = (node) => `${node.tagName}.${node.className} “${node.textContent.slice(0, 40)}”`;
    if (document.documentElement.scrollWidth > innerWidth) found.push("the page scrolls sideways");
    for (const node of this.all("body *").filter((each) => each.checkVisibility())) {
      const box = node.getBoundingClientRect();
      if (node.matches("button, input, summary") && Math.min(box.width, box.height) < 43.5) found.push(`small: ${name(node)}`);
      if (node.matches(".figures b") && this.breaksAWord(node)) found.push(`broken word: ${name(node)}`);
      if (node.closest(".sideways, input, .marker")) continue;
      if (box.right > innerWidth + 0.5 || box.left < -0.5) found.push(`off the screen: ${name(node)}`);
      else if (node.clientWidth > 0 && node.scrollWidth > node.clientWidth + 1) found.push(`clipped: ${name(node)}`);
    }
    return found;
  },
};
