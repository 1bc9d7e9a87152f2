//! Which saves of one deal outlast a merge. No clock has a say.

use serde::{Deserialize, Serialize};
use solitaire_core::SavedActions;
use tsify::Tsify;

/// A version vector: for each sitting at a game, how many of its changes a save descends from.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Version(Vec<(u32, u32)>);

impl Version {
    fn has(&self, (sitting, changes): (u32, u32)) -> bool {
        self.0.iter().any(|&(own, seen)| own == sitting && seen >= changes)
    }

    /// A deal that nobody has played has no version, and nothing covers that.
    fn is_covered_by(&self, others: &[&Version]) -> bool {
        !self.0.is_empty() && self.0.iter().all(|&entry| others.iter().any(|other| other.has(entry)))
    }
}

#[derive(Deserialize, Tsify)]
pub struct Candidate {
    version: Version,
    /// False if it was last played in a release that kept no versions.
    tracked: bool,
    actions: String,
    cursor: usize,
}

impl Candidate {
    fn line(&self) -> (&str, usize) {
        (&self.actions, self.cursor)
    }

    fn descends_from(&self, other: &Candidate) -> bool {
        other.version.is_covered_by(&[&self.version]) && !self.version.is_covered_by(&[&other.version])
    }

    /// Where one side has no record of descent, the actions are all there is to go by.
    fn seems_later_than(&self, other: &Candidate) -> bool {
        let count = SavedActions(&other.actions).count();
        let has_all = SavedActions(&self.actions).first(count) == other.actions;
        let goes_further = self.line() > other.line();
        let nothing_undone = other.cursor == count;
        has_all
            && match (self.tracked, other.tracked) {
                (true, true) => false,
                (true, false) => true,
                (false, false) => goes_further,
                (false, true) => goes_further && nothing_undone && self.cursor >= other.cursor,
            }
    }
}

/// The saves of one deal from both sides, and what either side has deleted of it.
#[derive(Deserialize, Tsify)]
pub struct Meeting {
    saves: Vec<Candidate>,
    deleted: Version,
}

/// A game that is kept. The numbers are places among the meeting's saves.
#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct Kept {
    /// They stand alike, and are to be joined into one.
    copies: Vec<usize>,
    /// Earlier states of it.
    replaces: Vec<usize>,
}

/// A save that is in none of these has been deleted.
#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct Outcome(Vec<Kept>);

pub fn reconcile(Meeting { saves, deleted }: &Meeting) -> Outcome {
    let mut kept: Vec<usize> = (0..saves.len()).collect();
    // So that the outcome does not depend on which side is merging.
    kept.sort_by_key(|&at| (saves[at].line(), saves[at].tracked));
    kept.retain(|&at| !saves.iter().any(|other| other.descends_from(&saves[at])));
    // A save that was joined from two copies is obsolete once each has been played on or deleted.
    remove_each(&mut kept, |at, others| {
        let apart =
            others.iter().map(|&other| &saves[other]).filter(|other| other.line() != saves[at].line());
        let later: Vec<_> = apart.map(|other| &other.version).chain([deleted]).collect();
        saves[at].version.is_covered_by(&later)
    });
    remove_each(&mut kept, |at, others| {
        others.iter().any(|&other| saves[other].seems_later_than(&saves[at]))
    });

    let alike = kept.chunk_by(|&a, &b| saves[a].line() == saves[b].line());
    let mut games: Vec<_> =
        alike.map(|copies| Kept { copies: copies.to_vec(), replaces: Vec::new() }).collect();
    for (at, save) in saves.iter().enumerate().filter(|(at, _)| !kept.contains(at)) {
        let find = |fits: &dyn Fn(&Candidate) -> bool| {
            games.iter().position(|game| game.copies.iter().any(|&copy| fits(&saves[copy])))
        };
        let mut heir = find(&|other| other.descends_from(save));
        if heir.is_none() && !save.version.is_covered_by(&[deleted]) {
            heir = find(&|other| other.seems_later_than(save)).or(find(&|_| true));
        }
        if let Some(heir) = heir {
            games[heir].replaces.push(at);
        }
    }
    Outcome(games)
}

/// One at a time, so that two saves can never be the reason for each other's going.
fn remove_each(kept: &mut Vec<usize>, is_obsolete: impl Fn(usize, &[usize]) -> bool) {
    for at in kept.clone() {
        if is_obsolete(at, kept) {
            kept.retain(|&other| other != at);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn save(actions: &str, cursor: usize, version: &[(u32, u32)]) -> Candidate {
        Candidate { version: Version(version.to_vec()), tracked: true, actions: actions.into(), cursor }
    }

    fn untracked(actions: &str, cursor: usize, name: u32) -> Candidate {
        Candidate { tracked: false, ..save(actions, cursor, &[(name, 1)]) }
    }

    /// The copies of each game that is kept, and what it replaces.
    fn kept(saves: Vec<Candidate>, deleted: &[(u32, u32)]) -> Vec<(Vec<usize>, Vec<usize>)> {
        let Outcome(games) = reconcile(&Meeting { saves, deleted: Version(deleted.to_vec()) });
        games.into_iter().map(|game| (game.copies, game.replaces)).collect()
    }

    #[test]
    fn later_play_replaces_earlier_whichever_way_it_went() {
        for (actions, cursor) in [("d d d", 3), ("d d", 1), ("d w-f", 2), ("d d restart", 3)] {
            let saves = vec![save("d d", 2, &[(1, 2)]), save(actions, cursor, &[(1, 2), (2, 1)])];
            assert_eq!(kept(saves, &[]), [(vec![1], vec![0])]);
        }
    }

    #[test]
    fn play_on_both_sides_makes_two_games_unless_they_stand_alike() {
        let here = || save("d d", 2, &[(1, 2)]);
        assert_eq!(kept(vec![here(), save("d d d", 3, &[(1, 1), (2, 2)])], &[]).len(), 2);
        assert_eq!(kept(vec![here(), save("d d", 2, &[(1, 1), (2, 1)])], &[]), [(vec![0, 1], vec![])]);
    }

    #[test]
    fn a_joined_save_goes_once_both_of_its_copies_have_moved_on() {
        let saves = vec![save("d", 1, &[(1, 1), (2, 1)]), save("d d", 2, &[(1, 2)]), save("d", 0, &[(2, 2)])];
        assert_eq!(kept(saves, &[]), [(vec![2], vec![0]), (vec![1], vec![])]);
    }

    #[test]
    fn a_deletion_takes_only_the_play_that_it_had_seen() {
        assert_eq!(kept(vec![save("d", 1, &[(1, 1)])], &[(1, 2)]), []);
        assert_eq!(kept(vec![save("d w-f", 2, &[(1, 1), (2, 1)])], &[(1, 2)]).len(), 1);
    }

    #[test]
    fn an_untracked_save_goes_only_if_another_has_all_of_its_actions() {
        let meet = |other| kept(vec![untracked("d w-t1", 2, 7), other], &[]);
        assert_eq!(meet(untracked("d w-t1 restart d", 4, 8)), [(vec![1], vec![0])]);
        assert_eq!(meet(save("d w-t1", 1, &[(1, 3)])), [(vec![1], vec![0])]);
        assert_eq!(meet(save("d", 1, &[(1, 1)])), [(vec![0], vec![1])]);
        assert_eq!(meet(save("d", 0, &[(1, 2)])).len(), 2);
        assert_eq!(meet(untracked("d w-t10", 2, 8)).len(), 2);
    }
}
