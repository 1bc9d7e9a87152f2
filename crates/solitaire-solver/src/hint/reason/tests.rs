//! Every step of every plan does what its purpose says. The checks replay the moves, and follow
//! cards by their ids, where the code under test reads ahead in the plan.

use crate::hint::advice::advise_with;
use crate::hint::planner::{Effort, Planner};
use crate::{Advice, Goal, Plan, PlanStep, Purpose, advise, hint};
use solitaire_core::{
    Card, Deal, DealtCard, GAMES, Game, Link, Move, Origin, Pile, Position, Rank, Redeals, assist,
};
use std::collections::HashSet;
use std::mem::discriminant;

fn after(position: &Position, moves: &[Move]) -> Position {
    let mut position = position.clone();
    for &step in moves {
        position.play(step).unwrap();
    }
    position
}

fn top(position: &Position, pile: Pile) -> Option<DealtCard> {
    position.cards(pile).last().copied()
}

fn in_play(position: &Position) -> Vec<Card> {
    let piles = position.piles().filter(|pile| !matches!(pile, Pile::Foundation(_)));
    piles.flat_map(|pile| position.cards(pile)).map(|card| card.face).collect()
}

/// The cards in play that could be built on a card, less those of which every copy can go up as soon as it is free.
fn dependants(position: &Position, base: Card) -> usize {
    let faces = in_play(position);
    let awaits_lower =
        |card: &Card| faces.iter().any(|other| other.suit == card.suit && other.rank < card.rank);
    faces.iter().filter(|&&card| position.game().building.allows(card, base) && awaits_lower(&card)).count()
}

/// The card that lies on another.
fn resting_on(position: &Position, base: DealtCard) -> Option<Card> {
    let mut pairs = position.piles().flat_map(|pile| position.cards(pile).windows(2));
    pairs.find(|pair| pair[0] == base).map(|pair| pair[1].face)
}

/// `future` holds the position after the step, and after each later move of the plan.
fn is_true(before: &Position, step: &PlanStep, future: &[Position]) -> bool {
    let (mark, now, end) = (step.mark, &future[0], &future[future.len() - 1]);
    let (source, uncovered) = (now.cards(mark.from), top(now, mark.from));
    let face = uncovered.map(|card| card.face);
    let moves_later = |card: DealtCard| future.iter().any(|later| !later.cards(mark.from).contains(&card));
    let receives = |base, card| future.iter().any(|later| resting_on(later, base) == Some(card));
    let could = |declined: Move| {
        let played = before.check(declined).unwrap();
        assert_eq!(mark.step, Move::Draw);
        (played.card.unwrap().face, played.from, played.to)
    };
    match step.purpose {
        Purpose::Frees { card } => face == Some(card) && mark.card != face && moves_later(uncovered.unwrap()),
        Purpose::Digs { card } => source.iter().rev().skip(1).any(|&buried| {
            buried.face == card
                && mark.card != Some(card)
                && future.iter().any(|later| top(later, mark.from) == Some(buried))
        }),
        Purpose::Empties { column } => mark.from == Pile::Column(column) && source.is_empty(),
        Purpose::Clears { column } => {
            mark.from == Pile::Column(column)
                && !source.is_empty()
                && future.iter().any(|later| later.columns()[column].is_empty())
        }
        Purpose::MakesRoom { card, base } => [mark.from, mark.to].into_iter().any(|pile| {
            matches!(pile, Pile::Column(_))
                && top(now, pile).is_some_and(|top| top.face == base && receives(top, card))
        }),
        Purpose::OpensFoundation { card } => {
            before.foundation_for(card).is_none()
                && matches!(mark.to, Pile::Foundation(_))
                && receives(top(now, mark.to).unwrap(), card)
        }
        Purpose::CarriesRun { card, count, column } => {
            let mut shuffled = future.iter().take_while(|later| later.founded() == before.founded());
            shuffled.any(|later| {
                let lead = later.columns()[column].iter().nth_back(count - 1);
                lead.is_some_and(|lead| lead.face == card)
                    && assist::movable_cards(later, Origin::Column(column)) >= count
                    && later.columns()[column] != before.columns()[column]
            })
        }
        Purpose::Rescues { card } => {
            mark.from == Pile::Waste && mark.card == Some(card) && !now.stock().is_empty()
        }
        Purpose::Uncovers { card } => face == Some(card) && mark.card != face,
        Purpose::UncoversTwin { card } => face == Some(card) && mark.card == face,
        Purpose::EmptiesWaste => mark.from == Pile::Waste && source.is_empty(),
        Purpose::Safe { card } => {
            mark.card == Some(card)
                && now.founded() > before.founded()
                && dependants(before, card) == 0
                && (!in_play(now).contains(&card) || now.foundation_for(card).is_some())
        }
        Purpose::Finishes => end.is_won() && end.founded() - before.founded() == future.len(),
        Purpose::KeepsBase { card, declined } => {
            matches!(could(declined), (kept, Pile::Column(_), Pile::Foundation(_)) if kept == card)
                && dependants(before, card) > 0
        }
        Purpose::WaitsForTwin { card, declined } => {
            let taken = after(before, &[declined]);
            could(declined).0 == card
                && in_play(&taken).contains(&card)
                && taken.foundation_for(card).is_none()
        }
        Purpose::KeepsEmpty { column, declined } => {
            could(declined).2 == Pile::Column(column) && now.columns()[column].is_empty()
        }
        Purpose::KeepsUncovered { card, declined } => top(now, could(declined).2).unwrap().face == card,
        Purpose::NothingBetter => mark.step == Move::Draw && before.legal_moves().len() > 1,
        Purpose::NothingToPlay => before.legal_moves() == [Move::Draw],
        Purpose::AnotherPass => mark.step == Move::Redeal,
        Purpose::Won | Purpose::Stuck => false,
    }
}

