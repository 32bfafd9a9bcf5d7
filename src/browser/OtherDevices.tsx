// A link as phones in the room can take it.
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { renderSVG } from 'uqr';
import { bilingual } from '#i18n/languages.ts';
import { store, stored } from '#storage/web.ts';
import { CopyField } from './CopyField.tsx';
import { pageLanguage } from './page.ts';
import { CLASSROOM } from './published.ts';

const words = bilingual({
  en: {
    code: 'QR code of the link',
    link: 'Link',
    otherAddress: 'Phones cannot open it? Try another address:',
    tooLong: 'This is too long for a QR code. Share the link instead.',
    unreachable:
      'This address works on this computer only. For phones, start the site with: playable-math serve --lan',
  },
  zh: {
    code: '链接的二维码',
    link: '链接',
    otherAddress: '手机打不开？换一个地址：',
    tooLong: '内容太长，二维码装不下，请直接分享链接。',
    unreachable: '这个地址只能在本机打开。要让手机访问，请这样启动：playable-math serve --lan',
  },
});

// What the largest QR code holds.
const MAX_QR_BYTES = 2953;
const isLoopback = ({ hostname }: URL): boolean => /^(localhost|127\.[\d.]+|\[::1\])$/.test(hostname);

const ADDRESS_KEY = 'playable-math.address';
/** The laptop's origins under `serve --lan`, the likeliest first, and the one that the teacher has picked. */
const origins = signal<readonly string[]>([]);
const picked = signal<string | null>(null);

function pick(origin: string): void {
  picked.value = origin;
  store('localStorage', ADDRESS_KEY, origin);
}

/** Empty unless this page comes from `serve --lan`. */
export async function laptopOrigins(): Promise<readonly string[]> {
  const classroom = await fetch(import.meta.env.BASE_URL + CLASSROOM)
    .then((reply) => reply.json())
    .catch(() => ({}));
  picked.value ??= stored('localStorage', ADDRESS_KEY);
  return (origins.value = classroom.origins ?? []);
}

/** A component that calls this is redrawn when the teacher picks another address. */
export function atPickedAddress(url: URL): URL {
  if (!isLoopback(url) && !origins.value.includes(url.origin)) return url;
  const origin = origins.value.find((one) => one === picked.value) ?? origins.value[0] ?? url.origin;
  return new URL(url.pathname + url.search + url.hash, origin);
}

/** On the teacher's laptop the page's own address is one that no phone can reach. */
export async function forOtherDevices(link: string): Promise<URL> {
  const url = new URL(link);
  if (!isLoopback(url)) return url;
  await laptopOrigins();
  return atPickedAddress(url);
}

/** Nothing, unless the laptop is on several networks. */
export function AddressPicker({ url }: { url: URL }): JSX.Element | null {
  if (origins.value.length < 2) return null;
  return (
    <label class="address-picker">
      {words[pageLanguage()].otherAddress}{' '}
      <select value={url.origin} onChange={({ currentTarget }) => pick(currentTarget.value)}>
        {origins.value.map((origin) => (
          <option key={origin} value={origin}>
            {new URL(origin).host}
          </option>
        ))}
      </select>
    </label>
  );
}

/** The link as a QR code, while it fits one, and as text. */
export function LinkToScan({ url: given }: { url: URL }): JSX.Element {
  const url = atPickedAddress(given);
  const text = words[pageLanguage()];
  return (
    <>
      {url.href.length <= MAX_QR_BYTES ? (
        <div
          class="qr"
          role="img"
          aria-label={text.code}
          dangerouslySetInnerHTML={{ __html: renderSVG(url.href, { border: 4 }) }}
        />
      ) : (
        <p class="notice">{text.tooLong}</p>
      )}
      {isLoopback(url) && <p class="notice">{text.unreachable}</p>}
      <AddressPicker url={url} />
      <CopyField label={text.link} text={url.href} language={pageLanguage()} />
    </>
  );
}
