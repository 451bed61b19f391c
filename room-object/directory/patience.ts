/** Rejects if the directory has not answered after `ms`. */
export function within<Answer>(ms: number, answer: Promise<Answer>): Promise<Answer> {
  return new Promise((resolve, reject) => {
    // eslint-disable-next-line no-restricted-globals -- It runs only while a call does, which keeps an object awake anyway.
    const timer = setTimeout(() => reject(new Error(`The directory did not answer in ${ms} ms`)), ms);
    void answer.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
