//! robots.txt as real sites serve it.

use std::{fs, path::PathBuf};

use gate::robots::{Verdict, verdict};
use proptest::{prelude::*, test_runner::RngSeed};
use serde_json::Value;
use url::Url;

fn judge(file: impl AsRef<[u8]>, path: &str) -> Verdict {
    verdict(file.as_ref(), &format!("https://shop.example{path}").parse().unwrap())
}

#[test]
fn our_name_comes_first_then_the_former_one_then_the_star() {
    let star = "User-agent: *\nDisallow: /star\n";
    let former = "User-agent: dealsformebot\nDisallow: /former\n";
    let ours = "User-agent: DealsForMe-Fetch/1.0\nDisallow: /ours\n";
    let lookalikes = "User-agent: dealsforme\nUser-agent: dealsforme-fetcher\nDisallow: /\n";
    for (file, group, forbidden) in [
        ([star, former, ours].concat(), Some("dealsforme-fetch"), "/ours"),
        ([former, lookalikes, star].concat(), Some("DealsForMeBot"), "/former"),
        ([lookalikes, star].concat(), Some("*"), "/star"),
        (lookalikes.to_owned(), None, ""),
    ] {
        for path in ["/ours", "/former", "/star"] {
            let found = judge(&file, path);
            assert_eq!((found.group, found.allowed), (group, path != forbidden), "{file}{path}");
        }
    }
}

#[test]
fn an_empty_disallow_in_our_group_allows_everything_and_overrules_nothing() {
    let file = "User-agent: dealsforme-fetch\nDisallow:\n\nUser-agent: *\nDisallow: /";
    assert!(judge(file, "/sale").allowed);
    assert!(!judge("User-agent: *\nDisallow:\nDisallow: /", "/sale").allowed);
}

#[test]
fn our_groups_are_merged_and_the_one_between_them_is_not() {
    let file = "User-agent: dealsforme-fetch\nDisallow: /a\nCrawl-delay: 3\n\
                User-agent: other\nDisallow: /b\nCrawl-delay: 60\n\
                User-agent: third\nUser-agent: dealsforme-fetch\nDisallow: /c\nCrawl-delay: 5";
    assert_eq!(["/a", "/b", "/c"].map(|path| judge(file, path).allowed), [false, true, false]);
    assert_eq!(judge(file, "/").crawl_delay, Some(5.0));
}

#[test]
fn a_group_with_only_a_delay_does_not_take_the_rules_of_the_next() {
    let file = "User-agent: dealsforme-fetch\nCrawl-delay: 10\n\nUser-agent: other\nDisallow: /";
    assert!(judge(file, "/sale").allowed);
}

#[test]
fn line_ends_case_marks_and_spacing_make_no_difference() {
    for file in [
        "\u{feff}User-agent: *\r\nDisallow: /sale\r\n",
        "User-agent: *\rDisallow: /sale\r",
        " USER-AGENT\t:*# all\n\nSitemap: /map.xml\ndisALLOW :  /sale # not this",
        "User agent: *\nDissallow: /sale",
        "user-agent *\ndisallow /sale",
    ] {
        assert!(!judge(file, "/sale").allowed, "{file:?}");
        assert!(judge(file, "/Sale").allowed, "{file:?}");
    }
}

#[test]
fn a_rule_matches_every_spelling_of_its_path() {
    for (rule, path, matches) in [
        ("/caffè", "/caff%c3%a8", true),
        ("/caff%c3%a8", "/caffè", true),
        ("/%7Eana", "/~ana", true),
        ("/sale", "/%73ale", true),
        ("/a b", "/a%20b", true),
        ("/*?f[a]='b'", "/x?f%5Ba%5D=%27b%27", true),
        ("/a%2Fb", "/a/b", false),
        ("/*?back=/cart", "/sale?back=%2Fcart", true),
        ("/*?back=%2fcart", "/sale?back=/cart", true),
        ("/*back=/cart", "/sale?back=%2Fcart", true),
        ("/*back=%2Fcart$", "/sale?a=1&back=/cart", true),
        ("/*back=%2Fcart", "/sale?back=%2Fcart", true),
        ("/foo/bar?baz=https://foo.bar", "/foo/bar?baz=https%3A%2F%2Ffoo.bar", true),
        ("/wiki/Special:Search", "/wiki/Special%3ASearch", true),
        ("/*%2F", "/a%2Fb", true),
        ("/*%2F", "/a/b", false),
        ("/*?", "/a%3Fb", false),
        ("/*&b=", "/x?a=1%26b=2", false),
        ("/a%2A", "/a*", true),
        ("/a%2A", "/ab", false),
        ("/a$b", "/a$b", true),
        ("/*.pdf$", "/a.pdf/b.pdf#page=2", true),
        ("/*.pdf$", "/a.pdf?b", false),
        ("/a$", "/a|", false),
    ] {
        let allowed = judge(format!("User-agent: *\nDisallow: {rule}"), path).allowed;
        assert_eq!(allowed, !matches, "{rule} {path}");
    }
}

