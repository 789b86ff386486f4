import { useEffect, useRef, type ReactNode } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { Link, Route, Switch, useLocation } from 'wouter';
import { Page } from '../ui/Page';
import { Failed } from '../ui/states';
import { useSettings } from './address';
import { Header } from './Header';
import { LoadedView } from './LoadedView';
import './shell.css';

const VIEWS = {
  '/': () => import('../start/StartView'),
  '/search': () => import('../start/SearchView'),
  '/life': () => import('../life/LifeView'),
  '/network': () => import('../network/NetworkView'),
  '/place': () => import('../place/PlaceView'),
  '/trip': () => import('../trip/TripView'),
  '/text': () => import('../facts/TextView'),
  '/analyses/:name?': () => import('../analyses/AnalysesView'),
  '/add': () => import('../add/AddView'),
  '/corrections': () => import('../corrections/CorrectionsView'),
};

export function App(): ReactNode {
  const [path] = useLocation();
  const settings = useSettings();
  const subject = [path, settings.get('id'), settings.get('with'), settings.get('person')].join(' ');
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
          <Switch>
            {Object.entries(VIEWS).map(([pattern, load]) => (
              <Route key={pattern} path={pattern}>
                <LoadedView name={pattern} load={load} />
              </Route>
            ))}
            <Route>
              <Page title="No such page" lead={<Link href="/">Go to the start page</Link>} />
            </Route>
          </Switch>
        </ErrorBoundary>
      </main>
    </>
  );
}
