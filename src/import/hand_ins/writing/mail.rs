//! Saved mails, with their attachments and the mails that they pass on.

use std::borrow::Cow;

use mail_parser::mailbox::mbox::MessageIterator;
use mail_parser::{Address, Message, MessageParser, MimeHeaders, PartType};
use tr::tr;

use super::{Gathered, HasAnswer, Passage, Reader, Writing, address_in, markup, quotation};
use crate::base::progress::Cancelled;
use crate::format::{self, files::has_extension};
use crate::import::hand_ins::listing::{Entry, Source};
use crate::import::hand_ins::opening;

/// How many mails may stand one inside the other.
const DEEPEST: usize = 4;

/// The mails in a file, or nothing if it is neither a mail nor a mailbox.
pub fn split<'a>(name: &str, bytes: &'a [u8], has_answer: HasAnswer) -> Option<Vec<Cow<'a, [u8]>>> {
    let is_named_mail = has_extension(name, &["eml"]);
    let has_mark = encoding_rs::Encoding::for_bom(bytes).is_some();
    let bytes = if has_mark { Cow::Owned(format::editable_text(bytes)?.into_bytes()) } else { Cow::Borrowed(bytes) };
    if bytes.starts_with(b"From ") {
        let first_mail = &bytes[memchr::memchr(b'\n', &bytes)? + 1..];
        headers(first_mail)?;
        if is_named_mail {
            return Some(vec![first_mail.to_vec().into()]);
        }
        return Some(MessageIterator::new(&*bytes).flatten().map(|mail| mail.unwrap_contents().into()).collect());
    }
    let headers = headers(&bytes)?;
    let has = |name: &str| headers.iter().any(|line| line.to_ascii_lowercase().starts_with(name));
    let is_from_mail_program = has("mime-version:") || has("message-id:");
    // A student's note can begin with "From:" too, and go on with "Answer:".
    let is_note = headers.iter().any(|line| has_answer(line)) && !is_from_mail_program;
    let is_mail = if is_named_mail { has("from:") || has("subject:") } else { has("from:") && !is_note };
    if !is_mail {
        return None;
    }
    let is_one_mail = is_named_mail || is_from_mail_program;
    Some(if is_one_mail { vec![bytes] } else { mails_in_text(&bytes, &headers) })
}

/// Outlook saves several mails as one text, each below the last.
///
/// A quoted mail has headers too, but the teacher is not its recipient, and they are not set out with tabs.
fn mails_in_text(text: &[u8], first_headers: &[String]) -> Vec<Cow<'static, [u8]>> {
    let recipient =
        |headers: &[String]| Some(headers.iter().find_map(|line| line.strip_prefix("To:"))?.trim().to_owned());
    let first_recipient = recipient(first_headers);
    let begins_mail = |&start: &usize| {
        let (before, rest) = text.split_at(start);
        let follows_empty_line = before.ends_with(b"\n\n") || before.ends_with(b"\n\r\n");
        let Some(headers) = follows_empty_line.then(|| headers(rest)).flatten() else { return false };
        headers.len() > 1 && (rest.starts_with(b"From:\t") || recipient(&headers) == first_recipient)
    };
    let mut borders = vec![0];
    borders.extend(memchr::memmem::find_iter(text, "From:").filter(begins_mail));
    borders.push(text.len());
    borders.windows(2).map(|mail| text[mail[0]..mail[1]].to_vec().into()).collect()
}

/// The lines before the first empty one, if all of them are headers.
fn headers(bytes: &[u8]) -> Option<Vec<String>> {
    let is_header = |line: &[u8]| {
        let name = line.iter().take_while(|&&byte| byte.is_ascii_graphic() && byte != b':').count();
        line.starts_with(b" ") || line.starts_with(b"\t") || (name > 0 && line.get(name) == Some(&b':'))
    };
    const MOST_LINES: usize = 2_000;
    let lines = bytes.split(|&byte| byte == b'\n').take_while(|line| !matches!(line, [] | [b'\r'])).take(MOST_LINES);
    lines.map(|line| is_header(line).then(|| String::from_utf8_lossy(line).into_owned())).collect()
}

fn sender(message: &Message) -> Option<String> {
    let first = |addresses: Option<&Address>| Some(address_in(addresses?.first()?.address()?)?.to_owned());
    let from = first(message.from())?;
    // A site that sends on a student's behalf uses one address for everybody.
    let user = from.to_lowercase().replace(['-', '_', '.'], "");
    let is_of_a_site = ["noreply", "donotreply", "notification"].iter().any(|word| user.contains(word));
    if is_of_a_site { first(message.reply_to()) } else { Some(from) }
}

fn recipients(message: &Message) -> Vec<String> {
    let addresses = message.to().into_iter().flat_map(Address::iter);
    addresses.filter_map(|address| address.address()).map(str::to_lowercase).collect()
}

