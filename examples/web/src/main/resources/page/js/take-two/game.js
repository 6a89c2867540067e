import { toast } from '../dialog.js';
import { byId, h, onAction, render } from '../dom.js';
import { noteArrival, notePress } from '../double-tap.js';
import { recallInTab, rememberInTab } from '../memory.js';
import { onGameKeys } from '../table/keys.js';
import { awaitedNames, isPlaying, me } from '../table/seat.js';
import { points } from '../words.js';
import { askBlank } from './blank.js';
import { describeCursor, laidTiles, marker, priceCells, thumbnail } from './board.js';
import { Camera } from './camera.js';
import { Editor } from './editor.js';
import { describeLoss, describeResult } from './ending.js';
import { notation } from './grid.js';
import { offerHint } from './hint.js';
import { editFor } from './keyboard.js';
import { layout } from './layout.js';
import { call, chooseDump, dump, kept, sayStuck } from './moves.js';
import { trackPointers } from './pointer.js';
import { Rack } from './rack.js';
import { drawTray } from './tray.js';

const ZOOM = 1.25;
const CURSOR = `cursor ${location.pathname}`;

/** Take Two. The page moves tiles without waiting for the server, which judges the grid afterwards. */
export class TakeTwo {
  #link;
  #scene;
  #camera;
  #rack;
  #editor = new Editor({
    onLay: () => this.#link.act({ type: 'move', move: `lay ${notation(this.#editor.grid)}` }, true),
    askBlank: () => askBlank(this.#scene),
    complain: toast,
  });
  #drag = {};
  #resumed = false;
  #lookingAt;
  /** A cell of the piece last tapped. */
  #tapped;

  receivers = {
    advice: (advice) => this.#building && offerHint(advice, this.#scene, (grid) => {
      this.#edit(() => this.#editor.lay(grid));
      this.#camera.fit(Object.keys(grid));
    }),
  };

  constructor(stage, link, redraw) {
    render(stage, layout());
    this.#link = link;
    this.#rack = new Rack(byId('hand'));
    new ResizeObserver(redraw).observe(byId('hand'));
    this.#camera = new Camera(byId('board'));
    this.#listenToButtons();
    this.#listenToPointers();
    onGameKeys(stage, () => byId('board'), (event) => this.#press(event));
  }

  get #building() {
    return isPlaying(this.#scene) && this.#scene.phase === 'building';
  }

  /** The piece to keep, while there is a choice: the one last tapped, or else the best. */
  get #chosen() {
    if (!isPlaying(this.#scene) || this.#scene.phase !== 'settling' || !me(this.#scene).awaited) return undefined;
    const { pieces } = me(this.#scene);
    return pieces.find(({ cells }) => cells.includes(this.#tapped)) ?? pieces.find(({ counted }) => counted);
  }

  /** Whose grid is on the board. */
  get #shown() {
    const { players, you, builder } = this.#scene;
    return players[(isPlaying(this.#scene) ? you : this.#lookingAt ?? builder ?? (you || 1)) - 1];
  }

  headline(scene) {
    if (!me(scene).awaited) return `Waiting for ${awaitedNames(scene)}`;
    if (scene.phase === 'dealt') return 'Ready?';
    if (scene.phase === 'settling') return 'Choose a piece';
    return scene.record ? `${points(me(scene).score)} against ${scene.record}` : 'Build!';
  }

  detail(player, scene) {
    return thumbnail(player, scene, !isPlaying(scene));
  }

  resultNote(scene) {
    return describeResult(scene);
  }

  scoreNotes({ losses = [] }) {
    return losses.map(describeLoss);
  }

  draw(scene) {
    const before = this.#scene;
    this.#scene = scene;
    if (isPlaying(scene)) {
      this.#receive(this.#link.isSaved || !before ? me(scene).grid : undefined);
      if (!this.#resumed && this.#link.isSaved) this.#resume();
      if (scene.draws > before?.draws) byId('shout').replaceChildren(h('span', {}, scene.call));
    } else if (scene.type === 'review') {
      this.#lookingAt = scene.builder ?? this.#lookingAt;
    } else {
      this.#lookingAt ??= scene.you || 1;
    }
    this.#paint();
    if (isPlaying(scene) && scene.phase === 'settling' && before?.phase === 'building') {
      document.querySelectorAll('dialog').forEach((dialog) => dialog.close());
      noteArrival(byId('buttons'));
    }
    if (scene.phase !== before?.phase || (!isPlaying(scene) && scene.moves !== before.moves)) this.#fit();
  }

  #receive(grid) {
    this.#editor.receive(kept(this.#link, me(this.#scene).hand), grid);
  }

  /** The tile leaves the hand at once, so that it cannot be laid while the dump is on its way. */
  #dump(face) {
    dump(this.#link, this.#editor, face);
    this.#receive();
    this.#paint();
  }

  /** Puts the cursor back where it was before a reload. */
  #resume() {
    this.#resumed = true;
    this.#editor.resume(recallInTab(CURSOR));
    this.#fit();
  }

  #fit() {
    const { cursor, cursorShown } = this.#editor;
    this.#camera.fit([...Object.keys(this.#shown.grid), ...(this.#building && cursorShown ? [cursor] : [])]);
  }

  #paint() {
    const [scene, editor, playing] = [this.#scene, this.#editor, isPlaying(this.#scene)];
    const { source, target } = this.#drag;
    const marks = { chosen: this.#chosen, picked: this.#building && editor.picked?.cell, dragged: source?.cell };
    render(byId('board'),
      laidTiles(this.#shown, this.#building ? editor.grid : this.#shown.grid, marks),
      this.#building && editor.cursorShown && marker('cursor', editor.cursor, editor.across ? 'across' : 'down'),
      target?.cell && marker('target', target.cell));
    byId('board').setAttribute('aria-busy', String(playing && !this.#link.isSaved));
    render(byId('whose'), !playing && scene.players.length > 1 && h('bdi', { class: `seat-${this.#shown.seat}` }, this.#shown.name));
    render(byId('cursor'), this.#building && editor.cursorShown && describeCursor(editor));
    Object.assign(document.querySelector('[data-action=group]'), { hidden: !this.#building, ariaPressed: editor.grouping });
    byId('tray').hidden = !playing;
    if (playing) drawTray(this.#rack, scene, editor, { chosen: this.#chosen, dragged: source?.id, overDump: source?.id && target.action === 'dump' });
  }

  /** Makes a change, which may have to wait for a blank's letter, and keeps the cursor in view. */
  async #edit(change) {
    if (!this.#building) return;
    const editor = this.#editor;
    const before = editor.cursor;
    await change();
    rememberInTab(CURSOR, editor.place);
    this.#paint();
    const moved = editor.cursorShown || (editor.cursor !== before && !editor.picked);
    if (moved) this.#camera.follow(editor.cursor, Object.keys(editor.grid));
  }

  /** This only marks a piece, since a tap meant for building can land just after building ends. */
  #choose(cell) {
    const { pieces, grid } = me(this.#scene);
    const prices = priceCells(pieces, grid);
    this.#tapped = pieces.find(({ cells }, i) => cells.includes(cell) || prices[i] === cell)?.cells[0] ?? this.#tapped;
    this.#paint();
  }

  #press(event) {
    const scene = this.#scene;
    const change = this.#building && editFor(event, this.#editor, scene, toast);
    if (!change && event.key === 'Enter' && isPlaying(scene) && !event.repeat) {
      notePress(event);
      if (this.#building) call(this.#link, scene);
      else if (scene.phase === 'dealt') this.#link.move('ready');
      else byId('buttons').querySelector('.primary').focus();
      return true;
    }
    if (!change) return false;
    byId('board').focus();
    this.#edit(change);
    return true;
  }

  #listenToButtons() {
    const [editor, link] = [this.#editor, this.#link];
    onAction(document.querySelector('.table'), {
      ready: () => link.move('ready'),
      call: () => call(link, this.#scene),
      stuck: () => sayStuck(link, this.#scene),
      dump: () => this.#edit(() => chooseDump(editor, this.#scene, (face) => this.#dump(face))),
      piece: ({ cell }) => this.#choose(cell),
      keep: () => link.move(`keep ${this.#chosen.cells[0]}`),
      hint: () => link.request('advise'),
      undo: () => this.#edit(() => editor.undo()),
      hand: ({ id }) => this.#edit(() => editor.tapHand(id)),
      return: () => this.#edit(() => (editor.picked?.cell ? editor.lift(editor.picked.cell) : editor.release())),
      more: () => this.#edit(() => this.#rack.turnPage()),
      group: () => this.#edit(() => (editor.grouping = !editor.grouping)),
      closer: () => this.#camera.zoom(ZOOM),
      further: () => this.#camera.zoom(1 / ZOOM),
      fit: () => this.#fit(),
      look: ({ seat }) => {
        this.#lookingAt = Number(seat);
        this.#paint();
        this.#fit();
      },
    });
  }

  #listenToPointers() {
    const editor = this.#editor;
    const actions = {
      faceOf: (source) => this.#building && editor.faceOf(source),
      tap: (cell) => (this.#chosen ? this.#choose(cell) : this.#edit(() => editor.tapCell(cell))),
      hover: (source, target) => {
        this.#drag = { source, target };
        this.#paint();
      },
      drop: (source, { cell, action }, wholeGroup) => this.#edit(async () => {
        if (action === 'dump' && source.id) this.#dump(editor.faceOf(source));
        else if (!cell) editor.lift(source.cell);
        else if (wholeGroup && source.cell) editor.moveGroup(source.cell, cell);
        else await editor.put(source, cell);
        editor.cursor = cell ?? editor.cursor;
        editor.release();
      }),
    };
    trackPointers({ board: byId('board'), hand: byId('hand'), camera: this.#camera, actions });
  }
}
