//! The settings, from flags or the environment.
//!
//! Each is kept as typed and parsed when a command needs it. So `extract` runs whatever the mail
//! settings say, and no error quotes a value that may hold a password.

use std::{
    fmt::Display,
    net::{IpAddr, SocketAddr, ToSocketAddrs},
    path::PathBuf,
    str::FromStr,
    sync::Arc,
};

use anyhow::{Result, anyhow, ensure};
use backend::{
    crawl::{crawler, crawler::Crawler},
    owners,
    platform::{
        clock::SystemClock,
        database::{Database, Location},
        mail::{Mailbox, Relay},
        site_facts::ServedWith,
    },
};
use contract::{operator::Operator, opt_out::Caps};
use gate::Contact;
use ipnet::IpNet;
use model::{domain::Domain, email::Email, suffixes::Suffixes};
use tracing_subscriber::EnvFilter;
use url::Url;

use crate::web::Load;

const SQLITE_FILE: &str = "dealsforme.sqlite";
const LISTEN: &str = "127.0.0.1:3000";
const LOG: &str = "warn,dealsforme=info,backend=info";

#[derive(Clone, Default, clap::Args)]
pub struct Settings {
    /// Every page then says that the shops and their past prices are made up.
    #[arg(skip)]
    pub is_demo: bool,
    /// Folder for the SQLite file and the generated keys [default: ./data]
    #[arg(long, global = true, env = "DEALSFORME_DATA_DIR", value_name = "DIR")]
    pub data_dir: Option<String>,
    /// postgres://… [default: SQLite in the data folder]
    #[arg(
        long,
        global = true,
        env = "DEALSFORME_DATABASE_URL",
        value_name = "URL",
        hide_env_values = true
    )]
    pub database_url: Option<String>,
    /// Address and port to serve on [default: 127.0.0.1:3000]
    #[arg(long, global = true, env = "DEALSFORME_LISTEN", value_name = "IP:PORT")]
    pub listen: Option<String>,
    /// The site's address as others reach it [default: from --listen; for other commands than serve, as last served]
    #[arg(long, global = true, env = "DEALSFORME_PUBLIC_URL", value_name = "URL")]
    pub public_url: Option<String>,
    /// smtp://… or smtps://… [default: mail is printed, if the public address is loopback]
    #[arg(
        long,
        global = true,
        env = "DEALSFORME_SMTP_URL",
        value_name = "URL",
        hide_env_values = true
    )]
    pub smtp_url: Option<String>,
    /// Sender of our mail [default: dealsforme@ the public host]
    #[arg(long, global = true, env = "DEALSFORME_MAIL_FROM", value_name = "ADDRESS")]
    pub mail_from: Option<String>,
    /// Who runs the site, for the legal page [default: the public host]
    #[arg(long, global = true, env = "DEALSFORME_OPERATOR_NAME", value_name = "NAME")]
    pub operator_name: Option<String>,
    /// Where a person reads mail [default: postmaster@ the public host]
    #[arg(long, global = true, env = "DEALSFORME_OPERATOR_EMAIL", value_name = "ADDRESS")]
    pub operator_email: Option<String>,
    /// The operator's postal address, for the imprint
    #[arg(long, global = true, env = "DEALSFORME_OPERATOR_ADDRESS", value_name = "TEXT")]
    pub operator_address: Option<String>,
    /// A telephone number for the imprint [default: none]
    #[arg(long, global = true, env = "DEALSFORME_OPERATOR_PHONE", value_name = "TEXT")]
    pub operator_phone: Option<String>,
    /// The trade register and the number in it, or none
    #[arg(long, global = true, env = "DEALSFORME_OPERATOR_REGISTER", value_name = "TEXT")]
    pub operator_register: Option<String>,
    /// The VAT number, or none
    #[arg(long, global = true, env = "DEALSFORME_OPERATOR_VAT", value_name = "TEXT")]
    pub operator_vat: Option<String>,
    /// The data protection authority that supervises the operator
    #[arg(long, global = true, env = "DEALSFORME_PRIVACY_AUTHORITY", value_name = "TEXT")]
    pub privacy_authority: Option<String>,
    /// Folder with Markdown files that replace imprint, terms, privacy or notice [default: none]
    #[arg(long, global = true, env = "DEALSFORME_PAGES_DIR", value_name = "DIR")]
    pub pages_dir: Option<String>,
    /// Networks whose X-Forwarded-For counts, or none; needed with an https public address
    #[arg(long, global = true, env = "DEALSFORME_TRUSTED_PROXIES", value_name = "NETWORK,…")]
    pub trusted_proxies: Option<String>,
    /// Opt-out requests a day for one registrable domain [default: 5]
    #[arg(long, global = true, env = "DEALSFORME_CAP_PER_DOMAIN", value_name = "N")]
    pub cap_per_domain: Option<String>,
    /// Opt-out requests a day for one email address [default: 3]
    #[arg(long, global = true, env = "DEALSFORME_CAP_PER_EMAIL", value_name = "N")]
    pub cap_per_email: Option<String>,
    /// Opt-out requests a day from one IP address [default: 10]
    #[arg(long, global = true, env = "DEALSFORME_CAP_PER_IP", value_name = "N")]
    pub cap_per_ip: Option<String>,
    /// Dial these domains (*: all) at a fixed address; for staging and tests
    #[arg(long, global = true, env = "DEALSFORME_CONNECT_TO", value_name = "DOMAIN=IP:PORT,…")]
    pub connect_to: Option<String>,
    /// More domains whose subdomains have different owners
    #[arg(long, global = true, env = "DEALSFORME_SHARED_SUFFIXES", value_name = "DOMAIN,…")]
    pub shared_suffixes: Option<String>,
    /// More webmail services and internet providers
    #[arg(long, global = true, env = "DEALSFORME_MAIL_PROVIDERS", value_name = "DOMAIN,…")]
    pub mail_providers: Option<String>,
    /// Where to look up owners' TXT records [default: the system's resolver]
    #[arg(long, global = true, env = "DEALSFORME_DNS_SERVER", value_name = "IP[:PORT]")]
    pub dns_server: Option<String>,
    /// What to log, such as "debug" or "warn,backend=debug" [default: our own info, others' warnings]
    #[arg(long, global = true, env = "DEALSFORME_LOG", value_name = "FILTER")]
    pub log: Option<String>,
    /// text, or json for one object a line [default: text]
    #[arg(long, global = true, env = "DEALSFORME_LOG_FORMAT", value_name = "FORMAT")]
    pub log_format: Option<String>,
    /// Where to serve Prometheus metrics; keep it private [default: nowhere]
    #[arg(long, global = true, env = "DEALSFORME_METRICS_LISTEN", value_name = "IP:PORT")]
    pub metrics_listen: Option<String>,
    /// Open connections, past which a new one is answered 503 [default: 4096]
    #[arg(long, global = true, env = "DEALSFORME_MAX_CONNECTIONS", value_name = "N")]
    pub max_connections: Option<String>,
    /// Requests under way at once, past which one is answered 503 [default: 256]
    #[arg(long, global = true, env = "DEALSFORME_MAX_REQUESTS", value_name = "N")]
    pub max_requests: Option<String>,
}

