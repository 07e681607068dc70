# These link only with clang. Configure a folder with CC=clang, -Db_sanitize=address,undefined,
# -Db_lundef=false and -Dc_args=-fsanitize=fuzzer-no-link, then build tests/formats/foreign/fuzz-ID.
foreach id : ['tmx', 'tmj', 'wesnoth', 'text-mapper', 'worldographer']
  executable('fuzz-' + id, 'fuzz-read.c',
    c_args: '-DFUZZED_FORMAT="@0@"'.format(id),
    link_args: '-fsanitize=fuzzer',
    dependencies: formats_dep,
    build_by_default: false,
  )
endforeach
