//! Feeds html5gum's tokens to the builder, with no allocation per token.

use html5gum::{Emitter, Error, State, Tokenizer};

use super::{
    Tag, Tree,
    build::Builder,
    source::ByteSource,
    tree::{Attribute, Span},
};
use crate::ReadError;

/// Further attributes of an element are dropped, so that looking one up takes constant time.
const MOST_ATTRIBUTES: usize = 96;

impl Tree {
    /// `was_cut` tells that the text is only the start of the page.
    pub fn parse(html: &str, was_cut: bool) -> Result<Self, ReadError> {
        let mut sink = Sink { builder: Builder::new(html.len()), ..Sink::default() };
        if Tokenizer::new_with_emitter(ByteSource(html.as_bytes()), &mut sink).next().is_some()
            && let Some(refusal) = sink.builder.refusal()
        {
            return Err(refusal);
        }
        Ok(sink.builder.finish(was_cut, sink.is_in_tag))
    }
}

#[derive(Default)]
struct Sink {
    builder: Builder,
    text: Vec<u8>,
    name: Vec<u8>,
    is_in_tag: bool,
    is_end_tag: bool,
    self_closing: bool,
    is_refused: bool,
    first_attribute: usize,
    /// The name of the open raw-text element, and where its content starts.
    raw: Option<(Span, u32)>,
}

impl Sink {
    fn position(&self) -> u32 {
        self.builder.strings.len() as u32
    }

    fn begin_tag(&mut self, is_end_tag: bool) {
        self.flush_text();
        self.name.clear();
        self.is_in_tag = true;
        self.is_end_tag = is_end_tag;
        self.self_closing = false;
        self.first_attribute = self.builder.attributes.len();
    }

    fn flush_text(&mut self) {
        if !self.text.is_empty() {
            self.builder.text(&self.text);
            self.text.clear();
        }
    }

    #[inline]
    fn store(&mut self, bytes: &[u8]) -> u32 {
        append(&mut self.builder.strings, bytes);
        self.position()
    }
}

/// The tokeniser hands over many single bytes, for which a call to copy memory is the slow way.
#[inline(always)]
fn append(buffer: &mut Vec<u8>, bytes: &[u8]) {
    match bytes {
        [byte] => buffer.push(*byte),
        _ => buffer.extend_from_slice(bytes),
    }
}

/// The only token is the news that the page is refused.
impl Emitter for &mut Sink {
    type Token = ();

    #[inline]
    fn pop_token(&mut self) -> Option<()> {
        self.is_refused.then_some(())
    }

    #[inline]
    fn emit_string(&mut self, bytes: &[u8]) {
        if self.raw.is_some() {
            self.store(bytes);
        } else {
            append(&mut self.text, bytes);
        }
    }

    fn init_start_tag(&mut self) {
        self.begin_tag(false);
    }

    fn init_end_tag(&mut self) {
        self.begin_tag(true);
    }

    #[inline]
    fn push_tag_name(&mut self, bytes: &[u8]) {
        append(&mut self.name, bytes);
    }

    fn set_self_closing(&mut self) {
        self.self_closing = true;
    }

    #[inline]
    fn init_attribute(&mut self) {
        let here = Span { start: self.position(), end: self.position() };
        self.builder.attributes.push(Attribute { name: here, value: here });
    }

    #[inline]
    fn push_attribute_name(&mut self, bytes: &[u8]) {
        let end = self.store(bytes);
        if let Some(attribute) = self.builder.attributes.last_mut() {
            attribute.name.end = end;
            attribute.value = Span { start: end, end };
        }
    }

    #[inline]
    fn push_attribute_value(&mut self, bytes: &[u8]) {
        let end = self.store(bytes);
        if let Some(attribute) = self.builder.attributes.last_mut() {
            attribute.value.end = end;
        }
    }

    fn emit_current_tag(&mut self) -> Option<State> {
        self.is_in_tag = false;
        let tag = Tag::of(&self.name);
        let start = self.position();
        self.builder.strings.extend_from_slice(&self.name);
        let name = Span { start, end: self.position() };
        if self.is_end_tag {
            if let Some((_, content)) = self.raw.take() {
                self.builder.source(Span { start: content, end: start });
            }
            self.builder.end(tag, name);
            self.is_refused = self.builder.refusal().is_some();
            return None;
        }
        self.builder.attributes.truncate(self.first_attribute + MOST_ATTRIBUTES);
        let attributes =
            Span { start: self.first_attribute as u32, end: self.builder.attributes.len() as u32 };
        let is_empty = self.self_closing && self.builder.is_in(Tag::Svg);
        self.builder.start(tag, name, attributes, self.self_closing);
        self.is_refused = self.builder.refusal().is_some();
        if !tag.is_raw() || is_empty {
            return None;
        }
        self.raw = Some((name, self.position()));
        Some(match tag {
            Tag::Script => State::ScriptData,
            Tag::Title | Tag::Textarea => State::RcData,
            _ => State::RawText,
        })
    }

    fn current_is_appropriate_end_tag_token(&mut self) -> bool {
        self.is_end_tag
            && self.raw.is_some_and(|(name, _)| self.builder.strings[name.range()] == self.name)
    }

    fn emit_eof(&mut self) {
        self.flush_text();
        if let Some((_, start)) = self.raw.take() {
            let end = self.position();
            self.builder.source(Span { start, end });
        }
    }

    #[inline]
    fn should_emit_errors(&mut self) -> bool {
        false
    }

    fn set_last_start_tag(&mut self, _: Option<&[u8]>) {}
    fn emit_error(&mut self, _: Error) {}
    fn init_comment(&mut self) {}
    fn push_comment(&mut self, _: &[u8]) {}
    fn emit_current_comment(&mut self) {}
    fn init_doctype(&mut self) {}
    fn push_doctype_name(&mut self, _: &[u8]) {}
    fn set_force_quirks(&mut self) {}
    fn set_doctype_public_identifier(&mut self, _: &[u8]) {}
    fn set_doctype_system_identifier(&mut self, _: &[u8]) {}
    fn push_doctype_public_identifier(&mut self, _: &[u8]) {}
    fn push_doctype_system_identifier(&mut self, _: &[u8]) {}
    fn emit_current_doctype(&mut self) {}
    fn init_processing_instruction(&mut self) {}
    fn push_processing_instruction_target(&mut self, _: &[u8]) {}
    fn push_processing_instruction_data(&mut self, _: &[u8]) {}
    fn emit_current_processing_instruction(&mut self) {}
}
