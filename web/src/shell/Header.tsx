import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { SearchBox } from '../start/SearchBox';
import { ThemeSwitch } from './ThemeSwitch';

const SECTIONS = {
  '/life': 'Lives',
  '/network': 'Network',
  '/place': 'Places',
  '/trip': 'Trips',
  '/analyses': 'Analyses',
  '/add': 'Add a text',
  '/corrections': 'Corrections',
};

export function Header(): ReactNode {
  const [path] = useLocation();
  return (
    <header className="masthead">
      <Link href="/" className="brand">
        <img src="/icon.svg" alt="" width={26} height={26} />
        lifepaths
      </Link>
      <nav aria-label="Views">
        {Object.entries(SECTIONS).map(([to, name]) => (
          <Link key={to} href={to} aria-current={path.startsWith(to) ? 'page' : undefined}>
            {name}
          </Link>
        ))}
        <a href="/graphiql">GraphQL</a>
      </nav>
      {path !== '/' && path !== '/search' && <SearchBox />}
      <ThemeSwitch />
    </header>
  );
}
