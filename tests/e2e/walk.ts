// Walks through a deck inside the page, since a round trip for each slide would be most of the cost.

/** Runs in the browser. It gives the function that says what is wrong with the slide on a wall. */
function inspector() {
  const SPARED = '.controls, .stepper-bar, .figure-tools, .katex *, .visually-hidden, script';

  function overflowing(slide) {
    const room = slide.getBoundingClientRect();
    return [...slide.querySelectorAll(':scope > *, .caption, .figure-body > *')].filter((part) => {
      const { left, right, top, bottom, height } = part.getBoundingClientRect();
      const isOut = left < -1 || top < -1 || right > room.right + 1 || bottom > room.bottom + 1;
      return isOut && height > 0 && part.checkVisibility();
    });
  }

  function smallType(slide, body, scale, least) {
    const styleOf = (...what) => slide.ownerDocument.defaultView.getComputedStyle(...what);
    const sizes = [...slide.querySelectorAll('*')]
      .filter(
        (part) =>
          part.matches('input[type="text"], .katex') ||
          [...part.childNodes].some((node) => node.data?.trim()),
      )
      .filter((part) => !part.closest(SPARED) && part.checkVisibility())
      .map((part) => {
        const matrix = part.getScreenCTM?.();
        const zoom = matrix ? Math.hypot(matrix.a, matrix.b) : body?.contains(part) ? scale : 1;
        return [part.textContent.slice(0, 20), parseFloat(styleOf(part).fontSize) * zoom];
      });
    sizes.push(['the heading', parseFloat(styleOf(slide, '::before').fontSize)]);
    return sizes.filter(([, size]) => size < least).slice(0, 3);
  }

  return (slide, leastType) => {
    const body = slide.querySelector('.figure-body');
    const scale = body ? body.getBoundingClientRect().width / body.offsetWidth : 1;
    return [
      ...overflowing(slide).map((part) => `${part.className} overflows`),
      ...(scale < 0.8 ? [`shrunk to ${scale}`] : []),
      ...(leastType ? smallType(slide, body, scale, leastType) : []).map(
        ([text, size]) => `“${text}” is ${size} px`,
      ),
    ].map((fault) => `${slide.id}: ${fault}`);
  };
}

/** Runs in the browser. */
function tools() {
  const slideIn = ({ document }) => document.querySelector('.on-wall');
  const press = (key) =>
    document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true }));

  /** Gives what is still wrong once nothing is, or once it has had time enough to come right. */
  async function settled(faults, ms = 10_000) {
    for (const end = Date.now() + ms; ; await new Promise((resolve) => setTimeout(resolve, 15))) {
      const found = faults();
      if (found.length === 0 || Date.now() > end) return found;
    }
  }
  const asleep = (view) =>
    slideIn(view)?.matches(':not([data-live]), [data-status="ready"]')
      ? []
      : [`${slideIn(view)?.id} is not ready`];
  const counter = ({ document }) =>
    document.querySelector('.slide-bar [role="status"]').firstChild.textContent.split(' / ').map(Number);
  return { slideIn, press, settled, asleep, counter };
}

/** Turns through every slide with →. */
async function turnAll({ slideIn, press, settled, asleep, counter }, faultsOf) {
  const faults = [];
  const [, total] = counter(window);
  for (let number = 1; number <= total; number++) {
    if (number > 1) press('ArrowRight');
    faults.push(
      ...(await settled(() => (counter(window)[0] === number ? asleep(window) : [`no slide ${number}`]))),
    );
    faults.push(...(await settled(() => faultsOf(slideIn(window)), 3000)));
  }
  return { faults, total };
}

/** From the presenter's window: Page Down to the end, then Page Up to the start, watching the wall. */
async function clickThrough({ slideIn, press, settled, asleep, counter }, faultsOf) {
  const wall = opener;
  const isUncovered = (view) => slideIn(view).querySelector('.answer[open], [data-verdict="shown"]') !== null;
  // A stepper's place is read from its bar, since the address lags behind a quick run of clicks.
  const show = (view) =>
    JSON.stringify([
      counter(view),
      isUncovered(view),
      [...slideIn(view).querySelectorAll('.readout, .feedback')].map(({ textContent }) => textContent),
      slideIn(view).querySelector('.stepper-bar [type="range"]')?.value,
    ]);
  const apart = () =>
    show(wall) === show(window) ? [] : [`the wall shows ${show(wall)}, not ${show(window)}`];

  async function click(key) {
    const before = show(window);
    press(key);
    const stuck = () => (show(window) === before ? [`${key} did nothing to ${before}`] : []);
    const faults = await settled(() => [...stuck(), ...asleep(window), ...asleep(wall), ...apart()]);
    if (faults.length > 0) throw new Error(faults.join());
  }

  const [faults, uncovered, clicks] = [[], [], {}];
  const [, total] = counter(window);
  const hasAnswer = () => slideIn(window).matches('.ask:has(.answer), [data-exercise]');
  for (let seen; ; await click('PageDown')) {
    const { id } = slideIn(wall);
    clicks[id] = (clicks[id] ?? 0) + 1;
    if (isUncovered(wall)) uncovered.push(id);
    if (id !== seen || isUncovered(wall))
      faults.push(...(await settled(() => faultsOf(slideIn(wall), 24), 3000)));
    seen = id;
    if (counter(window)[0] === total && (isUncovered(window) || !hasAnswer())) break;
  }
  let back = 1;
  for (; counter(window)[0] > 1; back++) await click('PageUp');
  const stillOpen = [...wall.document.querySelectorAll('.answer[open], [data-verdict="shown"]')].length;
  return { faults, total, uncovered, clicks, back, stillOpen };
}

const walker = (walk) => (page) => page.evaluate(`(${walk})((${tools})(), (${inspector})())`);
export const turnEverySlide = walker(turnAll);
export const clickThereAndBack = walker(clickThrough);
