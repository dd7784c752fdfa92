// Umpiring and playing, which differ only in whether turns are kept.
import { useEffect, useMemo, useState } from "preact/hooks";

import type { Action, Dice, Entry, Handling, Preview, Unit } from "../api/types";
import { Board } from "../board/Board";
import { Controls } from "../panels/Controls";
import { Choice } from "../panels/fields";
import { type Cast, Ledger } from "../panels/Ledger";
import { marksOf, Outlook } from "../panels/Outlook";
import { useAnswer } from "../state/useAnswer";
import type { Table } from "../state/useTable";
import { Aims } from "./Aims";
import { Asking } from "./Asking";
import { Banner } from "./Banner";
import { Commands, PASS } from "./Commands";
import { Log } from "./Log";
import { Arrangements, DICE } from "./Seats";
import { Slip } from "./Slip";
import { Timeline } from "./Timeline";
import { Absent, Counts, Key, Orders, UnitCard } from "./UnitCard";
import { hasOdds, isLegal, useProposal } from "./useProposal";
import { type Pace, useAdvance, useScene } from "./useScene";

/** A position with nobody in contact has no action of its own, which is no fault. */
const isIdle = (preview: Preview) =>
  preview.action.do === "melee" && !hasOdds(preview) && !preview.ledger.some(({ kind }) => kind === "result");

export function GameView({ table }: { table: Table }) {
  const { view, source } = table;
  const { game, sides } = view;
  const [selection, setSelection] = useState<string[]>([]);
  const [counts, setCounts] = useState<Record<string, number>>({});
  const [lit, setLit] = useState<Entry>();
  const [past, setPast] = useState<number>();
  const [pace, setPace] = useState<Pace>("normal");
  const [halted, setHalted] = useState(false);
  const [firstDice, setFirstDice] = useState<Dice>("rolled");

  const dice = game?.dice ?? firstDice;
  const live = past === undefined;
  const ordering = live && (game?.waiting ?? "order") === "order";
  const paused = live ? game?.paused : undefined;
  const ownAction = ordering && !game?.battle && view.position !== undefined;
  const order = useProposal(table, ownAction || paused ? {} : null, counts, dice);
  const scene = useScene(table, past, pace, order.placed);
  useAdvance(table, scene.ledger, pace, live && !halted && !scene.moving, () => setHalted(true));

  const unit = view.units.find(({ id, strength }) => id === selection[0] && strength > 0);
  const its = useAnswer<Handling>(source, ordering ? { ask: "handling", unit: unit?.id } : null);
  const alone = selection.length <= 1;
  // One member's reach and orders are not the group's.
  const handling = useMemo(() => (alone ? its : its && { ...its, reach: [], range: [], orders: [] }), [its, alone]);
  const cast = useMemo((): Cast => ({ units: view.units, sides, onLit: setLit }), [view]);
  const log = useMemo(
    () => game && <Log log={game.log.slice(0, past)} undone={live ? game.undone : []} cast={cast} />,
    [cast, past],
  );

  const preview = order.proposed || (order.preview && !isIdle(order.preview)) ? order.preview : undefined;
  const isOurs = (each: Unit) => !game?.battle || each.side === game.turn?.side;
  const select = (ids: string[]) => {
    setSelection(ids);
    setCounts({});
    setLit(undefined);
    order.withdraw();
  };
  const takeHint = (action: Action) => {
    select([action.unit ?? [], action.group ?? []].flat());
    order.proposeAction(action, "held");
  };
  useEffect(() => setLit(undefined), [view, order.dragging]);
  const aftermath = scene.ledger.filter(({ kind }) => paused !== undefined || kind === "move" || kind === "effect");

  return (
    <div class="workspace">
      <div class="stage">
        <Banner view={view} halted={halted}>
          <Commands
            table={table}
            live={live}
            undecided={order.proposed && isLegal(preview) && !order.dragging}
            halted={halted}
            onHalt={setHalted}
            onHint={takeHint}
            onPass={() => select([])}
          />
        </Banner>
        <Board
          pointing
          view={view}
          units={scene.units}
          poses={scene.poses}
          selection={selection}
          onSelect={select}
          movable={(each) => ordering && !scene.moving && each.strength > 0 && isOurs(each)}
          push={order.push}
          onPush={order.proposePush}
          ledger={marksOf(preview && !paused ? preview : { ledger: aftermath })}
          lit={lit}
          ready={paused ? [paused.question.unit] : ordering && game?.battle ? game.prompt?.units : undefined}
          handling={unit && handling}
          refused={preview && !isLegal(preview)}
        />

        <Timeline
          table={table}
          log={game?.log ?? []}
          past={past}
          onPast={(actions) => {
            select([]);
            setPast(actions);
          }}
        />
        {preview && ordering && (
          <Slip
            preview={preview}
            units={view.units}
            ready={order.current && !table.changing}
            leaderOnly={order.leaderOnly}
            onGive={order.dragging ? undefined : order.give}
            onWithdraw={order.proposed ? order.withdraw : undefined}
          />
        )}
      </div>

      <aside class="panel">
        {paused && (
          <Asking
            key={view.revision}
            question={paused.question}
            units={view.units}
            sides={sides}
            onReply={(reply) => {
              if (!table.changing) void table.change({ change: "answer", ...reply });
            }}
          />
        )}
        {!game?.battle && (
          <Choice
            label="Dice"
            value={dice}
            choices={DICE}
            onChange={(chosen) => (game ? void table.change({ change: "begin", dice: chosen }) : setFirstDice(chosen))}
          />
        )}
        {unit &&
          live &&
          !paused &&
          (alone ? <UnitCard unit={unit} view={view} /> : <h2>{`A group of ${selection.length}`}</h2>)}
        {ordering && (
          <>
            {unit && handling && <Key handling={handling} />}
            <Counts counts={handling?.counts ?? []} values={counts} onChange={setCounts} />
            <Orders
              orders={handling?.orders.filter(({ action }) => action.do !== PASS.do) ?? []}
              units={view.units}
              onOrder={(action) => order.proposeAction(action, "dropped")}
            />
            <Absent
              title="With it"
              units={view.units.filter((each) => unit && each.host === unit.id)}
              sides={sides}
              onSelect={select}
            />
            <Absent
              title="Off the table"
              units={view.units.filter((each) => each.presence === "off-table" && isOurs(each))}
              sides={sides}
              onSelect={select}
            />
          </>
        )}
        {paused && <Ledger ledger={paused.ledger} cast={cast} />}
        {preview && <Outlook preview={paused ? { ...preview, ledger: [] } : preview} cast={cast} />}
        {!preview && view.warnings.map((warning) => <p class="warning">{warning}</p>)}
        {live && game?.aims && <Aims aims={game.aims} />}
        {log}
        <div class="foot">
          {game?.battle && <Arrangements table={table} game={game} pace={pace} onPace={setPace} />}
          <Controls />
        </div>
      </aside>
    </div>
  );
}