impl Settings {
    pub fn log_filter(&self) -> Result<EnvFilter> {
        let filter = parsed("LOG", &self.log)?.unwrap_or_else(|| EnvFilter::new(LOG));
        // Below this level axum logs each visitor's IP address, which we promise not to.
        Ok(filter.add_directive("axum::serve=error".parse()?))
    }

    pub fn logs_json(&self) -> Result<bool> {
        match given(&self.log_format).map(str::to_lowercase).as_deref() {
            None | Some("text") => Ok(false),
            Some("json") => Ok(true),
            Some(_) => Err(wrong("LOG_FORMAT", "expected text or json")),
        }
    }

    /// It need not exist.
    pub fn data_dir(&self) -> Result<PathBuf> {
        std::path::absolute(given(&self.data_dir).unwrap_or("data"))
            .map_err(|cause| wrong("DATA_DIR", cause))
    }

    /// Where the database is, and that in words which hold no password.
    pub fn database(&self) -> Result<(Location, String)> {
        match parsed::<Url>("DATABASE_URL", &self.database_url)? {
            None => {
                let file = self.data_dir()?.join(SQLITE_FILE);
                Ok((Location::SqliteFile(file.clone()), file.display().to_string()))
            }
            Some(mut url) if matches!(url.scheme(), "postgres" | "postgresql" | "sqlite") => {
                let location = Location::Url(url.to_string());
                if let Some(file) = location.sqlite_file() {
                    return Ok((location, std::path::absolute(file)?.display().to_string()));
                }
                url.set_query(None);
                let _ = url.set_password(None);
                Ok((location, url.into()))
            }
            Some(_) => Err(wrong("DATABASE_URL", "expected postgres://… or sqlite://…")),
        }
    }

