//! Finding the codes in each hand-in.

use super::code::{self, Found};
use crate::base::progress::{Cancelled, Progress};
use crate::import::hand_ins::{Delivery, Unread, Voice, Writing};

/// One hand-in, without the words around its codes.
pub struct Collected {
    pub(super) name: String,
    pub(super) sender: Option<String>,
    pub(super) forwarder: Option<String>,
    pub(super) account: Option<String>,
    pub(super) codes: Vec<HandedCode>,
    /// Whether any of it could be read.
    pub(super) has_text: bool,
    pub(super) unread: Vec<Unread>,
}

pub(super) struct HandedCode {
    pub found: Found,
    pub source: String,
    pub voice: Voice,
}

impl Collected {
    fn new(writing: Writing) -> Self {
        let mut codes = Vec::new();
        for passage in &writing.passages {
            for found in code::find_all(&passage.text) {
                let (source, voice) = (passage.place(found.line), passage.voice(found.line));
                // A scrap in a quotation is the teacher's example of a code.
                if voice == Voice::Own || is_recognisable(&found) {
                    codes.push(HandedCode { found, source, voice });
                }
            }
        }
        let has_text = !writing.passages.is_empty();
        let Writing { name, sender, forwarder, account, unread, .. } = writing;
        Self { name, sender, forwarder, account, codes, has_text, unread }
    }

    /// For a file that cannot even be listed, among others that can.
    pub fn unreadable(name: String, reason: String) -> Self {
        Self::new(Writing { unread: vec![Unread { path: name.clone(), reason }], name, ..Writing::default() })
    }

    /// Whether it has a code or a sender, which a file of mazes has not.
    pub fn is_homework(&self) -> bool {
        self.sender.is_some() || self.codes.iter().any(|code| is_recognisable(&code.found))
    }
}

/// Whether it is whole, or whole enough to name a student.
fn is_recognisable(found: &Found) -> bool {
    found.code.is_ok() || !found.student.is_empty()
}

/// Every hand-in of `delivery`, in the order of their names.
pub fn collect(delivery: &Delivery, progress: &Progress) -> Result<Vec<Collected>, Cancelled> {
    let has_code = |text: &str| code::find_all(text).iter().any(is_recognisable);
    let mut collected = Vec::new();
    for hand_in in delivery.hand_ins() {
        collected.extend(hand_in.writings(has_code, progress)?.into_iter().map(Collected::new));
    }
    Ok(collected)
}
