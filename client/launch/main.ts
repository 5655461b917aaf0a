import { ApiError, call } from '../api.ts';
import { beginLaunch } from '../tab.ts';

const element = (id: string): HTMLElement => document.getElementById(id)!;

function explain(problem: string, remedy: string): void {
  element('problem').textContent = problem;
  element('remedy').textContent = remedy;
}

async function launch(): Promise<void> {
  const query = new URLSearchParams(location.search);
  const fragment = new URLSearchParams(location.hash.slice(1));
  const invitation = fragment.get('invite');
  const [iss, launched, study] = ['iss', 'launch', 'study'].map((name) => query.get(name) ?? undefined);
  const access = query.get('access') === 'user' || (invitation && !iss) ? 'user' : 'patient';
  const start = iss
    ? { ...(await call('beginLaunch', { iss, access, study, launch: launched })), iss, study: study ?? null }
    : invitation && (await call('beginInvited', { invitation }));
  if (!start) return location.replace('/');

  if (start.needsOwnWindow && window.top !== window) {
    explain('Your EHR does not allow signing in inside a frame.', 'Chartjury works in a window of its own.');
    Object.assign(element('new-window'), { href: location.href, hidden: false });
    return;
  }
  beginLaunch(start.state, {
    handle: start.handle,
    iss: start.iss,
    study: start.study,
    access,
    invitation,
    returnTo: fragment.get('return'),
  });
  location.replace(start.authorizeUrl);
}

launch().catch((error: unknown) => {
  const { problem, remedy } = ApiError.from(error);
  explain(problem, remedy);
});