/// A step has the effect of the gesture that its mark shows.
fn check_mark(before: &Position, PlanStep { moves, mark, .. }: &PlanStep) {
    let Move::Play(from, to) = mark.step else {
        assert_eq!((&moves[..], mark.card, mark.onto), (&[mark.step][..], None, None));
        return;
    };
    let now = after(before, moves);
    assert_eq!(after(before, &assist::carry(before, from, mark.count, to).unwrap()), now);
    let mut landed = now.cards(mark.to).iter().rev().skip(mark.count - 1).map(|card| card.face);
    assert_eq!((mark.from, mark.card, mark.onto), (from.into(), landed.next(), landed.next()));
}

fn check_steps(start: &Position, moves: &[Move], steps: &[PlanStep]) {
    assert_eq!(steps.iter().flat_map(|step| step.moves.clone()).collect::<Vec<_>>(), moves);
    let mut positions = vec![start.clone()];
    for &step in moves {
        positions.push(after(&positions[positions.len() - 1], &[step]));
    }
    let mut played = 0;
    for step in steps {
        let before = &positions[played];
        played += step.moves.len();
        check_mark(before, step);
        let is_ace_up = step.mark.card.is_some_and(|card| card.rank == Rank::ACE)
            && matches!(step.mark.to, Pile::Foundation(_));
        assert!(!is_ace_up || matches!(step.purpose, Purpose::Safe { .. } | Purpose::Finishes));
        assert!(is_true(before, step, &positions[played..]), "{step:?} in {:?}", before.to_piles());
    }
}

fn reaches_goal(start: &Position, Plan { moves, goal, .. }: &Plan) -> bool {
    let plays = moves.iter().rposition(|step| matches!(step, Move::Play(..))).map_or(0, |last| last + 1);
    let end = after(start, &moves[..plays]);
    let spaces = |position: &Position| position.columns().iter().filter(|cards| cards.is_empty()).count();
    match *goal {
        Goal::Wins => after(start, moves).is_won(),
        Goal::EmptiesColumns { count } => count > 0 && spaces(start) + count == spaces(&end),
        Goal::ClearsWaste { count } => count > 0 && end.waste().len() + count == start.waste().len(),
        Goal::PlaysUp { count } => count > 0 && start.founded() + count == end.founded(),
        Goal::Uncovers { card } => end
            .columns()
            .iter()
            .filter_map(|cards| cards.last())
            .any(|&top| top.face == card && resting_on(start, top).is_some()),
        Goal::Rearranges => end.columns() != start.columns(),
        Goal::Draws => end == *start,
    }
}

