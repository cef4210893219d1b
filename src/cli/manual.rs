//! `lastwall completions` and `lastwall man` print a shell's completion script and the man page.

use std::io::{self, Write};

use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;

use super::args::Arguments;

pub(super) fn completions(shell: Shell, out: &mut dyn Write) -> io::Result<()> {
    // The generator panics on a failed write, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "lastwall", &mut script);
    out.write_all(&script)
}

/// Writes one man page that covers every command, since none has a page of its own.
pub(super) fn man(out: &mut dyn Write) -> io::Result<()> {
    let program = Arguments::command();
    let page = Man::new(program.clone());
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_description_section(out)?;
    page.render_options_section(out)?;
    writeln!(out, ".SH COMMANDS")?;
    for command in program.get_subcommands() {
        let page = Man::new(command.clone().disable_help_flag(true));
        let mut sections = Vec::new();
        page.render_description_section(&mut sections)?;
        page.render_options_section(&mut sections)?;
        writeln!(out, ".SS \"lastwall {}\"", command.get_name())?;
        for line in String::from_utf8_lossy(&sections)
            .lines()
            .filter(|line| !line.starts_with(".SH"))
        {
            writeln!(out, "{line}")?;
        }
        write_examples(command, out)?;
    }
    writeln!(out, ".SH NOTES")?;
    write_examples(&program, out)
}

fn write_examples(command: &clap::Command, out: &mut dyn Write) -> io::Result<()> {
    let Some(examples) = command.get_after_help() else {
        return Ok(());
    };
    writeln!(
        out,
        ".PP\n.nf\n{}\n.fi",
        examples.to_string().replace('-', "\\-")
    )
}
