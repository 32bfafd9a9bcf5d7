// The labs' boxes, as a reader types and taps in them.
import { describe, expect, test } from 'vitest';
import { fireEvent, mountFigure, waitFor } from '../support/mount.ts';

const fill = (box, value) => fireEvent.input(box, { target: { value } });
const says = ({ element }, words) => waitFor(() => expect(element.textContent).toMatch(words));
const rolesIn = ({ element }) =>
  [...element.querySelectorAll('.read-table tbody tr')].map((row) =>
    [...row.querySelectorAll('td[data-role]')].map(({ dataset }) => dataset.role[0]).join(''),
  );

function open({ element }, bytes) {
  const input = element.querySelector('[type="file"]');
  Object.defineProperty(input, 'files', { value: [new File([bytes], 'file.txt')], configurable: true });
  fireEvent.change(input);
}

describe('randomness', () => {
  test('a table is shown with its roles, and a tap changes the reading and the link', async () => {
    const fair = await mountFigure('randomness/fair', { query: 'fair.sides=3' });
    const box = fair.getByRole('textbox', { name: 'Your results' });
    await fill(box, 'Name,1,2,3,Total\nAnn,9,6,5,20\nBo,7,5,8,20');
    expect(rolesIn(fair)).toEqual(['looot', 'ldddt', 'ldddt']);
    await says(fair, /Count161113/);

    await fill(box, '88,2,9\n12,1,4\n40,2,7');
    await says(fair, /How should these numbers be read/);
    for (const name of ['Column 1: Data', 'Column 2: Data', 'Column 2: Skip', 'Column 2: Label'])
      await fair.press(name);
    await says(fair, /Count416/);
    expect(fair.query()['fair.columns']).toBe('1=skip,2=outcome');
    await fair.press('Reset roles');
    await says(fair, /How should these numbers be read/);
  });

  test('the class’s box asks about a table, shows it as read, and finds an even die fair', async () => {
    const tallies = await mountFigure('randomness/tallies');
    await fill(tallies.getByRole('textbox', { name: 'Made up' }), '1 12\n2 9\n3 11\n4 8\n5 10\n6 10');
    await tallies.press('Result, count (60): 1:12 2:9 3:11 4:8 5:10 6:10');
    await says(tallies, /60 results, with a mean of 3.4/);
    const counts = [...tallies.element.querySelectorAll('.as-read tr + tr td')];
    expect(counts.map(({ textContent }) => textContent)).toEqual(['12', '9', '11', '8', '10', '10']);
    await fireEvent.change(tallies.getByRole('combobox'), { target: { value: 'die' } });
    await fill(tallies.getByRole('textbox', { name: /Faces/ }), '1:10 2:10 3:10 4:10 5:10 6:10');
    await says(tallies, /No sign of anything unfair/);
  });

  test('a loot table gives its waits, the set’s, and a verdict on what dropped', async () => {
    const loot = await mountFigure('randomness/loot');
    const [set, got] = await Promise.all(
      ['loot-set', 'loot-test'].map((id) => mountFigure(`randomness/${id}`, { state: loot.state })),
    );
    await says(set, /Mean20.709/);
    await says(got, /Count151463/);
    await fill(loot.getByRole('textbox'), 'Sword 10%\nLeather cap 10%\nGem 1/100');
    await says(loot, /Gem 1%100230Nothing79%/);
    await fireEvent.click(loot.getByRole('checkbox', { name: 'Gem' }));
    // 1/0.2 tries for either, then 1/0.1 for the other.
    await says(set, /Mean15\D*50%/);
    await fill(got.getByRole('textbox'), 'Sword 50, leather cap 50, Gem 5');
    await says(got, /No sign of anything unfair.*Only the items’ shares/);
    await fill(got.getByRole('textbox'), 'Sword 50, leather cap 50, Gem 5, Nothing 900');
    await says(got, /Almost surely not as expected/);
  });
});

