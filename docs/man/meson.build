install_man('hexwright.1')

# The command line's page is its own --help, so a cross build that cannot run it has none.
cli_manual = not meson.can_run_host_binaries() ? [] : custom_target('hexwright-cli.1',
  output: 'hexwright-cli.1',
  command: [find_program('python3'), files('../../build-aux/help-to-man.py'), cli],
  capture: true,
  install: true,
  install_dir: get_option('mandir') / 'man1',
)