#[test]
fn a_file_is_read_in_the_encoding_that_it_was_saved_in() {
    let file = "User-agent: *\r\nDisallow: /caffè\r\n";
    let utf16 = |mark: &str, bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
        format!("{mark}{file}").encode_utf16().flat_map(bytes).collect()
    };
    for saved in [
        utf16("\u{feff}", u16::to_le_bytes),
        utf16("\u{feff}", u16::to_be_bytes),
        utf16("", u16::to_le_bytes),
        utf16("", u16::to_be_bytes),
        encoding_rs::WINDOWS_1252.encode(file).0.into(),
    ] {
        let allowed = ["/caffè", "/caffe"].map(|path| judge(&saved, path).allowed);
        assert_eq!(allowed, [false, true], "{saved:?}");
    }
    let russian = encoding_rs::WINDOWS_1251.encode("User-agent: *\nDisallow: /распродажа").0;
    assert!(!judge(russian, "/распродажа").allowed);
}

#[test]
fn what_is_not_text_allows_nothing() {
    let utf32: Vec<u8> = "\u{feff}User-agent: *\nDisallow: /a"
        .chars()
        .flat_map(|c| u32::from(c).to_le_bytes())
        .collect();
    for file in [&utf32[..], &utf32[4..], b"\x28\xb5\x2f\xfd\x00\x58", b"\xe4\xa2\x85\x99"] {
        assert!(!judge(file, "/sale").allowed, "{file:?}");
    }
    for file in [&b""[..], b"\xff\xfe", b"# \xe8 vuoto", b"<p>Pagina \xe8 sparita\0", b"Not found"]
    {
        assert!(judge(file, "/sale").allowed, "{file:?}");
    }
}

#[test]
fn a_delay_is_read_as_people_write_it() {
    for (value, seconds) in [
        ("4.5", Some(4.5)),
        ("4,5", Some(4.5)),
        ("10 seconds", Some(10.0)),
        ("86400", Some(86_400.0)),
        ("-1", None),
        ("soon", None),
    ] {
        let found = judge(format!("User-agent: *\nCrawl-delay: {value}"), "/");
        assert_eq!((found.crawl_delay, found.delay_too_long), (seconds, false), "{value}");
    }
    assert_eq!(judge("Crawl-delay: 9\nUser-agent: *\nDisallow: /a", "/").crawl_delay, Some(9.0));
}

#[test]
fn rules_after_500_kib_and_very_long_rules_still_count() {
    let filler: String = (0..25_000).map(|n| format!("Disallow: /old/*/{n}.html$\n")).collect();
    let long = "/x*".repeat(20_000);
    let file = format!("User-agent: *\n{filler}Disallow: {long}$\nDisallow: /last");
    assert!(file.len() > 600 * 1024);
    assert_eq!(["/last", "/sale"].map(|path| judge(&file, path).allowed), [false, true]);
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_path_is_forbidden_by_a_rule_that_spells_it_out(path in "/[ -\"%&'()+-.0-9:;=@-\\[\\]-~é ]{0,12}z") {
        let file = format!("User-agent: *\nDisallow: {path}$");
        prop_assert!(!judge(&file, &path).allowed);
        let longer = format!("{path}a");
        prop_assert!(judge(&file, &longer).allowed);
    }
}

fn public_data(name: &str) -> PathBuf {
    let folder = std::env::var_os("DEALSFORME_TEST_DATA").expect("DEALSFORME_TEST_DATA is not set");
    PathBuf::from(folder).join(name)
}