fn check_advice(position: &Position, Advice { hint, chance, plans, .. }: &Advice) {
    assert!(hint.plan.starts_with(&hint.moves) && hint.reason == hint.purpose.to_string());
    let Some(best) = plans.first() else {
        assert_eq!(hint.purpose, if position.is_won() { Purpose::Won } else { Purpose::Stuck });
        return assert!(hint.plan.is_empty() && *chance == f64::from(position.is_won()));
    };
    assert_eq!((&best.moves, best.chance, best.is_clearly_worse), (&hint.plan, *chance, false));
    let mut left = hint.moves.len();
    for step in &best.steps.by_run {
        if left > 0 {
            assert_eq!(step.purpose, hint.purpose);
            left -= step.moves.len();
        }
    }
    let ends: HashSet<_> = plans.iter().map(|plan| after(position, &plan.moves)).collect();
    assert_eq!(ends.len(), plans.len(), "the plans are distinct");
    for plan in plans {
        assert!((0.0..=1.0).contains(&plan.chance));
        assert!(reaches_goal(position, plan), "{:?} in {:?}", plan.goal, position.to_piles());
        assert!(plan.steps.by_card.iter().all(|step| step.moves.len() == 1));
        check_steps(position, &plan.moves, &plan.steps.by_run);
        check_steps(position, &plan.moves, &plan.steps.by_card);
    }
}

/// Follows a game's best plans, and gives every step of every plan offered on the way.
fn check_game(deal: &Deal) -> Vec<PlanStep> {
    let (mut position, mut steps, mut planner) = (deal.start(), Vec::new(), Planner::new(Effort::Quick));
    loop {
        let advice = advise_with(&mut planner, &position);
        check_advice(&position, &advice);
        if advice.plans.is_empty() {
            return steps;
        }
        position = after(&position, &advice.hint.plan);
        steps.extend(
            advice.plans.into_iter().flat_map(|plan| [plan.steps.by_run, plan.steps.by_card]).flatten(),
        );
    }
}

#[test]
fn every_purpose_is_true_of_its_step_over_whole_games_of_every_kind() {
    let relatives = GAMES.iter().filter(|&game| game != Game::maria() && game != Game::robie());
    let games = std::iter::repeat_n(Game::maria(), 28).chain(relatives.cycle().take(20));
    let mut deals: Vec<Deal> = games.zip(1..).map(|(game, seed)| Deal::from_seed(game, seed)).collect();
    for redeals in [Redeals::NONE, Redeals::Unlimited] {
        deals.push(Deal::from_seed(Game::robie(), 1).with_redeals(redeals).unwrap());
    }
    let steps: Vec<PlanStep> = deals.iter().flat_map(check_game).collect();
    let kinds: HashSet<_> = steps.iter().map(|step| discriminant(&step.purpose)).collect();
    assert!(kinds.len() >= 18, "only {} kinds of purpose were checked", kinds.len());
    assert!(
        steps.iter().any(|step| step.mark.count > 2 && step.mark.card.is_some()),
        "no long run was carried"
    );
}

#[test]
fn a_two_is_not_kept_for_an_ace_to_build_on() {
    let link: Link =
        "seed=3&moves=t7-f.t8-t1.t5-t1.d.d.d.d.d.d.d.w-t5.d.w-t8.d.d.w-t4.d.d.d.w-t2".parse().unwrap();
    let two = Card::from_text("2H").unwrap();
    assert!(link.position().foundation_for(two).is_some());
    assert!(
        !matches!(super::declined::why_draw(link.position()), Purpose::KeepsBase { card, .. } if card == two)
    );
}

#[test]
fn a_draw_never_shows_its_card() {
    // In Robie, a drawn ace goes straight up.
    let deal = Deal::from_cards(Game::robie(), Game::robie().cards()).unwrap();
    let advice = advise(&deal.start());
    let mark = advice.plans[0].steps.by_run[0].mark;
    assert_eq!((mark.step, mark.to, mark.card), (Move::Draw, Pile::Waste, None));
    assert_eq!(advice.hint, hint(&deal.start()));
}
