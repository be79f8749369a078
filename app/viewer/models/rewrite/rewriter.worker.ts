/** glTF-Transform's pixel library calls `Function`, so the server gives this file a content security policy of its own. */
import { expose } from 'comlink';
import { convert, keepOnly } from './rewrite.ts';

expose({ convert, keepOnly });