/// The suite speaks to crawlers of other names, so the name is swapped for ours.
#[test]
#[ignore = "needs google/robotstxt-spec-test in DEALSFORME_TEST_DATA"]
fn the_standard_cases_pass_except_where_the_rfc_normalises() {
    let (mut passed, mut differing) = (0, Vec::new());
    for line in fs::read_to_string(public_data("robots-spec.jsonl")).unwrap().lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        if case["standard"] != true {
            continue;
        }
        let text = |name: &str| case[name].as_str().unwrap();
        let ours = |line: &str| {
            let (key, value) = line.split_once(':')?;
            let names_it = value.split('#').next()?.trim().eq_ignore_ascii_case(text("agent"));
            names_it.then(|| format!("{key}: dealsforme-fetch\n"))
        };
        let lines = text("robots").split_inclusive(['\r', '\n']);
        let file: String = lines.map(|line| ours(line).unwrap_or(line.to_owned())).collect();
        let file: Vec<u8> = file.chars().map(|latin1| u8::try_from(latin1).unwrap()).collect();
        if verdict(&file, &Url::parse(text("url")).unwrap()).allowed == case["allowed"] {
            passed += 1;
        } else {
            differing.push(format!("{} {}", text("topic"), text("url")));
        }
    }
    let by_the_rfc =
        ["ツ", "ツ", "baz"].map(|end| format!("non-ascii-paths http://foo.bar/foo/bar/{end}"));
    assert_eq!((passed, differing), (121, by_the_rfc.to_vec()));
}

#[test]
#[ignore = "needs Protego's robots.txt files in DEALSFORME_TEST_DATA"]
fn real_files_are_understood() {
    let files: Vec<_> = fs::read_dir(public_data("robots-real")).unwrap().collect();
    assert_eq!(files.len(), 301);
    let (mut allowed, mut forbidden) = (0, 0);
    for file in files {
        let path = file.unwrap().path();
        let mut bytes = fs::read(&path).unwrap();
        let rules = plain_rules_for_everyone(&String::from_utf8_lossy(&bytes));
        // Rules grow alike within a file, and the long ones have thousands.
        for (rule, _) in rules.iter().take(20) {
            let matching = rules.iter().filter(|(other, _)| rule.starts_with(other));
            let (_, expected) =
                matching.max_by_key(|(rule, allows)| (rule.len(), *allows)).unwrap();
            assert_eq!(judge(&bytes, rule).allowed, *expected, "{rule} in {}", path.display());
            *(if *expected { &mut allowed } else { &mut forbidden }) += 1;
        }
        // Whatever else a file holds, what its owner adds for us must count.
        bytes.extend(b"\nUser-agent: dealsforme-fetch\nDisallow: /our-test-path$\n");
        assert!(!judge(&bytes, "/our-test-path").allowed, "{}", path.display());
    }
    assert!(allowed > 50 && forbidden > 500, "only {allowed} and {forbidden} paths were compared");
}

/// A second reading of RFC 9309: the paths in the groups for `*`, and whether each is allowed.
/// There are none if any of them needs more than comparing letters.
fn plain_rules_for_everyone(file: &str) -> Vec<(String, bool)> {
    let (mut rules, mut applies, mut in_names) = (Vec::new(), false, false);
    for line in file.trim_start_matches('\u{feff}').split(['\r', '\n']) {
        let Some((key, value)) = line.split('#').next().unwrap().split_once(':') else { continue };
        let (key, value) = (key.trim().to_lowercase(), value.trim());
        if key == "user-agent" {
            applies = value == "*" || (applies && in_names);
            in_names = true;
        } else if key == "allow" || key == "disallow" {
            in_names = false;
            if applies && !value.is_empty() {
                rules.push((value.to_owned(), key == "allow"));
            }
        }
    }
    let is_plain = |path: &str| {
        let is_literal =
            |letter: char| letter.is_ascii_alphanumeric() || "/-_.?=&".contains(letter);
        path.starts_with('/') && !path.contains("/.") && path.chars().all(is_literal)
    };
    if rules.iter().all(|(path, _)| is_plain(path)) { rules } else { Vec::new() }
}
