<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <!-- Other programs use RON too, so a document is told by its first lines and not by its name. -->
  <mime-type type="application/x-turnwise">
    <comment>Turnwise mazes</comment>
    <comment xml:lang="zh_CN">Turnwise 迷宫</comment>
    <sub-class-of type="text/plain"/>
    <icon name="turnwise"/>
    <magic priority="60">
      <match type="string" offset="0:8" value="version:">
        <match type="string" offset="8:32" value="mazes:"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
