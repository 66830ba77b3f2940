// What keeps a sentence's heads from being a tree. `heads` has each word's head by its number: 0 is the root, and less is none.

// The words on the cycle that `word` lies on, if it does.
export function cycleThrough(heads, word) {
  const path = [word];
  for (let next = heads[word - 1]; next > 0 && path.length <= heads.length; next = heads[next - 1]) {
    if (next === word) return path;
    path.push(next);
  }
  return [];
}

export const roots = heads => heads.flatMap((head, at) => head === 0 ? [at + 1] : []);

// What giving `word` this head would do to the tree.
export function faultOfHead(heads, word, head) {
  if (head === 0) return roots(heads).some(root => root !== word) ? "a second root" : "";
  return cycleThrough(heads.map((old, at) => at + 1 === word ? head : old), word).length ? "makes a cycle" : "";
}
