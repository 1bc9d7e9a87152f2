//! `import` and `export`: deals and positions written out pile by pile.

use crate::input;
use solitaire_core::{
    Game, LayoutError, LayoutFormat, LayoutGame, MAX_LAYOUT_BYTES, Redeals, read_layout, write_layout,
};
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Write};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Import {
    /// The game to read it as [default: the one that it names, or else the one with its shape]
    #[arg(long, value_name = "ID", ignore_case = true, value_parser = input::game())]
    game: Option<&'static Game>,
    /// The layout. With none, or -, it is read from standard input
    file: Option<PathBuf>,
}

impl Import {
    pub fn run(self) -> io::Result<()> {
        let text = match self.file.filter(|path| path.as_os_str() != "-") {
            None => input::text(io::stdin(), MAX_LAYOUT_BYTES)?,
            Some(path) => File::open(&path)
                .and_then(|file| input::text(file, MAX_LAYOUT_BYTES))
                .map_err(|error| io::Error::other(format!("{}: {error}", path.display())))?,
        };
        match read_layout(&text, self.game.map_or(LayoutGame::Any, LayoutGame::Exactly)) {
            Ok(deal) => {
                let start = deal.start();
                if start.is_stock_unknown() {
                    let cards = start.stock().len();
                    crate::complain(&format!(
                        "the stock is the {cards} cards not listed, in an unknown order"
                    ));
                }
                writeln!(io::stdout(), "{deal}")
            }
            Err(error @ LayoutError::UnclearGame(_)) => {
                Err(io::Error::other(format!("{error}: choose with --game")))
            }
            Err(error) => Err(io::Error::other(error)),
        }
    }
}

#[derive(clap::Args)]
pub struct Export {
    /// The format to write
    #[arg(long = "as", value_name = "FORMAT", default_value = "text", ignore_case = true)]
    format: Format,
    /// A deal or a position, such as 'game=maria&seed=42'
    link: OsString,
}

#[derive(Clone, clap::ValueEnum)]
enum Format {
    /// A column a line, and a line for the stock
    Text,
    /// The JSON of the solver Solvitaire
    Solvitaire,
}

impl Export {
    pub fn run(self) -> io::Result<()> {
        let link = input::parse(self.link.as_encoded_bytes()).map_err(io::Error::other)?;
        let format = match self.format {
            Format::Text => LayoutFormat::Text,
            Format::Solvitaire => LayoutFormat::Solvitaire,
        };
        format.check(link.position()).map_err(|cause| io::Error::other(format!("{cause}: use --as text")))?;
        let redeals = link.position().redeals_left();
        if format == LayoutFormat::Solvitaire && redeals != Redeals::NONE {
            crate::complain(&format!(
                "this format has no place for redeals ({redeals}): --as text keeps them"
            ));
        }
        io::stdout().write_all(write_layout(link.position(), format).as_bytes())
    }
}
