//! `hyloe serve`

use std::net::TcpListener;

use clap::Args;
use hyloe::Error;

use super::output::remark;

#[derive(Args)]
#[command(
    after_help = "Examples:\n  hyloe serve                  for this computer only\n  hyloe serve --host 0.0.0.0   for phones on the same network"
)]
pub(super) struct Serve {
    /// The port to listen on; 0 takes any that is free
    #[arg(long, value_name = "P", default_value_t = 8019)]
    port: u16,
    /// The address to listen on
    #[arg(long, value_name = "H", default_value = "127.0.0.1")]
    host: String,
}

impl Serve {
    pub(super) fn run(self) -> Result<(), Error> {
        let bound = TcpListener::bind((self.host.trim_matches(['[', ']']), self.port))
            .and_then(|it| Ok((it.local_addr()?, it)));
        let (address, listener) = bound
            .map_err(|error| Error::input(format!("cannot listen on {}, port {}: {error}", self.host, self.port)))?;
        remark(&format!("serving http://{address}/ until Ctrl-C"));
        hyloe::serve(listener)
    }
}
