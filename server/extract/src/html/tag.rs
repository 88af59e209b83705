//! The elements that matter to reading a page, and how the HTML standard classes them.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[rustfmt::skip]
pub enum Tag {
    A, Aside, Base, Body, Br, Button, Cell, Definition, Div, Footer, Form, H1, Head, Header,
    Heading, Html, Iframe, Img, Input, Label, Li, Link, List, Main, Meta, Nav, Noscript, Option, P,
    Row, RowGroup, Script, Select, Source, Struck, Style, Sup, Svg, Table, Template, Textarea,
    Title,
    /// Any other element that starts a new line.
    Block,
    /// `<b>` and its kind, which may overlap other elements.
    Formatting,
    /// Any other element without content.
    Void,
    Inline,
}

impl Tag {
    pub const COUNT: usize = Self::Inline as usize + 1;

    pub fn of(name: &[u8]) -> Self {
        match name {
            b"a" => Self::A,
            b"aside" => Self::Aside,
            b"base" => Self::Base,
            b"body" => Self::Body,
            b"br" | b"hr" => Self::Br,
            b"button" => Self::Button,
            b"td" | b"th" => Self::Cell,
            b"dd" | b"dt" => Self::Definition,
            b"div" => Self::Div,
            b"footer" => Self::Footer,
            b"form" => Self::Form,
            b"h1" => Self::H1,
            b"head" => Self::Head,
            b"header" => Self::Header,
            b"h2" | b"h3" | b"h4" | b"h5" | b"h6" => Self::Heading,
            b"html" => Self::Html,
            b"iframe" | b"noembed" | b"noframes" => Self::Iframe,
            b"img" => Self::Img,
            b"input" => Self::Input,
            b"label" => Self::Label,
            b"li" => Self::Li,
            b"link" => Self::Link,
            b"ul" | b"ol" | b"dl" | b"menu" => Self::List,
            b"main" => Self::Main,
            b"meta" => Self::Meta,
            b"nav" => Self::Nav,
            b"noscript" => Self::Noscript,
            b"option" => Self::Option,
            b"p" => Self::P,
            b"tr" => Self::Row,
            b"tbody" | b"thead" | b"tfoot" => Self::RowGroup,
            b"script" => Self::Script,
            b"select" => Self::Select,
            b"source" => Self::Source,
            b"del" | b"s" | b"strike" => Self::Struck,
            b"style" => Self::Style,
            b"sup" => Self::Sup,
            b"svg" | b"math" => Self::Svg,
            b"table" => Self::Table,
            b"template" => Self::Template,
            b"textarea" => Self::Textarea,
            b"title" => Self::Title,
            b"address" | b"article" | b"blockquote" | b"caption" | b"center" | b"details"
            | b"dialog" | b"fieldset" | b"figcaption" | b"figure" | b"hgroup" | b"legend"
            | b"pre" | b"section" | b"summary" => Self::Block,
            b"b" | b"big" | b"code" | b"em" | b"font" | b"i" | b"nobr" | b"small" | b"strong"
            | b"tt" | b"u" => Self::Formatting,
            b"area" | b"col" | b"embed" | b"frame" | b"param" | b"track" | b"wbr" => Self::Void,
            _ => Self::Inline,
        }
    }

    pub fn is_void(self) -> bool {
        use Tag::*;
        matches!(self, Base | Br | Img | Input | Link | Meta | Source | Void)
    }

    /// Whether its text stands apart from the text around it.
    #[rustfmt::skip]
    pub fn is_block(self) -> bool {
        use Tag::*;
        matches!(
            self,
            Aside | Block | Body | Br | Button | Cell | Definition | Div | Footer | Form | H1 | Head
                | Header | Heading | Html | Li | List | Main | Nav | Noscript | Option | P | Row
                | RowGroup | Select | Table | Template
        )
    }

    pub fn closes_paragraph(self) -> bool {
        use Tag::*;
        self.is_block() && !matches!(self, Br | Button | Noscript | Option | Select | Template)
    }

    /// Whether its content is code or other text that the page does not show.
    pub fn is_raw(self) -> bool {
        matches!(self, Self::Iframe | Self::Script | Self::Style | Self::Textarea | Self::Title)
    }

    pub fn belongs_in_head(self) -> bool {
        use Tag::*;
        matches!(self, Base | Head | Link | Meta | Noscript | Script | Style | Template | Title)
    }

    pub fn may_stay_open(self) -> bool {
        use Tag::*;
        matches!(self, Body | Cell | Definition | Head | Html | Li | Option | P | Row | RowGroup)
    }
}
