//! Builds the browser bundles and gathers them with the messages, the styles and `public/`, so
//! that `cargo build` alone gives one complete file.

use std::{
    env, fs,
    io::Write,
    path::{Path, PathBuf},
    process::Command,
    thread,
};

use anyhow::{Context, Result, ensure};

const WASM: &str = "wasm32-unknown-unknown";
const BUNDLES: [&str; 4] = ["browsing", "legal", "dashboard", "general"];
/// Only the server says these, so browsers are spared them.
const SERVER_MESSAGES: [&str; 5] =
    ["mail.ftl", "moderation.ftl", "privacy.ftl", "shop-report.ftl", "terms.ftl"];
/// All that the browser says on the shoppers' pages. What comes as markup is in `deal-pages.ftl`.
const BROWSING_MESSAGES: [&str; 4] = ["deals.ftl", "products.ftl", "searches.ftl", "site.ftl"];
/// All that the legal page says. The frame's messages are in `site.ftl`.
const LEGAL_MESSAGES: [&str; 3] = ["owners.ftl", "policy.ftl", "site.ftl"];
const DASHBOARD_STYLES: &str = "70-moderation.css";
const LEGAL_STYLES: [&str; 5] =
    ["10-base.css", "20-frame.css", "21-typed.css", "30-parts.css", "50-legal.css"];

fn main() {
    if let Err(error) = gather() {
        println!("cargo::error={error:#}");
    }
}

fn gather() -> Result<()> {
    let root = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("..");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let optimised = env::var("PROFILE")? == "release";
    for input in ["locales", "public", "style"] {
        println!("cargo::rerun-if-changed={}", root.join(input).display());
    }
    let assets = out.join("assets");
    if assets.exists() {
        fs::remove_dir_all(&assets)?;
    }
    fs::create_dir_all(&assets)?;

    // Clippy makes no program, so nothing would ever load the bundles.
    let is_bundled = cfg!(feature = "bundle") && env::var_os("CLIPPY_ARGS").is_none();
    let bundles = is_bundled.then(|| bundle(&root, &out, optimised)).transpose()?;
    for name in BUNDLES.iter().flat_map(|name| [format!("{name}.js"), format!("{name}_bg.wasm")]) {
        let content = bundles.as_ref().map(|folder| fs::read(folder.join(&name))).transpose()?;
        fs::write(assets.join(name), content.unwrap_or_default())?;
    }
    for language in fs::read_dir(root.join("locales"))? {
        let language = language?;
        if !language.file_type()?.is_dir() {
            continue;
        }
        let mut messages = files(&language.path())?;
        join(&messages, &out.join(language.file_name()).with_extension("ftl"))?;
        messages.retain(|file| !SERVER_MESSAGES.iter().any(|name| file.ends_with(name)));
        join(&messages, &assets.join(language.file_name()).with_extension("site.txt"))?;
        for (ending, own) in
            [("browsing.txt", &BROWSING_MESSAGES[..]), ("legal.txt", &LEGAL_MESSAGES)]
        {
            let own = Vec::from_iter(own.iter().map(|name| language.path().join(name)));
            join(&own, &assets.join(language.file_name()).with_extension(ending))?;
        }
    }
    let mut styles = files(&root.join("style"))?;
    join(&styles, &assets.join("site.css"))?;
    styles.retain(|file| !file.ends_with(DASHBOARD_STYLES));
    join(&styles, &assets.join("browsing.css"))?;
    styles.retain(|file| LEGAL_STYLES.iter().any(|name| file.ends_with(name)));
    join(&styles, &assets.join("legal.css"))?;
    for file in files(&root.join("public"))? {
        fs::copy(&file, assets.join(file.file_name().context("a file has a name")?))?;
    }
    if optimised {
        files(&assets)?.iter().try_for_each(|file| precompress(file))?;
    }
    Ok(())
}

/// Returns the folder that holds each bundle's script and WebAssembly.
fn bundle(root: &Path, out: &Path, optimised: bool) -> Result<PathBuf> {
    for input in ["app", "frontend", "Cargo.toml", "Cargo.lock"] {
        println!("cargo::rerun-if-changed={}", root.join(input).display());
    }
    let (compiled, bundles) = (compile_frontend(root, out, optimised)?, out.join("bundles"));
    let bind = |name: &str| {
        let input = compiled.join(name).with_extension("wasm");
        let modified = |file: &Path| fs::metadata(file).and_then(|file| file.modified()).ok();
        if modified(&bundles.join(format!("{name}_bg.wasm"))) > modified(&input) {
            return Ok(());
        }
        wasm_bindgen_cli_support::Bindgen::new()
            .input_path(input)
            .web(true)?
            .typescript(false)
            .remove_name_section(true)
            .generate(&bundles)
    };
    thread::scope(|scope| {
        let threads = BUNDLES.map(|name| scope.spawn(|| bind(name)));
        threads.into_iter().try_for_each(|thread| thread.join().expect("binding does not panic"))
    })?;
    Ok(bundles)
}

/// Returns the folder that holds the compiler's output.
fn compile_frontend(root: &Path, out: &Path, optimised: bool) -> Result<PathBuf> {
    let libraries = Command::new(env::var("RUSTC")?)
        .args(["--print", "target-libdir", "--target", WASM])
        .output()?;
    ensure!(
        Path::new(String::from_utf8(libraries.stdout)?.trim()).exists(),
        "the browser bundle needs one more target: rustup target add {WASM}"
    );
    // A folder of its own, because the outer cargo holds the lock on its own. It lies beside
    // `debug` and `release`, so that build, test and clippy share one bundle.
    let folder = out.ancestors().nth(4).context("OUT_DIR lies in the target folder")?;
    let folder = folder.join("frontend");
    let profile = if optimised { "wasm-release" } else { "wasm-dev" };
    let status = Command::new(env::var("CARGO")?)
        .current_dir(root)
        .args(["build", "--package", "frontend", "--target", WASM, "--profile", profile])
        .arg("--target-dir")
        .arg(&folder)
        // These are meant for the server's processor, or make clippy the compiler.
        .env_remove("CARGO_ENCODED_RUSTFLAGS")
        .env_remove("RUSTFLAGS")
        .env_remove("RUSTC_WORKSPACE_WRAPPER")
        .status()?;
    // Not a `cargo::error`, which would hide the compiler's own messages.
    assert!(status.success(), "the browser bundle does not compile");
    Ok(folder.join(WASM).join(profile))
}

fn join(parts: &[PathBuf], whole: &Path) -> Result<()> {
    let parts: Result<Vec<_>, _> = parts.iter().map(fs::read).collect();
    Ok(fs::write(whole, parts?.join(&b'\n'))?)
}

/// By name, which for styles is the order of the cascade.
fn files(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries: Result<Vec<_>, _> = fs::read_dir(folder)?.collect();
    let mut files: Vec<_> = entries?.iter().map(fs::DirEntry::path).collect();
    files.retain(|path| path.is_file());
    files.sort();
    Ok(files)
}

fn precompress(file: &Path) -> Result<()> {
    let content = fs::read(file)?;
    let mut brotli = fs::File::create(file.with_added_extension("br"))?;
    brotli::BrotliCompress(&mut content.as_slice(), &mut brotli, &Default::default())?;
    let gzip = fs::File::create(file.with_added_extension("gz"))?;
    let mut gzip = flate2::write::GzEncoder::new(gzip, flate2::Compression::best());
    gzip.write_all(&content)?;
    gzip.finish()?;
    Ok(())
}
