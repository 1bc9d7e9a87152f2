//! A game in progress.

use crate::arguments;
use crate::english::error;
use crate::record::{List, Record, list};
use crate::refusal::refused;
use crate::view::{backwards, forwards, kin_view, view};
use solitaire_core::{History, Pile, Turn, assist, write_moves, write_turns};
use wasm_bindgen::prelude::*;

/// A game in progress, with undo and redo. Call `free()` when you are done with it.
#[wasm_bindgen]
pub struct Table {
    history: History,
}

#[wasm_bindgen]
impl Table {
    /// Opens a deal or a position. Each of the link's moves can be undone.
    #[wasm_bindgen(constructor)]
    pub fn new(#[wasm_bindgen(unchecked_param_type = "string")] link: &JsValue) -> Result<Table, JsError> {
        Ok(Table { history: History::from_link(&arguments::link(link)?) })
    }

    /// Opens a saved game from its deal's link, its `actions()` and its view's `cursor`.
    pub fn restore(
        #[wasm_bindgen(unchecked_param_type = "string")] deal: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "string")] actions: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] cursor: &JsValue,
    ) -> Result<Table, JsError> {
        let deal = arguments::link(deal)?.deal().clone();
        let actions = arguments::text(actions, "the actions")?;
        let restored = History::restore(deal, &actions, arguments::count(cursor, "the cursor")?);
        Ok(Table { history: restored.map_err(|fault| error(&fault))? })
    }

    /// Every action, undone ones too: dots between its moves and a space between actions.
    pub fn actions(&self) -> String {
        self.history.write_actions()
    }

    /// The link to this position.
    pub fn link(&self) -> String {
        self.history.link().to_string()
    }

    /// The moves in effect, from the deal, joined with dots.
    pub fn moves(&self) -> String {
        write_turns(self.history.turns())
    }

    /// The cursors at which a line of play ends: before each restart or jump back, and after the last action.
    #[wasm_bindgen(js_name = lineEnds, unchecked_return_type = "number[]")]
    pub fn line_ends(&self) -> List {
        list(self.history.line_ends().map(|cursor| cursor as f64))
    }

    /// What the player can see.
    #[wasm_bindgen(unchecked_return_type = "View")]
    pub fn view(&self) -> Record {
        view(&self.history)
    }

    /// Every legal move.
    #[cfg(feature = "solver")]
    #[wasm_bindgen(js_name = legalMoves)]
    pub fn legal_moves(&self) -> Vec<String> {
        self.history.position().legal_moves().iter().map(ToString::to_string).collect()
    }

    /// The twin of the card with this id, and the cards that it could go on. A card that is in
    /// neither a column nor the waste has none.
    #[wasm_bindgen(unchecked_return_type = "Kin")]
    pub fn kin(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] id: &JsValue,
    ) -> Result<Record, JsError> {
        let id = u8::try_from(arguments::count(id, "the id")?).ok();
        Ok(kin_view(&id.and_then(|id| assist::kin(self.history.position(), id)).unwrap_or_default()))
    }

    /// The faces in the stock, in the order of a new deck rather than that of drawing.
    #[cfg(feature = "solver")]
    #[wasm_bindgen(js_name = stillInStock)]
    pub fn still_in_stock(&self) -> Vec<String> {
        assist::still_in_stock(self.history.position()).iter().map(ToString::to_string).collect()
    }

    /// The moves that a tap on a pile's top `count` cards stands for. Throws the reason if there are none.
    #[wasm_bindgen(js_name = planTap)]
    pub fn plan_tap(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] pile: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] count: &JsValue,
    ) -> Result<String, JsValue> {
        let position = self.history.position();
        let count = arguments::count(count, "the count")?;
        let moves = match arguments::pile(pile)? {
            Pile::Stock => position.check(assist::stock_move(position)).map(|played| vec![played.step]),
            pile => assist::best_move(position, pile.try_into().map_err(refused)?, count),
        };
        Ok(write_moves(&moves.map_err(refused)?))
    }

    /// The moves that carry a pile's top `count` cards to another. Throws the reason if there are none.
    #[wasm_bindgen(js_name = planCarry)]
    pub fn plan_carry(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] from: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] count: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "string")] to: &JsValue,
    ) -> Result<String, JsValue> {
        let from = arguments::pile(from)?.try_into().map_err(refused)?;
        let to = arguments::pile(to)?.try_into().map_err(refused)?;
        let count = arguments::count(count, "the count")?;
        Ok(write_moves(&assist::carry(self.history.position(), from, count, to).map_err(refused)?))
    }

    /// These moves, then the safe cards if `autoplay` is true, then the finish if it is due.
    #[wasm_bindgen(js_name = withFollowUp)]
    pub fn with_follow_up(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] moves: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "boolean")] autoplay: &JsValue,
    ) -> Result<String, JsValue> {
        let (mut turns, autoplay) = (arguments::moves(moves)?, arguments::flag(autoplay, "autoplay")?);
        let mut position = self.history.position().clone();
        for &turn in &turns {
            position.play_turn(turn).map_err(refused)?;
        }
        for step in assist::with_follow_up(&position, Vec::new(), autoplay).map_err(refused)? {
            turns.push(Turn::Move(step));
        }
        Ok(write_turns(turns))
    }

    /// The rest of a win, if this position is on the way of `wonLink`, a link to a won game.
    #[cfg(feature = "solver")]
    #[wasm_bindgen(js_name = winAlong)]
    pub fn win_along(
        &self,
        #[wasm_bindgen(js_name = wonLink, unchecked_param_type = "string")] won_link: &JsValue,
    ) -> Result<Option<String>, JsError> {
        Ok(arguments::link(won_link)?.win_from(self.history.position()).map(|moves| write_moves(&moves)))
    }

    /// Plays moves, joined with dots, as one action. If one is refused, throws and changes nothing.
    #[wasm_bindgen(unchecked_return_type = "Shift[]")]
    pub fn play(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] moves: &JsValue,
    ) -> Result<List, JsValue> {
        let played = self.history.play_turns(&arguments::moves(moves)?).map_err(refused)?;
        Ok(forwards(&played))
    }

    /// Goes to where `line`, moves joined with dots, leads from the deal. It is one action, which one undo takes back.
    pub fn jump(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] line: &JsValue,
    ) -> Result<(), JsValue> {
        self.history.jump_turns(&arguments::moves(line)?).map_err(refused)
    }

    /// Goes back to the deal, as an action that one undo takes back.
    pub fn restart(&mut self) {
        self.history.restart();
    }

    /// Takes back one action. The result is empty for a restart or a jump back, or if there was none.
    #[wasm_bindgen(unchecked_return_type = "Shift[]")]
    pub fn undo(&mut self) -> List {
        backwards(self.history.undo().unwrap_or_default())
    }

    /// Plays one undone action again. The result is empty for a restart or a jump back, or if there was none.
    #[wasm_bindgen(unchecked_return_type = "Shift[]")]
    pub fn redo(&mut self) -> List {
        forwards(self.history.redo().unwrap_or_default())
    }

    /// Undoes or redoes until `cursor` actions are in effect, or all of them.
    pub fn seek(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] cursor: &JsValue,
    ) -> Result<(), JsError> {
        self.history.seek(arguments::count(cursor, "the cursor")?);
        Ok(())
    }
}
