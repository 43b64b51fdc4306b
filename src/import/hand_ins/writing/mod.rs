//! What students have written, whether in files, in mails or in the rows of a form.
//!
//! One file can hold the hand-ins of a whole class, so a [`HandIn`] becomes one [`Writing`] or many.

mod form;
mod mail;
mod markup;
mod office;
mod quotation;
mod sheet;
#[cfg(test)]
mod tests;

use tr::tr;

use super::opening::Allowance;
use super::{Contents, HandIn, Unread, account};
use crate::base::progress::{Cancelled, Progress};
use crate::format::{self, files::has_extension};
use office::Document;
pub use quotation::Voice;
use sheet::Sheet;

/// What the files, mails and documents of one hand-in may unpack between them.
const MOST_MEGABYTES: usize = 256;

/// One row of a form, one mail, or the other files of a hand-in.
#[derive(Default)]
pub struct Writing {
    /// The path by which the teacher can find it.
    pub name: String,
    /// A mail address, as it was written.
    pub sender: Option<String>,
    /// The address that passed the sender's mail on.
    pub forwarder: Option<String>,
    /// The student's name and number on a course site.
    pub account: Option<String>,
    pub passages: Vec<Passage>,
    /// Their paths are whole, as `name` is.
    pub unread: Vec<Unread>,
}

pub struct Passage {
    source: String,
    pub text: String,
    /// Whether the teacher would see the same lines in the file.
    has_line_numbers: bool,
    /// One for each line of a mail's body. Other texts have none.
    voices: Vec<Voice>,
}

impl Passage {
    fn new(source: &str, text: String) -> Self {
        Self { source: source.to_owned(), text, has_line_numbers: false, voices: Vec::new() }
    }

    /// Where the teacher can find this line, which counts from 1.
    pub fn place(&self, line: usize) -> String {
        if self.has_line_numbers { format!("{}:{line}", self.source) } else { self.source.clone() }
    }

    pub fn voice(&self, line: usize) -> Voice {
        self.voices.get(line - 1).copied().unwrap_or(Voice::Own)
    }
}

/// Tells whether a text holds what the students were asked for. That tells a form's headings from its rows.
pub type HasAnswer = fn(&str) -> bool;

impl HandIn {
    /// There is always at least one.
    pub fn writings(&self, has_answer: HasAnswer, progress: &Progress) -> Result<Vec<Writing>, Cancelled> {
        let mut reader = Reader {
            has_answer,
            named_file: &self.name,
            bytes_left: MOST_MEGABYTES << 20,
            mail_depth: 0,
            allowance: &self.allowance,
            progress,
        };
        let mut gathered = Gathered::new(&self.name, None);
        gathered.own.account = account(&self.name).map(str::to_owned);
        reader.read_all(self.open(progress)?, |path| self.name_of(path), &mut gathered)?;
        let Gathered { own, mut others } = gathered;
        if others.is_empty() || !own.passages.is_empty() || !own.unread.is_empty() {
            others.insert(0, own);
        }
        Ok(others)
    }
}

/// What some files hold.
struct Gathered {
    own: Writing,
    /// The mails and the rows of forms, each of which is a hand-in by itself.
    others: Vec<Writing>,
}

impl Gathered {
    fn new(name: &str, sender: Option<String>) -> Self {
        Self { own: Writing { name: name.to_owned(), sender, ..Writing::default() }, others: Vec::new() }
    }

    fn add_unread(&mut self, path: &str, reason: String) {
        self.own.unread.push(Unread { path: path.to_owned(), reason });
    }
}

struct Reader<'a> {
    has_answer: HasAnswer,
    /// The hand-in's own name. A file has that name only if it is the whole hand-in.
    named_file: &'a str,
    bytes_left: usize,
    /// How many mails the file that is being read is attached to.
    mail_depth: usize,
    allowance: &'a Allowance,
    progress: &'a Progress,
}