fn body(message: &Message) -> String {
    let texts = message.text_bodies().filter_map(|part| match &part.body {
        PartType::Text(text) => Some(text.to_string()),
        PartType::Html(html) => Some(markup::text_of_tags(html)),
        _ => None,
    });
    texts.collect::<Vec<_>>().join("\n")
}

fn passage_of_body(name: &str, body: String, sender: Option<&str>, recipients: &[String]) -> Passage {
    Passage { voices: quotation::voices(&body, sender, recipients), ..Passage::new(name, body) }
}

impl Reader<'_> {
    /// The hand-ins in the mails of one file.
    pub(super) fn read_mails(&mut self, file: &str, mails: &[Cow<[u8]>]) -> Result<Vec<Writing>, Cancelled> {
        let mut writings = Vec::new();
        for (number, bytes) in (1..).zip(mails) {
            self.progress.check()?;
            let name = if mails.len() == 1 { file.to_owned() } else { format!("{file}/{number}") };
            let message = MessageParser::default().parse(bytes.as_ref());
            let mut mail = Gathered::new(&name, message.as_ref().and_then(sender));
            match message {
                None => mail.add_unread(&name, tr!("it is a mail that is damaged or cut short")),
                Some(_) if self.mail_depth == DEEPEST => {
                    mail.add_unread(&name, tr!("it is a mail inside too many others"))
                }
                Some(message) => {
                    read_words(&message, &mut mail);
                    self.read_attachments(&message, &mut mail)?;
                }
            }
            writings.extend(self.hand_ins_of(mail));
        }
        Ok(writings)
    }

    fn read_attachments(&mut self, message: &Message, mail: &mut Gathered) -> Result<(), Cancelled> {
        let mut entries = Vec::new();
        for (number, part) in (1..).zip(message.attachments()) {
            let name = match part.attachment_name() {
                Some(name) => name.replace(['/', '\\'], "_"),
                None if part.is_message() => format!("{number}.eml"),
                None => number.to_string(),
            };
            // The parser reads a text with no stated charset as UTF-8, which would spoil UTF-16.
            let raw = message.raw_message.get(part.offset_body as usize..part.offset_end as usize);
            let decoded = raw.filter(|_| part.encoding == mail_parser::Encoding::Base64);
            let decoded = decoded.and_then(mail_parser::decoders::base64::base64_decode);
            let marked = decoded.filter(|bytes| encoding_rs::Encoding::for_bom(bytes).is_some());
            let bytes = marked.as_deref().unwrap_or_else(|| part.contents());
            entries.push(Entry { path: vec![name], source: Source::Bytes(bytes.into()), may_run: false });
        }
        let contents = opening::open(&entries, self.allowance, self.progress)?;
        let name = mail.own.name.clone();
        self.mail_depth += 1;
        self.read_all(contents, |path| format!("{name}/{path}"), mail)?;
        self.mail_depth -= 1;
        Ok(())
    }

    /// A mail that only passes on the answers of others is no hand-in itself. Nor is the teacher's own mail, when a
    /// student sends it back with the answer.
    fn hand_ins_of(&self, Gathered { own, mut others }: Gathered) -> Vec<Writing> {
        let has_answer = |writing: &Writing| writing.passages.iter().any(|passage| (self.has_answer)(&passage.text));
        for other in &mut others {
            other.sender = other.sender.take().or_else(|| own.sender.clone());
            other.forwarder = other.forwarder.take().or_else(|| own.sender.clone());
        }
        if has_answer(&own) || !others.iter().any(has_answer) {
            others.retain(|other| has_answer(other) || !other.unread.is_empty());
            others.insert(0, own);
        }
        others
    }
}

/// Reads the subject and the body.
fn read_words(message: &Message, mail: &mut Gathered) {
    let name = mail.own.name.clone();
    let subject = message.subject().unwrap_or_default();
    let mut body = body(message);
    let recipients = recipients(message);
    // A student may send the teacher's own mail back, with the answer typed into it.
    let passed_on = quotation::split_forwarded(subject, &body)
        .filter(|(_, author, _)| !recipients.contains(&author.to_lowercase()));
    if let Some((before, sender, lines)) = passed_on {
        let mut forwarded = Gathered::new(&name, Some(sender.to_owned())).own;
        // Its first line is its "From:".
        let lines = lines.split_once('\n').unwrap_or_default().1;
        forwarded.passages.push(passage_of_body(&name, lines.to_owned(), Some(sender), &recipients));
        mail.others.push(forwarded);
        body = before.to_owned();
    } else {
        mail.own.passages.push(Passage::new(&name, subject.to_owned()));
    }
    mail.own.passages.push(passage_of_body(&name, body, mail.own.sender.as_deref(), &recipients));
}
