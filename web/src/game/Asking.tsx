import { useLayoutEffect, useRef, useState } from "preact/hooks";

import type { Question, Reply, Unit } from "../api/types";
import { capital, counted, nameOf, spoken } from "../common/words";
import { Die } from "../panels/Die";
import { Side } from "../panels/Side";
import { useShortcut } from "../panels/useShortcut";

const MOST_FACES_SHOWN = 20;

interface Props<Kind> {
  question: Extract<Question, { kind: Kind }>;
  onReply: (reply: Reply) => void;
}

function NumberForm({
  label,
  least,
  most,
  onEnter,
}: {
  label: string;
  least: number;
  most: number;
  onEnter: (value: number) => void;
}) {
  return (
    <form
      class="row"
      onSubmit={(event) => {
        event.preventDefault();
        onEnter(Number(new FormData(event.currentTarget).get("number")));
        event.currentTarget.reset();
      }}
    >
      <label class="field">
        <span>{label}</span>
        <input name="number" type="number" min={least} max={most} required />
      </label>
      <button>Enter</button>
    </form>
  );
}

function Roll({ question, onReply }: Props<"roll">) {
  const { sides, dice, hits } = question;
  const [faces, setFaces] = useState<number[]>([]);
  const add = (face: number) => {
    const all = [...faces, face];
    setFaces(all.length < dice ? all : []);
    if (all.length === dice) onReply({ faces: all });
  };
  const takeBack = () => setFaces(faces.slice(0, -1));
  useShortcut(
    ({ key, ctrlKey, metaKey }) =>
      !ctrlKey &&
      !metaKey &&
      (key === "Backspace" || (sides <= 10 && /^\d$/.test(key) && (Number(key) || 10) <= sides)),
    ({ key }) => (key === "Backspace" ? takeBack() : add(Number(key) || 10)),
  );
  return (
    <>
      <p>
        {dice - faces.length === 1
          ? "Tap the face that came up."
          : `Tap the faces that came up: ${counted(dice - faces.length, "die", "dice")} to go.`}
      </p>
      {sides <= MOST_FACES_SHOWN ? (
        <div class="faces" role="group" aria-label="Faces">
          {Array.from({ length: sides }, (_, i) => (
            <button onClick={() => add(i + 1)}>
              <Die face={i + 1} spotted={sides <= 6} />
            </button>
          ))}
        </div>
      ) : (
        <NumberForm label="Face" least={1} most={sides} onEnter={add} />
      )}
      {question.faces.length + faces.length > 0 && (
        <p class="dice">
          {[...question.faces, ...faces].map((face) => (
            <Die face={face} spotted={sides <= 6} />
          ))}
          {faces.length > 0 && <button onClick={takeBack}>Take one back</button>}
        </p>
      )}
      {hits !== undefined && hits > 1 && faces.length === 0 && (
        <NumberForm label="Or just the hits" least={0} most={hits} onEnter={(total) => onReply({ hits: total })} />
      )}
      {faces.length === 0 && <button onClick={() => onReply({ roll: true })}>Roll it for me</button>}
    </>
  );
}

function Pick({ question, onReply }: Props<"card" | "decision">) {
  const usual = question.kind === "decision" ? question.default : undefined;
  return (
    <div class="row" role="group" aria-label="Choices">
      {question.choices.map((choice) => (
        <button class={choice === usual ? "primary" : undefined} onClick={() => onReply({ choice })}>
          {spoken(choice)}
        </button>
      ))}
      {question.kind === "card" && <button onClick={() => onReply({ roll: true })}>Draw it for me</button>}
    </div>
  );
}

/** A roll, a card or a decision, put to the side that owns it. */
export function Asking({
  question,
  onReply,
  units,
  sides,
}: Props<Question["kind"]> & { units: readonly Unit[]; sides: readonly string[] }) {
  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => box.current?.focus(), []);
  const title =
    question.kind === "decision"
      ? `${capital(question.side)} decides${question.unit && ` for ${nameOf(units, question.unit)}`}: ${spoken(question.name).toLowerCase()}`
      : question.text;
  return (
    <section class="asking" aria-label="Question" tabindex={-1} ref={box}>
      <h2>
        {question.side ? (
          <Side side={question.side} sides={sides}>
            {title}
          </Side>
        ) : (
          capital(title)
        )}
      </h2>
      {question.kind === "roll" ? (
        <Roll question={question} onReply={onReply} />
      ) : (
        <Pick question={question} onReply={onReply} />
      )}
    </section>
  );
}
