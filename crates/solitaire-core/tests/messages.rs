//! Links inside messages, and deals named in words.

mod common;

use proptest::prelude::*;
use solitaire_core::{Game, Link, LinkError, Opening, Redeals, link_field};

const SITE: &str = "https://robie.example.org/maria-robie/";

/// Links that end in each kind of value.
fn samples() -> Vec<String> {
    let spelled = solitaire_core::Deal::from_cards(Game::robie(), Game::robie().cards()).unwrap();
    let played: Link = "game=streets&seed=42&moves=d.d.d".parse().unwrap();
    let plain = [
        "game=streets&seed=42",
        "seed=18446744073709551615",
        "seed=9&game=robie-two-deck",
        "seed=9&game=robie",
        "game=robie&seed=7&redeals=1",
        "game=robie&seed=7&redeals=unlimited",
        "game=maria&seed=42&moves=d.d.t1-t2",
        "game=robie-two-deck&seed=3&moves=d.w-t10.d.w-t1",
        "game=limited&seed=5&moves=d.d",
        "game=limited&seed=5&lang=de&theme=dark",
    ];
    plain.map(String::from).into_iter().chain([spelled.to_string(), played.to_short().unwrap()]).collect()
}

fn read(text: &str) -> Result<Opening, LinkError> {
    text.parse()
}

