//! Reviews add up, blame only what could be known and helped, and agree with their own judge of retries.

use solitaire_core::{Deal, GAMES, Game, Link, Move, Position, Redeals, SplitMix64, write_moves};
use solitaire_solver::{
    CoachGame, Conclusion, DEFAULT_MEMORY_BYTES, Hindsight, HindsightSearch, MoveKind, RetryVerdict, Review,
    Reviewer, Verdict, advise, hint, judge_retry, review, robie, solve,
};

fn vectors(name: &str) -> Vec<serde_json::Value> {
    let text = std::fs::read_to_string(format!("{}/../../vectors/{name}.jsonl", env!("CARGO_MANIFEST_DIR")));
    text.unwrap().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn losses() -> Vec<Link> {
    vectors("losses").iter().map(|vector| vector["link"].as_str().unwrap().parse().unwrap()).collect()
}

fn link(deal: &Deal, moves: &[Move]) -> Link {
    format!("{deal}&moves={}", write_moves(moves)).parse().unwrap()
}

fn before(game: &Link, index: usize) -> Link {
    link(game.deal(), &game.moves()[..index])
}

fn random_game(deal: &Deal, length: usize, random: &mut SplitMix64) -> Link {
    let mut position = deal.start();
    let moves = (0..length).map_while(|_| {
        let legal = position.legal_moves();
        Some(position.play(*legal.get(random.below(legal.len().max(1)))?).unwrap().step)
    });
    link(deal, &moves.collect::<Vec<_>>())
}

fn can_take_back(position: &Position, step: Move) -> bool {
    let mut after = position.clone();
    after.play(step).unwrap();
    after.legal_moves().into_iter().any(|back| {
        let mut again = after.clone();
        again.play(back).is_ok() && again == *position
    })
}

fn checked_review(game: &Link) -> Review {
    let review = review(game);
    let Review { chances, changes, mistakes, .. } = &review;
    assert_eq!((chances.len(), changes.len()), (game.moves().len() + 1, game.moves().len()));
    assert!(chances.iter().all(|chance| (0.0..=1.0).contains(chance)));
    assert!((review.offered() + review.luck() - review.cost() - chances[changes.len()]).abs() < 1e-9);
    let mut position = game.deal().start();
    for ((&step, change), pair) in game.moves().iter().zip(changes).zip(chances.windows(2)) {
        assert!((pair[0] + change.choice + change.luck - pair[1]).abs() < 1e-12);
        assert!(step == Move::Draw || change.luck == 0.0);
        assert!(change.choice == 0.0 || !can_take_back(&position, step));
        position.play(step).unwrap();
    }
    let named = mistakes.iter().map(|mistake| (mistake.number, mistake.cost));
    let mut named = Vec::from_iter(named.chain(review.slips.iter().map(|slip| (slip.number, slip.cost))));
    named.sort_by_key(|&(number, _)| number);
    let costs = (1..).zip(changes.iter().map(|change| -change.choice));
    assert_eq!(named, Vec::from_iter(costs.filter(|&(_, cost)| cost >= 0.01)));
    assert!((0.0..=100.0).contains(&review.accuracy));
    assert!(review.turning_draws.iter().all(|number| changes[number - 1].luck.abs() >= 0.08));
    assert!(mistakes.len() <= 3 && mistakes.is_sorted_by(|a, b| a.cost >= b.cost));
    for mistake in mistakes {
        let index = mistake.number - 1;
        let verdict = |moves: &[Move]| judge_retry(&before(game, index), moves).unwrap().verdict;
        assert!(mistake.cost >= 0.05 && mistake.cost == -changes[index].choice);
        assert_eq!(mistake.played.step, game.moves()[index]);
        assert_ne!(mistake.better.moves[0], mistake.played.step);
        assert_eq!(verdict(&[mistake.played.step]), RetryVerdict::Worse);
        assert_eq!(verdict(&mistake.better.moves), RetryVerdict::Good);
        assert_eq!(verdict(&mistake.idea.moves), RetryVerdict::Good);
        assert!(mistake.better.moves.starts_with(&mistake.idea.moves));
    }
    review
}

fn hindsight(game: &Link, positions: u64) -> (Hindsight, Conclusion) {
    let mut search = HindsightSearch::new(game, positions, DEFAULT_MEMORY_BYTES);
    while !search.is_done() {
        search.advance(5000);
    }
    (search.hindsight().clone(), search.conclusion())
}

#[test]
fn careless_losses_have_mistakes() {
    let reviews: Vec<Review> = losses()[..4].iter().map(checked_review).collect();
    assert!(reviews.iter().all(|review| review.cost() > 0.0 && review.chances.last() < Some(&0.01)));
    assert!(reviews.iter().any(|review| !review.mistakes.is_empty()));
}

#[test]
fn random_play_adds_up_in_every_game() {
    let mut random = SplitMix64::new(1);
    for game in GAMES {
        let deal = Deal::from_seed(game, 1);
        checked_review(&random_game(&deal, 30, &mut random));
        checked_review(&link(&deal, &[]));
    }
}

#[test]
fn reordering_the_undrawn_cards_changes_nothing() {
    let mut random = SplitMix64::new(2);
    let robie = Deal::from_seed(Game::robie(), 1).with_redeals(Redeals::Limited(5)).unwrap();
    for game in [before(&losses()[0], 25), random_game(&robie, 8, &mut random)] {
        let (deal, mut cards) = (game.deal(), game.deal().cards());
        let seen = cards.len() - game.position().stock().len();
        random.shuffle(&mut cards[seen..]);
        let reordered = Deal::from_cards(deal.game(), cards).unwrap().with_redeals(deal.redeals()).unwrap();
        assert_eq!(review(&link(&reordered, game.moves())), review(&game));
    }
}

/// The game's review for each card that its last move, a draw, could have shown.
fn with_every_last_card(game: &Link) -> Vec<Review> {
    let (deal, cards) = (game.deal(), game.deal().cards());
    let drawn = cards.len() - game.position().stock().len() - 1;
    let reviews = (drawn..cards.len()).map(|place| {
        let mut cards = cards.clone();
        cards.swap(drawn, place);
        let other = Deal::from_cards(deal.game(), cards).unwrap().with_redeals(deal.redeals()).unwrap();
        review(&link(&other, game.moves()))
    });
    reviews.collect()
}

#[test]
fn a_draws_luck_averages_nothing_and_its_choice_is_blind_to_the_card() {
    let draws = |deal: Deal, count| link(&deal, &vec![Move::Draw; count]);
    let robie = Deal::from_seed(Game::robie(), 1).with_redeals(Redeals::Limited(5)).unwrap();
    let mut games = vec![draws(robie, 1), draws(Deal::from_seed(Game::find("limited").unwrap(), 1), 1)];
    // One early draw, and the last that is uncertain, after which the solver judges.
    let (careless, (won, _)) = (&losses()[0], thrown_away());
    for (game, nth) in [(careless, 1), (&won, 66)] {
        let mut draws = (0..game.moves().len()).filter(|&index| game.moves()[index] == Move::Draw);
        games.push(before(game, draws.nth(nth).unwrap() + 1));
    }
    for (index, game) in games.iter().enumerate() {
        let changes =
            Vec::from_iter(with_every_last_card(game).iter().map(|review| *review.changes.last().unwrap()));
        assert!(changes.iter().map(|change| change.luck).sum::<f64>().abs() < 1e-9, "{game}");
        assert!(changes.iter().all(|change| change.choice == changes[0].choice), "{game}");
        assert!(index == 3 || changes.iter().any(|change| change.luck > 0.002), "{game}");
    }
}

#[test]
fn drawing_the_whole_stock_is_a_habit_and_no_fault_of_the_cards() {
    let review = checked_review(&link(&Deal::from_seed(Game::maria(), 2), &[Move::Draw; 68]));
    assert_eq!(review.habit.unwrap().kind, MoveKind::Draws);
    assert!(review.accuracy < 50.0 && review.cost() > -review.luck());
}

#[test]
fn doing_as_the_hints_say_costs_next_to_nothing() {
    let accuracies = [1, 2, 3, 4].map(|seed| {
        let deal = Deal::from_seed(Game::maria(), seed);
        let mut moves = Vec::new();
        for _ in 0..20 {
            moves.extend(advise(link(&deal, &moves).position()).hint.plan);
        }
        let mut coach = CoachGame::new(deal.start());
        assert!((0..20).all(|_| coach.advance()) && coach.moves() == moves);

        let review = checked_review(&link(&deal, &moves));
        assert!(review.mistakes.is_empty() && review.slips.iter().all(|slip| !slip.is_avoidable));
        assert!(review.habit.is_none());
        review.accuracy
    });
    assert!(accuracies.iter().sum::<f64>() / 4.0 > 95.0, "{accuracies:?}");
}

#[test]
fn following_a_hint_for_each_step_is_never_blamed_wherever_the_game_stops() {
    for (game, seed) in [("maria", 1), ("maria", 10), ("maria", 13), ("forty-thieves", 1), ("robie", 1)] {
        let deal = Deal::from_seed(Game::find(game).unwrap(), seed);
        let mut moves = Vec::new();
        for steps in 1..=150 {
            moves.extend(hint(link(&deal, &moves).position()).moves);
            if steps <= 20 || steps == 150 {
                let review = checked_review(&link(&deal, &moves));
                let blamed = Vec::from_iter(review.slips.iter().filter(|slip| slip.is_avoidable));
                assert_eq!((&review.mistakes[..], &blamed[..]), (&[][..], &[][..]), "{deal} after {steps}");
            }
        }
    }
}

#[test]
fn slices_only_add_to_what_is_known() {
    let game = before(&losses()[1], 20);
    let (whole, mut reviewer, mut slices) = (review(&game), Reviewer::new(&game), 0);
    while !reviewer.is_done() {
        reviewer.advance();
        let part = reviewer.review();
        assert!(whole.chances.starts_with(&part.chances) && whole.mistakes.starts_with(&part.mistakes));
        slices += 1;
    }
    assert!(slices > game.moves().iter().filter(|&&step| step == Move::Draw).count());
    assert_eq!(reviewer.review(), &whole);
}

/// A won game, and the same game up to a late move that is proved to throw the win away.
fn thrown_away() -> (Link, Link) {
    let wins = vectors("maria-200").into_iter().filter_map(|vector| {
        format!("{}&moves={}", vector["link"].as_str()?, vector["win"].as_str()?).parse::<Link>().ok()
    });
    let blunder = |won: &Link| {
        let open = won.moves().iter().rposition(|&step| step == Move::Draw)? + 1;
        let start = before(won, open);
        let verdict = |position: &Position| solve(position, 5000, DEFAULT_MEMORY_BYTES);
        let tries = start.position().legal_moves().into_iter();
        let mut tries = tries.map(|step| link(won.deal(), &[start.moves(), &[step]].concat()));
        matches!(verdict(start.position()), Verdict::Winnable(_))
            .then(|| tries.find(|game| verdict(game.position()) == Verdict::Unwinnable))?
    };
    wins.filter_map(|won| Some((won.clone(), blunder(&won)?))).next().unwrap()
}

#[test]
fn a_win_thrown_away_tops_the_review_and_hindsight_agrees() {
    let (won, lost) = thrown_away();
    let number = lost.moves().len();
    let worst = checked_review(&lost).mistakes.remove(0);
    assert!(worst.number == number && worst.cost > 0.9, "{worst:?}");
    assert!(
        link(won.deal(), &[&lost.moves()[..number - 1], &worst.better.moves].concat()).position().is_won()
    );

    let (known, conclusion) = hindsight(&lost, 200_000);
    assert_eq!(conclusion, Conclusion::LosingMove(worst.played));
    assert_eq!((known.last_winnable, known.first_lost), (Some(number - 1), Some(number)));
    assert!(link(won.deal(), &[&lost.moves()[..number - 1], &known.win].concat()).position().is_won());

    assert_eq!(review(&won).chances[number - 1..], vec![1.0; won.moves().len() + 2 - number]);
    let (known, conclusion) = hindsight(&won, 1000);
    assert_eq!(conclusion, Conclusion::StillWinnable);
    assert_eq!((known.last_winnable, known.first_lost), (Some(won.moves().len()), None));
}

#[test]
fn hindsight_claims_nothing_that_it_could_not_decide() {
    assert_eq!(hindsight(&before(&losses()[0], 10), 1), (Hindsight::default(), Conclusion::NoWinFound));
}

#[test]
fn a_retry_that_commits_to_nothing_is_unfinished() {
    let before_bad_draw = |game: &Link| {
        let draw = review(game).mistakes.into_iter().find(|mistake| mistake.played.step == Move::Draw)?;
        Some(before(game, draw.number - 1))
    };
    let start = losses().iter().find_map(before_bad_draw).unwrap();
    assert_eq!(judge_retry(&start, &[]).unwrap().verdict, RetryVerdict::Unfinished);
    assert!(judge_retry(&start, &[Move::Redeal]).is_err());
}

#[test]
fn a_retry_that_can_be_taken_back_and_gains_nothing_is_not_praised() {
    let mut tried = 0;
    for game in &losses()[..3] {
        for mistake in review(game).mistakes {
            let start = before(game, mistake.number - 1);
            for step in start
                .position()
                .legal_moves()
                .into_iter()
                .filter(|&step| can_take_back(start.position(), step))
            {
                let verdict = judge_retry(&start, &[step]).unwrap().verdict;
                assert!(
                    verdict == RetryVerdict::Unfinished || mistake.idea.moves == [step],
                    "{start}: {step}"
                );
                tried += 1;
            }
        }
    }
    assert!(tried > 0);
}

#[test]
fn robies_luck_ends_with_the_first_pass() {
    let deal = Deal::from_seed(Game::robie(), 7);
    let needed = robie::fewest_redeals(&deal).unwrap();
    let deal = deal.with_redeals(Redeals::Limited(needed)).unwrap();
    let best = robie::play_out(&deal.start());
    let first_redeal = best.iter().position(|&step| step == Move::Redeal).unwrap();
    let review = checked_review(&link(&deal, &best));
    assert!(review.accuracy == 100.0 && review.mistakes.is_empty() && review.offered() < 1.0);
    assert!(review.chances[first_redeal..].iter().all(|&chance| chance == 1.0));

    // Passing over a card in a later pass is a certain loss, or no loss at all.
    let skips =
        (first_redeal + 1..best.len()).filter(|&at| best[at] != Move::Draw && best[at] != Move::Redeal);
    let mut games = skips.filter_map(|at| format!("{}.d", link(&deal, &best[..at])).parse::<Link>().ok());
    let lost = games.find(|game| robie::solve(game.position()) == Verdict::Unwinnable).unwrap();
    let worst = checked_review(&lost).mistakes.remove(0);
    assert_eq!((worst.number, worst.cost), (lost.moves().len(), 1.0));
}

/// Now and then only the second look finds a long plan, which no chance before it could count on.
#[test]
fn a_mistake_is_mostly_told_with_the_chance_of_its_better_plan() {
    let gaps =
        Vec::from_iter(losses()[..10].iter().map(review).flat_map(|Review { chances, mistakes, .. }| {
            mistakes.into_iter().map(move |mistake| mistake.better.chance - chances[mistake.number - 1])
        }));
    let wide = gaps.iter().filter(|&&gap| gap >= 0.15).count();
    assert!(gaps.len() >= 10 && 6 * wide <= gaps.len(), "{gaps:?}");
}

#[test]
fn a_move_made_when_all_is_lost_is_no_mistake() {
    // Move 102 threw this game away, and the network still sees a chance at move 108.
    let game = losses().into_iter().find(|game| game.deal() == &Deal::from_seed(Game::maria(), 11)).unwrap();
    let numbers = Vec::from_iter(review(&game).mistakes.iter().map(|mistake| mistake.number));
    assert!(numbers.contains(&102) && !numbers.contains(&108), "{numbers:?}");
}
