//! The host in an address, and whether readers can reach it.

use std::fmt;
use std::net::{IpAddr, Ipv4Addr};

/// The last labels that are set aside for a machine or a network of one's own.
const LOCAL_DOMAINS: [&str; 7] = [
    "localhost",
    "local",
    "localdomain",
    "lan",
    "internal",
    "test",
    "arpa",
];

pub struct UrlHost {
    /// The name is in lower case. An IPv6 address keeps its brackets.
    pub name: String,
    ip: Option<IpAddr>,
    port: Option<u16>,
}

impl UrlHost {
    /// Reads `name` or `name:port`. A user's name or password is refused, as a snippet would publish it.
    pub fn read(text: &str) -> Option<UrlHost> {
        let (name, port) = match text.rsplit_once(':') {
            Some((name, port)) if !port.ends_with(']') => (name, Some(port.parse().ok()?)),
            _ => (text, None),
        };
        let name = name.trim_end_matches('.').to_ascii_lowercase();
        let is_label = |label: &str| {
            let is_fit = |letter: char| letter.is_alphanumeric() || matches!(letter, '-' | '_');
            !label.is_empty() && label.chars().all(is_fit)
        };
        let ip = if let Some(bracketed) = name.strip_prefix('[') {
            Some(IpAddr::V6(bracketed.strip_suffix(']')?.parse().ok()?))
        } else if last_label(&name).starts_with(|letter: char| letter.is_ascii_digit()) {
            Some(IpAddr::V4(name.parse().ok()?))
        } else if name.split('.').all(is_label) {
            None
        } else {
            return None;
        };
        Some(UrlHost { name, ip, port })
    }

    /// Whether it is a host even without a scheme before it: `myblog.com` is, and `static` is a folder.
    pub fn is_evident(&self) -> bool {
        let has_domain =
            self.name.contains('.') && last_label(&self.name).chars().all(char::is_alphabetic);
        has_domain || self.name == "localhost" || self.ip.is_some() || self.port.is_some()
    }

    pub fn is_local(&self) -> bool {
        match self.ip.map(|ip| ip.to_canonical()) {
            Some(IpAddr::V4(ip)) => is_local_v4(ip),
            Some(IpAddr::V6(ip)) => {
                ip.is_loopback()
                    || ip.is_unspecified()
                    || ip.is_unique_local()
                    || ip.is_unicast_link_local()
            }
            None => !self.name.contains('.') || LOCAL_DOMAINS.contains(&last_label(&self.name)),
        }
    }
}

impl fmt::Display for UrlHost {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.port {
            Some(port) => write!(out, "{}:{port}", self.name),
            None => out.write_str(&self.name),
        }
    }
}

fn last_label(name: &str) -> &str {
    name.rsplit_once('.').map_or(name, |(_, last)| last)
}

fn is_local_v4(ip: Ipv4Addr) -> bool {
    // 100.64.0.0/10, which carriers and private networks over the internet use.
    let is_shared = matches!(ip.octets(), [100, 64..=127, _, _]);
    ip.is_loopback() || ip.is_unspecified() || ip.is_private() || ip.is_link_local() || is_shared
}