    /// What `serve` leaves behind for commands that are run without these settings.
    pub fn served_with(&self) -> Result<ServedWith> {
        Ok(ServedWith {
            public_url: Some(self.public_url()?.into()),
            operator_email: given(&self.operator_email).map(str::to_owned),
            shared_suffixes: given(&self.shared_suffixes).map(str::to_owned),
        })
    }

    /// With the values that the site was last served with, where it has none of its own.
    pub fn or_as_served(&self, served: ServedWith) -> Self {
        let or = |own, served: Option<String>| given(own).map(str::to_owned).or(served);
        Self {
            public_url: or(&self.public_url, served.public_url),
            operator_email: or(&self.operator_email, served.operator_email),
            shared_suffixes: or(&self.shared_suffixes, served.shared_suffixes),
            ..self.clone()
        }
    }

    pub fn listen(&self) -> Result<SocketAddr> {
        socket("LISTEN", given(&self.listen).unwrap_or(LISTEN))
    }

    pub fn metrics_listen(&self) -> Result<Option<SocketAddr>> {
        given(&self.metrics_listen).map(|typed| socket("METRICS_LISTEN", typed)).transpose()
    }

    pub fn load(&self) -> Result<Load> {
        Ok(Load {
            connections: cap("MAX_CONNECTIONS", &self.max_connections, 4096)? as usize,
            requests: cap("MAX_REQUESTS", &self.max_requests, 256)? as usize,
        })
    }

    pub fn public_url(&self) -> Result<Url> {
        let Some(typed) = given(&self.public_url) else {
            let listen = self.listen()?;
            let needed = || wrong("PUBLIC_URL", format!("needed when listening on {listen}"));
            ensure!(!listen.ip().is_unspecified(), needed());
            return Ok(Url::parse(&format!("http://{listen}"))?);
        };
        let is_origin = |url: &Url| {
            matches!(url.scheme(), "http" | "https")
                && url.as_str() == format!("{}/", url.origin().ascii_serialization())
        };
        Url::parse(typed).ok().filter(is_origin).ok_or_else(|| {
            wrong("PUBLIC_URL", "expected an address with no path, such as https://deals.example")
        })
    }

    pub fn relay(&self) -> Result<Relay> {
        match given(&self.smtp_url) {
            Some(url) => Relay::smtp(url).map_err(|cause| wrong("SMTP_URL", cause)),
            None if self.is_local()? => Ok(Relay::Terminal),
            None => Err(wrong("SMTP_URL", "needed when the public address is not loopback")),
        }
    }

    pub fn mail_from(&self) -> Result<Mailbox> {
        match parsed("MAIL_FROM", &self.mail_from)? {
            Some(from) => Ok(from),
            None => Ok(format!("dealsforme <dealsforme@{}>", self.mail_domain()?).parse()?),
        }
    }

    pub fn operator(&self) -> Result<Operator> {
        let domain = self.mail_domain()?;
        let contact = parsed::<Email>("OPERATOR_EMAIL", &self.operator_email)?;
        Ok(Operator {
            contact: contact.map_or_else(|| format!("postmaster@{domain}"), String::from),
            name: given(&self.operator_name).map_or(domain, str::to_owned),
        })
    }

    pub fn trusted_proxies(&self) -> Result<Vec<IpNet>> {
        match given(&self.trusted_proxies) {
            Some(typed) if typed.eq_ignore_ascii_case("none") => return Ok(Vec::new()),
            // We speak no TLS, so there is a proxy, and every request comes from its address.
            None if self.public_url()?.scheme() == "https" => {
                let cause = "needed with an https public address, or all visitors share one cap. Set it \
                             to your proxy's address, such as 127.0.0.1, or to none";
                return Err(wrong("TRUSTED_PROXIES", cause));
            }
            _ => {}
        }
        list("TRUSTED_PROXIES", &self.trusted_proxies, |item| {
            let address = item.parse::<IpAddr>().map(IpNet::from);
            address.or_else(|_| item.parse()).map_err(|_| "expected an IP address or a network")
        })
    }