impl Reader<'_> {
    fn read_all(
        &mut self,
        contents: Contents,
        name_of: impl Fn(&str) -> String,
        gathered: &mut Gathered,
    ) -> Result<(), Cancelled> {
        for file in contents.unread {
            gathered.add_unread(&name_of(&file.path), file.reason);
        }
        for file in contents.files {
            self.progress.check()?;
            self.read_file(&name_of(&file.path), &file.bytes, gathered)?;
        }
        Ok(())
    }

    fn read_file(&mut self, name: &str, bytes: &[u8], gathered: &mut Gathered) -> Result<(), Cancelled> {
        if let Err(reason) = spend(&mut self.bytes_left, bytes.len()) {
            gathered.add_unread(name, reason);
        } else if let Some(mails) = mail::split(name, bytes, self.has_answer) {
            gathered.others.extend(self.read_mails(name, &mails)?);
        } else if has_extension(name, &["msg"]) && infer::archive::is_msi(bytes) {
            let mut mail = Gathered::new(name, None);
            mail.add_unread(name, tr!("it is a mail in Outlook's own format: save it as .eml or as text"));
            gathered.others.push(mail.own);
        } else if let Err(reason) = self.read_document(name, bytes, gathered) {
            gathered.add_unread(name, reason);
        }
        Ok(())
    }

    /// Fails with the reason why it cannot be read.
    fn read_document(&mut self, name: &str, bytes: &[u8], gathered: &mut Gathered) -> Result<(), String> {
        if infer::archive::is_zip(bytes) {
            match office::read(bytes, &mut self.bytes_left)? {
                Document::Text(text) => gathered.own.passages.push(Passage::new(name, text)),
                Document::Workbook(sheets) => self.read_sheets(name, &sheets, gathered),
            }
            return Ok(());
        }
        // A PDF can be all in ASCII, but the words in it are in pieces.
        let text = if bytes.starts_with(b"%PDF") { None } else { format::editable_text(bytes) };
        let text = text.ok_or_else(|| why_not_text(bytes))?;
        if infer::archive::is_rtf(bytes) {
            gathered.own.passages.push(Passage::new(name, markup::text_of_rtf(&text)));
        } else if has_extension(name, &["html", "htm"]) || markup::is_html(&text) {
            gathered.own.passages.push(Passage::new(name, markup::text_of_tags(&text)));
        } else if let Some(rows) = self.rows_of_text(name, &text)? {
            gathered.others.extend(rows);
        } else {
            gathered.own.passages.push(Passage { has_line_numbers: true, ..Passage::new(name, text) });
        }
        Ok(())
    }

    /// The hand-ins in a text, if it is a form.
    fn rows_of_text(&self, name: &str, text: &str) -> Result<Option<Vec<Writing>>, String> {
        if !text.contains('@') && !(self.has_answer)(text) {
            return Ok(None);
        }
        if has_extension(name, &["csv", "tsv"]) {
            return Ok(self.rows_of_sheet(name, name, &Sheet::of_csv(text)?));
        }
        let Ok(sheet) = Sheet::of_csv(text) else { return Ok(None) };
        let form = form::Form::new(&sheet, self.has_answer);
        Ok(form.is_unlike_prose().then(|| form.writings(name)))
    }

    fn read_sheets(&self, file: &str, sheets: &[(String, Sheet)], gathered: &mut Gathered) {
        let mut has_form = false;
        let mut passages = Vec::new();
        for (title, sheet) in sheets {
            let name = if sheets.len() == 1 { file.to_owned() } else { format!("{file}/{title}") };
            if let Some(rows) = self.rows_of_sheet(file, &name, sheet) {
                has_form = true;
                gathered.others.extend(rows);
            } else {
                passages.push(Passage::new(&name, sheet.text()));
            }
        }
        // A form's other sheets, such as a summary, are nobody's hand-in.
        passages.retain(|passage| !has_form || (self.has_answer)(&passage.text));
        gathered.own.passages.extend(passages);
    }

    /// The hand-ins in a sheet of `file`, unless it is only a table among one student's files.
    fn rows_of_sheet(&self, file: &str, name: &str, sheet: &Sheet) -> Option<Vec<Writing>> {
        let form = form::Form::new(sheet, self.has_answer);
        let fewest_answers = if file == self.named_file { 1 } else { 2 };
        (form.has_senders() || form.answers >= fewest_answers).then(|| form.writings(name))
    }
}

fn spend(bytes_left: &mut usize, bytes: usize) -> Result<(), String> {
    let too_large = || tr!("it unpacks to more than {count} MB", count = MOST_MEGABYTES);
    *bytes_left = bytes_left.checked_sub(bytes).ok_or_else(too_large)?;
    Ok(())
}

fn why_not_text(bytes: &[u8]) -> String {
    if infer::archive::is_msi(bytes) {
        return tr!("it is an old Office file, or it has a password: save it as .xlsx or .docx");
    }
    match infer::get(bytes) {
        Some(kind) if kind.matcher_type() == infer::MatcherType::Image => tr!("it is a picture"),
        Some(kind) => tr!("it is in the {name} format", name = kind.extension().to_uppercase()),
        None => tr!("it is not text"),
    }
}

/// The first mail address among the words of `text`.
fn address_in(text: &str) -> Option<&str> {
    let is_between_words = |letter: char| letter.is_whitespace() || "<>()[]\",;:，；：（）\u{200B}".contains(letter);
    let is_address = |word: &&str| {
        let Some((user, host)) = word.split_once('@') else { return false };
        let is_host =
            host.contains('.') && host.chars().all(|letter| letter.is_alphanumeric() || ".-".contains(letter));
        !user.is_empty() && !user.contains('/') && is_host
    };
    text.split(is_between_words).map(|word| word.trim_matches(['.', '\''])).find(is_address)
}
