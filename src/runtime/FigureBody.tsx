import type { JSX } from 'preact';
import { useErrorBoundary, useLayoutEffect } from 'preact/hooks';
import { mapParams } from '#figure/model.ts';
import type { FigureText } from '#figure/text.ts';
import { bilingual } from '#i18n/languages.ts';
import {
  EnvironmentContext,
  useFigure,
  useEnvironment,
  type FigureView,
  type Environment,
} from '#kit/context.ts';
import { useDeferred } from '#kit/deferred.ts';
import type { Field, Figure } from '#kit/view.ts';
import type { FigureStore } from './store.ts';

const failure = bilingual({
  en: 'This figure has failed. Reset may bring it back.',
  zh: '这幅图出错了，可以试试重置。',
});

/** The environment of a figure's view, with the whole of its store. */
export interface FigureEnvironment extends Environment {
  readonly figure: FigureView & { readonly store: FigureStore };
}

interface Part {
  store: FigureStore;
}

export function fieldOf(store: FigureStore, text: FigureText, name: string): Field {
  return {
    kind: store.model.params[name],
    label: text.labels[name],
    value: store.values.value[name],
    set: (value) => store.set({ [name]: value }),
  };
}

function Drawing({ store, View }: Part & Pick<Figure, 'View'>): JSX.Element {
  const { text } = useFigure();
  const { set, replace } = store;
  const fields = mapParams(store.model, (_, name) => fieldOf(store, text, name));
  return <View {...store.frame.value} {...{ fields, set, replace, text }} />;
}

function Guarded({ store, View }: Part & Pick<Figure, 'View'>): JSX.Element | null {
  const [error, retry] = useErrorBoundary(store.fail);
  const failed = store.status.value === 'failed';
  useLayoutEffect(() => void (error && !failed && retry()), [failed]);
  return error ? null : <Drawing key={store.resets.value} {...{ store, View }} />;
}

function Notice({ store }: Part): JSX.Element {
  const { language } = useEnvironment();
  const ignored = store.ignored.value;
  const problems = useDeferred(() => import('#figure/problems.ts'), ignored.length > 0);
  const lines = problems?.explainLink(ignored, language) ?? [];
  if (store.status.value === 'failed') lines.push(failure[language]);
  return (
    <p class="notice" role="status">
      {lines.length > 0 && lines.join(language === 'en' ? ' ' : '')}
    </p>
  );
}

/** Fetched with the first worker. */
function DeferredProgress({ store }: Part): JSX.Element | undefined {
  const module = useDeferred(() => import('./WorkerProgress.tsx'), store.status.value === 'working');
  return module && <module.WorkerProgress store={store} />;
}

/** All of a figure but its caption; the same tree at build time and in the browser. */
export function FigureBody({
  View,
  environment,
}: Pick<Figure, 'View'> & { environment: FigureEnvironment }): JSX.Element {
  const { store } = environment.figure;
  return (
    <EnvironmentContext.Provider value={environment}>
      <Notice store={store} />
      <Guarded store={store} View={View} />
      <DeferredProgress store={store} />
    </EnvironmentContext.Provider>
  );
}
