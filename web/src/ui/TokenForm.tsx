import { useState, type ReactNode } from 'react';
import { useService } from '../api/hooks';
import { currentToken, keepToken } from '../api/token';
import { Field, Form } from './forms';

export function TokenForm({ purpose }: { purpose: string }): ReactNode {
  const [wasRefused, setRefused] = useState(currentToken() !== null);
  // The right token takes this form off the page before the promise settles.
  const submit = ({ token = '' }): void => void keepToken(token).then(() => setRefused(true));
  return (
    <Form className="stack tight" onSubmit={submit}>
      <p>
        {purpose} needs the service’s token. It is in the link that <code>npm start</code> prints, or in{' '}
        <code>LIFEPATHS_TOKEN</code>.
      </p>
      <div className="row fields">
        <Field label="Token" name="token" type="password" autoComplete="off" required />
        <button className="primary">Use the token</button>
      </div>
      {wasRefused && (
        <p className="problem" role="alert">
          The service did not accept the last token.
        </p>
      )}
    </Form>
  );
}

/** Shows its children once the service accepts changes from this tab. */
export function WithToken({ children }: { children: ReactNode }): ReactNode {
  return useService()?.canChange ? children : <TokenForm purpose="Changing the graph" />;
}
