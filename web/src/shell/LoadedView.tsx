import { useQuery } from '@tanstack/react-query';
import type { ComponentType, ReactNode } from 'react';
import { Loaded } from '../ui/states';

interface Props {
  name: string;
  load: () => Promise<{ default: ComponentType }>;
}

/** Fetches a view's code when it is first shown. React's own lazy() would hold each view back by up to 300 ms. */
export function LoadedView({ name, load }: Props): ReactNode {
  const answer = useQuery({ queryKey: ['view', name], queryFn: load, staleTime: 'static', gcTime: Infinity });
  // A browser never asks again for a module that failed, so only a reload helps: App offers one.
  if (answer.isError) throw answer.error;
  return <Loaded answer={answer}>{({ default: View }) => <View />}</Loaded>;
}
