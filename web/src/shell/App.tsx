import { lazy, Suspense, useEffect, useRef, type ReactNode } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { Link, Route, Switch, useLocation } from 'wouter';
import { Page } from '../ui/Page';
import { Failed, Loading } from '../ui/states';
import { useSettings } from './address';
import { Header } from './Header';
import './shell.css';

const VIEWS = {
  '/': lazy(() => import('../start/StartView')),
  '/search': lazy(() => import('../start/SearchView')),
  '/life': lazy(() => import('../life/LifeView')),
  '/network': lazy(() => import('../network/NetworkView')),
  '/place': lazy(() => import('../place/PlaceView')),
  '/trip': lazy(() => import('../trip/TripView')),
  '/text': lazy(() => import('../facts/TextView')),
  '/analyses/:name?': lazy(() => import('../analyses/AnalysesView')),
  '/add': lazy(() => import('../add/AddView')),
  '/corrections': lazy(() => import('../corrections/CorrectionsView')),
};

export function App(): ReactNode {
  const [path] = useLocation();
  const settings = useSettings();
  const subject = [path, settings.get('id'), settings.get('person')].join(' ');
  const main = useRef<HTMLElement>(null);
  const shown = useRef(subject);

  // As after a page load, reading and tabbing start again at the top of the new view.
  useEffect(() => {
    if (shown.current === subject) return;
    shown.current = subject;
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [subject]);

  return (
    <>
      <button className="skip" onClick={() => main.current?.focus()}>
        Skip to the content
      </button>
      <Header />
      <main ref={main} tabIndex={-1}>
        <ErrorBoundary
          key={subject}
          resetKeys={[settings]}
          fallbackRender={({ error }) => <Failed error={error} retry={() => location.reload()} />}
        >
          <Suspense fallback={<Loading />}>
            <Switch>
              {Object.entries(VIEWS).map(([pattern, View]) => (
                <Route key={pattern} path={pattern}>
                  <View />
                </Route>
              ))}
              <Route>
                <Page title="No such page" lead={<Link href="/">Go to the start page</Link>} />
              </Route>
            </Switch>
          </Suspense>
        </ErrorBoundary>
      </main>
    </>
  );
}
