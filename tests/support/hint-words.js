// Reads a hint's English as a player would, and checks it against what the step does to the cards.

const RANKS = { ace: "A", 10: "T", jack: "J", queen: "Q", king: "K" };
const CARD = "(\\w+ of \\w+)";
const PILE = "(column \\d+|the waste|the foundations)";

function faceOf(name) {
  const [rank, , suit] = name.split(" ");
  return (RANKS[rank] ?? rank) + suit[0].toUpperCase();
}

function pilesNamed({ piles }, name) {
  const wanted = { "the waste": /^w/, "the foundations": /^f/ }[name] ?? new RegExp(`^t${name.slice(7)}$`);
  return piles.filter(({ id }) => wanted.test(id));
}

const facesIn = (view, name) => pilesNamed(view, name).flatMap(({ cards }) => cards.map(({ face }) => face));
const topOf = (view, name) => facesIn(view, name).at(-1);
const showing = ({ piles }, card) => piles.filter(({ cards }) => cards.at(-1)?.face === faceOf(card));
const rankOf = (card) => "A23456789TJQK".indexOf(faceOf(card)[0]);

/** Each gets the views on either side of the step, what its first sentence said, and the second's names. */
const CLAIMS = {
  [`This (?:frees|uncovers) the ${CARD}`]: ({ after, from, card }, freed) =>
    topOf(after, from) === faceOf(freed) && freed !== card,
  [`This uncovers the other ${CARD}`]: ({ after, from, card }, twin) =>
    topOf(after, from) === faceOf(twin) && twin === card,
  [`This digs towards the ${CARD}`]: ({ after, from }, buried) =>
    facesIn(after, from).includes(faceOf(buried)),
  [`This empties ${PILE}`]: ({ after, from }, pile) => pile === from && facesIn(after, pile).length === 0,
  [`This helps to empty ${PILE}`]: ({ after, from }, pile) =>
    pile === from && facesIn(after, pile).length > 0,
  [`This makes a place for the ${CARD}`]: ({ after, from, to }, guest) =>
    [from, to].some((pile) => "A23456789TJQK"[rankOf(guest) + 1] === topOf(after, pile)?.[0]) ||
    facesIn(after, to).some((face) => face[0] === "A23456789TJQK"[rankOf(guest) + 1]),
  [`This lets the ${CARD} go up`]: ({ card, to }, next) =>
    to === "the foundations" && faceOf(next)[1] === faceOf(card)[1] && rankOf(next) > rankOf(card),
  [`This helps to carry the ${CARD} and its run to ${PILE}`]: ({ card, to }, leader) =>
    to.startsWith("column") && rankOf(card) <= rankOf(leader),
  [`This saves the ${CARD} from being buried`]: ({ before, card, from }, saved) =>
    saved === card && from === "the waste" && before.stock > 0,
  [`No card needs the ${CARD} to build on`]: ({ card, to }, safe) =>
    safe === card && to === "the foundations",
  "Every card can now go up": ({ before, to }) => before.stock === 0 && to === "the foundations",
  [`The ${CARD} could go up.+`]: ({ before, card }, kept) =>
    !card && showing(before, kept).some(({ destinations }) => destinations[0]?.some((id) => id[0] === "f")),
  [`This keeps ${PILE} empty`]: ({ after, card }, pile) => !card && facesIn(after, pile).length === 0,
  [`This keeps the ${CARD} uncovered`]: ({ before, card }, kept) => !card && showing(before, kept).length > 0,
  "This leaves the table as it is for now": ({ card }) => !card,
  "Nothing can be played yet": ({ before, card }) =>
    !card && before.piles.every(({ id, destinations }) => id === "s" || destinations.flat().length === 0),
  "This gives the buried cards another chance": ({ before, after }) => after.stock > before.stock,
};

/** Whether the first sentence names the cards that went, where they left and where they landed. */
function describesMove({ before, after, card, run, from, to }) {
  const gone = facesIn(before, from).slice(facesIn(after, from).length);
  const landed = facesIn(after, to).length - facesIn(before, to).length;
  const arrived = to === "the foundations" || facesIn(after, to).slice(-landed).join() === gone.join();
  return gone[0] === faceOf(card) && gone.length > 1 === Boolean(run) && landed === gone.length && arrived;
}

export function wordsAreTrue(move, purpose, before, after) {
  const [, card, run, from, to] =
    move.match(new RegExp(`^Move the ${CARD}( and its run)? from ${PILE} to ${PILE}\\.$`)) ?? [];
  const step = { before, after, card, run, from, to };
  const stockChange = { "Draw a card.": -1, "Turn the waste over.": facesIn(before, "the waste").length }[
    move
  ];
  if (!(card ? describesMove(step) : after.stock - before.stock === stockChange)) return false;
  return Object.entries(CLAIMS).some(([claim, holds]) => {
    const names = purpose.match(new RegExp(`^${claim}\\.$`));
    return names && holds(step, ...names.slice(1));
  });
}
