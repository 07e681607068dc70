base_sources += files('attributes.c', 'encoding.c', 'events.c', 'reader.c', 'writer.c')
