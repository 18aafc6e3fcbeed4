<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-diamond-game">
    <comment>Diamond Game record</comment>
    <sub-class-of type="text/plain"/>
    <icon name="diamond-game"/>
    <glob pattern="*.diamond"/>
  </mime-type>
</mime-info>
