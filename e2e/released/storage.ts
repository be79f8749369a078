/** Copies a page's storage to JSON and back. Both functions run in the page, and can use nothing from outside. */

export async function dumpStorage() {
  const settled = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const encode = async (value) => {
    if (value instanceof Blob) {
      const base64 = btoa(String.fromCharCode(...new Uint8Array(await value.arrayBuffer())));
      return { $blob: base64, type: value.type, fileName: value.name };
    }
    if (value instanceof Map) return { $map: await encode([...value]) };
    if (Array.isArray(value)) return Promise.all(value.map(encode));
    return value && typeof value === 'object' ? Object.fromEntries(await encode(Object.entries(value))) : value;
  };
  const databases = [];
  for (const { name, version } of await indexedDB.databases()) {
    const database = await settled(indexedDB.open(name));
    const stores = {};
    for (const storeName of database.objectStoreNames) {
      const store = database.transaction(storeName).objectStore(storeName);
      const [keys, values] = await Promise.all([settled(store.getAllKeys()), settled(store.getAll())]);
      stores[storeName] = await encode(keys.map((key, at) => [key, values[at]]));
    }
    database.close();
    databases.push({ name, version, stores });
  }
  return { local: { ...localStorage }, databases };
}

export async function restoreStorage(json) {
  const decode = (_key, value) => {
    if (value?.$map) return new Map(value.$map);
    if (value?.$blob === undefined) return value;
    const [parts, options] = [[Uint8Array.from(atob(value.$blob), (byte) => byte.charCodeAt(0))], { type: value.type }];
    return value.fileName ? new File(parts, value.fileName, options) : new Blob(parts, options);
  };
  const { local, databases } = JSON.parse(json, decode);
  for (const [key, text] of Object.entries(local)) localStorage.setItem(key, text);
  for (const { name, version, stores } of databases) {
    const request = indexedDB.open(name, version);
    request.onupgradeneeded = () => {
      for (const [storeName, entries] of Object.entries(stores)) {
        const store = request.result.createObjectStore(storeName);
        for (const [key, value] of entries) store.put(value, key);
      }
    };
    await new Promise((resolve) => (request.onsuccess = resolve));
    request.result.close();
  }
}
