<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-celsmith-project">
    <comment>Celsmith project</comment>
    <sub-class-of type="application/json"/>
    <icon name="celsmith"/>
    <glob pattern="*.celsmith"/>
  </mime-type>
</mime-info>