describe('Lights Out', () => {
  async function pasteBox() {
    const lab = await mountFigure('lights-out/lab', { query: 'lab.mode=paste' });
    const box = lab.getByRole('textbox', { name: /^Paste/ });
    const paste = async (text) => (await fill(box, text), lab.press('Read'));
    const holds = (board) => waitFor(() => expect(lab.query()['lab.board']).toBe(board));
    return { lab, box, paste, holds, stale: () => lab.element.querySelector('[data-stale]') };
  }

  test('bad text is explained and kept, and an ambiguous board is settled with a tap', async () => {
    const { lab, box, paste, holds, stale } = await pasteBox();
    await paste('101\n10\n111');
    await says(lab, /Row 2 has 2 cells, not 3/);
    expect([box.value, stale().textContent]).toEqual([
      '101\n10\n111',
      expect.stringContaining('Out of date'),
    ]);
    await paste('<img src=nowhere> level\nx o\no o');
    await says(lab, /o is lit/);
    await lab.press('o is lit');
    await holds('01/11');
    await says(lab, /Skipped “<img src=nowhere> level”/);
    expect(stale()).toBeNull();
    await fill(box, '11');
    expect(stale()).not.toBeNull();
  });

  test('a question is answered with a button, and a row is left out with a tap', async () => {
    const { lab, paste, holds } = await pasteBox();
    await paste('Board\n---\nxx-\n--x');
    await says(lab, /can be read in more than one way/);
    await lab.press('Read as 3×3: ---/xx-/--x');
    await holds('000/110/001');
    expect(rolesIn(lab)).toEqual(['s', 'ddd', 'ddd', 'ddd']);
    await lab.press('Line 4: Data');
    await holds('000/110');
  });
});

describe('gomoku', () => {
  async function labWith(query = '') {
    const lab = await mountFigure('gomoku/lab', { query: `lab.nodes=10000&${query}` });
    const record = await mountFigure('gomoku/record', { state: lab.state });
    const box = record.getByRole('textbox', { name: /Paste/ });
    const paste = async (text) => (await fill(box, text), record.press('Read it'));
    const holds = (moves) => waitFor(() => expect(lab.query()['lab.moves']).toBe(moves));
    const point = (name) => lab.element.querySelector(`[aria-label^="${name},"]`);
    const stones = () =>
      lab.element.querySelectorAll('.cells [aria-label*=", black"], .cells [aria-label*=", white"]').length;
    return { lab, record, box, paste, holds, point, stones };
  }

  test('it reads cells and files, and a bad record is named, as text, and loses nothing', async () => {
    const { lab, record, box, paste, holds, stones } = await labWith();
    await paste('(;GM[4];B[hh];W[<i>x</i>])');
    await says(record, /Move 2, “W\[<i>x<\/i>\]”.*still shows the earlier game/);
    expect([box.value, stones()]).toEqual([expect.stringContaining('GM'), 16]);
    await paste('Move\tPoint\tNote\n1\th8\t\n2\ti9\tj9 was better\n');
    await holds('h8i9');
    expect(rolesIn(record)).toEqual(['lls', 'ld', 'lds']);
    await record.press('Line 3: Data');
    await holds('h8');

    open(record, Buffer.from('\ufeffPiskvorky 20x20, 7:7, 0\r\n20,1,5\r\n', 'utf16le'));
    await lab.findByLabelText('t20, black');
    open(record, Buffer.from('(;GM[4];B[hh]C[The centre])'));
    await says(record, /has a note, starting “The centre”/);
    open(record, Buffer.alloc(2 ** 20 + 1, ' '));
    await says(record, /over the limit of 1 MB/);
  });

  test('under renju a forbidden point is marked and explained, and loses', async () => {
    const { lab, point } = await labWith('lab.moves=h8c3i8d3j9e3j10o15');
    await fireEvent.change(lab.getByRole('combobox', { name: 'Rule' }), { target: { value: 'renju' } });
    expect(lab.query()['lab.rule']).toBe('renju');
    await says(lab, /j8 would be a double three/);
    expect(point('j8').getAttribute('aria-label')).toBe('j8, empty, 3·3');
    await fireEvent.click(point('j8'));
    await says(lab, /That is a double three, so White has won./);
  });

  test('a side line can be taken back, and a smaller board says what it set aside and gives it back', async () => {
    const { lab, point, stones } = await labWith();
    async function resize(size) {
      const input = lab.getByRole('spinbutton', { name: 'Board size' });
      await fill(input, size);
      await fireEvent.keyDown(input, { key: 'Enter' });
    }
    await lab.press('Step back');
    await fireEvent.click(point('a1'));
    expect(point('i10').getAttribute('aria-label')).toMatch(/^i10, empty/);
    await lab.press('More');
    await resize('5');
    expect(lab.element.querySelectorAll('.cells rect')).toHaveLength(25);
    await says(lab, /Set aside 16 moves/);
    await resize('12');
    expect(stones()).toBe(16);
    for (let undone = 0; undone < 3; undone++) await lab.press('Undo');
    expect(lab.element.querySelector('.stepper-count').textContent).toBe('15/16');
    await lab.press('Step forward');
    expect(point('i10').getAttribute('aria-label')).toBe('i10, white');
  });
});