    pub fn suffixes(&self) -> Result<Suffixes> {
        list("SHARED_SUFFIXES", &self.shared_suffixes, Domain::from_str).map(Suffixes::with)
    }

    pub fn contact(&self) -> Result<Contact> {
        let email = parsed::<Email>("OPERATOR_EMAIL", &self.operator_email)?;
        Ok(Contact { public_url: self.public_url()?, operator_email: email.map(String::from) })
    }

    /// Fails if the gate would refuse every request.
    pub fn ensure_shops_can_reach_us(&self) -> Result<()> {
        ensure!(
            self.contact()?.is_reachable() || given(&self.connect_to).is_some(),
            "nothing is sent to shops, because they could not reach you at {}. Set \
             DEALSFORME_PUBLIC_URL to the site's public address, or DEALSFORME_OPERATOR_EMAIL to your own",
            self.public_url()?
        );
        Ok(())
    }

    pub fn crawling(&self) -> Result<crawler::CrawlSettings> {
        Ok(crawler::CrawlSettings {
            contact: self.contact()?,
            connect_to: parsed("CONNECT_TO", &self.connect_to)?.unwrap_or_default(),
            suffixes: self.suffixes()?,
        })
    }

    pub fn crawler(&self, database: Database) -> Result<Crawler> {
        Ok(Crawler::new(database, Arc::new(SystemClock), self.crawling()?)?)
    }

    pub fn opt_out(&self) -> Result<owners::OptOutSettings> {
        let dns_server = given(&self.dns_server).map(|typed| {
            let address = typed.parse::<IpAddr>().map(|ip| (ip, 53).into());
            address
                .or_else(|_| typed.parse())
                .map_err(|_| wrong("DNS_SERVER", "expected IP[:PORT]"))
        });
        Ok(owners::OptOutSettings {
            caps: Caps {
                per_domain: cap("CAP_PER_DOMAIN", &self.cap_per_domain, Caps::DEFAULT.per_domain)?,
                per_email: cap("CAP_PER_EMAIL", &self.cap_per_email, Caps::DEFAULT.per_email)?,
                per_ip: cap("CAP_PER_IP", &self.cap_per_ip, Caps::DEFAULT.per_ip)?,
            },
            suffixes: self.suffixes()?,
            providers: list("MAIL_PROVIDERS", &self.mail_providers, Domain::from_str)?,
            dns_server: dns_server.transpose()?,
            operator: self.operator()?,
            public_url: self.public_url()?,
        })
    }

    pub fn is_local(&self) -> Result<bool> {
        Ok(Contact::from(self.public_url()?).is_loopback())
    }

    fn mail_domain(&self) -> Result<String> {
        Ok(self.public_url()?.domain().unwrap_or("localhost").to_owned())
    }
}

/// An empty value counts as none, which is how environment files unset things.
pub fn given(typed: &Option<String>) -> Option<&str> {
    typed.as_deref().map(str::trim).filter(|typed| !typed.is_empty())
}

fn parsed<T: FromStr<Err: Display>>(name: &str, typed: &Option<String>) -> Result<Option<T>> {
    given(typed).map(str::parse).transpose().map_err(|cause| wrong(name, cause))
}

fn cap(name: &str, typed: &Option<String>, default: u32) -> Result<u32> {
    match given(typed).map(str::parse::<u32>) {
        None => Ok(default),
        Some(Ok(cap @ 1..)) => Ok(cap),
        Some(_) => Err(wrong(name, "expected a whole number, 1 or more")),
    }
}

fn socket(name: &str, typed: &str) -> Result<SocketAddr> {
    let address = typed.to_socket_addrs().ok().and_then(|mut addresses| addresses.next());
    address.ok_or_else(|| wrong(name, format!("expected IP:PORT, such as {LISTEN}")))
}

fn list<T, E: Display>(
    name: &str,
    typed: &Option<String>,
    parse: impl Fn(&str) -> Result<T, E>,
) -> Result<Vec<T>> {
    let items = given(typed).unwrap_or_default().split([',', ';', ' ', '\n']);
    let items = items.filter(|item| !item.is_empty());
    items.map(|item| parse(item).map_err(|cause| wrong(name, format!("{item}: {cause}")))).collect()
}

pub fn wrong(name: &str, cause: impl Display) -> anyhow::Error {
    anyhow!("DEALSFORME_{name} (--{}): {cause}", name.to_lowercase().replace('_', "-"))
}
