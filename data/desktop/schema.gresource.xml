<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/hexwright/Hexwright">
    <file>gschemas.compiled</file>
  </gresource>
</gresources>
