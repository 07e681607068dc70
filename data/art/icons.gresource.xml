<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/hexwright/Hexwright/icons/scalable/actions">
    <file alias="hw-brush-1-symbolic.svg">icons/hw-brush-1-symbolic.svg</file>
    <file alias="hw-brush-19-symbolic.svg">icons/hw-brush-19-symbolic.svg</file>
    <file alias="hw-brush-7-symbolic.svg">icons/hw-brush-7-symbolic.svg</file>
    <file alias="hw-brush-symbolic.svg">icons/hw-brush-symbolic.svg</file>
    <file alias="hw-check-symbolic.svg">icons/hw-check-symbolic.svg</file>
    <file alias="hw-erase-symbolic.svg">icons/hw-erase-symbolic.svg</file>
    <file alias="hw-export-symbolic.svg">icons/hw-export-symbolic.svg</file>
    <file alias="hw-feature-symbolic.svg">icons/hw-feature-symbolic.svg</file>
    <file alias="hw-fill-symbolic.svg">icons/hw-fill-symbolic.svg</file>
    <file alias="hw-hex-symbolic.svg">icons/hw-hex-symbolic.svg</file>
    <file alias="hw-hidden-symbolic.svg">icons/hw-hidden-symbolic.svg</file>
    <file alias="hw-label-symbolic.svg">icons/hw-label-symbolic.svg</file>
    <file alias="hw-lasso-symbolic.svg">icons/hw-lasso-symbolic.svg</file>
    <file alias="hw-layers-symbolic.svg">icons/hw-layers-symbolic.svg</file>
    <file alias="hw-line-symbolic.svg">icons/hw-line-symbolic.svg</file>
    <file alias="hw-lock-symbolic.svg">icons/hw-lock-symbolic.svg</file>
    <file alias="hw-mirror-east-west-symbolic.svg">icons/hw-mirror-east-west-symbolic.svg</file>
    <file alias="hw-mirror-north-south-symbolic.svg">icons/hw-mirror-north-south-symbolic.svg</file>
    <file alias="hw-movement-symbolic.svg">icons/hw-movement-symbolic.svg</file>
    <file alias="hw-note-symbolic.svg">icons/hw-note-symbolic.svg</file>
    <file alias="hw-palette-symbolic.svg">icons/hw-palette-symbolic.svg</file>
    <file alias="hw-path-symbolic.svg">icons/hw-path-symbolic.svg</file>
    <file alias="hw-pick-symbolic.svg">icons/hw-pick-symbolic.svg</file>
    <file alias="hw-secret-symbolic.svg">icons/hw-secret-symbolic.svg</file>
    <file alias="hw-select-symbolic.svg">icons/hw-select-symbolic.svg</file>
    <file alias="hw-side-symbolic.svg">icons/hw-side-symbolic.svg</file>
    <file alias="hw-sidebar-left-symbolic.svg">icons/hw-sidebar-left-symbolic.svg</file>
    <file alias="hw-sidebar-right-symbolic.svg">icons/hw-sidebar-right-symbolic.svg</file>
    <file alias="hw-turn-left-symbolic.svg">icons/hw-turn-left-symbolic.svg</file>
    <file alias="hw-turn-right-symbolic.svg">icons/hw-turn-right-symbolic.svg</file>
    <file alias="hw-unlock-symbolic.svg">icons/hw-unlock-symbolic.svg</file>
    <file alias="hw-visible-symbolic.svg">icons/hw-visible-symbolic.svg</file>
    <file alias="hw-wand-symbolic.svg">icons/hw-wand-symbolic.svg</file>
    <file alias="hw-warning-symbolic.svg">icons/hw-warning-symbolic.svg</file>
    <file alias="hw-zoom-fit-symbolic.svg">icons/hw-zoom-fit-symbolic.svg</file>
  </gresource>
  <gresource prefix="/app/hexwright/Hexwright/icons/scalable/apps">
    <file alias="app.hexwright.Hexwright-symbolic.svg">icons/app.hexwright.Hexwright-symbolic.svg</file>
    <file alias="app.hexwright.Hexwright.svg">icons/app.hexwright.Hexwright.svg</file>
  </gresource>
</gresources>
