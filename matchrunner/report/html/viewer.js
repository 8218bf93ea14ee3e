"use strict";

const byId = (id) => document.getElementById(id);

// Names and moves only ever become text nodes.
function make(tag, attributes, text = "", namespace = "http://www.w3.org/1999/xhtml") {
  const node = document.createElementNS(namespace, tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.textContent = text;
  return node;
}
const shape = (tag, attributes, text) => make(tag, attributes, text, "http://www.w3.org/2000/svg");

const changesIn = (text) => (text.match(/.../g) ?? []).map((change) => [change.slice(0, 2), change[2]]);

class Viewer {
  static chart = { left: 34, width: 440, middle: 65, reach: 56 };

  constructor(games) {
    this.games = games;
    this.flipped = false;
    const list = byId("game-list");
    games.forEach(({ number, names, result }, value) =>
      list.append(make("option", { value }, `Game ${number}: ${names[0]} – ${names[1]}, ${result}`)));
    list.onchange = () => this.open(list.selectedIndex);

    byId("first").onclick = () => this.go(0);
    byId("previous").onclick = () => this.go(this.ply - 1);
    byId("next").onclick = () => this.go(this.ply + 1);
    byId("last").onclick = () => this.go(Infinity);
    byId("flip").onclick = () => {
      this.flipped = !this.flipped;
      this.go(this.ply);
    };
    byId("scores").onclick = (event) => {
      const box = byId("scores").getBoundingClientRect();
      const x = ((event.clientX - box.left) / box.width) * 480;
      this.go(Math.round(((x - Viewer.chart.left) / Viewer.chart.width) * this.game.plies.length));
    };
    document.addEventListener("keydown", (event) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (!step || event.altKey || event.metaKey) return;
      event.preventDefault();
      this.go(this.ply + step);
    });
    this.open(0);
  }

  // 0 for White and 1 for Black.
  moverOf(index) {
    return (this.game.firstPly + index) % 2;
  }

  open(index) {
    this.game = this.games[index];
    this.listMoves();
    this.drawScores();
    this.go(this.game.bookPlies);
  }

  go(ply) {
    this.ply = Math.max(0, Math.min(ply, this.game.plies.length));
    this.drawBoard();
    this.showPlayer("bottom-player", this.flipped ? 1 : 0);
    this.showPlayer("top-player", this.flipped ? 0 : 1);
    this.cursor.setAttribute("d", `M${this.across(this.ply)} 4V126`);

    const moves = byId("moves");
    moves.querySelector(".current")?.classList.remove("current");
    const current = this.moveNodes[this.ply - 1];
    current?.classList.add("current");
    moves.scrollTop = current ? current.offsetTop - moves.clientHeight / 2 : 0;
  }

  listMoves() {
    const { plies, firstPly, bookPlies, result, ending } = this.game;
    this.moveNodes = plies.map(([san], index) => {
      const number = Math.floor((firstPly + index) / 2) + 1;
      const prefix = this.moverOf(index) === 0 ? `${number}. ` : index === 0 ? `${number}… ` : "";
      const node = make("span", { class: index < bookPlies ? "book" : "" }, prefix + san);
      node.onclick = () => this.go(index + 1);
      return node;
    });
    byId("moves").replaceChildren(...this.moveNodes, make("p", {}, result === "*" ? ending : `${result} · ${ending}`));
  }

  drawBoard() {
    const played = this.game.plies.slice(0, this.ply).map(([, changes]) => changes);
    const pieces = new Map([this.game.board, ...played].flatMap(changesIn));
    const moved = new Map(changesIn(played.at(-1) ?? ""));
    const nodes = [];
    for (let index = 0; index < 64; ++index) {
      const [column, row] = [index % 8, Math.floor(index / 8)];
      const square = "abcdefgh"[this.flipped ? 7 - column : column] + (this.flipped ? row + 1 : 8 - row);
      const [x, y] = [100 * column, 100 * row];
      const tone = (column + row) % 2 ? "dark" : "light";
      nodes.push(shape("rect", { x, y, width: 100, height: 100, class: moved.has(square) ? `${tone} moved` : tone }));
      if (column === 0) nodes.push(shape("text", { x: x + 5, y: y + 21 }, square[1]));
      if (row === 7) nodes.push(shape("text", { x: x + 85, y: y + 94 }, square[0]));
      const piece = pieces.get(square) ?? ".";
      if (piece === ".") continue;
      const side = piece < "a" ? "white" : "black";
      nodes.push(shape("use", { href: `#piece-${piece.toLowerCase()}`, x, y, class: side, "data-man": piece + square }));
    }
    byId("board").replaceChildren(...nodes);
  }

  showPlayer(id, side) {
    const last = this.moverOf(this.ply + 1) === side ? this.ply - 1 : this.ply - 2;
    const [, , score, depth] = this.game.plies[last] ?? [];
    const isBook = last >= 0 && last < this.game.bookPlies;
    byId(id).replaceChildren(
      make("span", { class: `name ${this.game.styles[side]}` }, this.game.names[side]),
      make("small", {}, isBook ? "book" : depth ? `depth ${depth}` : ""),
      make("b", {}, (score ?? "").replace("-", "−")));
  }

  across(ply) {
    return (Viewer.chart.left + (Viewer.chart.width * ply) / Math.max(1, this.game.plies.length)).toFixed(1);
  }

  drawScores() {
    const { left, width, middle, reach } = Viewer.chart;
    // The scale bends, so that a tenth of a pawn shows and a mate still fits.
    const down = (pawns) => (middle - (reach * 2 * Math.atan(pawns / 2.5)) / Math.PI).toFixed(1);
    const pawnsIn = (score) => (score.includes("M") ? (score[0] === "-" ? -Infinity : Infinity) : Number(score));
    const nodes = [-5, -1, 0, 1, 5].flatMap((pawns) => [
      shape("path", { class: pawns ? "rule" : "zero", d: `M${left} ${down(pawns)}h${width}` }),
      shape("text", { class: "end", x: left - 7, y: down(pawns), dy: 4 }, String(pawns).replace("-", "−")),
    ]);
    for (const side of [0, 1]) {
      const points = this.game.plies.map(([, , score], index) =>
        score && this.moverOf(index) === side ? `${this.across(index + 1)},${down(pawnsIn(score))} ` : "");
      nodes.push(shape("polyline", { class: this.game.styles[side], points: points.join("") }));
    }
    this.cursor = shape("path", { class: "cursor" });
    byId("scores").replaceChildren(...nodes, this.cursor);
  }
}

if (byId("games")) new Viewer(JSON.parse(byId("games").textContent));

// The file is rewritten as the run goes. Follow it, unless the reader has started to explore.
if (document.body.dataset.state === "running") {
  const reload = setTimeout(() => location.reload(), 30000);
  for (const event of ["pointerdown", "keydown"]) document.addEventListener(event, () => clearTimeout(reload));
}
