//! Whose each code is.

use std::collections::{HashMap, HashSet};

use super::code::{Code, Fault};
use super::collect::{Collected, HandedCode};
use crate::import::hand_ins::Voice;

/// An address that sends codes with more names than this is not a student's. It passes on the work of a class.
const MOST_NAMES_OF_A_STUDENT: usize = 3;

#[derive(PartialEq, Eq, Hash)]
pub enum Student {
    Sender(String),
    Named(String),
    /// Nothing tells who made the hand-in with this index.
    Unknown(usize),
}

/// How well a code shows that the name in it is its sender's. The weakest comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Claim {
    /// It is quoted, and it is another address's.
    Disowned,
    Quoted,
    /// Another sender handed in the very same code. Two students with one name can both be right.
    Shared,
    Sole,
}

pub struct Students<'a> {
    collected: &'a [Collected],
    /// Who sent each code, and whether each did so in their own words.
    senders: HashMap<&'a Code, HashMap<String, bool>>,
    /// For each sender, the strongest claim to each name.
    claims: HashMap<String, HashMap<String, Claim>>,
    /// For each sender, the addresses that passed its mails on.
    forwarders: HashMap<String, HashSet<String>>,
    /// For each hand-in, the name in its codes, if they all have the same.
    only_names: Vec<Option<String>>,
    /// For each hand-in, whether it has a code that nobody else sent.
    has_sole_code: Vec<bool>,
}

fn name(code: &HandedCode) -> Option<String> {
    let name = code.found.student.to_lowercase();
    (!name.is_empty()).then_some(name)
}

/// The mail address, or else the account on the course site, which tells students apart just as well.
fn address(hand_in: &Collected) -> Option<String> {
    hand_in.sender.as_ref().or(hand_in.account.as_ref()).map(|address| address.to_lowercase())
}

fn only_name(hand_in: &Collected) -> Option<String> {
    let names: HashSet<String> = hand_in.codes.iter().filter_map(name).collect();
    if names.len() == 1 { names.into_iter().next() } else { None }
}

fn forwarders(collected: &[Collected]) -> HashMap<String, HashSet<String>> {
    let mut forwarders: HashMap<String, HashSet<String>> = HashMap::new();
    for hand_in in collected {
        if let Some((sender, forwarder)) = address(hand_in).zip(hand_in.forwarder.as_ref()) {
            forwarders.entry(sender).or_default().insert(forwarder.to_lowercase());
        }
    }
    forwarders
}

impl<'a> Students<'a> {
    pub fn new(collected: &'a [Collected]) -> Self {
        let only_names = collected.iter().map(only_name).collect();
        let mut students = Self {
            collected,
            senders: HashMap::new(),
            claims: HashMap::new(),
            forwarders: forwarders(collected),
            only_names,
            has_sole_code: Vec::new(),
        };
        let sent_codes = || {
            let sent = collected.iter().filter_map(|hand_in| Some((address(hand_in)?, &hand_in.codes)));
            sent.flat_map(|(sender, codes)| codes.iter().map(move |code| (sender.clone(), code)))
        };
        for (sender, handed) in sent_codes() {
            if let Ok(code) = &handed.found.code {
                *students.senders.entry(code).or_default().entry(sender).or_default() |= handed.voice == Voice::Own;
            }
        }
        for (sender, code) in sent_codes() {
            let Some(name) = name(code) else { continue };
            let claim = students.claim(&sender, code);
            let strongest = students.claims.entry(sender).or_default().entry(name).or_insert(claim);
            *strongest = claim.max(*strongest);
        }
        students.has_sole_code = collected.iter().map(|hand_in| students.has_sole_code(hand_in)).collect();
        students
    }

    fn has_sole_code(&self, hand_in: &Collected) -> bool {
        let Some(sender) = address(hand_in) else { return false };
        hand_in.codes.iter().any(|code| name(code).is_some() && self.claim(&sender, code) == Claim::Sole)
    }

    fn claim(&self, sender: &str, handed: &HandedCode) -> Claim {
        let senders = handed.found.code.as_ref().ok().and_then(|code| self.senders.get(code));
        let mut others = senders.into_iter().flatten().filter(|(other, _)| *other != sender);
        // The damage may be in the name, so that must not outweigh the name in a whole code.
        let is_damaged = handed.found.code == Err(Fault::Damaged);
        match handed.voice {
            Voice::Own if others.any(|(_, &is_own)| is_own) => Claim::Shared,
            Voice::Own if is_damaged => Claim::Shared,
            Voice::Own => Claim::Sole,
            Voice::Quoted if others.next().is_none() => Claim::Quoted,
            Voice::Quoted | Voice::QuotedFromAnother => Claim::Disowned,
        }
    }

    /// The address of a hand-in, if it is one student's.
    fn own_address(&self, index: usize) -> Option<String> {
        let address = address(&self.collected[index])?;
        // If several people pass on its mails with different names, they have typed their codes into the teacher's mail.
        let has_several_forwarders = self.forwarders.get(&address).is_some_and(|forwarders| forwarders.len() > 1);
        let most_names = if has_several_forwarders { 1 } else { MOST_NAMES_OF_A_STUDENT };
        (!self.has_more_names_than(&address, most_names)).then_some(address)
    }

    fn has_more_names_than(&self, address: &str, count: usize) -> bool {
        let claims = self.claims.get(address).into_iter().flat_map(HashMap::values);
        claims.filter(|&&claim| claim == Claim::Sole).nth(count).is_some()
    }

    /// Whether the sender's codes have different names in them, so that they may be the work of two students.
    pub fn has_several_names(&self, index: usize) -> bool {
        self.own_address(index).is_some_and(|address| self.has_more_names_than(&address, 1))
    }

    /// Who made the hand-in with this index, or this code in it.
    pub fn student(&self, index: usize, code: Option<&HandedCode>) -> Student {
        if let Some(address) = self.own_address(index) {
            return Student::Sender(address);
        }
        let name = code.and_then(|code| name(code).or_else(|| self.only_names[index].clone()));
        name.map_or(Student::Unknown(index), Student::Named)
    }

    /// Whether the sender only quotes or copies this code. Their own earlier code, with their own name, is theirs.
    pub fn is_someone_elses(&self, index: usize, code: &HandedCode) -> bool {
        let claims = self.own_address(index).and_then(|address| self.claims.get(&address));
        let Some((claims, name)) = claims.zip(name(code)) else { return false };
        let own = claims[&name];
        if code.voice == Voice::Own {
            // Nothing tells who copied from whom, unless the sender's own code stands beside this one.
            return code.found.code.is_ok() && own == Claim::Shared && self.has_sole_code[index];
        }
        own == Claim::Disowned || claims.values().any(|&other| other > own)
    }

    /// Whether the very same code came from two addresses, in their own words.
    pub fn is_shared(&self, index: usize, code: &HandedCode) -> bool {
        address(&self.collected[index]).is_some_and(|sender| self.claim(&sender, code) == Claim::Shared)
    }
}
