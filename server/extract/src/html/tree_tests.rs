//! Compares our tree with that of html5ever, which follows the HTML standard in full.

use std::{fmt::Write, fs, io::Read, path::Path};

use dom_query::{Document, NodeRef};
use fastrand::Rng;

use super::{Node, Tag, Tree};

/// Each shown character, with the names of the elements around it from the outermost in.
type Placed = Vec<(char, String)>;

/// The standard moves and clones `<b>` and its kind, which changes no text's line or link.
fn inside(path: &str, name: &str) -> String {
    if Tag::of(name.as_bytes()) == Tag::Formatting {
        path.to_owned()
    } else {
        format!("{path}/{name}")
    }
}

fn place(text: &str, path: &str, placed: &mut Placed) {
    placed.extend(text.chars().filter(char::is_ascii_alphanumeric).map(|c| (c, path.to_owned())));
}

fn ours(page: &str) -> Placed {
    fn visit(node: Node, text: &str, path: &str, placed: &mut Placed) {
        // The standard keeps the first apart from the page, and the second as text or not by a setting.
        if matches!(node.tag(), Tag::Template | Tag::Noscript) {
            return;
        }
        let path = inside(path, node.name());
        let mut at = node.span().start;
        for child in node.children() {
            place(&text[at..child.span().start], &path, placed);
            visit(child, text, &path, placed);
            at = child.span().end;
        }
        place(&text[at..node.span().end], &path, placed);
    }
    let tree = Tree::parse(page, false).unwrap();
    let mut placed = Vec::new();
    visit(tree.root(), tree.text(), "", &mut placed);
    placed
}

fn standard(page: &str) -> Placed {
    fn visit(node: NodeRef, path: &str, placed: &mut Placed) {
        if node.is_text() {
            return place(&node.text(), path, placed);
        }
        let Some(name) = node.node_name() else { return };
        let tag = Tag::of(name.as_bytes());
        if !tag.is_raw() && !matches!(tag, Tag::Svg | Tag::Noscript) {
            let path = inside(path, &name);
            node.children_it(false).for_each(|child| visit(child, &path, placed));
        }
    }
    let document = Document::from(page);
    let mut placed = Vec::new();
    document.root().children_it(false).for_each(|child| visit(child, "", &mut placed));
    placed
}

/// Valid HTML, except that optional end tags are often left out and stray ones put in.
fn careless_blocks(rng: &mut Rng, depth: u8, page: &mut String) {
    const STRAYS: [&str; 6] =
        ["</span>", "</main>", "</h2>", "<!-- <div> -->", "<hr>", "<script>'</div>'</script>"];
    let optional = |rng: &mut Rng, tag: &'static str| if rng.bool() { tag } else { "" };
    for _ in 0..rng.u8(1..4) {
        match rng.u8(if depth == 0 { 0..3 } else { 0..7 }) {
            0 => careless_line(rng, page),
            1 => {
                *page += "<p>";
                careless_line(rng, page);
                *page += optional(rng, "</p>");
            }
            2 => *page += STRAYS[rng.usize(..STRAYS.len())],
            3 | 4 => {
                let name = ["div", "section", "article"][rng.usize(..3)];
                write!(page, "<{name} class='a>b'>").unwrap();
                careless_blocks(rng, depth - 1, page);
                write!(page, "</{name}>").unwrap();
            }
            5 => {
                let [list, item, end] =
                    [["ul", "<li>", "</li>"], ["dl", "<dd>", "</dd>"]][rng.usize(..2)];
                write!(page, "<{list}>").unwrap();
                for _ in 0..rng.u8(1..4) {
                    *page += item;
                    careless_blocks(rng, depth - 1, page);
                    *page += optional(rng, end);
                }
                write!(page, "</{list}>").unwrap();
            }
            _ => {
                *page += "<table>";
                for _ in 0..rng.u8(1..3) {
                    *page += "<tr><td>";
                    careless_blocks(rng, depth - 1, page);
                    *page += optional(rng, "</td>");
                    *page += "<td>";
                    careless_line(rng, page);
                    *page += optional(rng, "</td></tr>");
                }
                *page += "</table>";
            }
        }
    }
}

fn careless_line(rng: &mut Rng, page: &mut String) {
    let name = ["span", "a", "del", "b", "SUP"][rng.usize(..5)];
    let [one, two] = [rng.alphanumeric(), rng.alphanumeric()];
    write!(page, "{one}<{name}>{two}&#49;<img src=a/><br/></{name}>").unwrap();
}

#[test]
fn careless_html_puts_each_text_where_the_standard_does() {
    let mut rng = Rng::with_seed(7);
    for _ in 0..300 {
        let mut page = "<!doctype html><title>t</title>".to_owned();
        careless_blocks(&mut rng, 3, &mut page);
        assert!(ours(&page) == standard(&page), "{page}");
    }
}

#[test]
#[ignore = "needs priced-listings/ in DEALSFORME_TEST_DATA"]
fn real_pages_put_their_text_where_the_standard_does() {
    let data = std::env::var_os("DEALSFORME_TEST_DATA").expect("DEALSFORME_TEST_DATA is not set");
    let files = fs::read_dir(Path::new(&data).join("priced-listings")).unwrap();
    let (mut same, mut all) = (0, 0);
    for file in
        files.map(|it| it.unwrap().path()).filter(|it| it.extension() == Some("gz".as_ref()))
    {
        let mut page = String::new();
        flate2::read::GzDecoder::new(fs::File::open(&file).unwrap())
            .read_to_string(&mut page)
            .unwrap();
        let (ours, standard) = (ours(&page), standard(&page));
        same += ours.iter().zip(&standard).filter(|(one, other)| one == other).count();
        all += ours.len().max(standard.len());
        if let Some(difference) = ours.iter().zip(&standard).find(|(one, other)| one != other) {
            println!("{}: {difference:?}", file.display());
        }
    }
    println!("{same} of {all} characters are in the same place");
    assert!(all > 0 && same * 1000 >= all * 999);
}
