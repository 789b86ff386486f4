import type { ReactNode } from 'react';
import { useSettings } from '../shell/address';
import { Page } from '../ui/Page';
import { SearchBox } from './SearchBox';
import { Shelves } from './Shelves';

export default function SearchView(): ReactNode {
  const search = useSettings().get('q') ?? '';
  return (
    <Page title={search ? `Search for “${search}”` : 'Search'}>
      <div className="narrow">
        <SearchBox saved={search} />
      </div>
      <Shelves search={search} pageSize={12} />
    </Page>
  );
}
