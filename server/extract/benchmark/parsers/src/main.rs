//! Megabytes of product pages per CPU second, for each library. The argument is the data folder.

use std::{env, error::Error, fs, hint::black_box, io, path::Path};

use cpu_time::ProcessTime;
use flate2::read::GzDecoder;
use html5gum::{
    Span, Tokenizer,
    emitters::callback::{CallbackEmitter, CallbackEvent},
};
use lol_html::{HtmlRewriter, Settings, doc_text, element};

const ROUNDS: usize = 3;

fn main() -> Result<(), Box<dyn Error>> {
    let data = env::args().nth(1).ok_or("usage: parsers DATA")?;
    let mut pages = Vec::new();
    for entry in fs::read_dir(Path::new(&data).join("products"))? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "gz") {
            pages.push(io::read_to_string(GzDecoder::new(fs::File::open(path)?))?);
        }
    }
    let megabytes = (ROUNDS * pages.iter().map(String::len).sum::<usize>()) as f64 / 1e6;
    let time = |name: &str, parse: fn(&str)| {
        let start = ProcessTime::now();
        (0..ROUNDS).flat_map(|_| &pages).for_each(|page| parse(page));
        println!("{name}: {:.0}", megabytes / start.elapsed().as_secs_f64());
    };
    time("dom_query", |page| drop(black_box(dom_query::Document::from(page))));
    time("astral-tl", |page| drop(black_box(tl::parse(page, tl::ParserOptions::default()))));
    time("html5gum", tokenise);
    time("lol_html", stream);
    Ok(())
}

fn tokenise(page: &str) {
    let mut emitter = CallbackEmitter::new(|event: CallbackEvent, _: Span<()>| -> Option<()> {
        black_box(event);
        None
    });
    emitter.naively_switch_states(true);
    Tokenizer::new_with_emitter(page, emitter).for_each(drop);
}

fn stream(page: &str) {
    let settings = Settings::new()
        .append_element_content_handler(element!("*", |element| {
            element.attributes().iter().for_each(|attribute| drop(black_box(attribute.value())));
            Ok(())
        }))
        .append_document_content_handler(doc_text!(|text| {
            black_box(text.as_str());
            Ok(())
        }));
    let mut rewriter = HtmlRewriter::new(settings, |_: &[u8]| {});
    drop(black_box(rewriter.write(page.as_bytes()).and_then(|()| rewriter.end())));
}
