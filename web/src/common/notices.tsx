import { useEffect, useState } from "preact/hooks";

import { messageOf } from "../api/client";
import { sentence } from "./words";

const SHOWN_MS = 9000;
const notices = new EventTarget();

export function tell(text: string) {
  notices.dispatchEvent(new CustomEvent("notice", { detail: text }));
}

export function complain(error: unknown) {
  tell(sentence(messageOf(error)));
}

/** The latest thing that the user has been told. */
export function Notice() {
  const [notice, setNotice] = useState<{ text: string }>();
  const dismiss = () => {
    setNotice(undefined);
  };
  useEffect(() => {
    notices.addEventListener("notice", (event) => {
      setNotice({ text: (event as CustomEvent<string>).detail });
    });
  }, []);
  useEffect(() => {
    const timer = setTimeout(dismiss, SHOWN_MS);
    return () => {
      clearTimeout(timer);
    };
  }, [notice]);
  return (
    <div class="notices" role="alert">
      {notice && (
        <p class="notice">
          <span>{notice.text}</span>
          <button onClick={dismiss}>Dismiss</button>
        </p>
      )}
    </div>
  );
}
