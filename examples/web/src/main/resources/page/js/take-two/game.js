import { toast } from '../dialog.js';
import { byId, h, onAction, render } from '../dom.js';
import { awaitedNames, isPlaying, me } from '../table/frame.js';
import { onGameKeys } from '../table/keys.js';
import { points } from '../words.js';
import { askBlank } from './blank.js';
import { describeCursor, laidTiles, marker, thumbnail } from './board.js';
import { Camera } from './camera.js';
import { Editor } from './editor.js';
import { offerHint } from './hint.js';
import { editFor } from './keyboard.js';
import { layout } from './layout.js';
import { trackPointers } from './pointer.js';
import { Sync } from './sync.js';
import { buttons, guidance, handTiles } from './tray.js';

const ZOOM = 1.25;

/** Take Two. Tiles move at once, and the server's scenes bring every verdict on them. */
export class TakeTwo {
  #link;
  #scene;
  #camera;
  #sync;
  #editor = new Editor(() => this.#sync.send(), () => askBlank(this.#scene.alphabet));
  #drag = {};
  #lookingAt;
  #tapped;

  receivers = {
    offline: () => this.#sync.doubt(),
    refused: ({ code }) => code === 'too-fast' && setTimeout(() => this.#sync.isSettled || this.#sync.send(), 1000),
    advice: (advice) => this.#building && offerHint(advice, (grid) => {
      this.#edit(() => this.#editor.lay(grid));
      this.#camera.fit(Object.keys(grid));
    }),
  };

  constructor(stage, link) {
    render(stage, layout());
    this.#link = link;
    this.#sync = new Sync(link, this.#editor);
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

  draw(scene) {
    const before = this.#scene;
    this.#scene = scene;
    if (isPlaying(scene)) {
      this.#editor.hand = me(scene).hand;
      this.#sync.receive(scene.ack, me(scene).grid);
      if (scene.draws > before?.draws) byId('shout').replaceChildren(h('span', {}, 'Take two!'));
    } else if (scene.type === 'review') {
      this.#lookingAt = scene.builder ?? this.#lookingAt;
    } else {
      this.#lookingAt ??= scene.you || 1;
    }
    this.#paint();
    // After the frame has been drawn, which can change the board's size.
    if (scene.phase !== before?.phase || (!isPlaying(scene) && scene.moves !== before.moves)) queueMicrotask(() => this.#fit());
  }

  #fit() {
    this.#camera.fit(Object.keys(this.#shown.grid));
  }

  #paint() {
    const [scene, editor, playing] = [this.#scene, this.#editor, isPlaying(this.#scene)];
    const { source, target } = this.#drag;
    const marks = { chosen: this.#chosen, picked: this.#building && editor.picked?.cell, dragged: source?.cell };
    render(byId('board'),
      laidTiles(this.#shown, this.#building ? editor.grid : this.#shown.grid, marks),
      this.#building && editor.cursorShown && marker('cursor', editor.cursor, editor.across ? 'across' : 'down'),
      target && marker('target', target));
    byId('board').setAttribute('aria-busy', String(playing && !this.#sync.isSettled));
    render(byId('whose'), !playing && scene.players.length > 1 && h('bdi', { class: `seat-${this.#shown.seat}` }, this.#shown.name));
    render(byId('cursor'), this.#building && editor.cursorShown && describeCursor(editor));
    byId('tray').hidden = !playing;
    if (!playing) return;
    byId('hand').hidden = scene.phase === 'settling';
    render(byId('hand'), handTiles(scene, editor, source?.id));
    render(byId('guidance'), guidance(scene, editor));
    byId('guidance').className = me(scene).invalid.length > 0 && this.#building ? 'illegal' : scene.canCall ? 'legal' : '';
    render(byId('buttons'), buttons(scene, editor, this.#chosen));
  }

  /** Makes a change, which may have to wait for a blank's letter, and keeps the cursor in view. */
  async #edit(change) {
    if (!this.#building) return;
    const editor = this.#editor;
    const before = editor.cursor;
    await change();
    this.#paint();
    const moved = editor.cursorShown || (editor.cursor !== before && !editor.picked);
    if (moved) this.#camera.follow(editor.cursor, Object.keys(editor.grid));
  }

  /** This only marks a piece, since a tap meant for building can land just after building ends. */
  #choose(cell) {
    this.#tapped = cell;
    this.#paint();
  }

  #move(move) {
    this.#link.send({ type: 'move', move });
  }

  #call() {
    this.#move(`call ${this.#scene.draws}`);
  }

  #press(event) {
    if (event.key === 'Enter' && isPlaying(this.#scene) && !event.repeat) {
      if (this.#building) this.#call();
      else if (this.#scene.phase === 'dealt') this.#move('ready');
      else byId('buttons').querySelector('.primary')?.focus();
      return true;
    }
    const change = this.#building && editFor(event, this.#editor, toast);
    if (!change) return false;
    byId('board').focus();
    this.#edit(change);
    return true;
  }

  #listenToButtons() {
    const editor = this.#editor;
    onAction(document.querySelector('.table'), {
      ready: () => this.#move('ready'),
      call: () => this.#call(),
      stuck: () => this.#move(`stuck ${this.#scene.draws}`),
      piece: ({ cell }) => this.#choose(cell),
      keep: () => this.#move(`keep ${this.#chosen.cells[0]}`),
      hint: () => this.#link.send({ type: 'advise' }),
      undo: () => this.#edit(() => editor.undo()),
      hand: ({ id }) => this.#edit(() => editor.tapHand(id)),
      return: () => this.#edit(() => (editor.picked?.cell ? editor.lift(editor.picked.cell) : editor.release())),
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
      drop: (source, cell, wholeGroup) => this.#edit(async () => {
        if (!cell) editor.lift(source.cell);
        else if (wholeGroup && source.cell) editor.moveGroup(source.cell, cell);
        else await editor.put(source, cell);
        editor.cursor = cell ?? editor.cursor;
        editor.release();
      }),
    };
    trackPointers({ board: byId('board'), hand: byId('hand'), camera: this.#camera, actions });
  }
}