/// Prints every failure, since one change to a rule tends to move several cases.
fn assert_none(failures: Vec<String>) {
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

fn described(text: &str) -> String {
    match read(text) {
        Ok(Opening::Link(link)) => format!("{text:?} opens {link}"),
        Ok(Opening::Game(game, _)) => format!("{text:?} opens any {}", game.id),
        Err(error) => format!("{text:?} is refused: {error}"),
    }
}

fn failures(text: &str, same_as: &str, or_refused: bool) -> Option<String> {
    let (found, expected) = (read(text), read(same_as).unwrap());
    (!found.map_or(or_refused, |found| found == expected)).then(|| described(text))
}

#[test]
fn the_vectors_open_or_are_refused() {
    let cases = common::vectors("messages").into_iter().chain(common::vectors("pasted"));
    let check = |case: serde_json::Value| {
        let text = case["link"].as_str().unwrap();
        match case["same_as"].as_str() {
            Some(same_as) => failures(text, same_as, case["or_refused"] == true),
            None => {
                let cause = case["refused"].as_str().unwrap();
                (!read(text).is_err_and(|error| error.to_string().contains(cause))).then(|| described(text))
            }
        }
    };
    assert_none(cases.filter_map(check).collect());
}

/// `URL` stands for a whole address, and `BARE` for one without its scheme.
const MESSAGES: &[&str] = &[
    "Try this one: URL",
    "URL?",
    "URL!!! so hard",
    "URL, then tell me",
    "URL. It took me 2 hours & 312 moves",
    "URL—try it",
    "URL – 3 tries",
    "URL -- Sam",
    "URL :)",
    "URL :D",
    "URL <3",
    "URL❤️",
    "👉URL👈",
    "URL 😀😀 2",
    "URL 100%",
    "URL 3rd try",
    "URL 25/12/2026",
    "URL 1,000 times harder",
    "URL #solitaire #streets",
    "URL #1",
    "URL as promised",
    "URL ah well",
    "URL wtf",
    "URL r u there?",
    "URL w/ no hints",
    "URL d'accord",
    "URL two more to go",
    "URL I prefer Robie though",
    "URL no redeals needed",
    "URL Q&A at H&M",
    "URL and the streets are limited",
    "URL (moves: 312, time: 3:48)",
    "URL\n\nSent from my phone",
    "URL\n10:32 AM",
    "URL\r\n-- \r\nSam, 555 0100",
    "[10:32, 25/12/2026] Maria: URL\n[10:33, 25/12/2026] Robie: 2 tries!",
    "Maria no. 24 was easy, so here is another\nURL",
    "On Friday, Sam wrote:\n> URL\n>\n> Good luck",
    "これを試して：URL。難しい",
    "看看URL这个",
    "Попробуй URL 2 раза",
    "«URL»",
    "„URL“",
    "'URL'",
    "`URL`",
    "_URL_",
    "~~URL~~",
    "||URL||",
    "(see URL)",
    "[URL](URL)",
    "[deal 7](URL \"a title\")",
    "<URL|BARE>",
    "&lt;URL&gt;",
    "[url=URL]2 tries[/url]",
    "<a href='URL' target=\"_blank\">42</a>",
    "<p>URL</p><p>2</p>",
    "{\"text\":\"URL\",\"id\":7}",
    "=HYPERLINK(\"URL\",\"deal\")",
    "Sam\tURL\twon",
    "URL URL",
    "URLURL",
    "URL and the rules are at https://example.com/rules?page=2&lang=en#streets",
    "https://example.com/news?id=7 and URL",
    "URL&utm_source=chat&utm_campaign=streets",
    "URL?fbclid=IwAR0x_42-d",
    "URL&beat=312-228&by=Sam&puzzle=12 see?",
    "BARE is hard",
];

/// What follows the address here could be more of it.
const DOUBTFUL: &[&str] = &[
    "URL 2",
    "URL 0",
    "URL 312",
    "URL\n2",
    "URL\n2 tries",
    "URL\t312\t3:48",
    "URL 5!",
    "URL t4-t7 is my next move",
    "URL D:",
    "URL\nd'accord",
    "URL or https://example.org/#game=limited&seed=9",
    "https://example.org/#game=limited and URL",
    "example.org/?seed=1\nBARE",
    "URLhttps://example.org/#seed=1",
    "URL\ngame=limited&seed=9",
    "URL but game=forty-thieves is harder",
];

fn in_each(messages: &[&str], or_refused: bool) -> Vec<String> {
    let mut found = Vec::new();
    for link in samples() {
        for (message, mark) in messages.iter().flat_map(|message| [(message, '#'), (message, '?')]) {
            let address = format!("{SITE}{mark}{link}");
            let text = message.replace("URL", &address).replace("BARE", &address["https://".len()..]);
            found.extend(failures(&text, &link, or_refused));
        }
    }
    found
}

#[test]
fn a_link_opens_whatever_is_said_around_it() {
    assert_none(in_each(MESSAGES, false));
}

#[test]
fn a_doubtful_message_opens_nothing_else() {
    assert_none(in_each(DOUBTFUL, true));
}

#[test]
fn a_line_break_anywhere_opens_nothing_else() {
    let mut found = Vec::new();
    for link in samples() {
        let address = format!("{SITE}#{link}");
        let encoded = address.replace('#', "%23").replace('&', "%26").replace('=', "%3D");
        for text in [&address, &address.replace('&', "&amp;"), &encoded] {
            for (at, gap) in (0..text.len()).flat_map(|at| ["\n", "\r\n> ", " "].map(|gap| (at, gap))) {
                // Only digits at the very end may be refused.
                let (start, end) = text.split_at(at);
                let or_refused = end.bytes().all(|byte| byte.is_ascii_digit());
                found.extend(failures(&format!("{start}{gap}{end}"), &link, or_refused));
            }
        }
    }
    assert_none(found);
}

#[test]
fn a_slip_in_a_key_opens_nothing_else() {
    let link = "game=robie&seed=7&redeals=1&moves=d.d";
    let mut found = Vec::new();
    for key in ["game=", "seed=", "redeals=", "moves="] {
        let start = link.find(key).unwrap();
        for at in start..start + key.len() {
            let (head, [this, next], tail) =
                (&link[..at], [&link[at..=at], &link[at + 1..at + 2]], &link[at + 2..]);
            let mut slips = vec![next.into(), format!("{next}{this}"), format!("{this}{this}{next}")];
            slips.extend((at > start).then(|| format!("x{next}")));
            for slip in slips {
                found.extend(failures(&format!("{SITE}#{head}{slip}{tail}"), link, true));
            }
        }
    }
    assert_none(found);
}

#[test]
fn a_copy_that_starts_inside_the_game_opens_nothing_else() {
    let mut found = Vec::new();
    for game in solitaire_core::GAMES {
        let link = format!("game={}&seed=42", game.id);
        let is_maria = game == Game::maria();
        for start in "game=".len()..link.find('&').unwrap() {
            found.extend(failures(&link[start..], &link, !is_maria));
        }
    }
    assert_none(found);
}

#[test]
fn a_number_alone_means_the_game_being_played() {
    let playing = |text| Opening::read(text, Game::robie(), Redeals::Limited(5));
    for text in ["25", "#25", " No. 25 ", "deal 25", "https://example.org/#25", "?lang=de#25"] {
        assert_eq!(playing(text), read("game=robie&seed=25&redeals=5"), "{text}");
    }
    assert_eq!(playing("no. 25, 2 redeals"), read("game=robie&seed=25&redeals=2"));
    for text in ["Maria #25", "seed=25", "https://example.org/#seed=25"] {
        assert_eq!(playing(text), read("game=maria&seed=25"), "{text}");
    }
}

#[test]
fn the_fields_of_the_page_are_found_in_a_message() {
    let message = format!("Beat it: <{SITE}?lang=fr&amp;theme=dark#seed=1&beat=312-228&lang=pt%2DBR|here>.");
    let found = ["lang", "theme", "beat", "eat", "puzzle"].map(|name| link_field(&message, name));
    assert_eq!(
        found.each_ref().map(Option::as_deref),
        [Some("pt-BR"), Some("dark"), Some("312-228"), None, None]
    );
}

/// Words of chat, with numbers and scraps of links among them.
fn chatter() -> impl Strategy<Value = String> {
    let scraps = "try it the Streets robie limited game seed moves cards no. #7 2 12 312 10:32 1,5 +1 (2) - & ? \
                  as 9S t1 d'accord w/ :D 😀 é 難 https://example.com/a?b=1#c x=1 100% … > \" two deck \
                  and redeals &#38; <wbr> \\ |";
    let scrap = prop::sample::select(scraps.split(' ').collect::<Vec<_>>()).prop_map(String::from);
    let word = prop_oneof![4 => scrap, 1 => "[a-z]{2,8}", 1 => "[0-9]{1,4}", 1 => "[!-~]{2,4}"];
    prop::collection::vec((word, "[ \n\t]|, |\\. "), 0..6)
        .prop_map(|words| words.into_iter().map(|(word, gap)| word + &gap).collect())
}

proptest! {
    #![proptest_config(common::seeded(4000))]

    #[test]
    fn no_message_opens_another_deal(
        link in common::links(30),
        is_short: bool,
        (before, after) in (chatter(), chatter()),
        (open, close) in prop::sample::select(&[("", " "), ("", "\n"), ("", ". "), ("(", ")"), ("<", "|"), ("\"", "\"")]),
        breaks in prop::collection::vec((any::<prop::sample::Index>(), "\n|\r\n|\n> |\n  |\n\\| |\\\\\n|<wbr>"), 0..4),
    ) {
        let mut address = format!("{SITE}#{}", if is_short { link.to_short().unwrap() } else { link.to_string() });
        for (at, gap) in breaks {
            address.insert_str(at.index(address.len()), &gap);
        }
        let text = format!("{before}{open}{address}{close}{after}");
        prop_assert!(read(&text).ok().is_none_or(|found| found == Opening::Link(link)), "{}", described(&text));
    }
}
