//! Plain JavaScript objects and arrays, for what the page's first load returns. Serde would enlarge it by 6 KB.

use std::fmt::Display;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = Object)]
    pub type Record;
    #[wasm_bindgen(constructor, js_class = Object)]
    pub fn new() -> Record;
    #[wasm_bindgen(method, indexing_setter)]
    fn set(this: &Record, key: &str, value: JsValue);

    #[wasm_bindgen(js_name = Array)]
    pub type List;
    #[wasm_bindgen(constructor, js_class = Array)]
    pub fn new() -> List;
    #[wasm_bindgen(method)]
    pub fn push(this: &List, item: JsValue);
}

impl Record {
    pub fn with(self, key: &str, value: impl Into<JsValue>) -> Record {
        self.set(key, value.into());
        self
    }

    pub fn text(self, key: &str, value: &dyn Display) -> Record {
        self.with(key, text(value))
    }

    pub fn count(self, key: &str, value: usize) -> Record {
        self.with(key, value as f64)
    }
}

/// Lets a larger module's types hold one.
#[cfg(feature = "reader")]
impl serde::Serialize for Record {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serde_wasm_bindgen::preserve::serialize(self, serializer)
    }
}

pub fn text(value: &dyn Display) -> JsValue {
    JsValue::from_str(&format!("{value}"))
}

pub fn list(items: impl IntoIterator<Item: Into<JsValue>>) -> List {
    let list = List::new();
    for item in items {
        list.push(item.into());
    }
    list
}
