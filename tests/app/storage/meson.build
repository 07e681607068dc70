# Built from its sources, which shows that storage needs no GTK.
tests += {'storage': {
  'sources': [files('harness.c', 'test-recovery.c', 'test-storage.c'), storage_sources],
  'deps': [formats_dep, edit_dep],
}}
